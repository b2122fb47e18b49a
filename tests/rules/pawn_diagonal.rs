use fastrand::Rng;

use super::inputs::{counted, lists, simpler};
use super::search::{Score, Search, Turn};
use super::{strings, Depth, Game};

/// From the top-left corner.
pub struct Diagonal(pub Vec<u64>);

impl Diagonal {
    /// A position is the number of steps taken up and to the right.
    fn turn(&self, &(up, right): &(usize, usize)) -> Turn<(usize, usize)> {
        if up + right < self.0.len() - 1 {
            return Turn::choose([(up + 1, right), (up, right + 1)]);
        }
        let payment = Score::from(self.0[right]);
        Turn::Over(if (up + right) % 2 == 0 { payment } else { -payment })
    }
}

impl Game for Diagonal {
    const PROBLEM: &'static str = "pawn_diagonal";

    fn input(&self) -> String {
        counted(&self.0)
    }

    fn answers(&self) -> Vec<String> {
        strings([Search::new(|position| self.turn(position)).score((0, 0))])
    }

    fn small(depth: Depth) -> Vec<Self> {
        [lists(1..=100, 1..=1), lists(1..=3, 2..=depth.pick(4, 8))]
            .concat()
            .into_iter()
            .map(Self)
            .collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        Some(Self((0..rng.usize(2..=100)).map(|_| rng.u64(1..=100)).collect()))
    }

    fn simpler(&self) -> Vec<Self> {
        // Cutting both ends keeps the same player moving last.
        let inside = (self.0.len() > 2).then(|| self.0[1..self.0.len() - 1].to_vec());
        inside.into_iter().chain(simpler(&self.0, 1)).map(Self).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(1..=100)
    }
}
