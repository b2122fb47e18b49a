//! What is judged: a command, and the terms on which it runs.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::process::Command;

use itertools::Itertools;

use super::process::run_on;
use super::{profile_folder, Limits, Run};

#[derive(Clone)]
pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// Held to our own standard: exact bytes, and a shell's stack in place of a judge's.
    pub(super) strict: bool,
    pub(super) limits: Limits,
    is_measured: bool,
}

impl Program {
    pub fn new(executable: impl Into<OsString>) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            strict: false,
            limits: Limits::default(),
            is_measured: false,
        }
    }

    pub fn shell(script: impl Into<OsString>) -> Self {
        Self::new("sh").argument("-c").argument(script)
    }

    /// One of our binaries, as cargo built it for the tests. An older cargo does not say where.
    pub fn built(problem: &str) -> Self {
        let program = match env::var_os(format!("CARGO_BIN_EXE_{problem}")) {
            Some(path) => Self::new(path),
            None => Self::new(profile_folder().join(format!("{problem}{EXE_SUFFIX}"))),
        };
        program.strict(true)
    }

    pub fn argument(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Its runs will have a cost, even if it is strict.
    pub fn measured(self) -> Self {
        Self { is_measured: true, ..self }
    }

    /// Gives no verdict. The error says why it could not be run.
    pub fn run(&self, input: &[u8]) -> Result<Run, String> {
        // A supervisor more than doubles the cost of a short run, and ours start no children.
        if self.is_measured || !self.strict || self.limits != Limits::default() {
            #[cfg(unix)]
            return self.supervised(input);
        }
        run_on(self.command(), input, self.limits.guard())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if self.strict {
            // Cargo sets it, a shell does not, and searching it is a quarter of a short run.
            command.env_remove("LD_LIBRARY_PATH");
        }
        command
    }
}

/// As a shell command.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = [&self.executable].into_iter().chain(&self.arguments);
        f.write_str(&words.map(shell_word).join(" "))
    }
}

/// One word of a shell command.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    shlex::try_quote(&word.as_ref().to_string_lossy()).expect("no NUL in a command").into_owned()
}
