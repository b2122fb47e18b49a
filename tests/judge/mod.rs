//! Runs a program on an input and gives a verdict. Every suite judges through here.

mod process;
mod report;

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use std::{fmt, io::Cursor};

pub use process::{run, Ending, Program, Run};

/// A guard against hangs, far above what any solution needs. Speed is the benchmark's business.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A folder under `target` for what the tests compile and save.
pub fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// Takes the input, the expected output and the program's, and says what is wrong with the last.
/// The two outputs come without what the comparison forgives, so without a final newline.
pub type Checker = dyn Fn(&str, &str, &str) -> Result<(), String>;

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    pub checker: Option<Rc<Checker>>,
    /// Where the input is stored, if it is.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, answer: impl ToString) -> Self {
        Self { input: input.into(), answer: answer.to_string(), ..Self::default() }
    }

    /// The error is the checker's reason, if there is a checker.
    fn check(&self, output: &[u8]) -> Result<(), Option<String>> {
        let (expected, output) =
            (normalise(&self.answer), normalise(&String::from_utf8_lossy(output)));
        let Some(checker) = &self.checker else {
            return if output == expected { Ok(()) } else { Err(None) };
        };
        // A checker may simply `unwrap` what it parses.
        let check = || checker(&String::from_utf8_lossy(&self.input), &expected, &output);
        let checked = catch_unwind(AssertUnwindSafe(check));
        checked.unwrap_or(Err("the checker panicked".into())).map_err(Some)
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
    reason: Option<String>,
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
    let (verdict, reason) = match run.ending {
        Ending::TimeLimit => (Verdict::TimeLimit, None),
        Ending::OutputLimit => (Verdict::OutputLimit, None),
        Ending::Exited(status) if !status.success() => {
            (Verdict::RuntimeError, Some(status.to_string()))
        }
        Ending::Exited(_) => match case.check(&run.stdout) {
            Ok(()) => return Ok(run),
            Err(reason) => (Verdict::WrongAnswer, reason),
        },
    };
    Err(Box::new(Failure { verdict, reason, program: program.clone(), case: case.clone(), run }))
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
