//! Finds the binaries, the problem files and the samples on disk, at run time.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::judge::Case;

/// Every name that has a binary, a file in `tests/problems` or a folder of samples.
pub fn problems(root: &Path) -> BTreeSet<String> {
    &(&binaries(root) | &problem_files(root)) | &entries(&root.join("samples"))
}

/// The names of `src/bin/x.rs` and `src/bin/x/main.rs`, which cargo builds unasked.
pub fn binaries(root: &Path) -> BTreeSet<String> {
    let folder = root.join("src/bin");
    let binary = |entry: String| match entry.strip_suffix(".rs") {
        Some(name) => Some(name.to_owned()),
        None => folder.join(&entry).join("main.rs").exists().then_some(entry),
    };
    entries(&folder).into_iter().filter_map(binary).collect()
}

pub fn problem_files(root: &Path) -> BTreeSet<String> {
    let files = entries(&root.join("tests/problems"));
    files
        .iter()
        .filter_map(|file| file.strip_suffix(".rs"))
        .filter(|&name| name != "mod")
        .map(String::from)
        .collect()
}

/// The name of a sample, and the sample or what is wrong with it.
pub type Found = (String, Result<Case, String>);

pub fn samples(root: &Path, problem: &str) -> Vec<Found> {
    let folder = root.join("samples").join(problem);
    let fault = |name: &str, message| (name.to_owned(), Err(message));
    if !binaries(root).contains(problem) {
        return vec![fault("no_binary", format!("{problem} has no src/bin/{problem}.rs"))];
    }
    let read = |file: String| {
        fs::read(folder.join(&file)).map_err(|error| format!("samples/{problem}/{file}: {error}"))
    };
    let load = |name: &str| {
        let (input, answer) = (read(format!("{name}.in"))?, read(format!("{name}.out"))?);
        let file = Some(folder.join(format!("{name}.in")));
        Ok(Case { name: name.into(), file, ..Case::new(input, String::from_utf8_lossy(&answer)) })
    };
    let mut found: Vec<Found> = Vec::new();
    for file in entries(&folder) {
        match file.rsplit_once('.') {
            Some((name, "in" | "out")) if found.iter().any(|(seen, _)| seen == name) => {}
            Some((name, "in" | "out")) => found.push((name.to_owned(), load(name))),
            _ => found
                .push(fault(&file, format!("samples/{problem}/{file} is neither .in nor .out"))),
        }
    }
    if found.is_empty() {
        found.push(fault(
            "no_samples",
            format!("src/bin/{problem}.rs has no samples in samples/{problem}"),
        ));
    }
    found
}

/// The names in a folder, without notes and without what editors and systems leave there.
fn entries(folder: &Path) -> BTreeSet<String> {
    let is_litter = |name: &str| {
        name.starts_with(['.', '#'])
            || ["~", ".bak", ".orig", ".swp", ".tmp", ".md"].iter().any(|end| name.ends_with(end))
            || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.to_lowercase().as_str())
    };
    let entries =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().file_name());
    entries
        .map(|name| name.to_string_lossy().into_owned())
        .filter(|name| !is_litter(name))
        .collect()
}
