use fastrand::Rng;
use itertools::iproduct;

use super::inputs::{line, lower};
use super::search::{Search, Turn};
use super::{strings, Depth, Game};

/// N, M and K.
pub struct Bar(pub [u64; 3]);

/// The short side and the long side.
pub type Piece = (u64, u64);

fn piece(a: u64, b: u64) -> Piece {
    (a.min(b), a.max(b))
}

/// What each move on a piece leaves in its place: nothing, or two parts.
pub fn moves((short, long): Piece, bite: u64) -> Vec<Option<[Piece; 2]>> {
    if short == 1 && long <= bite {
        return vec![None];
    }
    let cuts = |side, other| {
        (1..=side / 2).map(move |at| Some([piece(at, other), piece(side - at, other)]))
    };
    cuts(short, long).chain(cuts(long, short)).collect()
}

impl Game for Bar {
    const PROBLEM: &'static str = "chocolate_break";

    fn input(&self) -> String {
        line(self.0)
    }

    fn answers(&self) -> Vec<String> {
        let [height, width, bite] = self.0;
        let turn = |pieces: &Vec<Piece>| {
            let mut positions = Vec::new();
            for i in 0..pieces.len() {
                for parts in moves(pieces[i], bite) {
                    let mut next = pieces.clone();
                    next.splice(i..=i, parts.into_iter().flatten());
                    next.sort();
                    positions.push(next);
                }
            }
            Turn::choose(positions)
        };
        strings([if Search::new(turn).mover_wins(vec![piece(height, width)]) { 1 } else { 2 }])
    }

    fn small(depth: Depth) -> Vec<Self> {
        let sizes = 1..=depth.pick(4, 5);
        iproduct!(sizes.clone(), sizes.clone(), sizes).map(|bar| Self(bar.into())).collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let height = rng.u64(1..=20);
        Some(Self([height, rng.u64(1..=20 / height), rng.u64(1..=10)]))
    }

    fn simpler(&self) -> Vec<Self> {
        lower(&self.0, 1).into_iter().map(|bar| Self([bar[0], bar[1], bar[2]])).collect()
    }

    fn outcomes() -> Vec<String> {
        strings([1])
    }
}
