//! Finds a problem's samples, and reads them as people save them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use super::files::is_litter;
use super::pairing::{pair_up, Pair};
use crate::judge::{decode, Case};

/// A sample that is found but not yet read.
pub struct Sample {
    pub name: String,
    root: PathBuf,
    /// From the root, as messages name it.
    folder: String,
    pair: Result<Pair, String>,
}

/// In natural order, 2 before 10. Every file that may be data is part of one, so none is passed
/// over in silence.
pub fn samples_of(root: &Path, problem: &str) -> Vec<Sample> {
    let folder = format!("samples/{problem}");
    let mut samples = Vec::new();
    for (name, pair) in pair_up(&folder, &paths_in(&root.join(&folder))) {
        samples.push(Sample { name, root: root.into(), folder: folder.clone(), pair });
    }
    samples.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    samples
}

fn paths_in(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    let mut entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                if is_litter(&entry.file_name().to_string_lossy()) {
                    entries.skip_current_dir();
                }
                continue;
            }
            Ok(entry) => entry.into_path(),
            // A broken link counts as a file, so that it fails by name.
            Err(error) => error.path().unwrap_or(folder).to_owned(),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // These two are what macOS and Emacs put beside a file, under its very name.
        if path != folder && !name.starts_with("._") && !name.starts_with(".#") {
            let parts = path.strip_prefix(folder).unwrap().iter();
            paths.push(parts.map(|part| part.to_string_lossy()).join("/"));
        }
    }
    paths.sort();
    paths
}

impl Sample {
    /// The case, or what is wrong with the sample.
    pub fn read(&self) -> Result<Case, String> {
        let Pair { input, answer } = self.pair.as_ref()?;
        let saved = self.bytes_of(input)?;
        let text = decode(&saved).replace("\r\n", "\n").replace('\r', "\n");
        let mut case = Case::new(saved, decode(&self.bytes_of(answer)?));
        case.name = self.name.clone();
        // What is not text in our encodings may mean something to the program as it is.
        if text.as_bytes() == case.input || text.contains(char::REPLACEMENT_CHARACTER) {
            case.file = Some(self.root.join(&self.folder).join(input));
        } else {
            case.input = text.into_bytes();
        }
        Ok(case)
    }

    /// From the root.
    pub fn answer_path(&self) -> Result<String, String> {
        Ok(format!("{}/{}", self.folder, self.pair.as_ref()?.answer))
    }

    fn bytes_of(&self, file: &str) -> Result<Vec<u8>, String> {
        let path = format!("{}/{file}", self.folder);
        fs::read(self.root.join(&path)).map_err(|error| format!("cannot read {path}: {error}"))
    }
}
