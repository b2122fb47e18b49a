//! One run of rustc on files of the project, and whether those files still have the same texts.
//!
//! Beside each build rustc leaves a `.d` file that lists its sources. We put a note of their texts
//! there too, and **a build is good for as long as its sources have the noted texts.**

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use itertools::Itertools;

use crate::judge::places::{hashed_name, modified};
use crate::judge::project_root;

/// Files get their times from a coarser clock than `SystemTime::now`, which may lag by this much.
const FILE_CLOCK_LAG: Duration = Duration::from_millis(20);

pub(crate) struct Build {
    /// Its `.d` file.
    list: PathBuf,
    pub time: SystemTime,
    /// The first is the one in which the crate begins.
    pub sources: Vec<PathBuf>,
}

impl Build {
    /// `None` for a crate from outside the workspace. Rustc lists the sources of such a crate by
    /// absolute paths, and ours by relative ones.
    pub fn read(list: PathBuf) -> Option<Self> {
        let sources = listed_sources(&list)?;
        if !sources.first()?.is_relative() {
            return None;
        }
        let sources = sources.iter().map(|source| project_root().join(source)).collect();
        Some(Self { time: modified(&list)?, list, sources })
    }

    pub fn looks_fresh_to_cargo(&self) -> bool {
        self.sources.iter().all(|source| modified(source).is_some_and(|time| time <= self.time))
    }

    pub fn has_a_note(&self) -> bool {
        self.noted_texts().is_some()
    }

    pub fn is_as_noted(&self) -> bool {
        self.noted_texts() == Some(self.texts())
    }

    /// Whether a source was saved, or put in place, after a compiler began at `start`. That compiler
    /// may have read an earlier text.
    pub fn has_changed_since(&self, start: SystemTime) -> bool {
        let meanwhile = start - FILE_CLOCK_LAG..SystemTime::now();
        let is_meanwhile = |metadata: io::Result<Metadata>| {
            metadata.is_ok_and(|metadata| meanwhile.contains(&changed_at(&metadata)))
        };
        self.paths_to_the_sources().any(|path| {
            is_meanwhile(fs::symlink_metadata(path)) || is_meanwhile(fs::metadata(path))
        })
    }

    /// A build with no note gets one here, unless a source may have been put in place since.
    pub fn is_stale(&self) -> bool {
        if let Some(noted) = self.noted_texts() {
            return noted != self.texts();
        }
        if self.may_have_other_sources() {
            return true;
        }
        self.note_the_texts();
        false
    }

    /// Whether a source may have been put in place since the build. The time of a link does not show
    /// where it led then, so any link counts as a change. Windows notes no time of a move.
    fn may_have_other_sources(&self) -> bool {
        let may_have_changed = |path| match fs::symlink_metadata(path) {
            Ok(metadata) => metadata.is_symlink() || changed_at(&metadata) > self.time,
            Err(_) => true,
        };
        cfg!(unix) && self.paths_to_the_sources().any(may_have_changed)
    }

    /// The paths whose times show that a source was replaced: the source itself, and each folder
    /// above it, since a user may swap a whole folder.
    ///
    /// A folder that also holds the build is left out, since to swap it would swap the build too.
    /// A source that we ourselves write beside the build is left out as well.
    fn paths_to_the_sources(&self) -> impl Iterator<Item = &Path> {
        let sources = self.sources.iter().filter(|source| source.parent() != self.list.parent());
        let paths = sources.flat_map(|source| source.ancestors()).unique();
        paths.filter(|path| path.starts_with(project_root()) && !self.list.starts_with(path))
    }

    /// The environment variables that the sources read, by `env!` or `option_env!`.
    pub fn variables(&self) -> Vec<String> {
        let list = fs::read_to_string(&self.list).unwrap_or_default();
        let settings = list.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
        settings.map(|setting| setting.split('=').next().unwrap_or(setting).to_owned()).collect()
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

    pub fn note_the_texts(&self) {
        fs::write(self.note_file(), format!("{} {}", hashed_name(self.time), self.texts())).ok();
    }

    /// Deletes the build's files, so that cargo builds them again.
    pub fn discard(&self) -> Result<(), String> {
        let stem = self.list.file_stem().unwrap_or_default().to_string_lossy();
        let (program, library) = (format!("{stem}{EXE_SUFFIX}"), format!("lib{stem}"));
        for name in [program, format!("{library}.rlib"), format!("{library}.rmeta")] {
            remove(&self.list.with_file_name(name))?;
        }
        remove(&self.list)
    }
}

/// A `.d` file has a line `<its own path>: src/bin/a.rs src/with\ space.rs`, which is not the first
/// in every version of Rust.
pub(crate) fn listed_sources(list: &Path) -> Option<Vec<PathBuf>> {
    let mut lines = BufReader::new(File::open(list).ok()?).lines().map_while(Result::ok);
    let paths = lines.find_map(|line| Some(line.split_once(".d: ")?.1.replace("\\ ", "\0")))?;
    Some(paths.split(' ').map(|path| path.replace('\0', " ").into()).collect())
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
fn changed_at(metadata: &Metadata) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    let seconds = metadata.ctime().max(0) as u64;
    SystemTime::UNIX_EPOCH + Duration::new(seconds, metadata.ctime_nsec() as u32)
}

/// A file that is moved keeps its time, but the folder that it is moved to gets a new one.
#[cfg(not(unix))]
fn changed_at(metadata: &Metadata) -> SystemTime {
    metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH)
}
