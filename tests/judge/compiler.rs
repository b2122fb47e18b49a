//! Runs a compiler, and keeps its first error.

use std::fmt;
use std::process::Command;

use itertools::Itertools;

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

impl From<String> for NotBuilt {
    fn from(reason: String) -> Self {
        Self::NotRun(reason)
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

/// What the compiler printed, if it succeeded.
pub(super) fn succeed(compiler: &mut Command) -> Result<String, NotBuilt> {
    let output = compiler.output();
    let name = compiler.get_program();
    let output = output.map_err(|error| format!("cannot run the compiler {name:?}: {error}"))?;
    if !output.status.success() {
        return Err(NotBuilt::CompileError(first_error(&String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn first_error(messages: &str) -> String {
    let lines = messages.lines().collect_vec();
    let is_error = |line: &&str| line.starts_with("error") || line.contains(" error: ");
    let (from, error) = match lines.iter().position(|line| line.starts_with("error")) {
        Some(error) => (error, error),
        None => {
            let error = lines.iter().position(is_error).unwrap_or(0);
            (error.saturating_sub(CONTEXT_LINES), error)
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
