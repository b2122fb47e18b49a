//! `cargo judge`: a report on one program, or a line for each file of a class.

mod arguments;
mod examination;
mod marks;
mod paper;
mod progress;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use itertools::Itertools;

use super::say;
use crate::catalog::{samples::check_pairs, Problem};
use crate::judge::{shell_word, TOO_SLOW};
pub use arguments::Arguments;
use examination::{Examiner, Outcome};
use marks::Marks;
use paper::Paper;
use progress::Progress;

struct Judge<'a> {
    examiner: Examiner<'a>,
    marks: Option<Marks>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find_whole(&arguments.problem)?;
    check_pairs(&problem.samples())?;
    let marks = arguments.csv.as_deref().map(Marks::create).transpose()?;
    let mut judge = Judge { examiner: Examiner::new(&problem, &arguments), marks };
    let has_passed = match (&arguments.files[..], &arguments.command[..]) {
        ([], []) => judge.one(&format!("src/bin/{}.rs", problem.name), None)?,
        ([], command) => judge.one(&command.iter().map(shell_word).join(" "), None)?,
        ([file], _) => judge.one(&file.display().to_string(), Some(file))?,
        (files, _) => judge.class(files)?,
    };
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Judge<'_> {
    fn one(&mut self, name: &str, file: Option<&Path>) -> Result<bool, String> {
        let (problem, progress) = (self.examiner.problem, Progress::new());
        let outcome = self.examiner.examine(file, &progress);
        self.mark(name, outcome.as_ref().ok())?;
        let outcome = outcome?;
        let has_passed = outcome.is_a_pass();
        let report = match outcome {
            Outcome::CompileError(error) => format!("compile error\n{error}"),
            Outcome::Ran(examination) => match examination.first_mistake {
                None => examination.in_one_line(),
                Some(mistake) => {
                    if mistake.can_shrink(problem) {
                        let (verdict, case) = (mistake.failure.verdict, &mistake.failure.case.name);
                        progress.announce(&format!("{verdict} on {case}; shrinking it"));
                        progress.wait_for("shrinking");
                    }
                    mistake.report(problem, &examination.program)
                }
            },
        };
        drop(progress);
        say(report);
        Ok(has_passed)
    }

    /// One file that cannot be run keeps no other from its verdict.
    fn class(&mut self, files: &[PathBuf]) -> Result<bool, String> {
        let names = files.iter().map(|file| file.display().to_string()).collect_vec();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let mut all_passed = true;
        let mut not_judged = 0;
        for (file, name) in files.iter().zip(&names) {
            let outcome = self.examiner.examine(Some(file), &Progress::new());
            self.mark(name, outcome.as_ref().ok())?;
            let line = match &outcome {
                Ok(Outcome::CompileError(error)) if error == TOO_SLOW => {
                    format!("compile error ({TOO_SLOW})")
                }
                Ok(Outcome::CompileError(_)) => "compile error".into(),
                Ok(Outcome::Ran(examination)) => examination.in_one_line(),
                Err(reason) => format!("not judged: {reason}"),
            };
            say(format!("{name:width$}  {line}"));
            not_judged += usize::from(outcome.is_err());
            all_passed &= outcome.is_ok_and(|outcome| outcome.is_a_pass());
        }
        if not_judged > 0 {
            return Err(format!("{not_judged} of the {} files could not be judged", names.len()));
        }
        Ok(all_passed)
    }

    fn mark(&mut self, name: &str, outcome: Option<&Outcome>) -> Result<(), String> {
        match &mut self.marks {
            Some(marks) => marks.add(name, outcome, &self.examiner.stages()),
            None => Ok(()),
        }
    }
}
