//! Finds the binaries and the problem files on disk, at run time.

use std::collections::BTreeSet;
use std::path::Path;

use crate::judge::{names_in, project_root, read};
use crate::kit::registry::offers;

/// Every name that has a binary, a folder of samples or a problem file. A folder in `tests/problems`
/// that has none of the first two is taken for shared code, unless an `offer!` in it is linked in.
pub fn problem_names(root: &Path) -> BTreeSet<String> {
    let samples = root.join("samples");
    let mut names = entries(&samples);
    names.retain(|name| !samples.join(name).is_file());
    names.extend(binary_names(root));
    for name in module_names(root) {
        let is_a_plain_file = root.join(format!("tests/problems/{name}.rs")).is_file();
        if is_a_plain_file || !offers("problems", &name).is_empty() {
            names.insert(name);
        }
    }
    names
}

/// The `x` of each `src/bin/x.rs` and `src/bin/x/main.rs`, which cargo builds with no list.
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

/// The source of a problem's binary, from the root.
pub(crate) fn solution_path(problem: &str) -> String {
    let in_a_folder = format!("src/bin/{problem}/main.rs");
    if project_root().join(&in_a_folder).exists() {
        return in_a_folder;
    }
    format!("src/bin/{problem}.rs")
}

pub fn solution(problem: &str) -> Result<String, String> {
    read(&solution_path(problem))
}

/// The file of a module in `tests/problems`, from that folder: `x.rs`, or else `x/mod.rs` if only a
/// folder is there.
pub(crate) fn module_file(name: &str) -> String {
    let folder = project_root().join("tests/problems");
    let plain = format!("{name}.rs");
    if !folder.join(&plain).exists() && folder.join(name).is_dir() {
        return format!("{name}/mod.rs");
    }
    plain
}

/// The `x` of each file `tests/problems/x.rs`, and of each folder `tests/problems/x`.
pub(crate) fn module_names(root: &Path) -> BTreeSet<String> {
    let folder = root.join("tests/problems");
    let mut names = BTreeSet::new();
    for entry in entries(&folder) {
        if let Some(name) = entry.strip_suffix(".rs") {
            names.insert(name.to_owned());
        } else if folder.join(&entry).is_dir() {
            names.insert(entry);
        }
    }
    names.remove("mod");
    names
}

/// Whether a name is that of a note, or of something that an editor or a system leaves in a folder.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#']) || is_backup(name) || is_a_note(name)
}

/// A copy that an editor or a system keeps of a file or a folder.
pub(super) fn is_backup(name: &str) -> bool {
    let name = name.to_lowercase();
    let endings = ["~", ".bak", ".orig", ".swp", ".swo", "-swp", ".tmp"];
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    endings.iter().any(|ending| name.ends_with(ending))
        || unnumbered.ends_with(".save")
        || (name.starts_with(['.', '#']) && name.ends_with('#'))
        || name == "__macosx"
}

pub(super) fn is_a_note(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".md") || ["thumbs.db", "desktop.ini"].contains(&name.as_str())
}

/// The names in a folder, without the litter.
fn entries(folder: &Path) -> BTreeSet<String> {
    names_in(folder).into_iter().filter(|name| !is_litter(name)).collect()
}
