//! Notices a run that floods a file.
//!
//! The system's own limit on a file's size will not do. It ends a program that adds one line to a
//! long log, and the runtimes of .NET and Erlang, which size their memory as a file.

use std::fs;
use std::path::Path;
#[cfg(unix)]
use std::{collections::HashMap, path::PathBuf};

use walkdir::WalkDir;

use crate::judge::process::OUTPUT_BYTES;

/// For the folder that was empty when the run began.
pub(super) fn has_a_flooded_file(folder: &Path) -> bool {
    let entries = WalkDir::new(folder).into_iter().flatten();
    // On Windows an entry's own metadata lags behind a file that is still open.
    let mut files = entries.filter_map(|entry| fs::symlink_metadata(entry.path()).ok());
    files.any(|file| file.len() > OUTPUT_BYTES as u64)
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
    pub fn show_a_flood(&mut self, open_files: Vec<PathBuf>) -> bool {
        use std::os::unix::fs::MetadataExt;
        const BYTES_IN_A_BLOCK: u64 = 512;
        for file in open_files.iter().flat_map(fs::metadata).filter(fs::Metadata::is_file) {
            // A file may be given a length with nothing written to it.
            let size = file.len().min(file.blocks() * BYTES_IN_A_BLOCK);
            let least = self.least_sizes.entry((file.dev(), file.ino())).or_insert(size);
            *least = size.min(*least);
            if size - *least > OUTPUT_BYTES as u64 {
                return true;
            }
        }
        false
    }
}
