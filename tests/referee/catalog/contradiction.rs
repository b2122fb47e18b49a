//! Holds a sample's answer against the rules.

use simple_games::quote_at_most;

use super::budget::{Budget, NoReply};
use super::panics::guarded;
use super::Problem;
use crate::judge::{tidy, Case};
use crate::kit::registry::Input;

impl Problem {
    /// A sample's input, and its case with the answer that the rules give. `None` if they know
    /// nothing of it: it is beyond the bounds or their own reach, or the file lacks the parts.
    pub(super) fn by_the_rules(&self, sample: &Case) -> Result<Option<(Input, Case)>, String> {
        if self.offer.brute_force.is_none() && self.offer.second_method.is_none() {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&sample.input);
        let Ok(input) = guarded("validator", &sample.name, || self.parse(&text))? else {
            return Ok(None);
        };
        let unanswered = self.case(&sample.name, &input, String::new())?;
        match Budget::start(self, &input).about(&sample.name).answer() {
            Ok(answer) => Ok(Some((input, Case { answer, ..unanswered }))),
            Err(NoReply::TooLarge(_)) => Ok(None),
            Err(NoReply::Broken(reason)) => Err(reason),
        }
    }
}

pub(super) fn check_sample(sample: &Case, answer_path: &str, right: &Case) -> Result<(), String> {
    if right.check(&tidy(&sample.answer)).is_ok() {
        return Ok(());
    }
    let (stated, right) = (brief(&sample.answer), brief(&right.answer));
    Err(format!(
        "the rules contradict the sample: {answer_path} has {stated}, but they give {right}"
    ))
}

fn brief(answer: &str) -> String {
    quote_at_most(&tidy(answer), 60)
}
