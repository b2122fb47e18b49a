//! One memoised search that plays every game. It knows no theory.

use std::collections::HashMap;
use std::hash::Hash;

/// Always from the side of the player to move; the opponent's is its negation.
pub type Score = i128;

/// No game gives more, so the search looks no further once it finds this.
pub const WIN: Score = 1 << 100;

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
    known: HashMap<P, Score>,
}

impl<P: Hash + Eq, R: Fn(&P) -> Turn<P>> Search<P, R> {
    pub fn new(rules: R) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub fn score(&mut self, position: P) -> Score {
        if let Some(&score) = self.known.get(&position) {
            return score;
        }
        let mut best = -WIN;
        match (self.rules)(&position) {
            Turn::Over(score) => best = score,
            Turn::Moves(moves) => {
                for (gain, next) in moves {
                    best = best.max(gain - self.score(next));
                    if best == WIN {
                        break;
                    }
                }
            }
        }
        self.known.insert(position, best);
        best
    }

    pub fn mover_wins(&mut self, position: P) -> bool {
        self.score(position) > 0
    }
}
