//! Finds the binaries, the problem files and the samples on disk, at run time.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use simple_games::decode;

use crate::judge::Case;

/// Every name that has a binary, a file in `tests/problems` or a folder of samples.
pub fn problems(root: &Path) -> BTreeSet<String> {
    let folders = entries(&root.join("samples")).filter(|name| !is_litter(name));
    binaries(root).into_iter().chain(problem_files(root)).chain(folders).collect()
}

/// The names of `src/bin/x.rs` and `src/bin/x/main.rs`, which cargo builds unasked.
pub fn binaries(root: &Path) -> BTreeSet<String> {
    let folder = root.join("src/bin");
    let binary = |entry: String| match entry.strip_suffix(".rs") {
        Some(name) => Some(name.to_owned()),
        None => folder.join(&entry).join("main.rs").exists().then_some(entry),
    };
    entries(&folder).filter(|name| !is_litter(name)).filter_map(binary).collect()
}

pub fn problem_files(root: &Path) -> BTreeSet<String> {
    let files = entries(&root.join("tests/problems")).filter(|it| !is_litter(it) && it != "mod.rs");
    files.filter_map(|file| Some(file.strip_suffix(".rs")?.to_owned())).collect()
}

/// A sample that is found but not yet read.
pub struct Sample {
    pub name: String,
    root: PathBuf,
    /// From the root, as messages name it.
    folder: String,
    files: Result<SampleFiles, String>,
}

impl Sample {
    /// The case, or what is wrong with the sample.
    pub fn read(self) -> Result<Case, String> {
        load(&self.root, &self.folder, self.name, self.files?)
    }
}

#[derive(Default)]
struct SampleFiles {
    inputs: Vec<String>,
    answers: Vec<String>,
}

pub fn samples(root: &Path, problem: &str) -> Vec<Sample> {
    let folder = format!("samples/{problem}");
    let sample = |name, files| Sample { name, root: root.into(), folder: folder.clone(), files };
    let fault = |name: &str, message| vec![sample(name.to_owned(), Err(message))];
    if !binaries(root).contains(problem) {
        return fault("no_binary", format!("{problem} has no src/bin/{problem}.rs"));
    }
    let found = by_name(&root.join(&folder));
    if found.is_empty() {
        return fault("no_samples", format!("src/bin/{problem}.rs has no samples in {folder}"));
    }
    found.into_iter().map(|(name, files)| sample(name, Ok(files))).collect()
}

/// A file that is neither a sample nor litter gets an entry too, with nothing in it.
fn by_name(folder: &Path) -> BTreeMap<String, SampleFiles> {
    let (mut samples, mut others) = (BTreeMap::<_, SampleFiles>::new(), Vec::new());
    // These two are what macOS and Emacs put beside a file, under its very name.
    for file in entries(folder).filter(|file| !file.starts_with("._") && !file.starts_with(".#")) {
        let (name, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
        match extension.to_ascii_lowercase().as_str() {
            "in" => samples.entry(name.to_owned()).or_default().inputs.push(file),
            "out" | "ans" | "a" => samples.entry(name.to_owned()).or_default().answers.push(file),
            _ => others.push(file),
        }
    }
    for file in others {
        match samples.get_mut(&file) {
            Some(sample) => sample.inputs.push(file), // Polygon's inputs have no extension.
            None if is_litter(&file) => {}
            None => drop(samples.insert(file, SampleFiles::default())),
        }
    }
    samples
}

fn load(root: &Path, folder: &str, name: String, files: SampleFiles) -> Result<Case, String> {
    let (input, answer) = match (&files.inputs[..], &files.answers[..]) {
        ([input], [answer]) => (input, answer),
        ([], []) => {
            return Err(format!("{folder}/{name} is neither an input with an answer nor an answer"))
        }
        ([], [answer, ..]) => return Err(format!("{answer} has no {folder}/{name}.in")),
        ([input, ..], []) => return Err(format!("{input} has no {folder}/{name}.out")),
        ([one, other, ..], _) => return Err(format!("{folder} has two inputs, {one} and {other}")),
        (_, [one, other, ..]) => {
            return Err(format!("{folder} has two answers, {one} and {other}"))
        }
    };
    let path = |file| root.join(folder).join(file);
    let read = |file| fs::read(path(file)).map_err(|error| format!("{folder}/{file}: {error}"));
    let saved = read(input)?;
    let text = decode(&saved).replace("\r\n", "\n").replace('\r', "\n");
    // What is not text in our encodings may mean something to the program as it is.
    let plain =
        if text.contains(char::REPLACEMENT_CHARACTER) { saved.clone() } else { text.into() };
    let file = (plain == saved).then(|| path(input));
    Ok(Case { name, file, ..Case::new(plain, decode(&read(answer)?)) })
}

/// Notes, and what editors and systems leave in a folder.
fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    name.starts_with(['.', '#'])
        || ["~", ".bak", ".orig", ".swp", ".tmp", ".md"].iter().any(|end| name.ends_with(end))
        || unnumbered.ends_with(".save")
        || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
}

fn entries(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned());
    names.collect::<BTreeSet<_>>().into_iter()
}
