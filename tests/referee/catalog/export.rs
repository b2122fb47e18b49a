//! Writes a problem's test set as `.in` and `.out` pairs, for a judge that only compares.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;
use std::{fs, path};

use super::Problem;
use crate::judge::{write, Case};
use crate::kit::parts::Depth::Quick;

const MOST_CASES: usize = 100;
pub const MOST_SIZES: usize = 90;
const MOST_SMALL: usize = 10;

/// Returns a line that says what was written. If a file would change, nothing is.
pub fn export(problem: &Problem, folder: &Path) -> Result<String, String> {
    let cases = test_set(problem)?;
    let mut missing = Vec::new();
    for (number, case) in (1..).zip(&cases) {
        for (extension, bytes) in [("in", case.input.clone()), ("out", case.answer_file())] {
            let file = folder.join(format!("{number:03}_{}.{extension}", case.file_stem()));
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
        write(&file, bytes)?;
    }
    let folder = path::absolute(folder).unwrap_or(folder.into());
    let mut line =
        format!("exported {} cases of {} to {}", cases.len(), problem.name, folder.display());
    if cases.len() < MOST_SMALL {
        line += "; a generator and a brute force would give more";
    }
    Ok(line)
}

/// From small to large. Each input comes once, keeps to the statement and has one right answer.
fn test_set(problem: &Problem) -> Result<Vec<Case>, String> {
    if problem.offer.checker.is_some() && problem.offer.has_one_answer.is_none() {
        let name = &problem.name;
        return Err(format!(
            "{name} has a checker and an export has none, so tests/problems/{name}.rs must offer \
             `has_one_answer`, which says whether an input has only one right output"
        ));
    }
    let mut samples = Vec::new();
    for sample in problem.samples() {
        samples.push(problem.sample_question(&sample)?.case);
    }
    samples.retain(|sample| problem.validate(&sample.input).is_ok());
    let mut sizes = Vec::from_iter(problem.sizes()?.into_iter().map(|question| question.case));
    let mut small = Vec::new();
    for draft in problem.small_and_random(Quick) {
        small.push(problem.stress_question(draft)?.case);
    }

    let mut seen = HashSet::new();
    for cases in [&mut samples, &mut sizes, &mut small] {
        cases.retain(|case| seen.insert(case.input.clone()) && has_one_answer(problem, case));
    }
    let mut cases = spread(sizes, MOST_SIZES);
    cases.extend(spread(samples, MOST_CASES - cases.len()));
    cases.extend(spread(small, MOST_SMALL.min(MOST_CASES - cases.len())));
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

fn has_one_answer(problem: &Problem, case: &Case) -> bool {
    match &problem.offer.has_one_answer {
        Some(has_one_answer) => has_one_answer(&String::from_utf8_lossy(&case.input)),
        None => true,
    }
}

/// Cuts the cases into at most `count` equal runs, and keeps the last of each.
fn spread(cases: Vec<Case>, count: usize) -> Vec<Case> {
    if cases.len() <= count {
        return cases;
    }
    let run_ends = (1..=count).map(|run| (run * cases.len()).div_ceil(count));
    run_ends.map(|end| cases[end - 1].clone()).collect()
}
