//! `cargo paste`.

use std::fs;
use std::process::ExitCode;

use super::{show, tell};
use crate::catalog::files::{binary_names, solution_path};
use crate::catalog::{samples::check_pairs, Problem, Report};
use crate::judge::rustc::Compiled;
use crate::judge::{judge, project_root, NotBuilt, Verdict};
use crate::kit::several;
use crate::paste::{can_read, with_advice, Form, MOST_BYTES};

/// They are tried in this order. Most judges that have no crates compile in edition 2021.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

const AFTER_HELP: &str = "\
Examples:
  cargo paste nim > paste.rs
  cargo paste nim | pbcopy      or `xclip -selection clipboard`

PowerShell takes the text for a legacy code page, and so damages all that is not ASCII. There, use:
  [Console]::OutputEncoding = [Text.UTF8Encoding]::new(); cargo paste nim | Set-Clipboard

Exit status: 0 if the text is printed, 1 if it does not compile or fails a sample, and 2 if it could
not be checked, as after a mistake in the call or in a sample.";

const IF_SEVERAL_ARE_RIGHT: &str =
    "note: if the problem has several right answers, --no-samples prints the text once it compiles";

/// Prints a solution for a judge that has no crates, once that very text has passed the samples
///
/// It is the file in src/bin, with stand-ins for as much of proconio and itertools as contestants
/// use. Nothing else goes to stdout, so that it can be piped to the clipboard.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// Only compiles the text, as for a problem that is interactive or has several right answers
    #[arg(long)]
    no_samples: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find_whole(&arguments.problem)?;
    let path = solution_path(&problem.name);
    if !binary_names(project_root()).contains(&problem.name) {
        return Err(format!("there is no {path} to paste"));
    }
    let samples = if arguments.no_samples { Vec::new() } else { problem.samples() };
    check_pairs(&samples)?;
    let source = fs::read_to_string(project_root().join(&path));
    let source = source.map_err(|error| format!("cannot read {path}: {error}"))?;

    let paste = Form::Printed.for_rustc(&path, &source, &EDITIONS)?;
    let Compiled { program, edition } = match paste.compile() {
        Ok(compiled) => compiled,
        Err(NotBuilt::NotRun(reason)) => return Err(reason),
        Err(NotBuilt::Refused(error)) => {
            tell(with_advice(&error));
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
            let is_a_wrong_answer = failure.verdict == Verdict::WrongAnswer;
            let confirmed = problem.confirm(failure, &case.into())?;
            tell(Report::new(&problem, confirmed).shrunk_if_long().text());
            if is_a_wrong_answer {
                tell(IF_SEVERAL_ARE_RIGHT);
            }
            return Ok(ExitCode::FAILURE);
        }
        passed += 1;
    }
    show(&paste.text);
    let checked = match passed {
        0 if arguments.no_samples => "only compiled".into(),
        0 => "only compiled, with 0 samples to run".into(),
        _ => format!("passed {}", several(passed, "sample")),
    };
    tell(format!("{checked}; edition {edition}; {}", size_of_the_text(paste.text.len())));
    Ok(ExitCode::SUCCESS)
}

fn size_of_the_text(bytes: usize) -> String {
    if bytes > MOST_BYTES {
        return format!(
            "{bytes} bytes, but some judges take only {MOST_BYTES}, as Codeforces does"
        );
    }
    format!("{bytes} bytes")
}
