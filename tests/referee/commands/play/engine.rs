//! Keeps the one `Game` of a duel, and says how it stands after each step.

use serde::{Deserialize, Serialize};

use crate::catalog::helper::{Helper, Question, Served, Session, Subject};
use crate::catalog::Outlook;
use crate::judge::{guarded, PartError};
use crate::kit::{Game, Score};

pub enum Engine {
    /// A picked position is small, and need not be one that the validator would take.
    Here(Game),
    /// The user's own position may be of any size.
    InAHelper(Helper, Subject),
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Begin,
    /// With the move's index in the latest `Standing`.
    Make(usize),
    TakeBackTwoMoves,
}

#[derive(Serialize, Deserialize)]
pub struct Standing {
    pub outlook: Outlook,
    pub next: Next,
}

#[derive(Serialize, Deserialize)]
pub enum Next {
    /// With the move's index.
    BestMove(usize),
    Over {
        ending: String,
        result: Score,
    },
}

impl Engine {
    /// A search stops at the first winning move, so a later position may still be too large.
    pub fn take(&mut self, step: Step) -> Result<Standing, PartError> {
        match self {
            Self::Here(game) => guarded("game", "this input", || step.take_in(game)),
            Self::InAHelper(helper, subject) => helper.ask(step, subject),
        }
    }
}

impl Step {
    fn take_in(self, game: &mut Game) -> Standing {
        match self {
            Self::Begin => {}
            Self::Make(index) => game.make(index),
            Self::TakeBackTwoMoves => {
                game.take_back();
                game.take_back();
            }
        }
        Standing { outlook: Outlook::of(game), next: next_in(game) }
    }
}

/// A game is over too when a position repeats in which neither player can get any more.
fn next_in(game: &mut Game) -> Next {
    let Some(best) = game.best_move() else {
        return Next::Over { ending: game.ending(), result: game.result() };
    };
    let result = game.result_of(best);
    if result == game.score_so_far() && game.repeats() {
        return Next::Over { ending: game.ending_by_repetition(), result };
    }
    Next::BestMove(best)
}

inventory::submit!(Served::of::<Step>());

impl Question for Step {
    type Reply = Standing;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Standing, PartError> {
        if let Self::Begin = self {
            session.game_in_progress = Some(session.with_the_game(subject, |game| game)?);
        }
        let game = session.game_in_progress.as_mut().expect("the game has begun");
        guarded("game", &subject.name, || self.take_in(game))
    }
}
