//! Checks a sample's answer against the rules, so that a wrong sample gives no verdict.

use std::rc::Rc;

use simple_games::quote_at_most;

use super::helper::{self, Answer, Helper, Subject};
use super::{Method, Problem};
use crate::judge::{guarded, Case, Failure, Origin, PartError, Stopwatch};

impl Problem {
    /// The failure, unless it is on a sample whose answer the rules contradict. That is an error.
    /// So is a failure on a generated case whose form is in doubt.
    pub fn confirm(&self, mut failure: Failure) -> Result<Failure, String> {
        if matches!(failure.case.origin, Origin::Stress | Origin::Sizes) {
            self.check_the_form_of(&failure.case)?;
        }
        if !failure.case.is_a_sample() {
            return Ok(failure);
        }
        match self.by_the_rules(&failure.case) {
            Ok(Some(right)) => {
                check_sample(&failure.case, &right)?;
                failure.case.value = right.value;
                failure.case.singles = right.singles;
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
        let Some(texts) = self.texts_in(sample)? else {
            return Ok(None);
        };
        let mut values = Vec::new();
        for text in &texts {
            match guarded("validator", &sample.name, || self.parse(text))? {
                Ok(input) => values.push(Rc::new(input)),
                Err(_) => return Ok(None),
            }
        }
        let mut helper = Helper::new(self);
        let subjects = texts.iter().map(|text| Subject::new(&sample.name, text));
        let mut answers = helper.ask_about_each(Answer(Method::Fastest), subjects);
        let (mut singles, mut stopwatch) = (Vec::new(), Stopwatch::start());
        for (text, value) in texts.iter().zip(values) {
            let single = match answers.next(&mut stopwatch, helper::TIME).map_err(PartError::from) {
                Ok(answer) => self.with_the_checker(Case::new(text.as_str(), answer)),
                Err(PartError::TooLarge(_)) => return Ok(None),
                Err(PartError::Broken(reason)) => return Err(reason),
            };
            singles.push(Rc::new(Case { name: sample.name.clone(), value: Some(value), ..single }));
        }
        Ok(Some(self.whole_of(singles)))
    }
}

pub(super) fn check_sample(sample: &Case, right: &Case) -> Result<(), String> {
    let Origin::Sample { answer_path, .. } = &sample.origin else {
        unreachable!("{} is no sample", sample.name);
    };
    if right.takes(sample.answer_bytes())? {
        return Ok(());
    }
    let [stated, right] = [sample, right].map(|case| quote_at_most(&case.answer_text(), 60));
    Err(format!(
        "the rules contradict the sample: {answer_path} has {stated}, but they give {right}"
    ))
}
