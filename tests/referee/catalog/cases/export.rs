//! Writes a problem's test set as `.in` and `.out` pairs, for a judge that only compares.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::path::Path;
use std::{fs, path};

use crate::catalog::finding::pairing::pair_up;
use crate::catalog::finding::samples::check_pairs;
use crate::catalog::{Method, Problem, Stage, TestSet, Whole};
use crate::judge::{guarded, names_in, write, Case};
use crate::kit::parts::Depth::Quick;
use crate::kit::several;

const MOST_CASES: usize = 100;
pub const MOST_SIZES: usize = 90;
const MOST_SMALL: usize = 10;
const MOST_INVENTED_SIZES: usize = 30;

/// What is exported, and what the user must hear was left out.
struct Selection {
    /// The samples, and the cases of the file's own parts.
    own: Vec<Whole>,
    /// They are the same on every run, but which of them have answers depends on the machine.
    invented: Vec<Whole>,
    refused_samples: Vec<Whole>,
}

/// Returns a line that says what was written. If a file would change, nothing is.
pub fn export(problem: &Problem, folder: &Path) -> Result<String, String> {
    let selection = select(problem)?;
    let numbered = numbered(&selection, folder);
    let (mut names, mut missing) = (Vec::new(), Vec::new());
    for (number, case) in &numbered {
        let answer = case.has_an_answer().then(|| case.answer_file());
        for (extension, bytes) in [("in", Some(case.input.clone())), ("out", answer)] {
            let name = file_name(*number, case, extension);
            let file = folder.join(&name);
            names.push(name);
            let Some(bytes) = bytes else { continue };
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
    let (count, others) = (numbered.len(), other_samples(folder, &names));
    let folder = path::absolute(folder).unwrap_or(folder.into());
    let mut line = format!("exported {count} cases of {} to {}", problem.name, folder.display());
    if count < selection.own.len() + selection.invented.len() {
        line += "; the rules could not answer all the validator's inputs in time";
    } else if count < MOST_SMALL {
        line += "; a generator and a brute force would give more";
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

/// An invented case that an earlier run has written keeps its number, even if it has no answer now.
/// Any other that has an answer gets the next number.
fn numbered<'a>(selection: &'a Selection, folder: &Path) -> Vec<(usize, &'a Whole)> {
    let names = HashSet::<String>::from_iter(names_in(folder));
    let (mut numbered, mut new) = (Vec::from_iter((1..).zip(&selection.own)), Vec::new());
    for case in &selection.invented {
        let mut numbers = selection.own.len() + 1..=MOST_CASES;
        match numbers.find(|&number| names.contains(&file_name(number, case, "in"))) {
            Some(number) => numbered.push((number, case)),
            None if case.has_an_answer() => new.push(case),
            None => {}
        }
    }
    let last = numbered.iter().map(|&(number, _)| number).max().unwrap_or(0);
    numbered.extend((last + 1..).zip(new));
    numbered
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
fn other_samples(folder: &Path, ours: &[String]) -> Vec<String> {
    let mut names = names_in(folder);
    names.retain(|name| !ours.contains(name));
    let samples = pair_up(&names).into_iter();
    samples.filter(|(_, pair)| pair.is_ok()).map(|(name, _)| name).collect()
}

/// From small to large. Each input comes once, keeps to the statement and has one right answer.
fn select(problem: &Problem) -> Result<Selection, String> {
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

    let invented = invented_cases(problem, MOST_CASES - cases.len(), &mut seen)?;
    Ok(Selection { own: cases, invented, refused_samples })
}

/// Small ones, random ones and large ones. They are picked with no regard to which have answers.
fn invented_cases(
    problem: &Problem,
    room: usize,
    seen: &mut HashMap<Vec<u8>, Whole>,
) -> Result<Vec<Whole>, String> {
    let mut small = invented_in(problem, Stage::Small)?;
    small.truncate(MOST_SMALL.min(room));
    let small = exportable(problem, small, seen)?;
    let large = exportable(problem, invented_in(problem, Stage::Sizes)?, seen)?;
    let large = spread(large, MOST_INVENTED_SIZES.min(room - small.len()));
    let random = exportable(problem, invented_in(problem, Stage::Random)?, seen)?;
    let random = spread(random, room - small.len() - large.len());
    Ok([small, random, large].concat())
}

/// The cases are grouped before any is left out, so that each name has one input on every run.
fn invented_in(problem: &Problem, stage: Stage) -> Result<Vec<Whole>, String> {
    if !problem.invents(stage) || !problem.has_a_method() || !stage.applies_to(problem) {
        return Ok(Vec::new());
    }
    if stage == Stage::Sizes {
        return Ok(problem.invented_sizes()?.cases);
    }
    let cases = problem.invented_stress(stage, Quick)?.cases;
    for case in cases.iter().filter(|case| case.has_an_answer()) {
        problem.case(case.clone(), Method::BruteForce)?;
    }
    let groups = (1..).zip(problem.in_groups(cases)?);
    Ok(groups.map(|(number, group)| problem.whole_of_stress(stage, number, group)).collect())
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
        } else if has_one_answer(problem, &case)? {
            seen.insert(case.input.clone(), case.clone());
            kept.push(case);
        }
    }
    Ok(kept)
}

fn has_one_answer(problem: &Problem, case: &Case) -> Result<bool, String> {
    let Some(has_one_answer) = &problem.offer.has_one_answer else {
        return Ok(true);
    };
    let input = case.input_text();
    Ok(guarded("has_one_answer", &case.name, || has_one_answer(&input))?)
}

/// Cuts the cases into at most `count` equal runs, and keeps the last of each.
fn spread(cases: Vec<Whole>, count: usize) -> Vec<Whole> {
    if cases.len() <= count {
        return cases;
    }
    let run_ends = (1..=count).map(|run| (run * cases.len()).div_ceil(count));
    run_ends.map(|end| cases[end - 1].clone()).collect()
}
