//! Notices a run that floods a file.
//!
//! The system's own limit on a file's size will not do. It ends a program that adds one line to a
//! long log, and the runtimes of .NET and Erlang, which size their memory as a file.

use std::fs;
use std::path::Path;
#[cfg(unix)]
use std::{collections::HashMap, os::unix::fs::MetadataExt, path::PathBuf};

use walkdir::WalkDir;

use crate::judge::process::OUTPUT_BYTES;

/// For the folder that was empty when the run began.
pub(super) fn has_a_flooded_file(folder: &Path) -> bool {
    let entries = WalkDir::new(folder).into_iter().flatten();
    // On Windows an entry's own metadata lags behind a file that is still open.
    let mut files = entries.filter_map(|entry| fs::symlink_metadata(entry.path()).ok());
    files.any(|file| written_bytes(&file) > OUTPUT_BYTES as u64)
}

/// A file may be given a length with nothing written to it. Only Unix tells the two apart.
fn written_bytes(file: &fs::Metadata) -> u64 {
    #[cfg(unix)]
    return file.len().min(file.blocks() * 512);
    #[cfg(not(unix))]
    file.len()
}

/// The files that a run has been seen to write, anywhere. One may have been large before the run, so
/// only its growth counts.
#[cfg(unix)]
#[derive(Default)]
pub(super) struct WrittenFiles {
    /// The least size that each has been seen with, by its device and its inode.
    least_sizes: HashMap<(u64, u64), u64>,
}

#[cfg(unix)]
impl WrittenFiles {
    /// Looks at the files that are open for writing now, and says whether one has grown too much.
    pub fn has_one_grown_too_much(&mut self, open_files: Vec<PathBuf>) -> bool {
        for file in open_files.iter().flat_map(fs::metadata).filter(fs::Metadata::is_file) {
            let size = written_bytes(&file);
            let least = self.least_sizes.entry((file.dev(), file.ino())).or_insert(size);
            *least = size.min(*least);
            if size - *least > OUTPUT_BYTES as u64 {
                return true;
            }
        }
        false
    }
}
