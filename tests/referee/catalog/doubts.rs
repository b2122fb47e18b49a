//! Notices a problem file that writes its inputs in another form than they are read in.
//!
//! A right program fails on such an input, so the report must say that the input is in doubt.

use simple_games::quote_at_most;

use super::Problem;
use crate::judge::{guarded, Case};
use crate::kit::validate_typed;

impl Problem {
    /// Why the form of a generated case cannot be trusted, if there is a reason.
    pub(super) fn doubt_about(&self, generated: &Case) -> Option<String> {
        if let Some(refusal) = self.refusal_of_every_sample() {
            return Some(refusal);
        }
        self.check_that_it_reads_back(&generated.name, &generated.input_text()).err()
    }

    fn refusal_of_every_sample(&self) -> Option<String> {
        let validator = self.offer.validator.as_ref()?;
        let mut first_refusal = None;
        for sample in self.readable_samples() {
            let read = || {
                self.validate(&sample.input)
                    .or_else(|_| validate_typed(&sample.input_text(), &**validator).map(drop))
            };
            let Ok(Err(fault)) = guarded("validator", &sample.name, read) else { return None };
            first_refusal.get_or_insert(format!("in {}, {fault}", sample.name));
        }
        Some(format!(
            "the validator takes none of the samples ({}), so {} may write inputs in another form \
             than the statement's",
            first_refusal?,
            self.file()
        ))
    }

    /// For a text that `input` wrote: what `validator` reads from it must give the same text again.
    pub(crate) fn check_that_it_reads_back(&self, name: &str, text: &str) -> Result<(), String> {
        if !self.can_parse() {
            return Ok(());
        }
        let input = guarded("validator", name, || self.parse(text))?;
        let input = input.map_err(|fault| format!("the validator refuses {name}: {fault}"))?;
        let written_again = guarded("input", name, || self.text_of(&input))?;
        if written_again == text {
            return Ok(());
        }
        let [text, again] = [text, &written_again].map(|text| quote_at_most(text, 60));
        Err(format!(
            "`input` and `validator` in {} disagree: {text} is read, and then written as {again}",
            self.file()
        ))
    }
}
