//! Tests of the referee: a right program passes, a wrong one fails, and nothing is skipped.

mod discovery;
mod explain_and_play;
mod generators;
mod judge_command;
mod manuals;
mod resources;
mod settings;
mod verdicts;

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::judge::cargo::{executable, Profile};
use crate::judge::{run, NotBuilt, Run, GUARD};

pub fn trials() -> Vec<Trial> {
    let mut trials = verdicts::trials();
    trials.extend(resources::trials());
    trials.extend(discovery::trials());
    trials.extend(generators::trials());
    trials.extend(settings::trials());
    trials.extend(judge_command::trials());
    trials.extend(explain_and_play::trials());
    if simple_games::IS_LOCAL {
        trials.extend(manuals::trials());
    }
    trials
}

/// A second run of this executable, with none of the settings of this one.
fn suites(arguments: &[&str], settings: &[(&str, &str)]) -> Command {
    let mut suites = Command::new(env::current_exe().unwrap());
    for name in ["SOLUTION", "EXPORT", "TIME_LIMIT", "MEMORY_LIMIT", "RUST_TEST_THREADS"] {
        suites.env_remove(name);
    }
    suites.args(arguments).envs(settings.iter().copied());
    suites
}

/// What an alias runs, on these words. A filtered `cargo test` has not built it.
fn command(words: &str) -> Result<Command, NotBuilt> {
    static COMMANDS: LazyLock<Result<PathBuf, NotBuilt>> =
        LazyLock::new(|| executable("--example", "commands", Profile::Own));
    let mut command = Command::new(COMMANDS.clone()?);
    command.args(shlex::split(words).expect("words of a shell"));
    Ok(command)
}

fn run_command(words: &str, stdin: impl Into<Vec<u8>>) -> Result<Run, NotBuilt> {
    Ok(run(command(words)?, Cursor::new(stdin.into()), 6 * GUARD)?)
}

/// The exit code, and all that was printed.
fn outcome(command: Command) -> Result<(i32, String), String> {
    let run = run(command, io::empty(), 6 * GUARD)?;
    let code = run.exit_code().ok_or(format!("{:?}", run.ending))?;
    Ok((code, run.stdout_text() + &run.stderr_text()))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
