use fastrand::Rng;
use itertools::Itertools;

use super::inputs::{lists, shorter};
use super::search::{Search, Turn};
use super::{strings, Depth, Game};

#[derive(Clone, Hash, PartialEq, Eq)]
pub struct Word(Vec<char>);

impl Word {
    fn neighbours_differ(&self) -> bool {
        self.0.windows(2).all(|pair| pair[0] != pair[1])
    }

    fn turn(&self) -> Turn<Self> {
        let inner_letter_gone = shorter(&self.0, 0).into_iter().dropping(1).dropping_back(1);
        Turn::choose(inner_letter_gone.map(Self).filter(Self::neighbours_differ))
    }
}

impl Game for Word {
    const PROBLEM: &'static str = "string_removal";

    fn input(&self) -> String {
        String::from_iter(&self.0) + "\n"
    }

    fn answers(&self) -> Vec<String> {
        strings([if Search::new(Self::turn).mover_wins(self.clone()) { "First" } else { "Second" }])
    }

    fn small(depth: Depth) -> Vec<Self> {
        let words = lists('a'..=depth.pick('c', 'd'), 3..=depth.pick(6, 8));
        words.into_iter().map(Self).filter(Self::neighbours_differ).collect()
    }

    fn random(rng: &mut Rng, depth: Depth) -> Option<Self> {
        let (length, last) =
            (rng.usize(4..=depth.pick(12, 15)), if rng.bool() { 'd' } else { 'z' });
        Some(Self(std::iter::repeat_with(|| rng.char('a'..=last)).dedup().take(length).collect()))
    }

    fn simpler(&self) -> Vec<Self> {
        shorter(&self.0, 3).into_iter().map(Self).filter(Self::neighbours_differ).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["First", "Second"])
    }
}
