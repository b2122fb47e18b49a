use itertools::iproduct;

use super::inputs::line;
use super::{strings, Depth, Game};

const WEAK_TO_STRONG: [u8; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

pub struct Showdown {
    pub alice: u8,
    pub captain: u8,
}

impl Game for Showdown {
    const PROBLEM: &'static str = "one_card_poker";

    fn input(&self) -> String {
        line([self.alice, self.captain])
    }

    fn answers(&self) -> Vec<String> {
        let strongest =
            WEAK_TO_STRONG.into_iter().rfind(|card| [self.alice, self.captain].contains(card));
        strings([match (Some(self.alice) == strongest, Some(self.captain) == strongest) {
            (true, true) => "Draw",
            (true, false) => "Alice",
            (false, _) => "Bob",
        }])
    }

    fn small(_: Depth) -> Vec<Self> {
        iproduct!(1..=13, 1..=13).map(|(alice, captain)| Self { alice, captain }).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["Alice", "Bob", "Draw"])
    }
}
