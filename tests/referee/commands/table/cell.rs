//! What a table shows for one input, and the questions by which a helper finds that.

use std::cmp::Ordering;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::catalog::helper::{Question, Served, Session, Subject};
use crate::catalog::Method;
use crate::judge::{guarded, PartError};
use crate::kit::{Game, Sharing, WIN};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    OutsideTheStatement,
    TooLarge,
    Grundy(usize),
    /// The first line of an answer, or the search's result.
    Word {
        text: String,
        loss: Loss,
    },
}

/// Whether the first player loses.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    Lost,
    NotLost,
    /// The score is 0, and the rules do not say who wins then.
    Tie,
    Unknown,
}

impl Cell {
    pub fn text(&self) -> String {
        match self {
            Self::OutsideTheStatement => "-".into(),
            Self::TooLarge => "?".into(),
            Self::Grundy(value) => value.to_string(),
            Self::Word { text, .. } => text.clone(),
        }
    }

    /// `None` for an input that the statement does not allow.
    pub fn loss(&self) -> Option<Loss> {
        match self {
            Self::OutsideTheStatement => None,
            Self::TooLarge => Some(Loss::Unknown),
            Self::Grundy(0) => Some(Loss::Lost),
            Self::Grundy(_) => Some(Loss::NotLost),
            Self::Word { loss, .. } => Some(*loss),
        }
    }

    pub fn is_lost(&self) -> bool {
        self.loss() == Some(Loss::Lost)
    }

    pub fn has_a_value(&self) -> bool {
        matches!(self, Self::Grundy(_) | Self::Word { .. })
    }
}

impl Loss {
    fn by_the_search(game: &mut Game) -> Self {
        match game.result() {
            ..0 => Self::Lost,
            0 if game.score_name.is_some() => Self::of_a_tie(game),
            _ => Self::NotLost,
        }
    }

    /// The rules give a tie to a player if their `answer` for it is a player's name, and is also the
    /// answer for that player's narrowest win.
    fn of_a_tie(game: &Game) -> Self {
        let [behind, tie, ahead] = [-1, 0, 1].map(|score| game.answer_for(score));
        match (game.players.contains(&tie.as_str()), tie == behind, tie == ahead) {
            (true, true, false) => Self::Lost,
            (true, false, true) => Self::NotLost,
            _ => Self::Tie,
        }
    }

    /// What an answer tells with no search, by `answer` in the game's `Rules`. The answer for a loss
    /// may be that for a draw too, and then it tells nothing.
    fn told_by(first_line: &str, game: &Game) -> Self {
        if game.score_name.is_some() {
            return Self::Unknown;
        }
        let fits = |result| game.answer_for(result).lines().next() == Some(first_line);
        match (fits(-WIN), fits(0) || fits(WIN)) {
            (true, false) => Self::Lost,
            (false, true) => Self::NotLost,
            _ => Self::Unknown,
        }
    }
}

/// It never searches the game beside a brute force, so a cell is as quick as its answer.
#[derive(Serialize, Deserialize)]
pub struct FindTheCell;

inventory::submit!(Served::of::<FindTheCell>());

impl Question for FindTheCell {
    type Reply = Cell;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Cell, PartError> {
        let Ok(input) = session.input(subject)? else {
            return Ok(Cell::OutsideTheStatement);
        };
        let (problem, name) = (&session.problem, &subject.name);
        let game_of = problem.offer.game.as_ref();
        let game = match guarded("game", name, || game_of.map(|game_of| game_of(&input))) {
            Err(PartError::TooLarge(_)) if problem.has_a_method() => None,
            game => game?,
        };
        match game {
            Some(game) if game.is_a_sum() || !problem.has_a_method() => {
                guarded("game", name, || searched(game))
            }
            _ => {
                let answer = problem.answer(Method::Fastest, name, &input)?;
                guarded("game", name, || answered(&answer, game))
            }
        }
    }
}

fn searched(mut game: Game) -> Cell {
    if let Some(value) = game.grundy_value() {
        return Cell::Grundy(value);
    }
    let result = game.result();
    let text = match (game.score_name, result.cmp(&0)) {
        (Some(_), _) => result.to_string(),
        (None, Ordering::Greater) => "W".into(),
        (None, Ordering::Equal) => "D".into(),
        (None, Ordering::Less) => "L".into(),
    };
    Cell::Word { text, loss: Loss::by_the_search(&mut game) }
}

fn answered(answer: &str, game: Option<Game>) -> Cell {
    let first_line = answer.lines().next().unwrap_or("");
    let loss = game.map_or(Loss::Unknown, |game| Loss::told_by(first_line, &game));
    // Spaces are what sets the cells of a row apart.
    let word = first_line.split_whitespace().join("_");
    Cell::Word { text: if word.is_empty() { "\"\"".into() } else { word }, loss }
}

#[derive(Serialize, Deserialize)]
pub struct SearchForALoss;

inventory::submit!(Served::of::<SearchForALoss>());

impl Question for SearchForALoss {
    type Reply = Loss;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Loss, PartError> {
        session.with_the_game(subject, |mut game| Loss::by_the_search(&mut game))
    }
}

#[derive(Serialize, Deserialize)]
pub struct KindOfGame;

#[derive(Serialize, Deserialize)]
pub struct Kind {
    pub is_a_sum: bool,
    pub sharing: Sharing,
}

inventory::submit!(Served::of::<KindOfGame>());

impl Question for KindOfGame {
    type Reply = Kind;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Kind, PartError> {
        session.with_the_game(subject, |game| Kind {
            is_a_sum: game.is_a_sum(),
            sharing: game.sharing(),
        })
    }
}
