//! Finds the binaries and the problem files on disk, at run time.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Every name that has a binary, a file in `tests/problems` or a folder of samples.
pub fn problem_names(root: &Path) -> BTreeSet<String> {
    let mut names = entries(&root.join("samples"));
    names.extend(binary_names(root));
    names.extend(problem_file_names(root));
    names
}

/// Of `src/bin/x.rs` and `src/bin/x/main.rs`, which cargo builds unasked.
pub fn binary_names(root: &Path) -> BTreeSet<String> {
    let folder = root.join("src/bin");
    let mut names = BTreeSet::new();
    for entry in entries(&folder) {
        if let Some(name) = entry.strip_suffix(".rs") {
            names.insert(name.to_owned());
        } else if folder.join(&entry).join("main.rs").exists() {
            names.insert(entry);
        }
    }
    names
}

pub fn problem_file_names(root: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for entry in entries(&root.join("tests/problems")) {
        if let Some(name) = entry.strip_suffix(".rs") {
            names.insert(name.to_owned());
        }
    }
    names.remove("mod");
    names
}

/// Notes, and what editors and systems leave in a folder.
pub(super) fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    name.starts_with(['.', '#'])
        || ["~", ".bak", ".orig", ".swp", ".tmp", ".md"].iter().any(|end| name.ends_with(end))
        || unnumbered.ends_with(".save")
        || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
}

/// All but the litter. A folder that is not there has none.
fn entries(folder: &Path) -> BTreeSet<String> {
    let Ok(entries) = fs::read_dir(folder) else {
        return BTreeSet::new();
    };
    let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| !is_litter(name)).collect()
}
