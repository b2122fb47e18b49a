//! What a `Budget` asks of a helper process, and how the helper finds the reply.

use serde_core::Serialize;

use super::{Method, Problem};
use crate::judge::{guarded, PartError};
use crate::kit::registry::Input;
use crate::kit::Play;

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// By the second method if there is one, and else by the brute force.
    Answer,
    /// That of the search, in words.
    Result,
    Why,
    BestPlay,
    /// The result of each first move, and then the best play, from one search.
    Analysis,
    /// The result of each move after those of the history, and the best of them.
    Outlook,
}

impl Wanted {
    /// In their order, so that one can be sent as its index.
    const ALL: [Self; 6] =
        [Self::Answer, Self::Result, Self::Why, Self::BestPlay, Self::Analysis, Self::Outlook];
}

#[derive(Clone)]
pub(super) struct Request {
    pub wanted: Wanted,
    pub problem: String,
    /// What a message calls the input.
    pub case: String,
    pub text: String,
    /// Empty, or the steps by which `simpler` leads from that text to the input that is meant.
    pub steps: Vec<usize>,
    /// The indexes of the moves made so far.
    pub history: Vec<usize>,
}

impl Request {
    pub fn to_json(&self) -> String {
        let Self { wanted, problem, case, text, steps, history } = self;
        json(&(*wanted as usize, problem, case, text, steps, history))
    }

    pub fn from_json(written: &str) -> Result<Self, String> {
        let fields: (usize, _, _, _, _, _) =
            serde_json::from_str(written).map_err(|error| error.to_string())?;
        let (wanted, problem, case, text, steps, history) = fields;
        Ok(Self { wanted: Wanted::ALL[wanted], problem, case, text, steps, history })
    }

    /// In JSON.
    pub fn reply(&self) -> Result<String, PartError> {
        let (problem, case) = (Problem::named(&self.problem), &self.case);
        let input = guarded("input", case, || self.input(&problem))??;
        match self.wanted {
            Wanted::Answer => Ok(json(&problem.answer(Method::Fastest, case, &input)?)),
            Wanted::Result => guarded("game", case, || {
                Ok(json(&problem.game_after(&input, &[])?.result_in_words()))
            })?,
            Wanted::Why => {
                let part = if problem.offer.why.is_some() { "why" } else { "game" };
                guarded(part, case, || json(&problem.why(&input)))
            }
            Wanted::BestPlay => guarded("game", case, || {
                Ok(json(&fields_of(problem.game_after(&input, &[])?.best_play())))
            })?,
            Wanted::Analysis => guarded("game", case, || {
                let mut game = problem.game_after(&input, &[])?;
                Ok(json(&(game.results(), fields_of(game.best_play()))))
            })?,
            Wanted::Outlook => guarded("game", case, || {
                let mut game = problem.game_after(&input, &self.history)?;
                Ok(json(&(game.results(), game.best_move())))
            })?,
        }
    }

    fn input(&self, problem: &Problem) -> Result<Input, String> {
        if problem.can_parse() {
            return problem.parse(&self.text);
        }
        let mut input = problem.generated_input(&self.text)?;
        for &index in &self.steps {
            let simpler = problem.offer.simpler.as_ref().expect("the input was shrunk");
            input = simpler(&input).swap_remove(index);
        }
        Ok(input)
    }
}

fn fields_of(Play { moves, ending, answer }: Play) -> (Vec<String>, String, String) {
    (moves, ending, answer)
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers can be written")
}
