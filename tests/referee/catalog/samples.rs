//! Finds a problem's samples, and reads them as people save them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use super::files::is_backup;
use super::pairing::{pair_up, Pair, Unpaired};
use crate::judge::{decode, decode_exactly, Case};

const FORMS: &str = "a sample is x.in with x.out, or any two paths that differ only in the words \
    for input and answer, such as in/1.txt with out/1.txt, 1.dat with 1.ans, or I.1 with O.1";

/// So many files with no partner are named in one message.
const MOST_NAMED: usize = 40;

/// In a Kattis package these hold cases for its validators, and no tests.
const FOR_VALIDATORS: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];

/// A sample that is found but not yet read.
pub struct Sample {
    pub name: String,
    root: PathBuf,
    /// From the root, as messages name it.
    folder: String,
    pair: Result<Pair, Unpaired>,
}

/// In natural order, 2 before 10. Every file that may be data is part of one, so none is passed
/// over in silence.
pub fn samples_of(root: &Path, problem: &str) -> Vec<Sample> {
    let folder = format!("samples/{problem}");
    let mut samples = Vec::new();
    for (name, pair) in pair_up(&paths_in(&root.join(&folder))) {
        samples.push(Sample { name, root: root.into(), folder: folder.clone(), pair });
    }
    samples.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    samples
}

/// Names all the files that have no partner at once, or else the first sample that is in doubt.
pub fn check_pairs(samples: &[Sample]) -> Result<(), String> {
    let lone = samples.iter().filter(|sample| matches!(sample.pair, Err(Unpaired::Alone)));
    let lone = lone.collect_vec();
    if lone.len() < 2 {
        return samples.iter().try_for_each(|sample| sample.pair().map(drop));
    }
    let mut names = lone.iter().take(MOST_NAMED).map(|sample| &sample.name).join(", ");
    if lone.len() > MOST_NAMED {
        names += &format!(" and {} more", lone.len() - MOST_NAMED);
    }
    Err(format!("{} files in {} have no partner: {names}; {FORMS}", lone.len(), lone[0].folder))
}

fn holds_no_tests(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_beside = |other: &str| folder.with_file_name(other).is_dir();
    let is_in_a_package =
        folder.parent().is_some_and(|up| up.ends_with("data")) || is_beside("secret");
    // Kattis has no `valid_input`. Beside one, these are a user's own inputs and answers.
    let is_for_validators =
        FOR_VALIDATORS.contains(&&*name) && is_in_a_package && !is_beside("valid_input");
    name.starts_with('.') || is_backup(&name) || is_for_validators
}

fn paths_in(folder: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    let mut entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                if holds_no_tests(entry.path()) {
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
        let Pair { input, answer } = self.pair()?;
        let saved = self.bytes_of(input)?;
        let text = decode(&saved).replace("\r\n", "\n").replace('\r', "\n");
        let mut case = Case::new(saved, decode_exactly(&self.bytes_of(answer)?));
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
        Ok(format!("{}/{}", self.folder, self.pair()?.answer))
    }

    fn pair(&self) -> Result<&Pair, String> {
        let Self { folder, name, .. } = self;
        self.pair.as_ref().map_err(|unpaired| match unpaired {
            Unpaired::Alone => format!("{folder}/{name} has no partner: {FORMS}"),
            Unpaired::InDoubt(two_files) => format!("{folder} has {two_files}"),
        })
    }

    fn bytes_of(&self, file: &str) -> Result<Vec<u8>, String> {
        let path = format!("{}/{file}", self.folder);
        fs::read(self.root.join(&path)).map_err(|error| format!("cannot read {path}: {error}"))
    }
}
