//! Judges the runs of a stage. On an invented input the checker runs in a helper, since it may be too
//! slow or too deep for that input.

use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::in_time::{has_a_sign_of_size, Asker};
use crate::catalog::helper::{self, Question, Served, Session, Subject};
use crate::catalog::{Coverage, Problem, Whole};
use crate::judge::{escaped, guarded, judge_run_by, Case, Failure, Output, PartError};
use crate::judge::{Program, CHECKER_PANICKED};
use crate::kit::parts::Depth;

/// It serves one program, so that no other in a class uses up its time.
pub(crate) struct Checking<'a> {
    problem: &'a Problem,
    asker: Asker,
    /// The program's output on several cases with no answer has gone over the limit.
    has_flooded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pass {
    Compared,
    /// In these two ways an input is only timed.
    HasNoAnswer,
    TooLargeForTheChecker,
}

/// What the checker gets in one stage, and `has_one_answer` too.
pub(crate) fn time_for_checks(depth: Depth) -> Duration {
    Duration::from_secs(depth.pick(5, 50))
}

impl<'a> Checking<'a> {
    pub fn new(problem: &'a Problem, time: Duration) -> Self {
        Self { problem, asker: Asker::new(problem, time), has_flooded: false }
    }

    /// Runs one input of a stage, and adds a pass to the coverage. A failure comes with the input that
    /// ran. That is only the first case, if all the cases together may ask for more output than the
    /// limit takes. With no answer, only a run can show that.
    pub fn run(
        &mut self,
        program: &Program,
        whole: &Whole,
        coverage: &Mutex<Coverage>,
    ) -> Result<Option<(Failure, Whole)>, String> {
        if coverage.lock().unwrap().has_passed(whole) {
            return Ok(None);
        }
        let may_ask_too_much =
            whole.is_invented() && !whole.has_an_answer() && whole.singles().len() > 1;
        if may_ask_too_much && self.has_flooded {
            let first_case = self.problem.whole_of(vec![whole.singles()[0].clone()]);
            return self.run(program, &first_case, coverage);
        }
        match self.judge(program, whole)? {
            (None, pass) => coverage.lock().unwrap().add(self.problem, whole, pass).map(|()| None),
            (Some(failure), _) if may_ask_too_much && failure.has_flooded_stdout() => {
                self.has_flooded = true;
                self.run(program, whole, coverage)
            }
            (Some(failure), _) => Ok(Some((failure, whole.clone()))),
        }
    }

    /// If there is no failure, the second value says what the pass is worth.
    pub fn judge(
        &mut self,
        program: &Program,
        whole: &Whole,
    ) -> Result<(Option<Failure>, Pass), String> {
        let run = program.run(&whole.input)?;
        let mut pass = Pass::HasNoAnswer;
        let failure = judge_run_by(program, whole, &run, &mut |output| {
            let checked = self.check(whole, output)?;
            pass = if checked.is_some() { Pass::Compared } else { Pass::TooLargeForTheChecker };
            Ok(checked.unwrap_or(Output::Right))
        })?;
        Ok((failure, pass))
    }

    /// `None` if the checker cannot tell.
    pub fn check(&mut self, whole: &Whole, output: &[u8]) -> Result<Option<Output>, String> {
        if whole.checker.is_none() || !whole.is_invented() {
            return Ok(Some(whole.check(output)?));
        }
        let question = Check {
            answer: escaped(whole.answer_bytes()),
            output: escaped(output),
            ignores_empty_lines: whole.ignores_empty_lines,
        };
        self.asker.ask(&question, Subject::of_a_whole(whole), helper::TIME)
    }
}

#[derive(Serialize, Deserialize)]
struct Check {
    answer: String,
    output: String,
    ignores_empty_lines: bool,
}

inventory::submit!(Served::of::<Check>());

impl Question for Check {
    type Reply = Output;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Output, PartError> {
        let case = session.problem.with_the_checker(Case {
            name: subject.name.clone(),
            ignores_empty_lines: self.ignores_empty_lines,
            ..Case::new(&*subject.text, self.answer)
        });
        let output = case.check(self.output.as_bytes())?;
        if matches!(&output, Output::Wrong(Some(reason)) if reason.starts_with(CHECKER_PANICKED)) {
            check_that_the_input_is_not_the_cause(&case)?;
        }
        Ok(output)
    }
}

/// The checker has panicked on an output, and not on the answer. But it may take an output that equals
/// the answer with no look at the input. A line end after the answer gets it past that shortcut.
fn check_that_the_input_is_not_the_cause(case: &Case) -> Result<(), PartError> {
    let checker = case.checker.as_ref().expect("it has panicked");
    let (input, answer) = (case.input_text(), case.answer_text());
    match guarded("checker", &case.name, || checker(&input, &format!("{answer}\n"), &answer)) {
        Err(PartError::Broken(fault)) if has_a_sign_of_size(&fault) => Err(fault.into()),
        _ => Ok(()),
    }
}
