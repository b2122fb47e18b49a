//! Retrograde analysis: scores positions that lead to each other, from the ways out backwards.

use std::collections::BinaryHeap;
use std::panic::panic_any;

use super::Score;
use crate::judge::panics::GiveUp;

/// Stands for a score that is not known yet.
pub(super) const UNKNOWN: Score = Score::MIN;

const ENDLESS_SCORE: &str =
    "a position repeats with a gain on the way, so the game's score has no meaning";

/// A position whose score waits for others.
pub(super) struct Open {
    pub number: usize,
    /// The best score among its moves to positions that have a score already.
    pub best: Score,
    /// The gain of each other move, and the number of the position that it leads to.
    pub open_moves: Vec<(Score, usize)>,
}

/// Every open move must lead to one of these positions, or to one that has a score by now.
///
/// Scores are fixed from the farthest from 0 inwards. A position that can gain that much does, since
/// nothing better is left to find. One that loses must first see all of its moves lose. In those
/// that remain, neither player can do better than to play for ever, which is a draw.
pub(super) fn score_together(mut positions: Vec<Open>, scores: &mut [Score]) {
    positions.sort_by_key(|position| position.number);
    let comes_from = predecessors(&mut positions, scores);
    let mut undecided = Vec::from_iter(positions.iter().map(|position| position.open_moves.len()));
    let mut ready = BinaryHeap::new();
    for (i, position) in positions.iter().enumerate() {
        if position.best > 0 || undecided[i] == 0 {
            ready.push((position.best.abs(), i));
        }
    }
    while let Some((_, i)) = ready.pop() {
        let Open { number, best: score, .. } = positions[i];
        if scores[number] != UNKNOWN {
            continue;
        }
        scores[number] = score;
        for &before in &comes_from[i] {
            let best = positions[before].best.max(-score);
            positions[before].best = best;
            undecided[before] -= 1;
            if best > 0 || undecided[before] == 0 {
                ready.push((best.abs(), before));
            }
        }
    }
    for position in positions {
        if scores[position.number] == UNKNOWN {
            scores[position.number] = 0;
        }
    }
}

/// For each of the sorted positions, the indexes of those that have a move to it. A move whose
/// position has got a score in the meantime is open no longer.
fn predecessors(positions: &mut [Open], scores: &[Score]) -> Vec<Vec<usize>> {
    let numbers = Vec::from_iter(positions.iter().map(|position| position.number));
    let mut comes_from = vec![Vec::new(); positions.len()];
    for (i, position) in positions.iter_mut().enumerate() {
        for &(gain, next) in &position.open_moves {
            if scores[next] != UNKNOWN {
                position.best = position.best.max(gain - scores[next]);
            } else if gain != 0 {
                panic_any(GiveUp::Meaningless(ENDLESS_SCORE.into()));
            } else {
                comes_from[numbers.binary_search(&next).expect("it is one of them")].push(i);
            }
        }
        position.open_moves.retain(|&(_, next)| scores[next] == UNKNOWN);
    }
    comes_from
}
