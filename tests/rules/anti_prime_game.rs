use fastrand::Rng;
use itertools::iproduct;

use super::inputs::{below, line, lists, simpler};
use super::search::{Score, Search, Turn};
use super::{strings, Depth, Game};

pub struct Piles {
    pub penalty: u64,
    pub sizes: Vec<u64>,
}

fn is_prime(n: u64) -> bool {
    n >= 2 && (2..n).all(|divisor| n % divisor != 0)
}

impl Piles {
    /// A position is the leftmost non-empty pile and the stones already taken from it.
    fn turn(&self, &(pile, gone): &(usize, u64)) -> Turn<(usize, u64)> {
        let Some(stones) = self.sizes.get(pile).map(|size| size - gone) else {
            return Turn::Over(0);
        };
        let take = |taken| match stones - taken {
            0 => Some((Score::from(taken) - Score::from(self.penalty), (pile + 1, 0))),
            left if is_prime(left) => None,
            _ => Some((Score::from(taken), (pile, gone + taken))),
        };
        Turn::Moves((1..=stones).filter_map(take).collect())
    }
}

impl Game for Piles {
    const PROBLEM: &'static str = "anti_prime_game";

    fn input(&self) -> String {
        format!("{} {}\n{}", self.sizes.len(), self.penalty, line(&self.sizes))
    }

    fn answers(&self) -> Vec<String> {
        let lead = Search::new(|position| self.turn(position)).score((0, 0));
        strings([if lead > 0 { "First" } else { "Second" }])
    }

    fn small(depth: Depth) -> Vec<Self> {
        iproduct!(lists(1..=depth.pick(4, 6), 1..=depth.pick(3, 4)), 0..=depth.pick(2, 5))
            .map(|(sizes, penalty)| Self { penalty, sizes })
            .collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let penalty = if rng.bool() { rng.u64(0..=12) } else { rng.u64(0..=10_u64.pow(12)) };
        let sizes = (0..rng.usize(1..=10)).map(|_| if rng.bool() { 1 } else { rng.u64(2..=30) });
        Some(Self { penalty, sizes: sizes.collect() })
    }

    fn simpler(&self) -> Vec<Self> {
        let fewer = simpler(&self.sizes, 1).into_iter().map(|sizes| Self { sizes, ..*self });
        let cheaper = below(self.penalty, 0).into_iter();
        fewer.chain(cheaper.map(|penalty| Self { penalty, sizes: self.sizes.clone() })).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["First", "Second"])
    }
}
