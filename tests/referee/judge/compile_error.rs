//! Why a build has failed, with the one error of the compiler's that is worth showing.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;

use super::escaped_name;

/// The time for all the tries on one file together.
pub(super) const COMPILING_TIME: Duration = Duration::from_secs(60);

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
    /// With the time that the compiler was given.
    TooSlow(Duration),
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
    pub(super) fn message(&self) -> String {
        match self {
            Self::Message(message) => message.clone(),
            Self::TooSlow(time) => {
                format!("the compiler was stopped after {} s", time.as_secs_f64())
            }
        }
    }

    pub(crate) fn in_one_line(&self) -> String {
        match self {
            Self::Message(_) => "compile error".into(),
            Self::TooSlow(_) => format!("compile error ({})", self.message()),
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

/// For a tool that is broken, so that the program gets no verdict.
pub(super) fn fails_too(tool: &str, message: &str) -> String {
    format!("{tool} fails on a minimal program too: {:.300}", message.split_whitespace().join(" "))
}

/// What cargo or rustc printed for a build of our own, if it succeeded.
pub(super) fn succeed(compiler: &mut Command) -> Result<String, NotBuilt> {
    let name = compiler.get_program().to_owned();
    let output = compiler.output();
    let output = output.map_err(|error| format!("cannot run the compiler {name:?}: {error}"))?;
    if !output.status.success() {
        return Err(NotBuilt::refused(first_error(&String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Free Pascal writes `a.pas(3,5) Error: ` or `Fatal: `.
pub(super) fn is_error(line: &&str) -> bool {
    let signs = [" error: ", ") Error: ", ") Fatal: "];
    line.starts_with("error") || signs.iter().any(|sign| line.contains(sign))
}

/// Such as "a.cpp: In function 'int main()':", and not the warning before it or the code that
/// it quotes.
fn leads_to_an_error(line: &str) -> bool {
    !line.starts_with(' ') && !line.contains(" warning: ") && !line.contains(" note: ")
}

pub(super) fn first_error(messages: &str) -> String {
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
