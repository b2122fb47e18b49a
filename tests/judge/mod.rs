//! Runs a program on an input and gives a verdict. Every suite judges through here.

mod process;
mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, io::Cursor};

pub use process::{run, Ending, Program, Run};

/// A guard against hangs, far above what any solution needs. Speed is the benchmark's business.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[derive(Clone)]
pub struct Case {
    pub input: Vec<u8>,
    /// Any one of these is right.
    pub answers: Vec<String>,
    /// Where the input is stored, if it is.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, answer: impl ToString) -> Self {
        Self { input: input.into(), answers: vec![answer.to_string()], file: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
}

/// Its `Display` is the report that a failed test shows.
pub struct Failure {
    pub verdict: Verdict,
    program: Program,
    case: Case,
    run: Run,
}

/// With `Debug` the same as `Display`, `unwrap` shows the report too.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub fn judge(program: &Program, case: &Case) -> Result<Run, Box<Failure>> {
    judge_within(TIME_LIMIT, program, case)
}

pub fn judge_within(limit: Duration, program: &Program, case: &Case) -> Result<Run, Box<Failure>> {
    let run = run(program.command(), Cursor::new(case.input.clone()), limit);
    let output = normalise(&String::from_utf8_lossy(&run.stdout));
    let verdict = match run.ending {
        Ending::TimeLimit => Verdict::TimeLimit,
        Ending::OutputLimit => Verdict::OutputLimit,
        Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
        _ if case.answers.iter().any(|answer| normalise(answer) == output) => return Ok(run),
        _ => Verdict::WrongAnswer,
    };
    Err(Box::new(Failure { verdict, program: program.clone(), case: case.clone(), run }))
}

/// Removes all that a comparison forgives: CRLF and the final newline.
pub fn normalise(output: &str) -> String {
    let output = output.replace("\r\n", "\n");
    output.strip_suffix('\n').unwrap_or(&output).to_owned()
}

/// One word of a shell command.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    shlex::try_quote(&word.as_ref().to_string_lossy()).expect("no NUL in a command").into_owned()
}
