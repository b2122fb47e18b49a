//! One memoised search that plays every finite game. It knows no theory.
//!
//! It goes depth first, with its path in a list and not on the stack, so a game may be of any
//! length. Most positions get their score when their moves have been tried. One that leads back to
//! the path cannot, and stays *open*. When the search leaves the earliest position that the open
//! ones lead back to, as in Tarjan's algorithm, `cycles.rs` scores them all together.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::panic::panic_any;
use std::vec;

use rustc_hash::FxHashMap;

use super::cycles::{score_together, Open, UNKNOWN};
use crate::judge::panics::GiveUp;

/// Always from the side of the player to move; the opponent's is its negation.
pub type Score = i128;

/// No game gives more, so the search looks no further once it finds this.
pub const WIN: Score = 1 << 100;

/// Gives up on a valid input that the rules, as they are written, cannot hold. Any other panic in a
/// problem file is reported as a bug.
#[track_caller]
pub fn too_large(reason: &str) -> ! {
    panic_any(GiveUp::TooLarge(reason.into()))
}

pub enum Turn<P> {
    Over(Score),
    /// What each move scores at once, and the position that it hands to the opponent.
    Moves(Vec<(Score, P)>),
}

impl<P> Turn<P> {
    /// Moves that score nothing. Whoever has none loses.
    pub fn choose(positions: impl IntoIterator<Item = P>) -> Self {
        Self::Moves(positions.into_iter().map(|position| (0, position)).collect())
    }
}

pub struct Search<P, R> {
    rules: R,
    /// Positions are numbered in the order in which they are met.
    numbers: FxHashMap<P, usize>,
    scores: Vec<Score>,
}

/// A position on the path.
struct Visit<P> {
    position: Open,
    /// The gain of the move that led here.
    gain: Score,
    untried: vec::IntoIter<(Score, P)>,
    /// The lowest number of a position with no score yet that this one leads to, or else its own.
    earliest: usize,
}

impl<P: Hash + Eq, R: Fn(&P) -> Turn<P>> Search<P, R> {
    pub fn new(rules: R) -> Self {
        Self { rules, numbers: FxHashMap::default(), scores: Vec::new() }
    }

    /// Above 0 if the mover comes out ahead, and 0 for a draw. Play that never ends is a draw.
    ///
    /// It panics if a position can repeat with a gain on the way, since no score is right then.
    pub fn score(&mut self, position: P) -> Score {
        self.number_and_score(position).1
    }

    pub(super) fn number_and_score(&mut self, position: P) -> (usize, Score) {
        let (start, visit) = self.meet(0, position);
        let mut path = Vec::from_iter(visit);
        let mut open = Vec::new();
        while let Some(visit) = path.last_mut() {
            if let Some((gain, next)) = visit.next_move() {
                match self.meet(gain, next) {
                    (_, Some(deeper)) => path.push(deeper),
                    (number, None) => visit.note_move(gain, number, &self.scores),
                }
                continue;
            }
            let Visit { position, gain, earliest, .. } = path.pop().expect("it was just looked at");
            let number = position.number;
            leave(position, earliest, &mut open, &mut self.scores);
            if let Some(before) = path.last_mut() {
                before.earliest = before.earliest.min(earliest);
                before.note_move(gain, number, &self.scores);
            }
        }
        (start, self.scores[start])
    }

    pub(super) fn position_count(&self) -> usize {
        self.scores.len()
    }

    pub(super) fn has_met(&self, position: &P) -> bool {
        self.numbers.contains_key(position)
    }

    /// The position's number, and a visit if it is new and has moves to try.
    fn meet(&mut self, gain: Score, position: P) -> (usize, Option<Visit<P>>) {
        let entry = match self.numbers.entry(position) {
            Entry::Occupied(known) => return (*known.get(), None),
            Entry::Vacant(entry) => entry,
        };
        let turn = (self.rules)(entry.key());
        let number = *entry.insert(self.scores.len());
        self.scores.push(UNKNOWN);
        let (best, untried) = match turn {
            Turn::Over(score) => (score, Vec::new()),
            Turn::Moves(moves) => self.try_the_known(moves),
        };
        if untried.is_empty() {
            self.scores[number] = best;
            return (number, None);
        }
        let position = Open { number, best, open_moves: Vec::new() };
        (number, Some(Visit { position, gain, untried: untried.into_iter(), earliest: number }))
    }

    /// The best of the moves to positions that have a score, and the moves that are left to try.
    /// To look at those first often finds a win, and spares the search all the others.
    fn try_the_known(&self, mut moves: Vec<(Score, P)>) -> (Score, Vec<(Score, P)>) {
        let mut best = -WIN;
        moves.retain(|(gain, next)| {
            if best == WIN {
                return false;
            }
            match self.numbers.get(next).map(|&number| self.scores[number]) {
                None | Some(UNKNOWN) => return true,
                Some(score) => best = best.max(gain - score),
            }
            false
        });
        if best == WIN {
            moves.clear();
        }
        (best, moves)
    }
}

impl<P> Visit<P> {
    fn next_move(&mut self) -> Option<(Score, P)> {
        if self.position.best == WIN {
            return None;
        }
        self.untried.next()
    }

    fn note_move(&mut self, gain: Score, next: usize, scores: &[Score]) {
        if scores[next] == UNKNOWN {
            self.position.open_moves.push((gain, next));
            self.earliest = self.earliest.min(next);
        } else {
            self.position.best = self.position.best.max(gain - scores[next]);
        }
    }
}

/// Gives the position its score or leaves it open, and closes the cycles that begin at it.
fn leave(position: Open, earliest: usize, open: &mut Vec<Open>, scores: &mut [Score]) {
    let number = position.number;
    if position.best == WIN || position.open_moves.is_empty() {
        scores[number] = position.best;
    } else {
        open.push(position);
    }
    if earliest == number {
        let met_since = open.iter().rev().take_while(|position| position.number >= number).count();
        if met_since > 0 {
            score_together(open.split_off(open.len() - met_since), scores);
        }
    }
}

/// The first word if the player to move comes out ahead, or else the second.
pub fn winner(score: Score, [mover, opponent]: [&str; 2]) -> String {
    if score > 0 { mover } else { opponent }.to_owned()
}
