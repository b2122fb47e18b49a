//! Notices a problem file that writes its inputs in another form than they are read in.
//!
//! A right program fails on such an input, so there must be no verdict on it.

use std::rc::Rc;

use itertools::Itertools;
use simple_games::quote_at_most;

use crate::catalog::{Problem, Single};
use crate::judge::{guarded, Case, Failure};
use crate::kit::breaks_a_bound;

/// Why the validator takes none of a problem's samples. Each fault names its sample.
enum Misfit {
    /// A sample has other lines than the validator reads.
    Lines(String),
    /// Each sample breaks a bound, as where a user has narrowed the bounds. Its lines may be right.
    Bounds(String),
}

impl Problem {
    /// Inputs may be generated only on the lines that a sample has.
    pub(crate) fn check_the_lines_against_the_samples(&self) -> Result<(), String> {
        let Some(Misfit::Lines(fault)) = self.misfit_of_the_samples()? else {
            return Ok(());
        };
        Err(format!(
            "no sample has the lines that {} reads and writes ({fault}); give it a `validator` \
             that reads the statement's lines, or save a sample on those lines",
            self.file()
        ))
    }

    /// Before a program is blamed for a generated case, the form of that case must be beyond doubt.
    pub(super) fn check_the_form_of(&self, failure: &Failure) -> Result<(), String> {
        let generated = &failure.case;
        if let Some(Misfit::Lines(fault) | Misfit::Bounds(fault)) = self.misfit_of_the_samples()? {
            return Err(format!(
                "the program fails on {}, which is {} and is saved as {:?}, but the validator takes \
                 none of the samples ({fault}), so {} may write inputs in another form than the \
                 statement's; add a sample within its bounds",
                generated.name,
                quote_at_most(&generated.input_text(), 200),
                failure.input_file()?,
                self.file()
            ));
        }
        Ok(())
    }

    pub(crate) fn check_that_its_cases_read_back(
        &self,
        singles: &[Rc<Single>],
    ) -> Result<(), String> {
        for single in singles.iter().filter(|single| !single.is_invented()) {
            self.check_that_it_reads_back(&single.name, &single.input_text())?;
        }
        Ok(())
    }

    /// `None` if the validator takes a sample, or if there is no sample or no validator.
    fn misfit_of_the_samples(&self) -> Result<Option<Misfit>, String> {
        let mut misfits = Vec::new();
        for sample in self.readable_samples() {
            match guarded("validator", &sample.name, || self.misfit_of(&sample))? {
                Some(misfit) => misfits.push(misfit),
                None => return Ok(None),
            }
        }
        Ok(misfits.into_iter().find_or_first(|misfit| matches!(misfit, Misfit::Lines(_))))
    }

    fn misfit_of(&self, sample: &Case) -> Option<Misfit> {
        let (validator, text) = (self.whole_validator()?, sample.input_text());
        let fault = format!("in {}, {}", sample.name, self.on_exact_lines(&text).err()?);
        if breaks_a_bound(&text, &validator) {
            return Some(Misfit::Bounds(fault));
        }
        Some(Misfit::Lines(fault))
    }

    /// A saved text as the validator takes it. Its lines stay, but not any extra spaces in them, nor
    /// empty lines at the end.
    pub(crate) fn on_exact_lines(&self, text: &str) -> Result<String, String> {
        let tidy_lines = text.trim_end().lines().map(|line| line.split_whitespace().join(" "));
        let tidied = tidy_lines.map(|line| line + "\n").join("");
        // The last line may be that of an empty list.
        for candidate in [text.to_owned(), format!("{tidied}\n")] {
            if self.validate(candidate.as_bytes()).is_ok() {
                return Ok(candidate);
            }
        }
        self.validate(tidied.as_bytes())?;
        Ok(tidied)
    }

    /// For a text that `input` wrote: what `validator` reads from it must give the same text again.
    pub(crate) fn check_that_it_reads_back(&self, name: &str, text: &str) -> Result<(), String> {
        if !self.can_parse() || self.offer.input.is_none() {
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
