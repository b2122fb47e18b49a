use super::inputs::line;
use super::search::{Search, Turn};
use super::{strings, Depth, Game};

pub struct Pile(pub u64);

fn turn(&stones: &u64) -> Turn<u64> {
    let amounts: &[u64] = match stones % 3 {
        0 => &[1, 2],
        1 => &[1, 3],
        _ => &[1, 2, 3],
    };
    Turn::choose(amounts.iter().filter_map(|&amount| stones.checked_sub(amount)))
}

impl Game for Pile {
    const PROBLEM: &'static str = "stones_mod3";

    fn input(&self) -> String {
        line([self.0])
    }

    fn answers(&self) -> Vec<String> {
        strings([if Search::new(turn).mover_wins(self.0) { 1 } else { 2 }])
    }

    fn small(_: Depth) -> Vec<Self> {
        (1..=100).map(Self).collect()
    }

    fn outcomes() -> Vec<String> {
        strings([1, 2])
    }
}
