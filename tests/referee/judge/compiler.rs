//! Runs a compiler, and keeps the one error that is worth showing.

use std::cmp::Reverse;
use std::fmt;
use std::process::{Command, Output};

use itertools::Itertools;

pub(crate) const TOO_SLOW: &str = "the compiler was stopped after 60 s";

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

/// What the compiler printed, if it succeeded.
pub(super) fn succeed(compiler: &mut Command) -> Result<String, NotBuilt> {
    let output = output_of(compiler)?;
    if !output.status.success() {
        return Err(NotBuilt::CompileError(first_error(&String::from_utf8_lossy(&output.stderr))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Tries the compilers of one file in turn, and returns the index of the first that takes it.
pub(super) fn first_to_succeed(compilers: &mut [Command]) -> Result<usize, NotBuilt> {
    let mut refusals = Vec::new();
    for (index, compiler) in compilers.iter_mut().enumerate() {
        let output = output_of(compiler)?;
        if output.status.success() {
            return Ok(index);
        }
        refusals.push(String::from_utf8_lossy(&output.stderr).into_owned());
    }
    // Of equals, `min_by_key` takes the first, which is the newest standard.
    let likeliest = refusals.iter().min_by_key(|refusal| Reverse(agreement(refusal, &refusals)));
    Err(NotBuilt::CompileError(first_error(likeliest.expect("a language has a standard"))))
}

/// How many of the refusals have this one's first error too. A mistake of the user's is one in any
/// standard, where a feature that is too new or too old is an error only in some.
fn agreement(refusal: &str, refusals: &[String]) -> usize {
    match refusal.lines().find(is_error) {
        Some(error) => refusals.iter().filter(|other| other.contains(error)).count(),
        None => 0,
    }
}

fn output_of(compiler: &mut Command) -> Result<Output, String> {
    let output = compiler.output();
    output.map_err(|error| format!("cannot run the compiler {:?}: {error}", compiler.get_program()))
}

fn is_error(line: &&str) -> bool {
    line.starts_with("error") || line.contains(" error: ")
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
