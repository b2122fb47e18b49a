//! What a test of a solution is given, and how it tells of a failure.
//!
//! One bug fails many tests. So the first sample that shows it gets the whole report, the other
//! samples get theirs without the game, and any other test with that verdict gets one line.

use std::sync::{Arc, Mutex, OnceLock};

use super::{Outcome, Tested};
use crate::catalog::{time_for_checks, Checking, Coverage, Problem, Report, TestSet, Whole};
use crate::judge::{judge, judge_run, Failure, Program, Run, Verdict};

pub struct Solution<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    /// `None` if the test runs alone.
    pub replayed: Option<&'a Replayed>,
    /// What the stages of this problem have passed so far.
    pub coverage: Arc<Mutex<Coverage>>,
}

/// The samples of a problem that have a test in this run.
#[derive(Default)]
pub struct Replayed {
    pub(super) names: Mutex<Vec<String>>,
    /// The first sample that fails, with its verdict. It is looked for once any test has failed.
    first_to_fail: OnceLock<Option<(String, Verdict)>>,
}

impl Solution<'_> {
    pub fn check(&self, case: &Whole) -> Tested {
        self.check_as(self.program, case).map(drop)
    }

    /// If the validator's inputs fell short, and gave fewer cases than are enough, the test is
    /// reported as ignored.
    pub(super) fn check_all(&self, test_set: &TestSet, enough: usize) -> Result<Outcome, String> {
        let mut checking = Checking::new(self.problem, time_for_checks(test_set.depth));
        for case in test_set.cases() {
            if let Some((failure, case)) = checking.run(self.program, case?, &self.coverage)? {
                return Err(self.message_on(failure, &case)?);
            }
        }
        self.coverage.lock().unwrap().shortfalls.extend(test_set.shortfall.clone());
        let shortfall = test_set.shortfall.clone().filter(|_| test_set.cases().len() < enough);
        Ok(shortfall.map_or(Outcome::Passed, Outcome::NothingToRun))
    }

    /// As `check`, for the solution in another form, such as its paste.
    pub(super) fn check_as(&self, program: &Program, case: &Whole) -> Result<Run, String> {
        let run = program.run(&case.input)?;
        match judge_run(program, case, &run)? {
            None => Ok(run),
            Some(failure) => Err(self.message_on(failure, case)?),
        }
    }

    fn message_on(&self, failure: Failure, case: &Whole) -> Result<String, String> {
        let Some(sample) = self.first_sample_with(failure.verdict) else {
            return self.report(failure, case);
        };
        let (headline, problem) = (failure.headline(), &self.problem.name);
        Ok(format!("{headline} on {}; see {problem}::samples::{sample} first", case.name))
    }

    /// A sample is shown as it is, unless it is too long for that. Any other case is shrunk.
    pub fn report(&self, failure: Failure, case: &Whole) -> Result<String, String> {
        let game_is_told_elsewhere = failure.verdict == Verdict::WrongAnswer
            && self
                .first_sample_with(failure.verdict)
                .is_some_and(|first| first != failure.case.name);
        let report =
            Report::new(self.problem, self.problem.confirm(failure, case)?).shrunk_if_long();
        Ok(if game_is_told_elsewhere { report.without_the_game() } else { report.text() })
    }

    /// The name of the first sample whose test fails, if that has this verdict.
    fn first_sample_with(&self, verdict: Verdict) -> Option<&str> {
        let replayed = self.replayed?;
        let first = replayed.first_to_fail.get_or_init(|| self.first_to_fail(replayed));
        let (name, its_verdict) = first.as_ref()?;
        (*its_verdict == verdict).then_some(name)
    }

    fn first_to_fail(&self, replayed: &Replayed) -> Option<(String, Verdict)> {
        let mut samples = self.problem.readable_samples();
        samples.retain(|sample| replayed.names.lock().unwrap().contains(&sample.name));
        for sample in samples {
            let Ok(Some(failure)) = judge(self.program, &sample) else { continue };
            if let Ok(confirmed) = self.problem.confirm(failure, &sample.into()) {
                return Some((confirmed.failure.case.name, confirmed.failure.verdict));
            }
        }
        None
    }
}
