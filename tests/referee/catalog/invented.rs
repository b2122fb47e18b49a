//! The flag `generate`: makes cases of the inputs that the validator invents.
//!
//! Nobody has chosen these inputs to suit the brute force, which may be exponential. So a helper
//! answers them, from small to large, until its time is over.

use std::time::Duration;

use itertools::Itertools;
use simple_games::quote_at_most;

use super::generators::ITS_LIST;
use super::helper::{self, Answer, BestPlay, Helper, NoReply, Question, Subject};
use super::{Generated, Method, Problem, Stage};
use crate::judge::{guarded, hashed_name, Case, Origin, PartError, Stopwatch};
use crate::kit::parts::Depth;
use crate::kit::Generator;

/// For any message that shows such an input.
pub(crate) const MADE_BY_THE_VALIDATOR: &str =
    "the validator made this input, and needs one more check if the statement forbids it";

/// These are how a brute force that is right for small inputs may end on a large one.
const SIGNS_OF_SIZE: [&str; 3] = ["stack overflow", "overflowed its stack", "capacity overflow"];

/// The cases of a stage of stress.
pub(super) struct Answered {
    pub cases: Vec<Case>,
    /// How many inputs there were to answer.
    invented: usize,
}

impl Answered {
    pub fn shortfall(&self, stage: Stage) -> Option<String> {
        let (answered, invented, stage) = (self.cases.len(), self.invented, stage.name());
        if invented == 0 {
            return Some(format!("no {stage} input ran, since the validator refused each"));
        }
        (answered < invented).then(|| {
            format!("the brute force could answer {answered} of {invented} {stage} inputs")
        })
    }
}

impl Problem {
    /// Whether the validator makes the inputs of this stage.
    pub(crate) fn invents(&self, stage: Stage) -> bool {
        let offer = &self.offer;
        let has_its_own = match stage {
            Stage::Samples => true,
            Stage::Small => offer.small.is_some(),
            Stage::Random => offer.random.is_some(),
            Stage::Sizes => self.has_its_own_sizes(),
        };
        offer.generate && !has_its_own
    }

    pub(super) fn generator(&self) -> Result<Generator<'_>, String> {
        self.check_the_flags()?;
        let validator = self.offer.validator.as_ref().expect("the flag needs one");
        Ok(guarded("validator", ITS_LIST, || Generator::new(&**validator))?)
    }

    /// The inputs of the stage small or random.
    pub fn invented(&self, stage: Stage, depth: Depth) -> Result<Vec<Generated>, String> {
        let generator = self.generator()?;
        let invent = if stage == Stage::Small { Generator::small } else { Generator::random };
        let texts = guarded("validator", ITS_LIST, || invent(&generator, depth))?;
        let mut inputs = Vec::new();
        for (number, text) in (1..).zip(texts) {
            inputs.push(self.read_invented(format!("{}_{number}", stage.name()), text)?);
        }
        Ok(inputs)
    }

    pub(super) fn read_invented(&self, name: String, text: String) -> Result<Generated, String> {
        let input = guarded("validator", &name, || self.parse(&text))??;
        Ok(Generated { invented_text: Some(text), ..Generated::new(name, input) })
    }

    pub(super) fn invented_stress(&self, stage: Stage, depth: Depth) -> Result<Answered, String> {
        let inputs = self.invented(stage, depth)?;
        let (invented, mut cases) = (inputs.len(), Vec::new());
        let answered = self.replies_in_time(Answer(Method::BruteForce), inputs, depth)?;
        for (generated, answer) in answered {
            let known = Generated { known_answer: Some(answer), ..generated };
            cases.push(self.unanswered(known, Origin::Stress)?);
        }
        Ok(Answered { cases, invented })
    }

    /// The inputs of the stage sizes, which get no answers.
    pub(super) fn invented_sizes(&self) -> Result<Vec<Case>, String> {
        let generator = self.generator()?;
        let inputs = guarded("validator", ITS_LIST, || generator.large())?;
        let inputs = inputs.into_iter().unique_by(|(_, text)| hashed_name(text));
        Ok(inputs.map(|(name, text)| invented_heavy_case(name, text)).collect())
    }

    /// It has no answer.
    pub(super) fn smallest_invented(&self) -> Result<Option<Case>, String> {
        let generator = self.generator()?;
        let first = guarded("validator", ITS_LIST, || generator.first_small())?;
        Ok(first.map(|text| invented_heavy_case("small_1", text)))
    }

    /// The small inputs that the validator makes, for as long as the brute force and the search of
    /// the game are quick on them.
    pub(super) fn quick_invented_inputs(&self, depth: Depth) -> Result<Vec<Generated>, String> {
        if !self.invents(Stage::Small) || !self.can_parse() {
            return Ok(Vec::new());
        }
        let mut inputs = self.invented(Stage::Small, depth)?;
        if self.offer.brute_force.is_some() {
            let answered = self.replies_in_time(Answer(Method::BruteForce), inputs, depth)?;
            inputs = answered.into_iter().map(|(input, _)| input).collect();
        }
        if self.offer.game.is_some() {
            let played = self.replies_in_time(BestPlay, inputs, depth)?;
            inputs = played.into_iter().map(|(input, _)| input).collect();
        }
        Ok(inputs)
    }

    /// The first inputs with their replies, until the helper's time or memory is used up. An input
    /// that the file calls `too_large` is passed over.
    fn replies_in_time<Q: Question>(
        &self,
        question: Q,
        inputs: Vec<Generated>,
        depth: Depth,
    ) -> Result<Vec<(Generated, Q::Reply)>, String> {
        let mut subjects = Vec::new();
        for generated in &inputs {
            subjects.push(Subject::new(&generated.name, self.text_of_generated(generated)?));
        }
        let mut helper = Helper::new(self);
        let mut replies = helper.ask_about_each(question, subjects.iter().cloned());
        let (mut stopwatch, mut replied) = (Stopwatch::start(), Vec::new());
        // The first reply has a time of its own, in which the helper starts too.
        let mut deadline = helper::TIME;
        for (index, generated) in inputs.into_iter().enumerate() {
            match replies.next(&mut stopwatch, deadline) {
                Ok(reply) => replied.push((generated, reply)),
                Err(NoReply::Part(PartError::TooLarge(_))) => {}
                Err(NoReply::Part(PartError::Broken(fault))) if !is_about_size(&fault) => {
                    let text = quote_at_most(&subjects[index].text, 60);
                    return Err(format!("{fault}; on {text}: {MADE_BY_THE_VALIDATOR}"));
                }
                Err(_) => break,
            }
            if index == 0 {
                deadline = stopwatch.elapsed() + Duration::from_secs(depth.pick(1, 10));
            }
        }
        Ok(replied)
    }
}

fn is_about_size(fault: &str) -> bool {
    SIGNS_OF_SIZE.iter().any(|sign| fault.contains(sign))
}

pub(super) fn invented_heavy_case(name: &str, text: String) -> Case {
    Case { name: name.into(), origin: Origin::Sizes, is_invented: true, ..Case::unanswered(text) }
}
