//! `cargo judge`: a report on one program, or a line for each file of a class.

mod arguments;
mod examination;
mod progress;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use super::say;
use crate::catalog::{samples::check_pairs, Problem};
pub use arguments::Arguments;
use examination::{examine, Outcome};
use progress::Progress;

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find_whole(&arguments.problem)?;
    check_pairs(&problem.samples())?;
    for file in &arguments.files {
        check_file(file)?;
    }
    let has_passed = match &arguments.files[..] {
        [] => judge_one(&problem, &arguments, None)?,
        [file] => judge_one(&problem, &arguments, Some(file))?,
        _ => judge_a_class(&problem, &arguments)?,
    };
    Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_file(file: &Path) -> Result<(), String> {
    match fs::metadata(file) {
        Ok(metadata) if metadata.is_dir() => Err(format!("{file:?} is a folder; name a file")),
        Ok(_) => Ok(()),
        Err(error) => Err(format!("cannot read {file:?}: {error}; a command goes after `--`")),
    }
}

fn judge_one(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
) -> Result<bool, String> {
    let progress = Progress::new();
    let outcome = examine(problem, arguments, file, &progress)?;
    let has_passed = outcome.is_a_pass();
    let report = match outcome {
        Outcome::Passed { .. } => outcome.in_one_line(),
        Outcome::CompileError(error) => format!("compile error\n{error}"),
        Outcome::Failed { program, mistake } => {
            if mistake.can_shrink(problem) {
                let (verdict, case) = (mistake.failure.verdict, &mistake.failure.case.name);
                progress.announce(&format!("{verdict} on {case}; shrinking it"));
                progress.wait_for("shrinking");
            }
            mistake.report(problem, &program)
        }
    };
    drop(progress);
    say(report);
    Ok(has_passed)
}

/// One file that cannot be run keeps no other from its verdict.
fn judge_a_class(problem: &Problem, arguments: &Arguments) -> Result<bool, String> {
    let names = Vec::from_iter(arguments.files.iter().map(|file| file.display().to_string()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut all_passed = true;
    let mut not_judged = 0;
    for (file, name) in arguments.files.iter().zip(&names) {
        let outcome = examine(problem, arguments, Some(file), &Progress::new());
        match outcome {
            Ok(outcome) => {
                all_passed &= outcome.is_a_pass();
                say(format!("{name:width$}  {}", outcome.in_one_line()));
            }
            Err(reason) => {
                not_judged += 1;
                say(format!("{name:width$}  not judged: {reason}"));
            }
        }
    }
    if not_judged > 0 {
        return Err(format!("{not_judged} of the {} files could not be judged", names.len()));
    }
    Ok(all_passed)
}
