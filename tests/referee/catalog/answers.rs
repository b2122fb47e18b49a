//! Gives a generated input its answer, and so makes a case of it.
//!
//! An error here is a fault of the problem file, and never of a program.

use serde::{Deserialize, Serialize};

use super::slow_note::with_a_note_if_slow;
use super::{Generated, Problem};
use crate::judge::{guarded, Case, Origin, PartError};
use crate::kit::{registry::Input, validate};

/// How an input gets its answer.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Method {
    BruteForce,
    /// The second method if there is one, and else the brute force.
    Fastest,
}

impl Problem {
    pub(crate) fn answer(
        &self,
        method: Method,
        name: &str,
        input: &Input,
    ) -> Result<String, PartError> {
        match (method, &self.offer.second_method, &self.offer.brute_force) {
            (Method::Fastest, Some(second_method), _) => {
                guarded("second_method", name, || second_method(input))
            }
            (_, _, Some(brute_force)) => {
                let case = format!("{name} of {}", self.name);
                with_a_note_if_slow(case, || guarded("brute_force", name, || brute_force(input)))
            }
            (_, _, None) => Err(self.lacks("`brute_force` or `second_method`").into()),
        }
    }

    pub fn stress_case(&self, generated: Generated) -> Result<Case, String> {
        self.case(self.unanswered(generated, Origin::Stress)?, Method::BruteForce)
    }

    /// The case of a generated input, which has an answer only if the generator knew one.
    pub(crate) fn unanswered(&self, generated: Generated, origin: Origin) -> Result<Case, String> {
        let text = self.text_of_generated(&generated)?;
        let Generated { name, input, known_answer, invented_text } = generated;
        let answer = known_answer.map(String::into_bytes);
        let case = self.with_the_checker(Case { answer, ..Case::unanswered(text) });
        let is_invented = invented_text.is_some();
        Ok(Case { name, origin, value: Some(input.into()), is_invented, ..case })
    }

    /// The case with its answer, which is compared with the second method's unless it comes from
    /// there. The validator checks the input. Under the flag `cases`, this is about a single one.
    pub(super) fn case(&self, unanswered: Case, method: Method) -> Result<Case, String> {
        let needs_a_second_opinion = method == Method::BruteForce || unanswered.has_an_answer();
        let case = self.answered(unanswered, method)?;
        if needs_a_second_opinion && self.offer.second_method.is_some() {
            let second = self.answered(Case { answer: None, ..case.clone() }, Method::Fastest)?;
            if !case.takes(second.answer_bytes())? {
                let (answer, second) = (case.answer_text(), second.answer_text());
                let (name, text) = (&case.name, case.input_text());
                let fault =
                    format!("the problem's `second_method` gives {second:.99}, not {answer:.99}");
                return Err(format!("on {name} {fault}: {text:.999}").replace('\n', " / "));
            }
        }
        self.validated(case)
    }

    /// The case with its answer, and with no checks. An answer that the generator knew is kept.
    pub(crate) fn answered(&self, mut case: Case, method: Method) -> Result<Case, String> {
        if !case.has_an_answer() {
            let input = case.value.as_ref().expect("a generated case has its value");
            let answer = self.answer(method, &case.name, input);
            case.answer = Some(answer.map_err(|error| error.on_the_case(&case.name))?.into());
        }
        Ok(case)
    }

    pub(super) fn validated(&self, case: Case) -> Result<Case, String> {
        let Some(validator) = &self.offer.validator else {
            return Ok(case);
        };
        match guarded("validator", &case.name, || validate(&case.input, &**validator))? {
            Ok(_) => Ok(case),
            Err(fault) => Err(format!(
                "the problem's file generates {}, which its validator refuses: {fault}",
                case.name
            )),
        }
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub(crate) fn with_the_checker(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }
}
