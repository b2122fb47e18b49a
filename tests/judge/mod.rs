//! Runs a program on an input and gives a verdict. Every suite judges through here.

pub mod compile;
mod cost;
#[cfg(unix)]
mod descendants;
mod process;
mod program;
mod report;
#[cfg(unix)]
mod supervisor;

use std::fmt;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

use itertools::Itertools;

pub use cost::{records, Cost, Limits, GUARD};
pub use process::{run, Ending, Run};
pub use program::Program;
#[cfg(unix)]
pub use supervisor::supervise_if_asked;

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A folder under `target` for what the tests compile and save.
pub fn scratch() -> &'static Path {
    static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| profile_folder().with_file_name("tmp"));
    &SCRATCH
}

/// Such as `target/debug`.
fn profile_folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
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

    /// What its `.out` file would hold.
    pub fn answer_file(&self) -> Vec<u8> {
        (tidy(&self.answer) + "\n").into_bytes()
    }

    /// The error is the checker's reason, if there is a checker.
    pub fn check(&self, output: &str) -> Result<(), Option<String>> {
        let expected = tidy(&self.answer);
        let Some(checker) = &self.checker else {
            return if output == expected { Ok(()) } else { Err(None) };
        };
        // A checker may simply `unwrap` what it parses.
        let check = || checker(&String::from_utf8_lossy(&self.input), &expected, output);
        let checked = catch_unwind(AssertUnwindSafe(check));
        checked.unwrap_or(Err("the checker panicked".into())).map_err(Some)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// Its `Display` is the report that a failed test shows.
pub struct Failure {
    pub verdict: Verdict,
    reason: Option<String>,
    program: Program,
    pub case: Case,
    run: Run,
}

/// With `Debug` the same as `Display`, `unwrap` shows the report too.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub fn judge(program: &Program, case: &Case) -> Result<Run, Box<Failure>> {
    let run = program.run(&case.input);
    if let Some(cost) = run.cost {
        cost::record(cost, &case.name);
    }
    let Some((verdict, reason)) = fault(program, case, &run) else { return Ok(run) };
    Err(Box::new(Failure { verdict, reason, program: program.clone(), case: case.clone(), run }))
}

fn fault(program: &Program, case: &Case, run: &Run) -> Option<(Verdict, Option<String>)> {
    let (Cost { cpu_seconds, megabytes, .. }, limits) =
        (run.cost.unwrap_or_default(), program.limits);
    let at_least = if run.exit_code().is_none() { "at least " } else { "" };
    let (verdict, reason) = match run.ending {
        _ if megabytes > limits.megabytes => (
            Verdict::MemoryLimit,
            format!("{at_least}{megabytes:.1} MB, over {} MB", limits.megabytes),
        ),
        Ending::Flooded => return Some((Verdict::OutputLimit, None)),
        _ if cpu_seconds > limits.cpu_seconds => (
            Verdict::TimeLimit,
            format!("{at_least}{cpu_seconds:.3} s of CPU, over {} s", limits.cpu_seconds),
        ),
        Ending::Hung => (Verdict::TimeLimit, format!("still running after {:?}", limits.guard())),
        Ending::Exited(status) if !status.success() => (Verdict::RuntimeError, status.to_string()),
        Ending::Exited(_) => {
            let output = tidy(&String::from_utf8_lossy(&run.stdout));
            if program.strict && run.stdout.strip_suffix(b"\n") != Some(output.as_bytes()) {
                (
                    Verdict::WrongAnswer,
                    "a strict problem's lines end in LF alone, with none to spare".into(),
                )
            } else {
                return case.check(&output).err().map(|reason| (Verdict::WrongAnswer, reason));
            }
        }
    };
    Some((verdict, Some(reason)))
}

/// Removes all that judges forgive: CRLF, blanks at the end of a line, and closing line ends.
pub fn tidy(output: &str) -> String {
    let text = output.lines().map(|line| line.trim_end_matches([' ', '\t'])).join("\n");
    text.trim_end_matches('\n').to_owned()
}

/// One word of a shell command.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    shlex::try_quote(&word.as_ref().to_string_lossy()).expect("no NUL in a command").into_owned()
}
