//! Games that are given by a function of moves alone: in normal play, in misère play, or for a score.
//!
//! That function takes a position, and gives what the player to move can make of it. A position may
//! come up again, and endless play is a draw. If the function captures nothing, what the search finds
//! is kept for later inputs, as `sharing.rs` describes.

use std::fmt::Debug;
use std::hash::Hash;

use super::board::BoardOf;
use super::{too_large, Game, Rules, Score, Turn, WIN};

/// Any game that fits in memory then stays far below the score of a `WIN`.
const LARGEST_GAIN: u128 = 1 << 70;

impl Game {
    /// Whoever has no move loses. `moves` gives the positions that a move can leave.
    pub fn from_moves<P, Moves>(start: P, moves: impl Fn(&P) -> Moves + 'static) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        Moves: IntoIterator<Item = P>,
    {
        let moves = move |now: &P| moves(now).into_iter().map(|next| (0, next)).collect();
        Self::of_a_function(start, moves, -WIN)
    }

    /// Whoever has no move wins. `moves` gives the positions that a move can leave.
    pub fn misere<P, Moves>(start: P, moves: impl Fn(&P) -> Moves + 'static) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        Moves: IntoIterator<Item = P>,
    {
        let moves = move |now: &P| moves(now).into_iter().map(|next| (0, next)).collect();
        Self::of_a_function(start, moves, WIN)
    }

    /// `moves` gives, for each move, what the mover gains and the position that it leaves. The game
    /// ends when there is no move, and its result is the first player's lead.
    pub fn scored<P, Gain, Moves>(start: P, moves: impl Fn(&P) -> Moves + 'static) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        Gain: TryInto<Score>,
        Moves: IntoIterator<Item = (Gain, P)>,
    {
        let moves = move |now: &P| {
            moves(now).into_iter().map(|(gain, next)| (as_a_score(gain), next)).collect()
        };
        let mut game = Self::of_a_function(start, moves, 0);
        game.score_name = Some("First's lead");
        game
    }

    /// Each constructor wraps the user's function in a closure of its own. So the type `F` tells the
    /// rules apart, even where one function serves both for normal and for misère play.
    fn of_a_function<P, F>(start: P, moves: F, final_score: Score) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        F: Fn(&P) -> Vec<(Score, P)> + 'static,
    {
        let board = BoardOf::new(FromMoves { start, moves, final_score });
        Self::on(Box::new(board.sharing_with_games_of::<F>()))
    }
}

fn as_a_score(gain: impl TryInto<Score>) -> Score {
    match gain.try_into() {
        Ok(gain) if gain.unsigned_abs() <= LARGEST_GAIN => gain,
        _ => too_large("a move gains over 2^70"),
    }
}

struct FromMoves<P, F> {
    start: P,
    moves: F,
    /// For the player who has no move. It is 0 only in a game with a score.
    final_score: Score,
}

impl<P, F> Rules for FromMoves<P, F>
where
    P: Clone + Hash + Eq + Debug + 'static,
    F: Fn(&P) -> Vec<(Score, P)> + 'static,
{
    type Position = P;
    /// Its gain, and the position that it leaves.
    type Move = (Score, P);

    fn opening(&self) -> P {
        self.start.clone()
    }

    fn moves(&self, now: &P) -> Vec<(Score, P)> {
        (self.moves)(now)
    }

    fn after(&self, _: &P, (_, next): (Score, P)) -> P {
        next
    }

    fn gain(&self, _: &P, (gain, _): (Score, P)) -> Score {
        gain
    }

    fn final_score(&self, _: &P) -> Score {
        self.final_score
    }

    fn describe(&self, _: &P, (gain, next): (Score, P)) -> String {
        match self.final_score {
            0 => format!("gains {gain} and moves to {next:?}"),
            _ => format!("moves to {next:?}"),
        }
    }

    fn draw(&self, now: &P) -> String {
        format!("position: {now:?}")
    }

    /// The same as the default, without a copy of each position.
    fn turn(&self, now: &P) -> Turn<P> {
        let moves = self.moves(now);
        if moves.is_empty() {
            return Turn::Over(self.final_score);
        }
        Turn::Moves(moves)
    }
}
