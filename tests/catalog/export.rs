//! Writes a problem's test set as `.in` and `.out` pairs, for a judge that only compares.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::catalog::cases::{Method::BruteForce, Problem};
use crate::judge::{project_root, Case};
use crate::problems::Depth::Quick;

const MOST_CASES: usize = 100;
pub const MOST_SIZES: usize = 90;
const MOST_SMALL: usize = 10;

/// Returns a line that says what was written. If a file would change, nothing is.
pub fn export(problem: &Problem, folder: &Path) -> Result<String, String> {
    let cases = test_set(problem)?;
    let mut missing = Vec::new();
    for (number, case) in (1..).zip(&cases) {
        for (extension, bytes) in [("in", case.input.clone()), ("out", case.answer_file())] {
            let file = folder.join(format!("{number:03}_{}.{extension}", case.name));
            match fs::read(&file) {
                Ok(held) if held == bytes => {}
                Ok(_) => return Err(format!("{file:?} would change; name another folder")),
                Err(error) if error.kind() == ErrorKind::NotFound => missing.push((file, bytes)),
                Err(error) => return Err(format!("{file:?}: {error}")),
            }
        }
    }
    fs::create_dir_all(folder).map_err(|error| format!("{folder:?}: {error}"))?;
    for (file, bytes) in missing {
        fs::write(&file, bytes).map_err(|error| format!("{file:?}: {error}"))?;
    }
    let folder = project_root().join(folder);
    let hint = if cases.len() < MOST_SMALL {
        "; a generator and a brute force would give more"
    } else {
        ""
    };
    Ok(format!("exported {} cases of {} to {}{hint}", cases.len(), problem.name, folder.display()))
}

/// From small to large. Each input comes once, keeps to the statement and has one right answer.
fn test_set(problem: &Problem) -> Result<Vec<Case>, String> {
    let Problem { name, offer } = problem;
    if offer.checker.is_some() && offer.has_one_answer.is_none() {
        return Err(format!("{name} has a checker, so its file must offer `has_one_answer`"));
    }
    let mut seen = HashSet::new();
    let mut is_fit = |case: &Case| {
        let input = String::from_utf8_lossy(&case.input);
        let has_one_answer = || offer.has_one_answer.as_ref().is_none_or(|test| test(&input));
        seen.insert(case.input.clone()) && has_one_answer()
    };
    let samples = problem.samples(project_root()).map(|(_, case)| case);
    let mut samples = samples.collect::<Result<Vec<_>, _>>()?;
    samples.retain(|sample| problem.validate(&sample.input).is_ok() && is_fit(sample));
    let sizes = problem.sizes().into_iter().map(|(_, case)| case).filter(&mut is_fit);
    let mut cases = spread(sizes.collect(), MOST_SIZES);
    cases.extend(spread(samples, MOST_CASES - cases.len()));
    if offer.brute_force.is_some() {
        let small = problem
            .playable(Quick)
            .map(|(name, input)| problem.answered(BruteForce, &name, &input));
        cases.extend(spread(
            small.filter(is_fit).collect(),
            MOST_SMALL.min(MOST_CASES - cases.len()),
        ));
    }
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// At most `count` of the cases, evenly apart and with the last among them.
fn spread(cases: Vec<Case>, count: usize) -> Vec<Case> {
    let total = cases.len();
    let is_kept = |(i, _): &(usize, Case)| (i + 1) * count / total > i * count / total;
    cases.into_iter().enumerate().filter(is_kept).map(|(_, case)| case).collect()
}
