//! Writes a problem's test set as `.in` and `.out` pairs, for a judge that only compares.

mod invented;

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::{fs, path};

use invented::add_invented;

use crate::catalog::finding::pairing::pair_up;
use crate::catalog::finding::samples::check_pairs;
use crate::catalog::{Problem, Stage, TestSet, Whole};
use crate::judge::{guarded, names_in, write, Case, PartError};
use crate::kit::parts::Depth::Quick;
use crate::kit::several;

const MOST_CASES: usize = 100;
pub const MOST_SIZES: usize = 90;
const MOST_SMALL: usize = 10;

/// What is exported, and what the user must hear was left out.
#[derive(Default)]
struct Selection {
    /// Each with its number.
    cases: Vec<(usize, Whole)>,
    /// The invented cases that an earlier export has written, and that could not be answered now.
    unchecked: Vec<(usize, Whole)>,
    lacks_answers: bool,
    refused_samples: Vec<Whole>,
}

/// Returns a line that says what was written. If a file would change, nothing is.
pub fn export(problem: &Problem, folder: &Path) -> Result<String, String> {
    let selection = select(problem, folder)?;
    let mut missing = Vec::new();
    for (number, case) in &selection.cases {
        for (extension, bytes) in [("in", case.input.clone()), ("out", case.answer_file())] {
            let file = folder.join(file_name(*number, case, extension));
            match fs::read(&file) {
                Ok(held) if held == bytes => {}
                Ok(_) => {
                    return Err(format!(
                        "{file:?} is there already, with other contents; name another folder"
                    ))
                }
                Err(error) if error.kind() == ErrorKind::NotFound => missing.push((file, bytes)),
                Err(error) => return Err(format!("{file:?}: {error}")),
            }
        }
    }
    for (file, bytes) in missing {
        write_whole(&file, &bytes)?;
    }
    let (count, others) = (selection.cases.len(), other_samples(folder, &selection));
    let folder = path::absolute(folder).unwrap_or(folder.into());
    let mut line = format!("exported {count} cases of {} to {}", problem.name, folder.display());
    if selection.lacks_answers {
        line += "; the rules could not answer all the validator's inputs in time";
    } else if count < MOST_SMALL {
        line += "; a generator and a brute force would give more";
    }
    if let Some((number, _)) = selection.unchecked.first() {
        let count = several(selection.unchecked.len(), "pair");
        line +=
            &format!("; kept but not checked: {count} of an earlier export, such as {number:03}");
    }
    if let Some(first) = selection.refused_samples.first() {
        let count = several(selection.refused_samples.len(), "sample");
        line += &format!("; left out {count} that the validator refuses, such as {}", first.name);
    }
    if let Some(first) = others.first() {
        let count = several(others.len(), "other pair");
        line += &format!("; the folder also holds {count}, such as {first}, so two sets are mixed");
    }
    Ok(line)
}

fn file_name(number: usize, case: &Case, extension: &str) -> String {
    format!("{number:03}_{}.{extension}", case.file_stem())
}

/// An export that is cut short leaves no half of a file under its name, and so can be run again.
fn write_whole(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let unfinished = file.with_file_name(".export.tmp");
    if let Err(error) = write(&unfinished, bytes) {
        fs::remove_file(&unfinished).ok();
        return Err(error);
    }
    fs::rename(&unfinished, file).map_err(|error| format!("cannot write {file:?}: {error}"))
}

/// The names of the pairs in the folder that are not made of our files.
fn other_samples(folder: &Path, selection: &Selection) -> Vec<String> {
    let mut names = names_in(folder);
    for (number, case) in selection.cases.iter().chain(&selection.unchecked) {
        let ours = ["in", "out"].map(|extension| file_name(*number, case, extension));
        names.retain(|name| !ours.contains(name));
    }
    let samples = pair_up(&names).into_iter();
    samples.filter(|(_, pair)| pair.is_ok()).map(|(name, _)| name).collect()
}

/// From small to large. Each input comes once, keeps to the statement and has one right answer.
fn select(problem: &Problem, folder: &Path) -> Result<Selection, String> {
    if problem.offer.checker.is_some() && problem.offer.has_one_answer.is_none() {
        return Err(format!(
            "{} has a checker and an export has none, so {} must offer `has_one_answer`, \
             which says whether an input has only one right output",
            problem.name,
            problem.file()
        ));
    }
    problem.check_the_lines_against_the_samples()?;
    let sizes = answered_cases(problem, Stage::Sizes)?;
    let small =
        [answered_cases(problem, Stage::Small)?, answered_cases(problem, Stage::Random)?].concat();
    check_pairs(&problem.samples())?;
    if let Some(fault) = problem.check_the_rules_against_the_samples()? {
        return Err(fault);
    }
    let (mut samples, mut refused_samples) = (Vec::new(), Vec::new());
    for sample in problem.samples() {
        let sample = Whole::from(problem.read_sample(&sample)?);
        if problem.is_valid(&sample.name, &sample.input)? {
            samples.push(sample);
        } else {
            refused_samples.push(sample);
        }
    }

    let mut seen = HashMap::new();
    let samples = exportable(problem, samples, &mut seen)?;
    let mut cases = spread(exportable(problem, sizes, &mut seen)?, MOST_SIZES);
    let small = exportable(problem, small, &mut seen)?;
    cases.extend(spread(samples, MOST_CASES - cases.len()));
    cases.extend(spread(small, MOST_SMALL.min(MOST_CASES - cases.len())));
    cases.sort_by_key(|case| case.input.len());
    for case in cases.iter().filter(|case| !case.is_a_sample()) {
        problem.check_that_its_cases_read_back(case.singles())?;
    }

    let cases = (1..).zip(cases).collect();
    let mut selection = Selection { cases, refused_samples, ..Selection::default() };
    add_invented(&mut selection, problem, folder, seen.into_keys().collect())?;
    Ok(selection)
}

/// Those that the file's own parts give.
fn answered_cases(problem: &Problem, stage: Stage) -> Result<Vec<Whole>, String> {
    let mut cases = Vec::new();
    if problem.invents(stage) {
        return Ok(cases);
    }
    for case in TestSet::new(problem, stage, Quick)?.cases() {
        cases.push(case?.clone());
    }
    cases.retain(|case| case.has_an_answer());
    Ok(cases)
}

/// The cases that have one right answer, and an input that was not `seen` before.
fn exportable(
    problem: &Problem,
    cases: Vec<Whole>,
    seen: &mut HashMap<Vec<u8>, Whole>,
) -> Result<Vec<Whole>, String> {
    let mut kept = Vec::new();
    for case in cases {
        if let Some(twin) = seen.get(&case.input) {
            let are_both_answered = case.has_an_answer() && twin.has_an_answer();
            if are_both_answered && !case.takes(twin.answer_bytes())? {
                let (one, other) = (&twin.name, &case.name);
                return Err(format!("{one} and {other} have the same input, but other answers"));
            }
        } else if has_one_answer(problem, &case.name, &case.input_text())? {
            seen.insert(case.input.clone(), case.clone());
            kept.push(case);
        }
    }
    Ok(kept)
}

fn has_one_answer(problem: &Problem, name: &str, input: &str) -> Result<bool, PartError> {
    let Some(has_one_answer) = &problem.offer.has_one_answer else {
        return Ok(true);
    };
    guarded("has_one_answer", name, || has_one_answer(input))
}

/// The last case of each of at most `count` runs.
fn spread(cases: Vec<Whole>, count: usize) -> Vec<Whole> {
    runs_of(&cases, count).into_iter().map(|run| run[run.len() - 1].clone()).collect()
}

/// Cuts the cases into at most `count` runs, of about the same length.
fn runs_of(cases: &[Whole], count: usize) -> Vec<&[Whole]> {
    let count = count.min(cases.len());
    let start_of = |run: usize| (run * cases.len()).div_ceil(count);
    (0..count).map(|run| &cases[start_of(run)..start_of(run + 1)]).collect()
}
