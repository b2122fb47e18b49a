//! Runs a compiler, and keeps the one error that is worth showing.

use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;

use crate::judge::cost::NO_LIMIT;
use crate::judge::places::new_folder;
use crate::judge::runner::{Runner, Terms};
use crate::judge::{escaped, escaped_name, scratch, Ending, Limits, Program};

/// For all the tries on one file.
pub(super) const COMPILING_TIME: Duration = Duration::from_secs(60);

/// A compiler runs as it would in a shell.
const STACK_MEGABYTES: u32 = 8;

const ERROR_LINES: usize = 20;
const ERROR_COLUMNS: usize = 200;
/// Outside Rust, the lines before an error say where it is.
const CONTEXT_LINES: usize = 3;

#[derive(Clone)]
pub enum NotBuilt {
    Refused(CompileError),
    /// The compiler could not do its work, so there is no verdict.
    NotRun(String),
}

/// The verdict. Its `Display` is the report.
#[derive(Clone)]
pub enum CompileError {
    /// The compiler's first error.
    Message(String),
    TooSlow,
}

impl NotBuilt {
    pub(super) fn refused(message: impl Into<String>) -> Self {
        Self::Refused(CompileError::Message(message.into()))
    }

    /// For a compiler that was given a copy of the user's file, under another name.
    pub(super) fn with_the_name(self, copy: &str, file: &Path) -> Self {
        match self {
            Self::Refused(CompileError::Message(message)) => {
                Self::refused(message.replace(copy, &escaped_name(file)))
            }
            other => other,
        }
    }
}

impl CompileError {
    pub(in crate::judge) fn message(&self) -> String {
        match self {
            Self::Message(message) => message.clone(),
            Self::TooSlow => {
                format!("the compiler was stopped after {} s", COMPILING_TIME.as_secs())
            }
        }
    }

    pub(crate) fn in_one_line(&self) -> String {
        match self {
            Self::Message(_) => "compile error".into(),
            Self::TooSlow => format!("compile error ({})", self.message()),
        }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "compile error\n{}", self.message())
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
            Self::Refused(error) => error.fmt(f),
            Self::NotRun(reason) => f.write_str(reason),
        }
    }
}

/// What cargo or rustc printed for a build of our own, if it succeeded.
pub(in crate::judge) fn succeed(compiler: &mut Command) -> Result<String, NotBuilt> {
    let name = compiler.get_program().to_owned();
    let output = compiler.output();
    let output = output.map_err(|error| format!("cannot run the compiler {name:?}: {error}"))?;
    if !output.status.success() {
        return Err(NotBuilt::refused(first_error(&String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The compiling of a user's file, which may never end by itself.
pub struct Compilation {
    /// It is under `target`, and no other run shares it.
    pub(super) folder: TempDir,
    time_left: Duration,
}

impl Compilation {
    pub fn start(time: Duration) -> Result<Self, String> {
        Ok(Self { folder: new_folder(&scratch().join("judged"))?, time_left: time })
    }

    /// Tries the compilers in turn, and returns the index of the first that takes the file.
    pub fn first_to_succeed(&mut self, compilers: Vec<Command>) -> Result<usize, NotBuilt> {
        let limits = Limits { least_guard: self.time_left, ..Limits::new(None, Some(NO_LIMIT)) };
        let terms = Terms {
            limits,
            stack_megabytes: STACK_MEGABYTES,
            has_an_empty_folder: false,
            has_a_limit_on_files: false,
        };
        let mut refusals = Vec::new();
        for (index, mut compiler) in compilers.into_iter().enumerate() {
            compiler.env("TMPDIR", self.folder.path()); // One that is stopped cannot clean up.
            let run = Runner::start(compiler, terms)?.run(b"", self.time_left);
            let run =
                run.map_err(|reason| reason.replacen("cannot run", "cannot run the compiler", 1))?;
            self.time_left = self.time_left.saturating_sub(run.waited);
            let message = escaped(&[run.stderr, run.stdout].concat());
            match run.ending {
                Ending::Exited(status) if status.success() => return Ok(index),
                Ending::Exited(status) if message.is_empty() => refusals.push(status.to_string()),
                Ending::Hung => return Err(NotBuilt::Refused(CompileError::TooSlow)),
                _ => refusals.push(message),
            }
        }
        // Of equals, `min_by_key` takes the first, which is the newest standard.
        let likeliest =
            refusals.iter().min_by_key(|refusal| Reverse(agreement(refusal, &refusals)));
        Err(NotBuilt::refused(first_error(likeliest.expect("a language has a standard"))))
    }

    /// The same for compilers that take `-o`. Each comes with the name of its standard.
    pub(super) fn native_program(
        &mut self,
        compilers: Vec<(String, Command)>,
    ) -> Result<Program, NotBuilt> {
        let binary = self.folder.path().join(format!("main{EXE_SUFFIX}"));
        let (standards, mut compilers): (Vec<_>, Vec<_>) = compilers.into_iter().unzip();
        for compiler in &mut compilers {
            compiler.arg("-o").arg(&binary);
        }
        let taken_by = self.first_to_succeed(compilers)?;
        let mut program = Program::new(binary);
        if taken_by > 0 {
            program.other_standard = Some(standards[taken_by].clone());
        }
        Ok(program)
    }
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
