//! Validates the samples that `samples/README.md` credits. A user's own samples may break the bounds.

use super::{Suite, Tested};
use crate::catalog::Problem;
use crate::judge::read;
use crate::kit::parts::Depth::Quick;

pub(super) fn add(suite: &mut Suite) {
    if suite.problem.is_a_model() && suite.problem.offer.validator.is_some() {
        suite.add_for_the_file("credited_samples_are_valid", Quick, credited_samples_are_valid);
    }
}

fn credited_samples_are_valid(problem: &Problem) -> Tested {
    let credits = read("samples/README.md")?;
    let start = format!("| `{}` |", problem.name);
    let Some(row) = credits.lines().find(|row| row.starts_with(&start)) else {
        return Err(format!("samples/README.md has no row that starts {start}"));
    };
    for sample in problem.samples() {
        if row.contains(&format!("`{}`", sample.name)) {
            let case = problem.read_sample(&sample)?;
            problem.validate(&case.input).map_err(|fault| format!("{}: {fault}", sample.name))?;
        }
    }
    Ok(())
}
