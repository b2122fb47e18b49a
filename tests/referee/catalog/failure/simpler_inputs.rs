//! Gives the inputs that are one step simpler than a case, by the part `simpler` or by the validator.

use std::iter;
use std::rc::Rc;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::catalog::cases::in_time::Asker;
use crate::catalog::helper::{Question, Served, Session, Subject};
use crate::catalog::{Problem, Single, Source};
use crate::judge::{guarded, Origin, PartError};
use crate::kit::invent::{Ceiling, Generator, InventedCase};
use crate::kit::measure;
use crate::kit::parts::Depth::Quick;
use crate::kit::registry::Input;

/// They have no answers yet, and each is made only when its turn comes. An error is a fault of the file.
pub(super) type Candidates<'a> = Box<dyn Iterator<Item = Result<Single, String>> + 'a>;

pub(super) struct Simplifier<'a> {
    pub problem: &'a Problem,
    /// That of the simpler inputs.
    pub name: String,
    /// The part `simpler` is for inputs that the file can answer.
    pub may_use_the_part: bool,
    /// It makes the invented inputs, which may be too much for either part.
    pub asker: Asker,
    pub deadline: Instant,
}

impl Simplifier<'_> {
    /// The file's own `simpler` comes before the validator. But it was not written for the validator's
    /// large inputs, of which it might make a copy for each value.
    pub fn simpler_than(&mut self, single: &Rc<Single>) -> Result<Candidates<'_>, String> {
        let is_large_and_invented = single.is_invented() && single.origin == Origin::Sizes;
        let offer = &self.problem.offer;
        match offer.simpler.as_ref().filter(|_| self.may_use_the_part && !is_large_and_invented) {
            Some(_) if single.is_invented() => Ok(self.in_the_helper(Simpler::ByThePart, single)),
            Some(simpler) => {
                let (value, parent) = (self.problem.value_of(single)?, single.clone());
                let inputs = guarded("simpler", &self.name, || simpler(&value))?;
                let cases = inputs.into_iter().flat_map(move |input| self.case_of(input, &parent));
                Ok(Box::new(cases.map(Ok)))
            }
            None if offer.generate => Ok(self.in_the_helper(Simpler::ByTheValidator, single)),
            None => Ok(Box::new(iter::empty())),
        }
    }

    fn case_of(&self, input: Input, parent: &Rc<Single>) -> Result<Single, String> {
        let mut single = self.problem.generated(self.name.clone(), input, Origin::Written)?;
        if !self.problem.can_parse() {
            single.source = Source::Simpler(self.problem.value_of(&single)?, parent.clone());
        }
        Ok(single)
    }

    fn in_the_helper(&mut self, way: Simpler, single: &Single) -> Candidates<'_> {
        let origin = if way == Simpler::ByThePart { Origin::Stress } else { Origin::Sizes };
        let mut first_question = Some((way, Subject::of(single)));
        Box::new(iter::from_fn(move || {
            let next_question = (Simpler::Next, Subject::new(&self.name, ""));
            let (question, subject) = first_question.take().unwrap_or(next_question);
            let time_left = self.deadline.saturating_duration_since(Instant::now());
            match self.asker.ask(&question, subject, time_left) {
                Ok(Some(Some(case))) => {
                    Some(Ok(self.problem.invented_case(self.name.clone(), case, origin.clone())))
                }
                Ok(_) => None,
                Err(fault) => Some(Err(fault)),
            }
        }))
    }
}

/// The first two begin the list for an input. Each gets the next input of the list, if there is one.
#[derive(PartialEq, Serialize, Deserialize)]
enum Simpler {
    ByThePart,
    ByTheValidator,
    Next,
}

inventory::submit!(Served::of::<Simpler>());

impl Question for Simpler {
    type Reply = Option<InventedCase>;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Self::Reply, PartError> {
        let (offer, name) = (&session.problem.offer, &subject.name);
        let validator = offer.validator.clone().expect("the flag needs one");
        match self {
            Self::ByThePart => {
                let simpler = offer.simpler.clone().expect("the asker has seen it");
                let input = session.input(subject)??;
                let texts: Vec<String> = guarded("simpler", name, || {
                    simpler(&input).iter().map(|input| session.problem.text_of(input)).collect()
                })?;
                let case = move |text: String| {
                    let measure = measure(&text, &*validator).ok()?;
                    Some(InventedCase { text, measure, is_tiny: false })
                };
                session.simpler_inputs = Box::new(texts.into_iter().filter_map(case));
            }
            Self::ByTheValidator => guarded("validator", name, || {
                let new_generator = || Generator::new(validator, Quick, Ceiling::NONE).into();
                let generator = session.generator.get_or_insert_with(new_generator).clone();
                session.simpler_inputs = Box::new(generator.simpler(&subject.text));
            })?,
            Self::Next => {}
        }
        guarded("validator", name, || session.simpler_inputs.next())
    }
}
