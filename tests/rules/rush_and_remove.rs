use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::inputs::{lists, shorter};
use super::search::{Search, Turn};
use super::{strings, Depth, Game};

/// Rows from the top; `true` is a piece.
#[derive(Clone, Hash, PartialEq, Eq)]
pub struct Grid(pub Vec<Vec<bool>>);

fn turn(grid: &Grid) -> Turn<Grid> {
    let mut moves = Vec::new();
    for (row, column) in iproduct!(0..grid.0.len(), 0..grid.0[0].len()) {
        if grid.0[row][column] {
            let mut next = grid.clone();
            next.0[row][column] = false;
            moves.push(next.clone());
            for above in (0..row).rev().take_while(|&above| !grid.0[above][column]) {
                next.0[above][column] = true;
                moves.push(next.clone());
            }
        }
    }
    Turn::choose(moves)
}

impl Game for Grid {
    const PROBLEM: &'static str = "rush_and_remove";

    fn input(&self) -> String {
        let draw =
            |row: &Vec<bool>| row.iter().map(|&piece| if piece { 'o' } else { '.' }).join("");
        format!("{} {}\n{}\n", self.0.len(), self.0[0].len(), self.0.iter().map(draw).join("\n"))
    }

    fn answers(&self) -> Vec<String> {
        strings([if Search::new(turn).mover_wins(self.clone()) { "First" } else { "Second" }])
    }

    fn small(depth: Depth) -> Vec<Self> {
        let cells = depth.pick(6, 10);
        let of_width = |width| lists(lists([false, true], width..=width), 1..=cells / width);
        (1..=cells)
            .flat_map(of_width)
            .map(Self)
            .sorted_by_key(|grid| grid.0.concat().len())
            .collect()
    }

    fn random(rng: &mut Rng, depth: Depth) -> Option<Self> {
        let width = rng.usize(1..=4);
        let height = rng.usize(2..=depth.pick(10, 12) / width);
        Some(Self((0..height).map(|_| (0..width).map(|_| rng.bool()).collect()).collect()))
    }

    fn simpler(&self) -> Vec<Self> {
        let transposed = |rows: &[Vec<bool>]| {
            (0..rows[0].len()).map(|i| rows.iter().map(|row| row[i]).collect()).collect_vec()
        };
        let narrower =
            shorter(&transposed(&self.0), 1).into_iter().map(|columns| transposed(&columns));
        shorter(&self.0, 1).into_iter().chain(narrower).map(Self).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["First", "Second"])
    }
}
