//! Notices a build that was not made from the files that are on the disk now, and has it made again.
//!
//! Cargo builds anew only if a source's modification time is later than the last build. A file that
//! is moved, unzipped or copied with `cp -p` brings an old time with it, and cargo keeps the build
//! of the text that is gone. But beside each build rustc leaves a `.d` file that lists its sources,
//! whichever command asked for it. So the check needs no run of cargo unless it finds something.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File, Metadata};
use std::io::{BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::SystemTime;

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::cargo::{build_folder, executable, Profile};
use super::places::{hashed_name, root_at_compile_time, ROOT_VARIABLE};
use super::project_root;

/// `cargo test` has looked for itself, and sets this for the many commands that it runs.
pub const FRESH_VARIABLE: &str = "REFEREE_BUILDS_ARE_FRESH";

/// What one run of rustc made of files of the project.
struct Build {
    /// Its `.d` file.
    list: PathBuf,
    time: SystemTime,
    /// Most count from the project's root.
    sources: Vec<PathBuf>,
}

/// Returns if all is fresh. If not, it builds again, runs the new executable in place of this one,
/// and exits. `kind` and `name` tell cargo which that is, as in `--test samples`.
pub fn restart_if_stale(kind: &str, name: &str) -> Result<(), String> {
    // Nothing was built from the project of a self-test.
    if env::var_os(ROOT_VARIABLE).is_some() || env::var_os(FRESH_VARIABLE).is_some() {
        return Ok(());
    }
    let (root, folder) = (project_root(), build_folder()?);
    if fs::canonicalize(root).ok() != fs::canonicalize(root_at_compile_time()).ok() {
        builds_in(&folder).iter().try_for_each(Build::discard)?;
    } else if !discard_stale_builds(root, &folder)? {
        return Ok(());
    }
    let mut fresh = Command::new(executable(&[kind], name, Profile::Own)?);
    if discard_stale_builds(root, &folder)? {
        return Err("the sources seem to change after every build; is the clock right?".into());
    }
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

/// For a build in release mode that is about to be asked for.
pub fn discard_stale_release_builds() -> Result<(), String> {
    if env::var_os(ROOT_VARIABLE).is_none() {
        discard_stale_builds(project_root(), &build_folder()?.with_file_name("release"))?;
    }
    Ok(())
}

/// Says whether there were any. `folder` is that of a profile, such as `target/debug`.
pub fn discard_stale_builds(root: &Path, folder: &Path) -> Result<bool, String> {
    let mut stale = builds_in(folder);
    stale.retain(|build| build.is_stale(root));
    stale.iter().try_for_each(Build::discard)?;
    Ok(!stale.is_empty())
}

fn builds_in(folder: &Path) -> Vec<Build> {
    let may_hold_lists = |entry: &DirEntry| {
        !matches!(entry.file_name().to_str(), Some("incremental" | ".fingerprint" | "fingerprint"))
    };
    let entries = WalkDir::new(folder).into_iter().filter_entry(may_hold_lists).flatten();
    let lists = entries.filter(|entry| entry.path().extension() == Some("d".as_ref()));
    lists.filter_map(|list| Build::read(list.into_path())).collect()
}

impl Build {
    /// The list begins `<its own path>: src/bin/a.rs src/with\ space.rs`. It is `None` for a crate
    /// from outside the workspace, whose paths are whole.
    fn read(list: PathBuf) -> Option<Self> {
        let first_line = BufReader::new(File::open(&list).ok()?).lines().next()?.ok()?;
        let (_, paths) = first_line.split_once(".d: ")?;
        if !Path::new(paths).is_relative() {
            return None;
        }
        let paths = paths.replace("\\ ", "\0");
        let sources = Vec::from_iter(paths.split(' ').map(|path| path.replace('\0', " ").into()));
        Some(Self { time: modified(&list)?, list, sources })
    }

    /// It is out of date, and cargo does not know.
    fn is_stale(&self, root: &Path) -> bool {
        let sources = Vec::from_iter(self.sources.iter().map(|source| root.join(source)));
        let mut latest_arrival = None;
        for source in &sources {
            let Ok(metadata) = fs::metadata(source) else { return false };
            if metadata.modified().is_ok_and(|modified| modified > self.time) {
                return false; // Cargo sees that by itself, as it does a file that is gone.
            }
            latest_arrival = latest_arrival.max(last_change(&metadata));
        }
        let ways = sources.iter().flat_map(|source| source.ancestors());
        for path in ways.filter(|path| path.starts_with(root)).unique() {
            latest_arrival = latest_arrival.max(time_of_a_move(path));
        }
        latest_arrival > Some(self.time) || self.texts_have_changed(&sources)
    }

    /// Since this build was first seen. It is all that we can know where files have no time of
    /// arrival.
    fn texts_have_changed(&self, sources: &[PathBuf]) -> bool {
        let texts = Vec::from_iter(sources.iter().map(|source| fs::read(source).ok()));
        let (build, texts) = (hashed_name(self.time), hashed_name(texts));
        let note = self.list.with_extension("seen");
        match fs::read_to_string(&note).unwrap_or_default().split_once(' ') {
            Some((seen_build, seen_texts)) if seen_build == build => seen_texts != texts,
            _ => {
                fs::write(note, format!("{build} {texts}")).ok();
                false
            }
        }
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

pub(super) fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
}

/// When a link or a folder on the way to a source was put there, if that is its last change. A
/// folder also changes whenever a file in it comes or goes, but then both of its times do.
fn time_of_a_move(path: &Path) -> Option<SystemTime> {
    let metadata = fs::symlink_metadata(path).ok()?;
    let changed = last_change(&metadata)?;
    (metadata.is_symlink() || changed != metadata.modified().ok()?).then_some(changed)
}

/// Unix notes every change to a file, a move too, and lets no program set that time back.
#[cfg(unix)]
fn last_change(metadata: &Metadata) -> Option<SystemTime> {
    use std::{os::unix::fs::MetadataExt, time::Duration};
    let seconds = metadata.ctime().try_into().ok()?;
    Some(SystemTime::UNIX_EPOCH + Duration::new(seconds, metadata.ctime_nsec() as u32))
}

#[cfg(not(unix))]
fn last_change(_: &Metadata) -> Option<SystemTime> {
    None
}
