//! Writes a problem's test set as `.in` and `.out` pairs, for a judge that only compares.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::{fs, path};

use itertools::Itertools;

use super::contradiction::check_sample;
use super::pairing::pair_up;
use super::samples::check_pairs;
use super::{helper, Problem, Stage, TestSet};
use crate::judge::{guarded, names_in, write, Case};
use crate::kit::parts::Depth::Quick;
use crate::kit::several;

const MOST_CASES: usize = 100;
pub const MOST_SIZES: usize = 90;
const MOST_SMALL: usize = 10;
/// Of the random inputs that the validator makes. It is odd, since their two kinds take turns.
const RANDOM_ONE_IN: usize = 3;

/// What is exported, and what the user must hear was left out.
struct Selection {
    cases: Vec<Case>,
    lacks_invented_inputs: bool,
    refused_samples: Vec<Case>,
}

/// Cases that the validator has made.
#[derive(Default)]
struct Invented {
    cases: Vec<Case>,
    /// Some of its inputs are missing.
    was_cut_short: bool,
}

/// Returns a line that says what was written. If a file would change, nothing is.
pub fn export(problem: &Problem, folder: &Path) -> Result<String, String> {
    let Selection { cases, lacks_invented_inputs, refused_samples } = select(problem)?;
    let (mut names, mut missing) = (Vec::new(), Vec::new());
    for (number, case) in (1..).zip(&cases) {
        for (extension, bytes) in [("in", case.input.clone()), ("out", case.answer_file())] {
            let name = format!("{number:03}_{}.{extension}", case.file_stem());
            let file = folder.join(&name);
            names.push(name);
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
    let others = other_samples(folder, &names);
    let folder = path::absolute(folder).unwrap_or(folder.into());
    let mut line =
        format!("exported {} cases of {} to {}", cases.len(), problem.name, folder.display());
    if lacks_invented_inputs {
        line += "; the brute force could not answer all the validator's inputs";
    } else if cases.len() < MOST_SMALL {
        line += "; a generator and a brute force would give more";
    }
    if let Some(first) = refused_samples.first() {
        let count = several(refused_samples.len(), "sample");
        line += &format!("; left out {count} that the validator refuses, such as {}", first.name);
    }
    if let Some(first) = others.first() {
        let count = several(others.len(), "other pair");
        line += &format!("; the folder also holds {count}, such as {first}, so two sets are mixed");
    }
    Ok(line)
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
    let (mut samples, mut refused_samples) = (Vec::new(), Vec::new());
    for sample in true_samples(problem, sizes.iter().chain(&small))? {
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
        problem.check_that_its_cases_read_back(case)?;
    }

    let invented = invented_cases(problem)?;
    cases.extend(exportable(problem, invented.cases, &mut seen)?);
    cases.truncate(MOST_CASES);
    Ok(Selection { cases, lacks_invented_inputs: invented.was_cut_short, refused_samples })
}

/// How far the brute force gets on the validator's inputs depends on the machine. So these come
/// last, and are picked by their places alone: a slower run then only lacks some files at the end.
fn invented_cases(problem: &Problem) -> Result<Invented, String> {
    let small = invented_in(problem, Stage::Small)?;
    if small.was_cut_short && small.cases.len() < MOST_SMALL {
        return Ok(small);
    }
    let random = invented_in(problem, Stage::Random)?;
    let step = if problem.offer.cases.is_some() { 1 } else { RANDOM_ONE_IN };

    let mut cases = small.cases;
    cases.truncate(MOST_SMALL);
    cases.extend(random.cases.into_iter().step_by(step));
    Ok(Invented { cases, was_cut_short: small.was_cut_short || random.was_cut_short })
}

fn invented_in(problem: &Problem, stage: Stage) -> Result<Invented, String> {
    if !problem.invents(stage) {
        return Ok(Invented::default());
    }
    let test_set = TestSet::new(problem, stage, Quick)?;
    let mut cases: Vec<Case> = test_set.cases().map(|case| case.cloned()).try_collect()?;
    let was_cut_short = test_set.shortfall.is_some();
    if was_cut_short && problem.offer.cases.is_some() && cases.len() > 1 {
        cases.pop(); // The end of the time has decided how many cases this one has.
    }
    Ok(Invented { cases, was_cut_short })
}

/// Those that the file's own parts give.
fn answered_cases(problem: &Problem, stage: Stage) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    if problem.invents(stage) {
        return Ok(cases);
    }
    for case in TestSet::new(problem, stage, Quick)?.cases() {
        cases.push(case?.clone());
    }
    cases.retain(Case::has_an_answer);
    Ok(cases)
}

/// All the samples. It is an error if the rules contradict any of them.
fn true_samples<'a>(
    problem: &Problem,
    generated: impl Iterator<Item = &'a Case>,
) -> Result<Vec<Case>, String> {
    let generated: HashMap<&[u8], &Case> = generated.map(|case| (&case.input[..], case)).collect();
    let samples = problem.samples();
    check_pairs(&samples)?;
    let mut cases = Vec::new();
    for sample in samples {
        let case = problem.read_sample(&sample)?;
        if let Some(twin) = generated.get(&case.input[..]) {
            check_sample(&case, twin)?;
        } else if let Some(right) = problem.by_the_rules(&case, helper::TIME)? {
            check_sample(&case, &right)?;
        }
        cases.push(case);
    }
    Ok(cases)
}

/// The cases that have one right answer, and an input that was not `seen` before.
fn exportable(
    problem: &Problem,
    cases: Vec<Case>,
    seen: &mut HashMap<Vec<u8>, Case>,
) -> Result<Vec<Case>, String> {
    let mut kept = Vec::new();
    for case in cases {
        if let Some(twin) = seen.get(&case.input) {
            if !case.takes(twin.answer_bytes())? {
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
fn spread(cases: Vec<Case>, count: usize) -> Vec<Case> {
    if cases.len() <= count {
        return cases;
    }
    let run_ends = (1..=count).map(|run| (run * cases.len()).div_ceil(count));
    run_ends.map(|end| cases[end - 1].clone()).collect()
}
