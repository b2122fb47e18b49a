//! Runs a compiler, and keeps the one error that is worth showing.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{Ending, Run};

/// For all the tries on one file.
pub(super) const COMPILING_TIME: Duration = Duration::from_secs(60);
pub const TOO_SLOW: &str = "the compiler was stopped after 60 s";

const ERROR_LINES: usize = 20;
const ERROR_COLUMNS: usize = 200;
/// Outside Rust, the lines before an error say where it is.
const CONTEXT_LINES: usize = 3;

#[derive(Clone)]
pub enum NotBuilt {
    /// The compiler's first error.
    CompileError(String),
    /// The compiler could not be run, so there is no verdict.
    NotRun(String),
}

impl NotBuilt {
    /// For a compiler that was given a copy of the user's file, under another name.
    pub(super) fn with_the_name(self, copy: &str, file: &Path) -> Self {
        match self {
            Self::CompileError(error) => {
                Self::CompileError(error.replace(copy, &file.display().to_string()))
            }
            not_run => not_run,
        }
    }
}

impl From<String> for NotBuilt {
    fn from(reason: String) -> Self {
        Self::NotRun(reason)
    }
}

impl From<NotBuilt> for String {
    fn from(not_built: NotBuilt) -> Self {
        not_built.to_string()
    }
}

impl fmt::Display for NotBuilt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CompileError(error) => write!(f, "compile error\n{error}"),
            Self::NotRun(reason) => f.write_str(reason),
        }
    }
}

/// What cargo or rustc printed for a build of our own, if it succeeded.
pub(super) fn succeed(compiler: &mut Command) -> Result<String, NotBuilt> {
    let name = compiler.get_program().to_owned();
    let output = compiler.output();
    let output = output.map_err(|error| format!("cannot run the compiler {name:?}: {error}"))?;
    if !output.status.success() {
        return Err(NotBuilt::CompileError(first_error(&String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The compiling of a user's file, which may never end by itself.
pub struct Compilation {
    pub folder: PathBuf,
    deadline: Instant,
}

impl Compilation {
    pub fn start(folder: &Path, time: Duration) -> Self {
        Self { folder: folder.into(), deadline: Instant::now() + time }
    }

    /// Tries the compilers in turn, and returns the index of the first that takes the file.
    pub fn first_to_succeed(&self, compilers: Vec<Command>) -> Result<usize, NotBuilt> {
        let mut refusals = Vec::new();
        for (index, mut compiler) in compilers.into_iter().enumerate() {
            compiler.env("TMPDIR", &self.folder); // One that is stopped cannot clean up.
            let run = run_within(compiler, self.deadline.saturating_duration_since(Instant::now()));
            let run =
                run.map_err(|reason| reason.replacen("cannot run", "cannot run the compiler", 1))?;
            match run.ending {
                Ending::Exited(status) if status.success() => return Ok(index),
                Ending::Hung => return Err(NotBuilt::CompileError(TOO_SLOW.into())),
                _ => refusals.push(run.stderr_text() + &run.stdout_text()),
            }
        }
        // Of equals, `min_by_key` takes the first, which is the newest standard.
        let likeliest =
            refusals.iter().min_by_key(|refusal| Reverse(agreement(refusal, &refusals)));
        Err(NotBuilt::CompileError(first_error(likeliest.expect("a language has a standard"))))
    }
}

/// All that the compiler starts ends with it.
#[cfg(unix)]
fn run_within(compiler: Command, time: Duration) -> Result<Run, String> {
    super::supervised::Supervised::start(&compiler, Default::default(), true)?.run(b"", time)
}

#[cfg(not(unix))]
fn run_within(compiler: Command, time: Duration) -> Result<Run, String> {
    super::process::run_on(compiler, b"", time)
}

/// How many of the refusals have this one's first error too. A mistake of the user's is one in any
/// standard, where a feature that is too new or too old is an error only in some.
fn agreement(refusal: &str, refusals: &[String]) -> usize {
    match refusal.lines().find(is_error) {
        Some(error) => refusals.iter().filter(|other| other.contains(error)).count(),
        None => 0,
    }
}

/// Free Pascal writes `a.pas(3,5) Error: ` or `Fatal: `.
fn is_error(line: &&str) -> bool {
    let signs = [" error: ", ") Error: ", ") Fatal: "];
    line.starts_with("error") || signs.iter().any(|sign| line.contains(sign))
}

/// Such as "a.cpp: In function 'int main()':", and not the warning before it or the code that
/// it quotes.
fn leads_to_an_error(line: &str) -> bool {
    !line.starts_with(' ') && !line.contains(" warning: ") && !line.contains(" note: ")
}

fn first_error(messages: &str) -> String {
    let lines = messages.lines().collect_vec();
    let (from, error) = match lines.iter().position(|line| line.starts_with("error")) {
        Some(error) => (error, error),
        None => {
            let error = lines.iter().position(is_error).unwrap_or(0);
            let before = lines[..error].iter().rev().take(CONTEXT_LINES);
            (error - before.take_while(|line| leads_to_an_error(line)).count(), error)
        }
    };
    let mut kept = Vec::new();
    for (i, line) in lines.iter().enumerate().skip(from).take(ERROR_LINES) {
        if i > error && (line.is_empty() || is_error(line)) {
            break;
        }
        kept.push(String::from_iter(line.chars().take(ERROR_COLUMNS)));
    }
    kept.join("\n")
}
