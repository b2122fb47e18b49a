//! `Game::from_moves`: a game that is given by its function of moves alone.

use std::fmt::Debug;
use std::hash::Hash;

use super::{Game, Rules, Turn};

impl Game {
    /// A game in which whoever has no move loses. `moves` takes a position, and gives the positions
    /// that the player to move can leave. A position may come up again, and endless play is a draw.
    pub fn from_moves<P, Moves>(start: P, moves: impl Fn(&P) -> Moves + 'static) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        Moves: IntoIterator<Item = P>,
    {
        Self::new(FromMoves { start, moves })
    }
}

struct FromMoves<P, F> {
    start: P,
    moves: F,
}

impl<P, F, Moves> Rules for FromMoves<P, F>
where
    P: Clone + Hash + Eq + Debug + 'static,
    F: Fn(&P) -> Moves + 'static,
    Moves: IntoIterator<Item = P>,
{
    type Position = P;
    /// The position that the move leaves.
    type Move = P;

    fn opening(&self) -> P {
        self.start.clone()
    }

    fn moves(&self, now: &P) -> Vec<P> {
        Vec::from_iter((self.moves)(now))
    }

    fn after(&self, _: &P, next: P) -> P {
        next
    }

    fn describe(&self, _: &P, next: P) -> String {
        format!("moves to {next:?}")
    }

    fn draw(&self, now: &P) -> String {
        format!("position: {now:?}")
    }

    /// The same as the default, without a copy of each position.
    fn turn(&self, now: &P) -> Turn<P> {
        Turn::choose((self.moves)(now))
    }
}
