//! `cargo judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use indicatif::{ProgressBar, ProgressStyle};

use super::say;
use crate::catalog::{ask, files::binary_names, Mistake, Problem, Question};
use crate::judge::cargo::{self, Profile};
use crate::judge::languages::program_of;
use crate::judge::{parse_limit, project_root, take_records, Limits, NotBuilt, Program};
use crate::kit::parts::Depth::Quick;

const AFTER_HELP: &str = "\
Examples:
  cargo judge nim                    builds src/bin/nim.rs alone, and judges it
  cargo judge nim my.cpp             compiles the file once, and judges it
  cargo judge nim ann.py bob.cpp     gives one line for each, as for a class
  cargo judge nim -- pypy3 my.py     judges any command, with no shell

Files are compiled into `target`, optimised and with ONLINE_JUDGE defined:
  .c      gcc -O2 -std=gnu17
  .cpp    g++ -O2 -std=gnu++20 (also .cc and .cxx)
  .rs     rustc -O --edition 2024, with proconio and itertools
  .java   javac, then java
  .py     python3 (python on Windows)
Any other file is run as it is. Paths count from where you are, and the program runs there.

Exit status: 0 for a pass, 1 for any other verdict, 2 for a mistake in the call or in a sample.";

/// Judges a program on a problem's samples, small inputs, random inputs and sizes
///
/// The cases run in that order, one at a time. The first failure stops them, and is shrunk for its
/// report.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// Such as `nim`
    problem: String,
    /// Source files or executables. With none, the problem's own binary is judged
    files: Vec<PathBuf>,
    /// A command and its arguments, in place of a file
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
    /// CPU time for each case, such as 2 or 0.5 (Unix only)
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// Peak resident memory (Unix only)
    #[arg(long, value_name = "MB", value_parser = megabytes, allow_negative_numbers = true)]
    memory_limit: Option<f64>,
    /// Builds the problem's binary, or the crates of a .rs file, in release mode
    #[arg(long, short)]
    release: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    parse_limit(text, "seconds")
}

fn megabytes(text: &str) -> Result<f64, String> {
    parse_limit(text, "megabytes")
}

enum Outcome {
    Passed { cases: usize },
    CompileError(String),
    Failed(Program, Mistake),
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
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
    let bar = progress_bar();
    let outcome = examine(problem, arguments, file, &bar)?;
    let has_passed = matches!(outcome, Outcome::Passed { .. });
    let report = match outcome {
        Outcome::Passed { .. } => summary(&outcome),
        Outcome::CompileError(error) => format!("compile error\n{error}"),
        Outcome::Failed(program, mistake) => {
            if mistake.can_shrink(problem) {
                let failure = &mistake.failure;
                bar.println(format!("{} on {}; shrinking it", failure.verdict, failure.case.name));
                wait(&bar, "shrinking");
            }
            mistake.report(problem, &program)
        }
    };
    bar.finish_and_clear();
    say(report);
    Ok(has_passed)
}

/// One file that cannot be run keeps no other from its verdict.
fn judge_a_class(problem: &Problem, arguments: &Arguments) -> Result<bool, String> {
    let names = Vec::from_iter(arguments.files.iter().map(|file| file.display().to_string()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut all_passed = true;
    let mut first_error = None;
    for (file, name) in arguments.files.iter().zip(&names) {
        let outcome = examine(problem, arguments, Some(file), &progress_bar());
        match outcome {
            Ok(outcome) => {
                all_passed &= matches!(outcome, Outcome::Passed { .. });
                say(format!("{name:width$}  {}", summary(&outcome)));
            }
            Err(error) => {
                say(format!("{name:width$}  not judged"));
                first_error = first_error.or(Some(error));
            }
        }
    }
    match first_error {
        Some(error) => Err(error),
        None => Ok(all_passed),
    }
}

fn summary(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Passed { cases } => {
            let passed = format!("passed {cases} case{}", if *cases == 1 { "" } else { "s" });
            match take_records() {
                Some(records) => format!("{passed}: {records}"),
                None => passed,
            }
        }
        Outcome::CompileError(_) => "compile error".into(),
        Outcome::Failed(_, Mistake { failure, .. }) => {
            format!("{} on {}", failure.headline(), failure.case.name)
        }
    }
}

fn examine(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
    bar: &ProgressBar,
) -> Result<Outcome, String> {
    wait(bar, "compiling");
    let program = match build(problem, arguments, file) {
        Ok(program) => program,
        Err(NotBuilt::CompileError(error)) => return Ok(Outcome::CompileError(error)),
        Err(NotBuilt::NotRun(reason)) => return Err(reason),
    };
    let limits = Limits::new(arguments.time_limit, arguments.memory_limit);
    let program = program.within(limits).measured();
    take_records(); // Those of the program before.
    let mut cases = 0;
    for stage in [Stage::Samples, Stage::Small, Stage::Random, Stage::Sizes] {
        wait(bar, stage.name());
        let questions = stage.questions(problem)?;
        count_up_to(bar, questions.len());
        for question in questions {
            let question = question?;
            bar.set_message(question.case.name.clone());
            if let Some(mistake) = ask(problem, &program, question)? {
                return Ok(Outcome::Failed(program, mistake));
            }
            bar.inc(1);
            cases += 1;
        }
    }
    if cases == 0 {
        return Err(format!("there are no samples in samples/{}", problem.name));
    }
    Ok(Outcome::Passed { cases })
}

fn build(
    problem: &Problem,
    arguments: &Arguments,
    file: Option<&Path>,
) -> Result<Program, NotBuilt> {
    let profile = if arguments.release { Profile::Release } else { Profile::Own };
    if let Some(file) = file {
        env::set_var("ONLINE_JUDGE", "1"); // For Rust's `option_env!`, and for scripts.
        return program_of(file, profile);
    }
    if let [executable, words @ ..] = &arguments.command[..] {
        let mut program = Program::new(executable);
        for word in words {
            program = program.argument(word);
        }
        return Ok(program);
    }
    let name = &problem.name;
    if !binary_names(project_root()).contains(name) {
        return Err(format!("there is no src/bin/{name}.rs; name a file to judge").into());
    }
    Ok(Program::new(cargo::executable("--bin", name, profile)?).strict(problem.offer.strict))
}

#[derive(Clone, Copy)]
enum Stage {
    Samples,
    Small,
    Random,
    Sizes,
}

type Questions<'a> = Box<dyn ExactSizeIterator<Item = Result<Question, String>> + 'a>;

impl Stage {
    fn name(self) -> &'static str {
        match self {
            Self::Samples => "samples",
            Self::Small => "small",
            Self::Random => "random",
            Self::Sizes => "sizes",
        }
    }

    /// A sample is read, and the brute force is run, only when its turn comes.
    fn questions(self, problem: &Problem) -> Result<Questions<'_>, String> {
        let read = |sample| problem.sample_question(&sample);
        let answer = |draft| problem.stress_question(draft);
        Ok(match self {
            Self::Samples => Box::new(problem.samples().into_iter().map(read)),
            Self::Small => Box::new(problem.small(Quick).into_iter().map(answer)),
            Self::Random => Box::new(problem.random(Quick).into_iter().map(answer)),
            Self::Sizes => Box::new(problem.sizes()?.into_iter().map(Ok)),
        })
    }
}

/// It is drawn on stderr if that is a terminal, and wiped when it is dropped.
fn progress_bar() -> ProgressBar {
    let bar = ProgressBar::no_length().with_style(style(""));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

fn wait(bar: &ProgressBar, activity: &'static str) {
    bar.set_style(style("{prefix:9} {spinner} {elapsed}"));
    bar.set_prefix(activity);
}

fn count_up_to(bar: &ProgressBar, cases: usize) {
    bar.set_position(0);
    bar.set_length(cases as u64);
    bar.set_style(style("{prefix:9} {bar:30} {pos}/{len} {wide_msg}"));
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template")
}
