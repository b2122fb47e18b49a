//! Checks a sample's answer against the rules, so that a wrong sample gives no verdict.

use std::rc::Rc;

use simple_games::quote_at_most;

use super::helper::{Answer, Helper, Subject};
use super::Problem;
use crate::judge::{guarded, Case, Failure, Origin, PartError};

impl Problem {
    /// The failure, unless it is on a sample whose answer the rules contradict. That is an error.
    /// So is a failure on a generated case whose form is in doubt.
    pub fn confirm(&self, mut failure: Failure) -> Result<Failure, String> {
        if matches!(failure.case.origin, Origin::Stress | Origin::Sizes | Origin::Heavy) {
            self.check_the_form_of(&failure.case)?;
        }
        if !failure.case.is_a_sample() {
            return Ok(failure);
        }
        match self.by_the_rules(&failure.case) {
            Ok(Some(right)) => {
                check_sample(&failure.case, &right)?;
                failure.case.value = right.value;
            }
            Ok(None) => {}
            Err(trouble) => failure.note = Some(trouble),
        }
        Ok(failure)
    }

    /// A sample's case with the answer that the rules give. `None` if they know nothing of it: it is
    /// beyond the bounds or their own reach, or the file lacks the parts.
    pub(super) fn by_the_rules(&self, sample: &Case) -> Result<Option<Case>, String> {
        if !self.has_a_method() {
            return Ok(None);
        }
        let text = sample.input_text();
        let Ok(input) = guarded("validator", &sample.name, || self.parse(&text))? else {
            return Ok(None);
        };
        match Helper::new(self).ask(Answer, &Subject::new(&sample.name, text)) {
            Ok(answer) => {
                let (answer, value) = (answer.into(), Some(Rc::new(input)));
                Ok(Some(Case { answer, value, origin: Origin::Written, ..sample.clone() }))
            }
            Err(PartError::TooLarge(_)) => Ok(None),
            Err(PartError::Broken(reason)) => Err(reason),
        }
    }
}

pub(super) fn check_sample(sample: &Case, right: &Case) -> Result<(), String> {
    let Origin::Sample { answer_path, .. } = &sample.origin else {
        unreachable!("{} is no sample", sample.name);
    };
    if right.takes(&sample.answer)? {
        return Ok(());
    }
    let [stated, right] = [sample, right].map(|case| quote_at_most(&case.answer_text(), 60));
    Err(format!(
        "the rules contradict the sample: {answer_path} has {stated}, but they give {right}"
    ))
}
