//! Starts the commands and `cargo test`, each in a process of its own.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use referee::judge::cargo_builds::{executable, Profile};
use referee::judge::{run, shell_word, GUARD, TARGET};

use crate::Tested;

static COMMANDS: LazyLock<PathBuf> = LazyLock::new(|| example("fixture_commands"));
static SAMPLES: LazyLock<PathBuf> = LazyLock::new(|| example("fixture_samples"));

/// A filtered `cargo test` has not built it.
fn example(name: &str) -> PathBuf {
    let built = executable(&["--workspace", "--example"], name, Profile::Own);
    built.unwrap_or_else(|error| panic!("{error}")).path
}

/// What `cargo <words>` runs, with the fixture problems beside the real ones.
pub fn alias(words: &str) -> Command {
    let mut command = Command::new(&*COMMANDS);
    command.args(shlex::split(words).expect("words of a shell"));
    command
}

/// The very executable of the aliases, which compiles the problem file that it is asked about.
pub fn launcher(words: &str) -> Command {
    static LAUNCHER: LazyLock<PathBuf> = LazyLock::new(|| {
        let flags = ["--package", "problems", "--no-default-features", "--example"];
        let built = executable(&flags, "commands", Profile::Own);
        built.unwrap_or_else(|error| panic!("{error}")).path
    });
    let mut command = Command::new(&*LAUNCHER);
    command.args(shlex::split(words).expect("words of a shell"));
    command
}

/// What `cargo test -- <arguments>` runs, with none of the settings of this run.
pub fn suites(arguments: &[&str], settings: &[(&str, &str)]) -> Command {
    let mut suites = Command::new(&*SAMPLES);
    for name in ["SOLUTION", "EXPORT", "TIME_LIMIT", "MEMORY_LIMIT", "RUST_TEST_THREADS"] {
        suites.env_remove(name);
    }
    suites.args(arguments).envs(settings.iter().copied());
    suites
}

/// The exit code, and all that was printed.
pub fn outcome(command: Command) -> Tested<(i32, String)> {
    let run = run(command, io::empty(), 12 * GUARD)?;
    let code = run.exit_code().ok_or(format!("{:?}", run.ending))?;
    Ok((code, run.stdout_text() + &run.stderr_text()))
}

/// What a script prints in this folder. It must succeed. Its cargo builds in that folder.
pub fn script_in(folder: &Path, script: &str) -> Tested<String> {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).arg("-ec");
    shell.arg(format!("cargo() {{ {} \"$@\"; }}\n{script}", shell_word(env!("CARGO"))));
    for setting in ["CARGO_BUILD_BUILD_DIR", "SOLUTION", "EXPORT"] {
        shell.env_remove(setting);
    }
    shell.env("CARGO_TARGET_DIR", folder.join("target"));
    if let Some(target) = &*TARGET {
        shell.env("CARGO_BUILD_TARGET", target);
    }
    let output = shell.output()?;
    assert!(output.status.success(), "{script}\n{output:?}");
    Ok(String::from_utf8(output.stdout)?)
}
