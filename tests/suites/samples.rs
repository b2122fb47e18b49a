//! Replays `samples/<problem>/*.in`, found at run time. Whatever is out of place fails by name.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::judge::{judge, normalise, Case, Program};
use crate::rules::{row_ends::Row, Game};

/// The name of a sample, and the sample or what is wrong with it.
pub type Found = (String, Result<Case, String>);

pub fn trials(root: &Path, program: &dyn Fn(&str) -> Program) -> Vec<Trial> {
    let mut trials = Vec::new();
    for problem in binaries(root).union(&entries(&root.join("samples"))) {
        for (name, case) in find(root, problem) {
            let (problem, program) = (problem.clone(), program(problem));
            trials.push(Trial::test(format!("{problem}::samples::{name}"), move || {
                judge(&program, &with_checker(&problem, case?))?;
                Ok(())
            }));
        }
    }
    trials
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

pub fn find(root: &Path, problem: &str) -> Vec<Found> {
    let folder = root.join("samples").join(problem);
    let fault = |name: &str, message| (name.to_owned(), Err(message));
    if !binaries(root).contains(problem) {
        return vec![fault("no_binary", format!("samples/{problem} has no src/bin/{problem}.rs"))];
    }
    let read = |file: String| {
        fs::read(folder.join(&file)).map_err(|error| format!("samples/{problem}/{file}: {error}"))
    };
    let load = |name: &str| {
        let (input, answer) = (read(format!("{name}.in"))?, read(format!("{name}.out"))?);
        let file = Some(folder.join(format!("{name}.in")));
        Ok(Case { file, ..Case::new(input, String::from_utf8_lossy(&answer)) })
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

/// The checker of `row_ends`: where the rules find both sides best, either is right.
pub fn with_checker(problem: &str, mut case: Case) -> Case {
    if problem == Row::PROBLEM {
        let best = Row::parse(&String::from_utf8_lossy(&case.input))
            .map_or(Vec::new(), |row| row.answers());
        if best.contains(&normalise(&case.answers[0])) {
            case.answers = best;
        }
    }
    case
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
