//! What a problem file says of its game: the rules, the words for a move and the picture.

use std::hash::Hash;

use super::{Score, Turn, WIN};

pub(super) const FIRST_AND_SECOND: [&str; 2] = ["First", "Second"];

/// A game of two players who move in turn. It ends when the player to move has no move. Play that
/// never ends is a draw.
pub trait Rules: 'static {
    type Position: Clone + Hash + Eq;
    type Move: Clone;

    const PLAYERS: [&'static str; 2] = FIRST_AND_SECOND;

    /// What the first player's score is called. A game that is only won, drawn or lost has none.
    const SCORE: Option<&'static str> = None;

    /// What a player needs beyond the solution's header: how to read the picture, and where this
    /// game cuts the statement's short.
    const NOTE: &'static str = "";

    fn opening(&self) -> Self::Position;

    /// Every move that the statement tells apart.
    fn moves(&self, now: &Self::Position) -> Vec<Self::Move>;

    fn after(&self, now: &Self::Position, choice: Self::Move) -> Self::Position;

    /// What a move scores for its player at once. A move that can be repeated must score nothing.
    fn gain(&self, _now: &Self::Position, _choice: Self::Move) -> Score {
        0
    }

    /// What the player who has no move gets. Unless the game has a score, that player loses:
    /// give `WIN` here for a win instead, and 0 for a draw.
    fn final_score(&self, _last: &Self::Position) -> Score {
        match Self::SCORE {
            Some(_) => 0,
            None => -WIN,
        }
    }

    /// One position for all that play alike, which spares the search the others.
    fn folded(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// The output, or its first line, if best play gives the first player this score. The tests
    /// compare it with the brute force. Leave it out where the score does not tell.
    fn answer(&self, _score: Score) -> String {
        String::new()
    }

    /// What the mover does, such as "takes 2 from heap 1".
    fn describe(&self, now: &Self::Position, choice: Self::Move) -> String;

    fn draw(&self, now: &Self::Position) -> String;

    /// How the game has ended, with this score for the first player. Left out, the ending names who
    /// has no move, and how it came out for them.
    fn ending(&self, _last: &Self::Position, _score: Score) -> String {
        String::new()
    }

    /// The position as the search sees it.
    fn turn(&self, now: &Self::Position) -> Turn<Self::Position> {
        let choices = self.moves(now);
        if choices.is_empty() {
            return Turn::Over(self.final_score(now));
        }
        let mut moves = Vec::with_capacity(choices.len());
        for choice in choices {
            moves.push((self.gain(now, choice.clone()), self.folded(self.after(now, choice))));
        }
        Turn::Moves(moves)
    }
}

/// A move from the opening, in the words of the list of moves: "First takes 2 from heap 1".
pub fn first_move<R: Rules>(rules: &R, choice: R::Move) -> String {
    format!("{} {}", R::PLAYERS[0], rules.describe(&rules.opening(), choice))
}
