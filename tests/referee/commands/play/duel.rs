//! One game between the user and the search, with the result that each move led to.

use std::cmp::Ordering;

use crate::catalog::{budget::Budget, Problem};
use crate::kit::registry::Input;
use crate::kit::{verb_for, Game, Score};

pub struct Duel<'a> {
    pub problem: &'a Problem,
    input: Input,
    /// A picked position is small, and need not be one that the validator would take.
    is_picked: bool,
    /// 0 if the user moves first, and 1 if the search does.
    pub user: usize,
    pub game: Game,
    /// Of the opening, and of the position after each move.
    outlooks: Vec<Outlook>,
}

/// What the search knows of a position.
struct Outlook {
    /// Of each move.
    results: Vec<Score>,
    /// `None` if there is no move.
    best: Option<usize>,
}

impl Outlook {
    fn best_move(&self) -> Option<(usize, Score)> {
        self.best.map(|best| (best, self.results[best]))
    }
}

impl<'a> Duel<'a> {
    pub fn new(
        problem: &'a Problem,
        input: Input,
        is_picked: bool,
        user: usize,
    ) -> Result<Self, String> {
        // Even listing the moves may be too much, so the search goes first.
        let outlooks = vec![search(problem, &input, is_picked, &[])?];
        let game = problem.game_after(&input, &[])?;
        Ok(Self { problem, input, is_picked, user, game, outlooks })
    }

    /// A search stops at the first winning move, so a later position may still be too large.
    pub fn make(&mut self, index: usize) -> Result<(), String> {
        self.game.make(index);
        self.outlooks.push(search(self.problem, &self.input, self.is_picked, self.game.history())?);
        Ok(())
    }

    /// Takes back the user's last move and the reply to it, if there are any.
    pub fn undo(&mut self) -> Result<bool, String> {
        let [earlier @ .., _, _] = self.game.history() else {
            return Ok(false);
        };
        self.outlooks.truncate(earlier.len() + 1);
        self.game = self.problem.game_after(&self.input, earlier)?;
        Ok(true)
    }

    /// A best move and its result, or `None` if the game is over. It is over too when a position
    /// repeats in which neither player can get any more.
    pub fn best_move(&self) -> Option<(usize, Score)> {
        let (best, result) = self.outlooks.last()?.best_move()?;
        let is_drawn = result == self.game.score_so_far() && self.game.repeats();
        (!is_drawn).then_some((best, result))
    }

    /// For a game that is over: how it has ended, and its result.
    pub fn ending(&mut self) -> (String, Score) {
        if self.game.move_count() > 0 {
            return (self.game.ending_by_repetition(), self.game.score_so_far());
        }
        (self.game.ending(), self.game.result())
    }

    /// The result under best play from the opening, if that has a move.
    pub fn best_possible(&self) -> Option<Score> {
        self.outlooks[0].best_move().map(|(_, result)| result)
    }

    /// Names the first move that was not a best one.
    pub fn first_slip(&self) -> Result<Option<String>, String> {
        let mut game = self.problem.game_after(&self.input, &[])?;
        for (&made, outlook) in self.game.history().iter().zip(&self.outlooks) {
            let (best, best_result) = outlook.best_move().expect("a move was made");
            let result = outlook.results[made];
            if result == best_result {
                game.make(made);
                continue;
            }
            let number = game.history().len() + 1;
            let (mut made, mut better) = (game.tell(made), game.tell(best));
            if game.score_name.is_none() && (result == 0 || best_result == 0) {
                made += &format!(", which {}", verb_for(game.for_the_mover(result)));
                better += &format!(", which {}", verb_for(game.for_the_mover(best_result)));
            }
            return Ok(Some(format!("Move {number} threw it away: {made}. Better: {better}.")));
        }
        Ok(None)
    }
}

/// `Greater` if the result is a win for this player, who is 0 or 1, and `Equal` for a draw.
pub fn outcome_for(player: usize, result: Score) -> Ordering {
    if player == 0 {
        result.cmp(&0)
    } else {
        0.cmp(&result)
    }
}

fn search(
    problem: &Problem,
    input: &Input,
    is_picked: bool,
    history: &[usize],
) -> Result<Outlook, String> {
    if is_picked {
        let mut game = problem.game_after(input, history)?;
        return Ok(Outlook { results: game.results(), best: game.best_move() });
    }
    let (results, best) = Budget::start(problem, input).outlook(history)?;
    Ok(Outlook { results, best })
}
