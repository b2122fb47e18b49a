//! `cargo paste`.

use std::fs;
use std::process::ExitCode;

use super::{show, tell};
use crate::catalog::{files::binary_names, samples::check_pairs, Problem, Report};
use crate::judge::paste::{can_read, paste_of, WAY_OUT};
use crate::judge::rustc::solution_path;
use crate::judge::{judge, program_of_a_paste, project_root, NotBuilt};
use crate::kit::several;

const AFTER_HELP: &str = "\
Examples:
  cargo paste nim > paste.rs
  cargo paste nim | pbcopy      or `xclip -selection clipboard`, or `Set-Clipboard`

Exit status: 0 if the text is printed, 1 if it does not compile or fails a sample, and 2 if it could
not be checked, as after a mistake in the call or in a sample.";

/// Prints a solution for a judge that has no crates, once that very text has passed the samples
///
/// It is the file in src/bin, with stand-ins for as much of proconio and itertools as contestants
/// use. Nothing else goes to stdout, so that it can be piped to the clipboard.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find_whole(&arguments.problem)?;
    let (path, samples) = (solution_path(&problem.name), problem.samples());
    if !binary_names(project_root()).contains(&problem.name) {
        return Err(format!("there is no {path} to paste"));
    }
    check_pairs(&samples)?;
    let source = fs::read_to_string(project_root().join(&path));
    let text = paste_of(&source.map_err(|error| format!("cannot read {path}: {error}"))?)?;

    let (program, edition) = match program_of_a_paste(&text, &path) {
        Ok(built) => built,
        Err(NotBuilt::NotRun(reason)) => return Err(reason),
        Err(NotBuilt::Refused(error)) => {
            tell(format!("{error}\n{WAY_OUT}"));
            return Ok(ExitCode::FAILURE);
        }
    };
    let mut passed = 0;
    for sample in samples {
        let case = problem.read_sample(&sample)?;
        if !can_read(&case) {
            continue;
        }
        if let Some(failure) = judge(&program, &case)? {
            tell(Report::new(&problem, problem.confirm(failure)?).shrunk_if_long().text());
            return Ok(ExitCode::FAILURE);
        }
        passed += 1;
    }
    show(&text);
    let checked = match passed {
        0 => "only compiled, with 0 samples to run".into(),
        _ => format!("passed {}", several(passed, "sample")),
    };
    tell(format!("{checked}; edition {edition}; {} bytes", text.len()));
    Ok(ExitCode::SUCCESS)
}
