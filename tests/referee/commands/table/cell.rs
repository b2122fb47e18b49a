//! What a table shows for one input.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::catalog::{Method, Problem};
use crate::judge::{guarded, PartError};
use crate::kit::registry::Input;
use crate::kit::{Game, WIN};

#[derive(Clone, PartialEq)]
pub enum Cell {
    OutsideTheStatement,
    TooLarge,
    Grundy(usize),
    /// An answer or a result, and whether the first player is known to lose.
    Word(String, bool),
}

impl Cell {
    pub fn text(&self) -> String {
        match self {
            Self::OutsideTheStatement => "-".into(),
            Self::TooLarge => "?".into(),
            Self::Grundy(value) => value.to_string(),
            Self::Word(word, _) => word.clone(),
        }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Grundy(0) | Self::Word(_, true))
    }

    pub fn has_a_value(&self) -> bool {
        matches!(self, Self::Grundy(_) | Self::Word(..))
    }
}

/// A valid input, and its game if the problem has one that can hold it.
pub struct Position<'a> {
    problem: &'a Problem,
    name: &'a str,
    input: Input,
    game: Option<Game>,
}

impl<'a> Position<'a> {
    /// `None` if the text is outside the statement.
    pub fn of(problem: &'a Problem, name: &'a str, text: &str) -> Result<Option<Self>, PartError> {
        let Ok(input) = guarded("validator", name, || problem.parse(text))? else {
            return Ok(None);
        };
        let game = guarded("game", name, || problem.offer.game.as_ref().map(|game| game(&input)));
        let game = unless_too_large(game)?.flatten();
        Ok(Some(Self { problem, name, input, game }))
    }

    pub fn is_a_sum(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_a_sum)
    }

    pub fn cell(self, is_coloured: bool) -> Result<Cell, PartError> {
        let has_an_answer = self.problem.has_a_method() && !self.is_a_sum();
        let Self { problem, name, input, game } = self;
        if !has_an_answer {
            let Some(game) = game else { return Ok(Cell::TooLarge) };
            return guarded("game", name, || searched(game));
        }
        let answer = problem.answer(Method::Fastest, name, &input)?;
        let answer = answer.lines().next().unwrap_or("");
        let is_lost = guarded("game", name, || {
            is_coloured && game.is_some_and(|game| is_lost(problem, game, answer))
        });
        Ok(Cell::Word(as_one_word(answer), unless_too_large(is_lost)?.unwrap_or(false)))
    }
}

fn unless_too_large<T>(result: Result<T, PartError>) -> Result<Option<T>, PartError> {
    match result {
        Err(PartError::TooLarge(_)) => Ok(None),
        result => result.map(Some),
    }
}

fn searched(mut game: Game) -> Cell {
    if let Some(value) = game.grundy_value() {
        return Cell::Grundy(value);
    }
    let result = game.result();
    let word = match (game.score_name, result.cmp(&0)) {
        (Some(_), _) => result.to_string(),
        (None, Ordering::Greater) => "W".into(),
        (None, Ordering::Equal) => "D".into(),
        (None, Ordering::Less) => "L".into(),
    };
    Cell::Word(word, result < 0)
}

/// Where the `Rules` have no `answer` to tell it by, the game is searched. But a second method may
/// answer what is far too large for that.
fn is_lost(problem: &Problem, mut game: Game, answer: &str) -> bool {
    if game.score_name.is_none() {
        let answer_of_a_loss = game.answer_for(-WIN);
        if !answer_of_a_loss.is_empty() {
            return answer == answer_of_a_loss;
        }
    }
    problem.offer.second_method.is_none() && game.result() < 0
}

/// Spaces are what sets the cells of a row apart.
fn as_one_word(line: &str) -> String {
    match line.split_whitespace().join("_") {
        word if word.is_empty() => "\"\"".into(),
        word => word,
    }
}
