//! A small project in a temporary folder, on which the commands and the suites can be run whole.

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use referee::judge::cargo_builds::staleness::FRESH_VARIABLE;
use referee::judge::cargo_builds::statics;
use referee::judge::{run, shell_word, write, Run, GUARD, ROOT_VARIABLE};
use tempfile::TempDir;

use crate::{alias, outcome, suites, Tested};

/// A right solution of the problems in `fixtures/problems`, for `sh`.
pub const RIGHT: &str = "read n; echo $((2 * n))";

/// A solution that is wrong where a test of the shell holds, such as `$n -gt 7`.
pub fn wrong_if(test: &str) -> String {
    format!("read n; if [ {test} ]; then echo 0; else echo $((2 * n)); fi")
}

pub struct Project {
    root: TempDir,
}

impl Project {
    /// It has one problem, with the samples `9` and `10`: 1 gives 2, and 2 gives 4.
    pub fn new(problem: &str) -> Result<Self, String> {
        let project = Self::bare(problem)?;
        project.add_sample(problem, "9", "1\n", "2\n")?;
        project.add_sample(problem, "10", "2\n", "4\n")?;
        Ok(project)
    }

    /// The problem has a binary by name, and no samples.
    pub fn bare(problem: &str) -> Result<Self, String> {
        // Rustc splits some of its arguments at commas, so every path of the project has one.
        let project =
            Self { root: TempDir::with_prefix("a,b").map_err(|error| error.to_string())? };
        project.add(&format!("src/bin/{problem}.rs"), "")?;
        Ok(project)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn add(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        write(&self.path(file), contents)
    }

    pub fn add_sample(
        &self,
        problem: &str,
        name: &str,
        input: &str,
        answer: &str,
    ) -> Result<(), String> {
        self.add(&format!("samples/{problem}/{name}.in"), input)?;
        self.add(&format!("samples/{problem}/{name}.out"), answer)
    }

    pub fn add_script(&self, file: &str, script: &str) -> Tested {
        // Had this process written it, another thread's child could hold it open: "Text file busy".
        self.add("script.txt", format!("#!/bin/sh\n{script}\n"))?;
        let mut install = Command::new("install");
        assert!(install.arg(self.path("script.txt")).arg(self.path(file)).status()?.success());
        Ok(())
    }

    /// Puts a script in cargo's place, which notes its arguments in `cargo.log` and prints this.
    pub fn add_mock_cargo(&self, messages: &str) -> Tested {
        self.add_script("cargo", &format!("echo \"$@\" > \"$0.log\"; echo '{messages}'"))
    }

    /// Puts a script in cargo's place, in which `$CARGO` is the real one. Under another `CARGO`, some
    /// versions of cargo would build the referee again.
    pub fn wrap_cargo(&self, script: &str) -> Tested {
        self.add_script("cargo", &format!("export CARGO={}; {script}", shell_word(env!("CARGO"))))
    }

    /// Makes a command of the referee take this for its project, and run in its root.
    pub fn host(&self, mut command: Command) -> Command {
        command
            .env(ROOT_VARIABLE, self.root.path())
            .env(FRESH_VARIABLE, "1")
            .env(statics::VARIABLE, statics::NO_FILE)
            .current_dir(&self.root);
        if self.path("cargo").exists() {
            command.env("CARGO", self.path("cargo"));
        }
        command
    }

    /// The exit code and the output of an alias, such as `judge x a.py`.
    pub fn run(&self, words: &str) -> Tested<(i32, String)> {
        outcome(self.host(alias(words)))
    }

    /// The whole run of an alias, on this input.
    pub fn run_on(&self, words: &str, stdin: impl Into<Vec<u8>>) -> Tested<Run> {
        Ok(run(self.host(alias(words)), Cursor::new(stdin.into()), 6 * GUARD)?)
    }

    /// The same for `cargo judge <words> -- sh -c <script>`.
    pub fn judge(&self, words: &str, script: &str) -> Tested<(i32, String)> {
        let mut judge = alias(&format!("judge {words} -- sh -c"));
        judge.arg(script);
        outcome(self.host(judge))
    }

    /// The same for `cargo test`.
    pub fn test(&self, arguments: &[&str], settings: &[(&str, &str)]) -> Tested<(i32, String)> {
        outcome(self.host(suites(arguments, settings)))
    }
}
