//! `cargo judge`: a report on one program, or a line for each file of a class.

mod arguments;
mod marks;
mod runs;
mod submission;

use std::process::ExitCode;

use itertools::Itertools;

use super::progress::Progress;
use super::say;
use crate::catalog::{samples::check_pairs, Problem, Report};
use crate::judge::{CompileError, Limits, NotBuilt};
use crate::kit::parts::Depth;
pub use arguments::Arguments;
use marks::Marks;
use runs::{Runs, Stages};
use submission::Submission;

/// The verdict on a submission, with all that it rests on.
enum Judgement {
    CompileError(CompileError),
    Ran(Box<Runs>),
}

struct Judge<'a> {
    problem: &'a Problem,
    limits: Limits,
    stages: Stages<'a>,
    marks: Option<Marks>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = &Problem::find_whole(&arguments.problem)?;
    check_pairs(&problem.samples())?;
    let submissions = Submission::all_in(&arguments);
    let names = submissions.iter().map(|submission| submission.name(problem)).collect_vec();
    let marks = arguments.csv.as_deref().map(|path| Marks::open(path, &names)).transpose()?;
    let limits = Limits::new(arguments.time_limit, arguments.memory_limit);
    let depth = if arguments.deep { Depth::Deep } else { Depth::Quick };
    let stages = Stages::new(problem, depth, marks.is_some());
    let mut judge = Judge { problem, limits, stages, marks };
    let has_passed = match &submissions[..] {
        [only] => judge.one(only)?,
        class => judge.class(class, &names)?,
    };
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Judge<'_> {
    fn one(&mut self, submission: &Submission) -> Result<bool, String> {
        let progress = Progress::new();
        let judgement = self.judge(submission, &progress);
        self.mark(submission, judgement.as_ref().ok())?;
        let judgement = judgement?;
        let has_passed = judgement.is_a_pass();
        let text = match judgement {
            Judgement::CompileError(error) => error.to_string(),
            Judgement::Ran(runs) => self.report(*runs, &progress),
        };
        drop(progress);
        say(text);
        Ok(has_passed)
    }

    fn report(&self, runs: Runs, progress: &Progress) -> String {
        let Some(confirmed) = runs.first_failure else {
            return runs.in_one_line();
        };
        let so_far = format!("{} on {}", confirmed.failure.verdict, confirmed.failure.case.name);
        let report = Report::new(self.problem, confirmed);
        if report.can_shrink() {
            progress.announce(&format!("{so_far}; shrinking it"));
            progress.wait_for("shrinking");
        }
        report.shrunk().text()
    }

    /// One file that cannot be run keeps no other from its verdict.
    fn class(&mut self, class: &[Submission], names: &[String]) -> Result<bool, String> {
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let mut all_passed = true;
        let mut not_judged = 0;
        for (submission, name) in class.iter().zip(names) {
            let judgement = self.judge(submission, &Progress::new());
            self.mark(submission, judgement.as_ref().ok())?;
            let line = match &judgement {
                Ok(Judgement::CompileError(error)) => error.in_one_line(),
                Ok(Judgement::Ran(runs)) => runs.in_one_line(),
                Err(reason) => format!("not judged: {reason}"),
            };
            say(format!("{name:width$}  {line}"));
            not_judged += usize::from(judgement.is_err());
            all_passed &= judgement.is_ok_and(|judgement| judgement.is_a_pass());
        }
        if not_judged > 0 {
            return Err(format!("{not_judged} of the {} files could not be judged", names.len()));
        }
        Ok(all_passed)
    }

    /// An error says why there is no verdict.
    fn judge(&self, submission: &Submission, progress: &Progress) -> Result<Judgement, String> {
        progress.wait_for("compiling");
        let program = match submission.build(self.problem) {
            Ok(program) => program.within(self.limits),
            Err(NotBuilt::Refused(error)) => return Ok(Judgement::CompileError(error)),
            Err(NotBuilt::NotRun(reason)) => return Err(reason),
        };
        Ok(Judgement::Ran(self.stages.run(program, progress)?.into()))
    }

    fn mark(
        &mut self,
        submission: &Submission,
        judgement: Option<&Judgement>,
    ) -> Result<(), String> {
        let Some(marks) = &mut self.marks else {
            return Ok(());
        };
        marks.add(&submission.name(self.problem), judgement, &self.stages.with_cases())
    }
}

impl Judgement {
    fn is_a_pass(&self) -> bool {
        matches!(self, Self::Ran(runs) if runs.first_failure.is_none())
    }
}
