//! Builds the commands with one problem file in them, so that no other file costs time or stops them.
//!
//! Cargo compiles `tests/one_problem.rs`, and so knows the crates and the flags. We keep an
//! executable for each problem, and ask cargo only if a text that it was made of has changed.

mod modules;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::catalog::Problem;
use crate::judge::cargo_builds::staleness::{ALWAYS_CHANGING, MOST_ROUNDS};
use crate::judge::cargo_builds::{builds_of, rustc_on_one_problem, statics, Build};
use crate::judge::{folder_of_one_problem, hashed_name, project_root, write};

/// The files in the folder of one problem. Rustc writes the first two.
const EXECUTABLE: &str = "commands";
const SOURCES: &str = "commands.d";
const ROOT: &str = "root.rs";
const SETTINGS: &str = "settings";

/// From the texts that are on the disk now. A compile error goes to stderr as rustc writes it.
pub fn executable_with(problem: &Problem) -> Result<PathBuf, String> {
    let folder = folder_of_one_problem(&problem.name);
    let root = modules::module_with(problem)?;
    if fs::read_to_string(folder.join(ROOT)).ok().as_ref() != Some(&root) {
        write(&folder.join(ROOT), root)?;
    }
    let executable = folder.join(format!("{EXECUTABLE}{EXE_SUFFIX}"));
    if !executable.exists() || !is_fresh(&folder)? {
        build_and_note(problem, &folder)?;
    }
    statics::look_in(last_build_in(&folder)?.sources)?;
    Ok(executable)
}

fn last_build_in(folder: &Path) -> Result<Build, String> {
    Ok(Build::read(folder.join(SOURCES)).ok_or("rustc has listed no sources")?)
}

fn is_fresh(folder: &Path) -> Result<bool, String> {
    let Ok(build) = last_build_in(folder) else {
        return Ok(false);
    };
    let noted = fs::read_to_string(folder.join(SETTINGS)).unwrap_or_default();
    Ok(build.is_as_noted() && noted == hash_of_the_settings(&build)?)
}

/// What a build depends on besides its sources: the variables that those read, the crates and the
/// profile. Cargo builds the launcher anew whenever the referee or any crate has changed, so the time
/// of that build stands for them all. It keeps a launcher for each profile that it has seen, so the
/// one that is running stands for the profile.
fn hash_of_the_settings(build: &Build) -> Result<String, String> {
    let values = Vec::from_iter(build.variables().iter().map(env::var_os));
    let launchers = builds_of("tests/commands.rs")?;
    let launcher_times = Vec::from_iter(launchers.iter().map(|launcher| launcher.time));
    let running = env::current_exe().and_then(fs::read).ok();
    Ok(hashed_name((values, launcher_times, running)))
}

/// It compiles again if a source changes while rustc runs.
fn build_and_note(problem: &Problem, folder: &Path) -> Result<(), String> {
    for _ in 0..MOST_ROUNDS {
        let start = SystemTime::now();
        compile(problem, folder)?;
        let build = last_build_in(folder)?;
        if !build.has_changed_since(start) {
            build.note_the_texts();
            return write(&folder.join(SETTINGS), hash_of_the_settings(&build)?);
        }
    }
    Err(ALWAYS_CHANGING.into())
}

fn compile(problem: &Problem, folder: &Path) -> Result<(), String> {
    let mut cargo = rustc_on_one_problem();
    cargo.env("ONE_PROBLEM", folder.join(ROOT));
    // These flags send the output to our folder, in place of cargo's. Cargo then has no build of
    // its own that it could take for fresh, so it runs rustc each time that we ask.
    cargo.arg("-o").arg(folder.join(EXECUTABLE)).arg("-Cextra-filename=");
    cargo.arg(format!("--remap-path-prefix={}=", project_root().display()));
    // Rustc warns that `-o` overrules cargo's folder. A `-Dwarnings` in `RUSTFLAGS` would undo this
    // flag, so the messages are also held back until a build has failed. To cap the lints would
    // silence those that are errors too, such as a literal that overflows its type.
    cargo.arg("-Awarnings");
    if console::colors_enabled_stderr() {
        cargo.env("CARGO_TERM_COLOR", "always");
    }
    let output = cargo.output().map_err(|error| format!("cannot run cargo: {error}"))?;
    if !output.status.success() {
        io::stderr().write_all(&output.stderr).ok();
        return Err(format!("{} does not compile", problem.file()));
    }
    Ok(())
}
