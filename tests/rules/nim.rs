use fastrand::Rng;
use itertools::Itertools;

use super::inputs::{counted, lists, simpler};
use super::search::{Search, Turn};
use super::{strings, Depth, Game};

/// One game serves two problems: `nim` asks for the winner, and `nim_moves` for the moves too.
pub struct Heaps<const LIST_MOVES: bool>(Vec<u64>);

pub type Nim = Heaps<false>;
pub type NimMoves = Heaps<true>;

/// Each move, as a heap from 1 and an amount, with the heaps that it leaves in order of size.
fn moves(heaps: &[u64]) -> Vec<((usize, u64), Vec<u64>)> {
    let mut moves = Vec::new();
    for (i, &size) in heaps.iter().enumerate() {
        for amount in 1..=size {
            let mut next = heaps.to_vec();
            next[i] -= amount;
            next.sort();
            moves.push(((i + 1, amount), next));
        }
    }
    moves
}

impl<const LIST_MOVES: bool> Heaps<LIST_MOVES> {
    fn winning_moves(&self) -> Vec<(usize, u64)> {
        let mut search = Search::new(|heaps: &Vec<u64>| {
            Turn::choose(moves(heaps).into_iter().map(|(_, next)| next))
        });
        let if_winning = |(choice, next)| (!search.mover_wins(next)).then_some(choice);
        moves(&self.0).into_iter().filter_map(if_winning).collect()
    }
}

impl<const LIST_MOVES: bool> Game for Heaps<LIST_MOVES> {
    const PROBLEM: &'static str = if LIST_MOVES { "nim_moves" } else { "nim" };

    fn input(&self) -> String {
        counted(&self.0)
    }

    fn answers(&self) -> Vec<String> {
        let moves = self.winning_moves();
        let lines = moves.iter().map(|(heap, amount)| format!("{heap} {amount}")).join("\n");
        match moves.len() {
            0 => strings([2]),
            count if LIST_MOVES => vec![format!("1\n{count}\n{lines}")],
            _ => strings([1]),
        }
    }

    fn small(depth: Depth) -> Vec<Self> {
        lists(0..=depth.pick(4, 8), 1..=depth.pick(3, 4)).into_iter().map(Self).collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        let count = rng.usize(2..=6);
        let largest = [40, 16, 9, 7, 5][count - 2];
        Some(Self((0..count).map(|_| rng.u64(0..=largest)).collect()))
    }

    fn simpler(&self) -> Vec<Self> {
        simpler(&self.0, 0).into_iter().map(Self).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["no winning move", "one winning move", "several winning moves"])
    }

    fn outcome(&self) -> String {
        Self::outcomes().remove(self.winning_moves().len().min(2))
    }
}
