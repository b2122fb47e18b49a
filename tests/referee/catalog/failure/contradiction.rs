//! Compares the samples with the rules. Where the two disagree, no program is blamed.

use std::rc::Rc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use simple_games::quote_at_most;

use crate::catalog::helper::{self, Answer, Helper, Subject};
use crate::catalog::{Method, Problem, Single, Source, Whole};
use crate::judge::{guarded, Case, Failure, Origin, PartError, Stopwatch};
use crate::kit::parts::Depth::Quick;
use crate::kit::registry::Input;

/// A test set may have many samples that are too large for the rules. So they share the helper's
/// usual time, and after that each gets only this.
const LEAST_TIME_FOR_A_SAMPLE: Duration = Duration::from_millis(100);

/// A failure that is the program's fault.
pub struct Confirmed {
    pub failure: Failure,
    /// Those of its input.
    pub(super) singles: Vec<Rc<Single>>,
}

impl Confirmed {
    pub(crate) fn is_invented(&self) -> bool {
        self.singles.iter().any(|single| single.is_invented())
    }
}

impl Problem {
    /// It is an error if the fault may be in a sample or in the problem file. `whole` is what failed.
    pub fn confirm(&self, mut failure: Failure, whole: &Whole) -> Result<Confirmed, String> {
        let mut singles = whole.singles().to_vec();
        match whole.origin {
            Origin::Stress | Origin::Sizes => {
                self.check_the_form_of(&failure)?;
                self.check_that_its_cases_read_back(&singles)?;
                self.check_the_rules_against_the_samples()?;
            }
            Origin::Sample { .. } => match self.by_the_rules(whole, helper::TIME) {
                Ok(Some(right)) => {
                    check_sample(whole, &right)?;
                    singles = right.singles().to_vec();
                }
                Ok(None) => {}
                Err(trouble) => failure.note = Some(trouble),
            },
            Origin::Written => {}
        }
        Ok(Confirmed { failure, singles })
    }

    /// A sample that the rules cannot answer, for whatever reason, says nothing against them. If
    /// the reason is a fault of the file, the first such fault is returned.
    pub(crate) fn check_the_rules_against_the_samples(&self) -> Result<Option<String>, String> {
        let (mut time_left, mut first_fault) = (helper::TIME, None);
        for sample in self.readable_samples().into_iter().sorted_by_key(|case| case.input.len()) {
            let start = Instant::now();
            let right = self.by_the_rules(&sample, time_left.max(LEAST_TIME_FOR_A_SAMPLE));
            time_left = time_left.saturating_sub(start.elapsed());
            match right {
                Ok(Some(right)) => {
                    let input = quote_at_most(&sample.input_text(), 60);
                    check_sample(&sample, &right).map_err(|contradiction| {
                        format!("{contradiction} for its input {input}")
                    })?;
                }
                Ok(None) => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
            self.check_that_no_answer_is_numbered(&sample)?;
        }
        Ok(first_fault)
    }

    /// A brute force that writes `Case #1:` agrees with a sample of one case, and with no other input.
    fn check_that_no_answer_is_numbered(&self, sample: &Case) -> Result<(), String> {
        let answer = sample.answer_text();
        let words = answer.split(|letter: char| !letter.is_alphanumeric());
        let first_words = words.filter(|word| !word.is_empty()).take(2).join(" ");
        if self.offer.cases.is_none() || !first_words.eq_ignore_ascii_case("case 1") {
            return Ok(());
        }
        Err(format!(
            "the sample {} numbers its answers, as in {}, but under `cases` the rules answer each \
             case alone; take the flag out of {}, and have its parts read and answer a whole input",
            sample.name,
            quote_at_most(&answer, 60),
            self.file()
        ))
    }

    /// A sample's case with the answer that the rules give. `None` if they know nothing of it: it is
    /// beyond the bounds or their own reach, or the file lacks the parts.
    fn by_the_rules(&self, sample: &Case, time: Duration) -> Result<Option<Whole>, String> {
        if !self.has_a_method() {
            return Ok(None);
        }
        let Some(texts) = self.texts_in(sample)? else {
            return Ok(None);
        };
        let mut singles = Vec::new();
        for text in texts {
            let Some(input) = self.input_with_the_text(&sample.name, &text)? else {
                return Ok(None);
            };
            let case =
                self.with_the_checker(Case { name: sample.name.clone(), ..Case::unanswered(text) });
            singles.push(Single::new(case, Source::Value(input)));
        }
        let subjects = Vec::from_iter(singles.iter().map(Subject::of));
        let (mut helper, mut stopwatch) = (Helper::new(self), Stopwatch::start());
        let mut answers = helper.ask_about_each(&Answer(Method::Fastest), subjects.into_iter());
        for single in &mut singles {
            match answers.next(&mut stopwatch, time).map_err(PartError::from) {
                Ok(answer) => single.set_answer(answer, self.part_for(Method::Fastest)),
                Err(PartError::TooLarge(_)) => return Ok(None),
                Err(PartError::Broken(reason)) => return Err(reason),
            }
        }
        Ok(Some(self.whole_of(singles.into_iter().map(Rc::new).collect())))
    }

    /// Where no validator can read it, a generator may give the same text.
    fn input_with_the_text(&self, name: &str, text: &str) -> Result<Option<Rc<Input>>, String> {
        if self.can_parse() {
            return Ok(guarded("validator", name, || self.parse(text))?.ok().map(Rc::new));
        }
        let singles = self.small_and_random(Quick)?;
        let twin = singles.iter().find(|single| single.input == text.as_bytes());
        twin.map(|twin| self.value_of(twin)).transpose()
    }
}

fn check_sample(sample: &Case, right: &Case) -> Result<(), String> {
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
