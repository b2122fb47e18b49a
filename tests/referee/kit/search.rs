//! One memoised search that plays every game. It knows no theory.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Always from the side of the player to move; the opponent's is its negation.
pub type Score = i128;

/// No game gives more, so the search looks no further once it finds this.
pub const WIN: Score = 1 << 100;

/// How the message of `too_large` begins.
pub(crate) const TOO_LARGE: &str = "too large to search: ";

/// Gives up on a valid input that the rules, as they are written, cannot hold. Any other panic in a
/// problem file is reported as a bug.
#[track_caller]
pub fn too_large(reason: &str) -> ! {
    panic!("{TOO_LARGE}{reason}")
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
    known: FxHashMap<P, Score>,
}

impl<P: Hash + Eq, R: Fn(&P) -> Turn<P>> Search<P, R> {
    pub fn new(rules: R) -> Self {
        Self { rules, known: FxHashMap::default() }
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
}

/// The first word if the player to move comes out ahead, or else the second.
pub fn winner(score: Score, [mover, opponent]: [&str; 2]) -> String {
    if score > 0 { mover } else { opponent }.to_owned()
}
