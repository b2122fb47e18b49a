//! Runs `cargo explain` and the other aliases as a user does, in a process of their own.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::judge::cargo_builds::{executable, Profile};
use crate::judge::{run, NotBuilt, Run, GUARD};

/// Does what `cargo <words>` does, with all the problem files linked in. A filtered `cargo test`
/// has not built it.
pub fn alias(words: &str) -> Result<Command, NotBuilt> {
    static COMMANDS: LazyLock<Result<PathBuf, NotBuilt>> =
        LazyLock::new(|| Ok(executable(&["--example"], "all_problems", Profile::Own)?.path));
    let mut command = Command::new(COMMANDS.clone()?);
    command.args(shlex::split(words).expect("words of a shell"));
    Ok(command)
}

pub fn run_alias(words: &str, stdin: impl Into<Vec<u8>>) -> Result<Run, String> {
    run(alias(words)?, Cursor::new(stdin.into()), 6 * GUARD)
}
