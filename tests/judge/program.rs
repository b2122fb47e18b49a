//! What is judged: a binary or a shell command, and the terms on which it runs.

use std::env::consts::EXE_SUFFIX;
use std::fmt;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use super::{shell_word, Limits, Run};

#[derive(Clone)]
enum Launch {
    Binary(PathBuf),
    Shell(String),
}

#[derive(Clone)]
pub struct Program {
    launch: Launch,
    /// Held to our own standard: exact bytes, and a shell's stack in place of a judge's.
    pub(super) strict: bool,
    pub(super) limits: Limits,
}

impl Program {
    pub fn binary(path: PathBuf) -> Self {
        Self { launch: Launch::Binary(path), strict: false, limits: Limits::default() }
    }

    pub fn shell(script: impl Into<String>) -> Self {
        Self { launch: Launch::Shell(script.into()), strict: false, limits: Limits::default() }
    }

    /// One of our binaries, as cargo built it: all of them share one folder.
    pub fn built(problem: &str) -> Self {
        Self::binary(super::profile_folder().join(format!("{problem}{EXE_SUFFIX}"))).strict(true)
    }

    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Gives no verdict. Ours start no children, so only a limit needs them supervised.
    pub fn run(&self, input: &[u8]) -> Run {
        #[cfg(unix)]
        if !self.strict || self.limits != Limits::default() {
            return self.supervised(input);
        }
        super::process::run_on(
            self.command(),
            Cursor::new(input.to_vec()),
            Some(input.len()),
            self.limits.guard(),
        )
    }

    pub fn command(&self) -> Command {
        let mut command = match &self.launch {
            Launch::Binary(path) => Command::new(path),
            Launch::Shell(_) => Command::new("sh"),
        };
        if let Launch::Shell(script) = &self.launch {
            command.arg("-c").arg(script);
        } else if self.strict {
            // Cargo sets it, a shell does not, and searching it is a quarter of a short run.
            command.env_remove("LD_LIBRARY_PATH");
        }
        command
    }
}

/// As a shell command.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.launch {
            Launch::Binary(path) => write!(f, "{}", shell_word(path)),
            Launch::Shell(script) => write!(f, "sh -c {}", shell_word(script)),
        }
    }
}
