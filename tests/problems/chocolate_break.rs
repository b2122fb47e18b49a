use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Known, Named};
use crate::judge::Case;
use crate::kit::{
    best_line, crossed, landmarks, line, lower, strings, winner, Lines, Play, Search, Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, extremes, refusals, theorems; strict
);

const PLAYERS: [&str; 2] = ["1", "2"];
const MOST: u64 = 100;

/// N, M and K.
type Bar = [u64; 3];

/// The short side and the long side.
type Piece = (u64, u64);

fn input(bar: &Bar) -> String {
    line(bar)
}

fn validator(lines: &mut Lines) -> Valid {
    lines.numbers([1..=MOST, 1..=MOST, 1..=MOST]).map(drop)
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
    winner(search.score(vec![piece(height, width)]), PLAYERS)
}

fn best_play(&[height, width, bite]: &Bar) -> Play {
    let line = best_line(
        |pieces: &Vec<Piece>| turn(pieces, bite),
        vec![piece(height, width)],
        ["First", "Second"],
    );
    let only_in = |these: &[Piece], those: &[Piece]| {
        let unmatched = these.iter().merge_join_by(those, Ord::cmp).filter_map(|it| it.just_left());
        unmatched.map(|(short, long)| format!("{short}x{long}")).join(" and ")
    };
    line.until_stuck(PLAYERS, |before, after| {
        match (only_in(before, after), only_in(after, before)) {
            (whole, parts) if parts.is_empty() => format!("eats {whole}"),
            (whole, parts) => format!("breaks {whole} into {parts}"),
        }
    })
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

/// The Grundy value of every piece that fits inside this one, by short side and long side.
fn grundy_values((most_short, most_long): Piece, bite: u64) -> Vec<Vec<u32>> {
    let mut grundy = vec![vec![0; most_long as usize + 1]; most_short as usize + 1];
    for (short, long) in iproduct!(1..=most_short, 1..=most_long).filter(|(a, b)| a <= b) {
        let value = |(short, long): Piece| grundy[short as usize][long as usize];
        let mut reached = 0_u128;
        for parts in moves((short, long), bite) {
            reached |= 1 << parts.map_or(0, |[one, other]| value(one) ^ value(other));
        }
        grundy[short as usize][long as usize] = reached.trailing_ones();
    }
    grundy
}

fn second_method(&[height, width, bite]: &Bar) -> String {
    let (short, long) = piece(height, width);
    winner(grundy_values((short, long), bite)[short as usize][long as usize].into(), PLAYERS)
}

fn sweep(rng: &mut Rng) -> Vec<Named<Bar>> {
    let mut sweep = Vec::new();
    let bites = landmarks(1..=MOST).into_iter().rev().cycle();
    for ((height, width), bite) in crossed(rng, 1..=MOST, 1..=MOST).into_iter().zip(bites) {
        sweep.push(("bar", [height, width, bite]));
        sweep.push(("strip", if rng.bool() { [1, height, width] } else { [height, 1, width] }));
    }
    let ends = [1, MOST - 1, MOST];
    sweep.extend(iproduct!(ends, ends, ends).map(|bar| ("at_the_bounds", bar.into())));
    sweep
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
            let grundy = grundy_values((MOST, MOST), bite);
            for (short, long) in
                iproduct!(1..=MOST as usize, 1..=MOST as usize).filter(|(a, b)| a <= b)
            {
                assert_ne!(
                    grundy[short][long], 0,
                    "the second player wins `{short} {long} {bite}`"
                );
            }
        }
    })]
}
