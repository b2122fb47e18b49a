//! Notices a build that was not made from the files that are on the disk now, and has it made again.
//!
//! Cargo builds anew only if a source's modification time is later than the last build. A file that
//! is moved, unzipped or copied with `cp -p` brings an old time with it, and cargo keeps the build
//! of the text that is gone.
//!
//! So we note the texts of each build, as `noted_build.rs` describes. A build that we ask for is
//! noted at once. One that cargo made without us is noted when we first see it.

use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use super::ask_cargo::{check_that_the_library_builds, executable, Executable, WITH_NO_LIST};
use super::{find::all_builds, Build, Profile};
use crate::judge::places::{is_a_test_project, root_at_compile_time};
use crate::judge::{hand_over_to, project_root, NotBuilt};

/// We set this variable when we start an executable that was just built, so that it does not look for
/// stale builds a second time.
pub const FRESH_VARIABLE: &str = "REFEREE_BUILDS_ARE_FRESH";

/// Cargo is asked at most this many times, if each time a source changes while it runs.
pub(crate) const MOST_ROUNDS: usize = 4;
pub(crate) const ALWAYS_CHANGING: &str =
    "the sources seem to change after every build; is the clock right?";

/// The three executables that cargo starts for the user.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EntryPoint {
    Tests,
    Benchmark,
    Commands,
}

impl EntryPoint {
    fn build(self) -> Result<Executable, NotBuilt> {
        let (flags, name) = match self {
            Self::Tests => (vec!["--test"], "samples"),
            Self::Benchmark => (vec!["--bench"], "speed"),
            Self::Commands => ([&WITH_NO_LIST[..], &["--example"]].concat(), "commands"),
        };
        noted_executable(&flags, name, Profile::Own)
    }
}

/// Returns if all is fresh. If not, it builds again, and runs the new executable in place of
/// this one.
pub(crate) fn restart_if_stale(entry_point: EntryPoint) -> Result<(), String> {
    if env::var_os(FRESH_VARIABLE).is_some() {
        return Ok(());
    }
    let is_from_elsewhere = !is_a_test_project()
        && fs::canonicalize(project_root()).ok() != fs::canonicalize(root_at_compile_time()).ok();
    if is_from_elsewhere {
        builds(Profile::Own)?.iter().try_for_each(Build::discard)?;
    }
    // Cargo decided what to build before it began. A solution may have been saved since, while it
    // compiled something else. The commands build a solution later, so they need not ask.
    let may_have_missed_a_save =
        entry_point != EntryPoint::Commands && !all_are_noted(Profile::Own)?;
    let was_stale = discard_stale_builds(Profile::Own)? || is_from_elsewhere;
    if !was_stale && !may_have_missed_a_save {
        return Ok(());
    }
    let built = match entry_point.build() {
        Ok(built) => built,
        // Windows lets no linker replace an executable that is running.
        Err(_) if cfg!(windows) => {
            return Err("the build was older than its sources; run the command again".into());
        }
        Err(not_built) => return Err(not_built.into()),
    };
    if !was_stale && !built.took_compiling {
        return Ok(());
    }
    if discard_stale_builds(Profile::Own)? {
        return Err(ALWAYS_CHANGING.into());
    }
    let mut fresh = Command::new(built.path);
    fresh.env(FRESH_VARIABLE, "1");
    for (variable, _) in env::vars_os() {
        // These name copies of the binaries, which may be stale. Without them we ask cargo anew.
        if variable.to_string_lossy().starts_with("CARGO_BIN_EXE_") {
            fresh.env_remove(variable);
        }
    }
    Err(hand_over_to(fresh))
}

/// Has cargo build one binary, from the texts that are on the disk now.
pub(crate) fn fresh_binary(name: &str, profile: Profile) -> Result<PathBuf, NotBuilt> {
    discard_stale_builds(profile)?;
    let built = noted_executable(&["--bin"], name, profile);
    if built.is_err() {
        check_that_the_library_builds(profile)?;
    }
    Ok(built?.path)
}

/// Has cargo build an executable, and notes the texts of all that it compiled. Call it only once
/// the stale builds are discarded, since it trusts every build that has no note yet.
fn noted_executable(flags: &[&str], name: &str, profile: Profile) -> Result<Executable, NotBuilt> {
    let mut took_compiling = false;
    for _ in 0..MOST_ROUNDS {
        let start = SystemTime::now();
        let built = executable(flags, name, profile);
        let mut may_have_missed_a_change = false;
        for build in all_builds(profile)? {
            if build.has_changed_since(start) && !build.is_as_noted() {
                build.discard()?;
                may_have_missed_a_change = true;
            } else if build.looks_fresh_to_cargo() && !build.has_a_note() {
                build.note_the_texts();
            }
        }
        let built = built?;
        took_compiling |= built.took_compiling;
        if !may_have_missed_a_change {
            return Ok(Executable { took_compiling, ..built });
        }
    }
    Err(NotBuilt::NotRun(ALWAYS_CHANGING.into()))
}

/// Whether every build has a note, and its sources still have the noted texts.
fn all_are_noted(profile: Profile) -> Result<bool, String> {
    Ok(all_builds(profile)?.iter().all(Build::is_as_noted))
}

/// Returns whether there were any stale builds.
fn discard_stale_builds(profile: Profile) -> Result<bool, String> {
    let mut stale = builds(profile)?;
    stale.retain(Build::is_stale);
    stale.iter().try_for_each(Build::discard)?;
    Ok(!stale.is_empty())
}

/// The builds that cargo would keep, going by the times of their sources.
fn builds(profile: Profile) -> Result<Vec<Build>, String> {
    Ok(all_builds(profile)?.into_iter().filter(Build::looks_fresh_to_cargo).collect())
}
