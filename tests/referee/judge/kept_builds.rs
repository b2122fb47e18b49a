//! Keeps the builds of the last few failures, so that the `repeat:` line of a report still works.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::places::modified;

const MOST_KEPT: usize = 10;
/// A file of this name marks a build as kept. Any other build is in use, or has been abandoned.
const MARK: &str = ".kept";
/// A judge that is interrupted leaves its build behind with no mark.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// Marks the folder of one build, and removes the oldest of those beside it.
pub(super) fn keep(build: &Path) {
    fs::write(build.join(MARK), "").ok();
    let all_builds = build.parent().expect("a build lies among others");
    let mut removable: Vec<(_, PathBuf)> = Vec::new();
    for entry in fs::read_dir(all_builds).into_iter().flatten().flatten() {
        let folder = entry.path();
        if let Some(time) = modified(&folder.join(MARK)) {
            removable.push((time, folder));
        } else if let Some(time) = modified(&folder) {
            if time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER) {
                removable.push((time, folder));
            }
        }
    }
    removable.sort();
    for (_, folder) in removable.iter().rev().skip(MOST_KEPT) {
        fs::remove_dir_all(folder).ok();
    }
}
