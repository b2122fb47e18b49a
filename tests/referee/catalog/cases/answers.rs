//! Gives a generated input its answer, and so makes a case of it.
//!
//! An error here is a fault of the problem file, and never of a program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::slow_note::with_a_note_if_slow;
use crate::catalog::{Problem, Single, Source, Whole};
use crate::judge::{escaped, guarded, tidy, Case, PartError};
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

    /// The part that `answer` calls.
    pub(crate) fn part_for(&self, method: Method) -> &'static str {
        if method == Method::Fastest && self.offer.second_method.is_some() {
            "second_method"
        } else {
            "brute_force"
        }
    }

    pub fn stress_case(&self, unanswered: Single) -> Result<Whole, String> {
        Ok(self.whole_of_one(self.case(unanswered, Method::BruteForce)?))
    }

    /// The case with its answer, which is compared with the second method's unless it comes from
    /// there. The validator checks the input. For an invented input, a helper does those two things.
    pub(crate) fn case(&self, unanswered: Single, method: Method) -> Result<Single, String> {
        let needs_a_second_opinion = method == Method::BruteForce || unanswered.has_an_answer();
        let single = self.answered(unanswered, method)?;
        if needs_a_second_opinion && self.offer.second_method.is_some() && !single.is_invented() {
            let second = self.answer_to(&single, Method::Fastest)?;
            if !self.whole_of_one(single.clone()).takes(second.as_bytes())? {
                return Err(disagreement(&single, &second));
            }
        }
        self.validated(single)
    }

    /// The case with its answer, and with no checks. An answer that the generator knew is kept.
    pub(crate) fn answered(&self, mut single: Single, method: Method) -> Result<Single, String> {
        if !single.has_an_answer() {
            single.set_answer(self.answer_to(&single, method)?, self.part_for(method));
        }
        Ok(single)
    }

    fn answer_to(&self, single: &Single, method: Method) -> Result<String, String> {
        let input = self.value_of(single)?;
        let answer = self.answer(method, &single.name, &input);
        answer.map_err(|error| error.on_the_case(&single.name))
    }

    pub(crate) fn value_of(&self, single: &Single) -> Result<Rc<Input>, String> {
        if let Source::Value(input) | Source::Simpler(input, _) = &single.source {
            return Ok(input.clone());
        }
        Ok(guarded("validator", &single.name, || self.parse(&single.input_text()))??.into())
    }

    /// An invented input is valid already.
    pub(crate) fn validated(&self, single: Single) -> Result<Single, String> {
        if single.is_invented() {
            return Ok(single);
        }
        let Some(validator) = &self.offer.validator else {
            return Ok(single);
        };
        match guarded("validator", &single.name, || validate(&single.input, &**validator))? {
            Ok(_) => Ok(single),
            Err(fault) => Err(format!(
                "the problem's file generates {}, which its validator refuses: {fault}",
                single.name
            )),
        }
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub(crate) fn with_the_checker(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }
}

/// For a case whose answer the second method contradicts.
pub(super) fn disagreement(single: &Single, second: &str) -> String {
    let (answer, second) = (single.answer_text(), escaped(&tidy(second.as_bytes())));
    let (name, text) = (&single.name, single.input_text());
    let fault = format!("the problem's `second_method` gives {second:.99}, not {answer:.99}");
    format!("on {name} {fault}: {text:.999}").replace('\n', " / ")
}
