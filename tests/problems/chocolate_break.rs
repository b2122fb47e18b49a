use fastrand::Rng;
use itertools::iproduct;

use super::{offer, Depth, Known};
use crate::inputs::{line, lower, strings};
use crate::judge::Case;
use crate::search::{winner, Search, Turn};

offer!(
    input, brute_force, small, random, simpler, largest, outcomes, extremes, refusals, theorems;
    strict
);

const MOST: u64 = 100;

/// N, M and K.
type Bar = [u64; 3];

/// The short side and the long side.
type Piece = (u64, u64);

fn input(bar: &Bar) -> String {
    line(bar)
}

fn piece(a: u64, b: u64) -> Piece {
    (a.min(b), a.max(b))
}

/// What each move on a piece leaves in its place: nothing, or two parts.
fn moves((short, long): Piece, bite: u64) -> Vec<Option<[Piece; 2]>> {
    if short == 1 && long <= bite {
        return vec![None];
    }
    let cuts = |side, other| {
        (1..=side / 2).map(move |at| Some([piece(at, other), piece(side - at, other)]))
    };
    cuts(short, long).chain(cuts(long, short)).collect()
}

/// A position is the pieces on the table, in order of size.
fn turn(pieces: &[Piece], bite: u64) -> Turn<Vec<Piece>> {
    let mut positions = Vec::new();
    for i in 0..pieces.len() {
        for parts in moves(pieces[i], bite) {
            let mut next = pieces.to_vec();
            next.splice(i..=i, parts.into_iter().flatten());
            next.sort();
            positions.push(next);
        }
    }
    Turn::choose(positions)
}

fn brute_force(&[height, width, bite]: &Bar) -> String {
    let mut search = Search::new(|pieces: &Vec<Piece>| turn(pieces, bite));
    winner(search.score(vec![piece(height, width)]), ["1", "2"])
}

fn small(depth: Depth) -> Vec<Bar> {
    let sizes = 1..=depth.pick(4, 5);
    iproduct!(sizes.clone(), sizes.clone(), sizes).map(Bar::from).collect()
}

fn random(rng: &mut Rng, _: Depth) -> Bar {
    let height = rng.u64(1..=20);
    [height, rng.u64(1..=20 / height), rng.u64(1..=10)]
}

fn simpler(bar: &Bar) -> Vec<Bar> {
    lower(bar, 1).into_iter().map(|bar| [bar[0], bar[1], bar[2]]).collect()
}

/// The theorem below covers it.
fn largest(_: &mut Rng, _: usize) -> Vec<Known<Bar>> {
    vec![("widest", [MOST, MOST, 1], "1".into())]
}

fn outcomes() -> Vec<String> {
    strings([1])
}

fn extremes() -> Vec<Case> {
    vec![Case::new(line([u64::MAX; 3]), 1)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0 1 1", "bar: expected at least 1 by 1, found 0 by 1"),
        ("1 0 1", "bar: expected at least 1 by 1, found 1 by 0"),
        ("1 1 0", "K: expected at least 1, found 0"),
    ]
}

/// The solution prints a constant. This computes that it may, for every N, M and K in the bounds.
fn theorems() -> Vec<(&'static str, fn())> {
    vec![("grundy", || {
        for bite in 1..=MOST {
            let mut grundy = [[0; MOST as usize + 1]; MOST as usize + 1];
            for (short, long) in iproduct!(1..=MOST, 1..=MOST).filter(|(a, b)| a <= b) {
                let mut reached = 0_u128;
                for parts in moves((short, long), bite) {
                    let values =
                        parts.iter().flatten().map(|&(a, b)| grundy[a as usize][b as usize]);
                    reached |= 1 << values.fold(0, |xor, value| xor ^ value);
                }
                let value = reached.trailing_ones();
                assert_ne!(value, 0, "the second player wins `{short} {long} {bite}`");
                grundy[short as usize][long as usize] = value;
            }
        }
    })]
}
