//! A game in progress, under any rules. The report, `cargo explain` and `cargo play` all use it.

use std::cmp::Ordering;

use super::board::{Board, BoardOf};
use super::{Play, Rules, Score, Sharing, FIRST_AND_SECOND};

/// A picture is cut off beyond this many lines and columns.
pub const PICTURE_LINES: usize = 40;
const PICTURE_COLUMNS: usize = 200;

const DRAWN_BY_REPETITION: &str =
    "The position repeats, and neither player can force a win: a draw";

/// Every score here is the first player's.
///
/// A move goes by its index, which holds for this `Game` and until its next move. Another `Game` of
/// the same rules may list the same moves in another order.
pub struct Game {
    pub players: [&'static str; 2],
    pub score_name: Option<&'static str>,
    pub note: &'static str,
    board: Box<dyn Board>,
    /// The score before each move that has been made.
    earlier_scores: Vec<Score>,
    score_so_far: Score,
}

impl Game {
    pub fn new<R: Rules>(rules: R) -> Self {
        let game = Self::on(Box::new(BoardOf::new(rules)));
        Self { players: R::PLAYERS, score_name: R::SCORE, note: R::NOTE, ..game }
    }

    pub(super) fn on(board: Box<dyn Board>) -> Self {
        let (players, earlier_scores) = (FIRST_AND_SECOND, Vec::new());
        Self { players, score_name: None, note: "", board, earlier_scores, score_so_far: 0 }
    }

    pub fn score_so_far(&self) -> Score {
        self.score_so_far
    }

    /// 0 for the first player, and 1 for the second.
    pub fn mover(&self) -> usize {
        self.earlier_scores.len() % 2
    }

    /// Turns the first player's score into the mover's, and back.
    pub fn for_the_mover(&self, score: Score) -> Score {
        if self.mover() == 0 {
            score
        } else {
            -score
        }
    }

    pub fn move_count(&self) -> usize {
        self.board.move_count()
    }

    /// Such as "takes 2 from heap 1".
    pub fn describe(&self, index: usize) -> String {
        self.board.describe(index)
    }

    /// Such as "First takes 2 from heap 1".
    pub fn tell(&self, index: usize) -> String {
        format!("{} {}", self.players[self.mover()], self.describe(index))
    }

    pub fn picture(&self) -> String {
        let mut lines = Vec::new();
        for line in self.board.draw().lines() {
            if lines.len() == PICTURE_LINES {
                lines.push("...".to_owned());
                break;
            }
            match line.char_indices().nth(PICTURE_COLUMNS) {
                Some((cut, _)) => lines.push(format!("{} ...", &line[..cut])),
                None => lines.push(line.trim_end().to_owned()),
            }
        }
        lines.join("\n")
    }

    pub fn make(&mut self, index: usize) {
        let gain = self.board.make(index);
        self.end_the_turn(gain);
    }

    fn end_the_turn(&mut self, gain: Score) {
        let score = self.score_so_far + self.for_the_mover(gain);
        self.earlier_scores.push(self.score_so_far);
        self.score_so_far = score;
    }

    /// Takes back the last move.
    pub fn take_back(&mut self) {
        self.board.take_back();
        self.score_so_far = self.earlier_scores.pop().expect("a move was made");
    }

    /// The final score, if both play their best from here.
    pub fn result(&mut self) -> Score {
        let to_come = self.board.value();
        self.score_so_far + self.for_the_mover(to_come)
    }

    /// The final score after this move, if both then play their best.
    pub fn result_of(&mut self, index: usize) -> Score {
        let to_come = self.board.value_of(index);
        self.score_so_far + self.for_the_mover(to_come)
    }

    pub fn results(&mut self) -> Vec<Score> {
        (0..self.move_count()).map(|index| self.result_of(index)).collect()
    }

    /// Such as "First wins".
    pub(crate) fn result_in_words(&mut self) -> String {
        let result = self.result();
        match self.score_name {
            Some(name) => format!("{name} is {result}"),
            None => format!("{} {}", self.players[0], verb_for(result)),
        }
    }

    pub(crate) fn is_a_sum(&self) -> bool {
        self.board.theory().is_some()
    }

    /// Whether what its search finds is kept for the games of later inputs.
    pub(crate) fn sharing(&self) -> Sharing {
        self.board.sharing()
    }

    /// The xor of the values of the pieces. `None` unless this is a `Game::sum`.
    pub fn grundy_value(&self) -> Option<usize> {
        Some(self.board.theory()?.grundy_value())
    }

    /// The reason for the result of a sum.
    pub(crate) fn why(&self) -> Option<String> {
        Some(self.board.theory()?.why(self.players[self.mover()]))
    }

    /// The output, or its first line, for this result.
    pub fn answer_for(&self, result: Score) -> String {
        self.board.answer(result)
    }

    pub fn answer(&mut self) -> String {
        let result = self.result();
        self.answer_for(result)
    }

    /// How the game has ended, once the player to move has no move.
    pub fn ending(&mut self) -> String {
        let result = self.result();
        let own_words = self.board.ending(result);
        if !own_words.is_empty() {
            return own_words;
        }
        let stuck = format!("{} has no move", self.players[self.mover()]);
        match self.score_name {
            Some(name) => format!("{stuck}. In the end {name} is {result}"),
            None => format!("{stuck} and {}", verb_for(self.for_the_mover(result))),
        }
    }

    /// Whether this position has come up before.
    pub fn repeats(&self) -> bool {
        self.board.repeats()
    }

    /// For a game that is broken off, since best play from here would change nothing.
    pub fn ending_by_repetition(&self) -> String {
        match self.score_name {
            Some(name) => format!("The position repeats, and {name} stays {}", self.score_so_far),
            None => DRAWN_BY_REPETITION.into(),
        }
    }

    /// The first of the best moves, but for a winner the first that makes progress. `None` if the
    /// game is over.
    pub fn best_move(&mut self) -> Option<usize> {
        let values = Vec::from_iter((0..self.move_count()).map(|index| self.board.value_of(index)));
        let value = *values.iter().max()?;
        let best = Vec::from_iter((0..values.len()).filter(|&index| values[index] == value));
        Some(if value > 0 { self.board.first_with_progress(&best, value) } else { best[0] })
    }

    /// Both players take the first of their best moves, but a winner never goes round in circles.
    /// A drawn game stops where a position first repeats.
    pub fn best_play(mut self) -> Play {
        let route = self.board.play_out();
        let mut moves = Vec::new();
        for (words, gain) in route.moves {
            moves.push(format!("{} {words}", self.players[self.mover()]));
            self.end_the_turn(gain);
        }
        let ending = if route.repeats { self.ending_by_repetition() } else { self.ending() };
        Play { moves, ending, answer: self.answer() }
    }
}

/// What a player does who gets this result, in a game with no score.
pub(crate) fn verb_for(result: Score) -> &'static str {
    match result.cmp(&0) {
        Ordering::Greater => "wins",
        Ordering::Equal => "draws",
        Ordering::Less => "loses",
    }
}
