use fastrand::Rng;

use super::inputs::{line, lists, lower};
use super::search::{Score, Search, Turn};
use super::{strings, Depth, Game};

const LENGTH: usize = 100;

pub struct Row(pub Vec<u64>);

impl Row {
    pub fn parse(input: &str) -> Option<Self> {
        let numbers: Option<Vec<u64>> =
            input.split_whitespace().map(|word| word.parse().ok()).collect();
        numbers.filter(|numbers| numbers.len() == LENGTH).map(Self)
    }

    /// A position is the range of places that are left.
    fn moves(&self, (from, to): (usize, usize)) -> [(Score, (usize, usize)); 2] {
        [(self.0[from].into(), (from + 1, to)), (self.0[to - 1].into(), (from, to - 1))]
    }
}

impl Game for Row {
    const PROBLEM: &'static str = "row_ends";

    fn input(&self) -> String {
        line(&self.0)
    }

    fn answers(&self) -> Vec<String> {
        let mut search = Search::new(|&(from, to): &(usize, usize)| {
            if from == to {
                Turn::Over(0)
            } else {
                Turn::Moves(self.moves((from, to)).into())
            }
        });
        let [left, right] = self.moves((0, LENGTH)).map(|(gain, rest)| gain - search.score(rest));
        if left.max(right) < 0 {
            return strings(["Sharik"]);
        }
        let best =
            [("left", left >= right), ("right", right >= left)].into_iter().filter(|side| side.1);
        best.map(|(side, _)| format!("Matroskin\n{side}")).collect()
    }

    /// Every choice of small numbers at the ends of a row of ones.
    fn small(depth: Depth) -> Vec<Self> {
        let end = depth.pick(2, 4);
        let row =
            |ends: Vec<u64>| [&ends[..end], &vec![1; LENGTH - 2 * end], &ends[end..]].concat();
        lists(1..=3, 2 * end..=2 * end).into_iter().map(row).map(Self).collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let largest = [2, 10, 1000][rng.usize(0..3)];
        Some(Self((0..LENGTH).map(|_| rng.u64(1..=largest)).collect()))
    }

    fn simpler(&self) -> Vec<Self> {
        let flatten = |from: usize, length| {
            let mut row = self.0.clone();
            row[from..from + length].fill(1);
            row
        };
        let stretches = [50, 10, 2]
            .into_iter()
            .flat_map(|length| (0..LENGTH).step_by(length).map(move |from| flatten(from, length)));
        stretches.filter(|row| *row != self.0).chain(lower(&self.0, 1)).map(Self).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["Matroskin\nleft", "Matroskin\nright", "Matroskin\nleft or Matroskin\nright"])
    }
}
