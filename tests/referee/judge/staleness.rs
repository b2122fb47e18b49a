//! Notices a build that was not made from the files that are on the disk now, and has it made again.
//!
//! Cargo builds anew only if a source's modification time is later than the last build. A file that
//! is moved, unzipped or copied with `cp -p` brings an old time with it, and cargo keeps the build
//! of the text that is gone.
//!
//! Beside each build rustc leaves a `.d` file that lists its sources. We put a note of their texts
//! there too, and **a build is good for as long as its sources have the noted texts.** A build that
//! we ask for is noted at once. One that cargo made without us is noted when we first see it, unless
//! a source may have been put in place since.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::cargo::{build_folder, check_that_the_library_builds, executable, Executable, Profile};
use super::places::{hashed_name, is_a_test_project, modified, root_at_compile_time};
use super::{project_root, NotBuilt};

/// `cargo test` has looked for itself, and sets this for the many commands that it runs.
pub const FRESH_VARIABLE: &str = "REFEREE_BUILDS_ARE_FRESH";

/// So often cargo is asked, if each time a source is saved while it runs.
const MOST_ROUNDS: usize = 4;
/// A file's time comes from a coarser clock than ours.
const FILE_CLOCK_LAG: Duration = Duration::from_millis(20);
const ALWAYS_CHANGING: &str = "the sources seem to change after every build; is the clock right?";

/// What one run of rustc made of files of the project.
struct Build {
    /// Its `.d` file.
    list: PathBuf,
    time: SystemTime,
    sources: Vec<PathBuf>,
}

/// Returns if all is fresh. If not, it builds again, runs the new executable in place of this one,
/// and exits. `kind` and `name` tell cargo which executable that is, as in `--test samples`.
pub(crate) fn restart_if_stale(kind: &str, name: &str) -> Result<(), String> {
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
    let may_have_missed_a_save = kind != "--example" && !all_are_noted(Profile::Own)?;
    let was_stale = discard_stale_builds(Profile::Own)? || is_from_elsewhere;
    if !was_stale && !may_have_missed_a_save {
        return Ok(());
    }
    let built = match noted_executable(kind, name, Profile::Own) {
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
    fresh.args(env::args_os().skip(1));
    for (variable, _) in env::vars_os() {
        // Such a path may be a copy of what was discarded.
        if variable.to_string_lossy().starts_with("CARGO_BIN_EXE_") {
            fresh.env_remove(variable);
        }
    }
    let status = fresh.status().map_err(|error| format!("cannot start anew: {error}"))?;
    process::exit(status.code().ok_or(format!("the run ended with {status}"))?)
}

/// Has cargo build one binary, from the texts that are on the disk now.
pub(crate) fn fresh_binary(name: &str, profile: Profile) -> Result<PathBuf, NotBuilt> {
    discard_stale_builds(profile)?;
    let built = noted_executable("--bin", name, profile);
    if built.is_err() {
        check_that_the_library_builds(profile)?;
    }
    Ok(built?.path)
}

/// Has cargo build an executable, and notes the texts of all that it compiled. Call it only once
/// the stale builds are discarded, since it trusts every build that has no note yet.
fn noted_executable(kind: &str, name: &str, profile: Profile) -> Result<Executable, NotBuilt> {
    let mut took_compiling = false;
    for _ in 0..MOST_ROUNDS {
        let start = SystemTime::now();
        let built = executable(&[kind], name, profile);
        let builds = all_builds(profile)?;
        for build in &builds {
            if build.looks_fresh_to_cargo() && build.noted_texts().is_none() {
                build.note_the_texts();
            }
        }
        let built = built?;
        took_compiling |= built.took_compiling;
        // This cargo too may have missed a file that was saved while it ran.
        let meanwhile = start - FILE_CLOCK_LAG..SystemTime::now();
        let sources = builds.iter().flat_map(|build| &build.sources);
        if !sources.filter_map(|source| modified(source)).any(|time| meanwhile.contains(&time)) {
            return Ok(Executable { took_compiling, ..built });
        }
    }
    Err(NotBuilt::NotRun(ALWAYS_CHANGING.into()))
}

/// Whether every build has a note, and its sources still have the noted texts.
fn all_are_noted(profile: Profile) -> Result<bool, String> {
    Ok(all_builds(profile)?.iter().all(|build| build.noted_texts() == Some(build.texts())))
}

/// Says whether there were any.
fn discard_stale_builds(profile: Profile) -> Result<bool, String> {
    let mut stale = builds(profile)?;
    stale.retain(Build::is_stale);
    stale.iter().try_for_each(Build::discard)?;
    Ok(!stale.is_empty())
}

/// Those that cargo would keep.
fn builds(profile: Profile) -> Result<Vec<Build>, String> {
    Ok(all_builds(profile)?.into_iter().filter(Build::looks_fresh_to_cargo).collect())
}

fn all_builds(profile: Profile) -> Result<Vec<Build>, String> {
    let may_hold_lists = |entry: &DirEntry| {
        !matches!(entry.file_name().to_str(), Some("incremental" | ".fingerprint" | "fingerprint"))
    };
    let entries = WalkDir::new(build_folder(profile)?).into_iter().filter_entry(may_hold_lists);
    let lists = entries.flatten().filter(|entry| entry.path().extension() == Some("d".as_ref()));
    Ok(lists.filter_map(|list| Build::read(list.into_path())).collect())
}

impl Build {
    /// The list has a line `<its own path>: src/bin/a.rs src/with\ space.rs`, which is not the first
    /// in every version of Rust. It is `None` for a crate from outside the workspace, whose paths are
    /// whole.
    fn read(list: PathBuf) -> Option<Self> {
        let mut lines = BufReader::new(File::open(&list).ok()?).lines().map_while(Result::ok);
        let paths = lines.find_map(|line| Some(line.split_once(".d: ")?.1.to_owned()))?;
        if !Path::new(&paths).is_relative() {
            return None;
        }
        let mut sources = Vec::new();
        for path in paths.replace("\\ ", "\0").split(' ') {
            sources.push(project_root().join(path.replace('\0', " ")));
        }
        Some(Self { time: modified(&list)?, list, sources })
    }

    fn looks_fresh_to_cargo(&self) -> bool {
        self.sources.iter().all(|source| modified(source).is_some_and(|time| time <= self.time))
    }

    fn is_stale(&self) -> bool {
        if let Some(noted) = self.noted_texts() {
            return noted != self.texts();
        }
        if self.may_have_other_sources() {
            return true;
        }
        self.note_the_texts();
        false
    }

    /// Whether a source, or a folder on the way to one, has changed since the build. A link is not
    /// followed, but doubted. A folder that holds the build too would have been moved with it.
    fn may_have_other_sources(&self) -> bool {
        let ways = self.sources.iter().flat_map(|source| source.ancestors()).unique();
        let mut ways = ways.filter(|path| path.starts_with(project_root()));
        ways.any(|path| !self.list.starts_with(path) && may_have_changed(path, self.time))
    }

    fn texts(&self) -> String {
        hashed_name(Vec::from_iter(self.sources.iter().map(|source| fs::read(source).ok())))
    }

    fn note_file(&self) -> PathBuf {
        self.list.with_extension("seen")
    }

    /// `None` if there is no note, or only one of an earlier build.
    fn noted_texts(&self) -> Option<String> {
        let note = fs::read_to_string(self.note_file()).ok()?;
        let (build, texts) = note.split_once(' ')?;
        (build == hashed_name(self.time)).then(|| texts.to_owned())
    }

    fn note_the_texts(&self) {
        fs::write(self.note_file(), format!("{} {}", hashed_name(self.time), self.texts())).ok();
    }

    /// Cargo builds again what it misses.
    fn discard(&self) -> Result<(), String> {
        let stem = self.list.file_stem().unwrap_or_default().to_string_lossy();
        let (program, library) = (format!("{stem}{EXE_SUFFIX}"), format!("lib{stem}"));
        for name in [program, format!("{library}.rlib"), format!("{library}.rmeta")] {
            remove(&self.list.with_file_name(name))?;
        }
        remove(&self.list)
    }
}

fn remove(file: &Path) -> Result<(), String> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(format!(
            "{file:?} is out of date, and cannot be removed: {error}; run `cargo clean`"
        )),
        _ => Ok(()),
    }
}

/// Unix notes every change to a file or a folder, a move too, and lets no program set that time back.
#[cfg(unix)]
fn may_have_changed(path: &Path, since: SystemTime) -> bool {
    use std::os::unix::fs::MetadataExt;
    let Ok(metadata) = fs::symlink_metadata(path) else { return true };
    let changed = Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32);
    metadata.is_symlink() || SystemTime::UNIX_EPOCH + changed > since
}

#[cfg(not(unix))]
fn may_have_changed(_: &Path, _: SystemTime) -> bool {
    false
}
