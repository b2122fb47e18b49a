//! One game between the user and the search, with what every move in it was worth.

use crate::catalog::{budget::Budget, Problem};
use crate::kit::registry::Input;
use crate::kit::{Game, Score};

pub struct Duel<'a> {
    pub problem: &'a Problem,
    input: Input,
    /// A picked position is small, and need not be one that the validator would take.
    is_picked: bool,
    /// 0 if the user moves first, and 1 if the search does.
    pub user: usize,
    pub game: Game,
    /// `Game::results` of the opening, and of the position after each move.
    results: Vec<Vec<Score>>,
}

impl<'a> Duel<'a> {
    pub fn new(
        problem: &'a Problem,
        input: Input,
        is_picked: bool,
        user: usize,
    ) -> Result<Self, String> {
        // Even listing the moves may be too much, so the search goes first.
        let results = vec![search(problem, &input, is_picked, &[])?];
        let game = problem.game_after(&input, &[])?;
        Ok(Self { problem, input, is_picked, user, game, results })
    }

    /// A search stops at the first winning move, so a later position may still be too large.
    pub fn make(&mut self, index: usize) -> Result<(), String> {
        self.game.make(index);
        self.results.push(search(self.problem, &self.input, self.is_picked, self.game.history())?);
        Ok(())
    }

    /// Takes back the user's last move and the reply to it, if there are any.
    pub fn undo(&mut self) -> Result<bool, String> {
        let [earlier @ .., _, _] = self.game.history() else {
            return Ok(false);
        };
        self.results.truncate(earlier.len() + 1);
        self.game = self.problem.game_after(&self.input, earlier)?;
        Ok(true)
    }

    /// The first of the best moves and its result, or `None` if the game is over.
    pub fn best_move(&self) -> Option<(usize, Score)> {
        best_move(&self.game, self.results.last()?)
    }

    /// The result under best play from the opening, if that has a move.
    pub fn best_possible(&self) -> Option<Score> {
        self.results[0].iter().copied().max()
    }

    pub fn is_a_win_for_the_user(&self, result: Score) -> bool {
        (result > 0) == (self.user == 0)
    }

    /// Names the first move that was not a best one.
    pub fn first_slip(&self) -> Result<Option<String>, String> {
        let mut game = self.problem.game_after(&self.input, &[])?;
        for (&made, results) in self.game.history().iter().zip(&self.results) {
            let (best, best_result) = best_move(&game, results).expect("a move was made");
            if results[made] != best_result {
                let number = game.history().len() + 1;
                let (made, better) = (game.tell(made), game.tell(best));
                return Ok(Some(format!("Move {number} threw it away: {made}. Better: {better}.")));
            }
            game.make(made);
        }
        Ok(None)
    }
}

fn search(
    problem: &Problem,
    input: &Input,
    is_picked: bool,
    history: &[usize],
) -> Result<Vec<Score>, String> {
    if is_picked {
        return Ok(problem.game_after(input, history)?.results());
    }
    Ok(Budget::start(problem, input).results(history)?)
}

fn best_move(game: &Game, results: &[Score]) -> Option<(usize, Score)> {
    let best = results.iter().copied().max_by_key(|&result| game.for_the_mover(result))?;
    Some((results.iter().position(|&result| result == best)?, best))
}
