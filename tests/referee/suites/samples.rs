//! Replays `samples/<problem>`. Whatever is out of place there fails by name.

use super::trial::{examine, Suite, Tested};
use crate::catalog::Problem;
use crate::judge::{read, Program};

pub fn add(suite: &mut Suite, program: &Program) {
    let name = suite.problem.name.clone();
    let samples = suite.problem.samples();
    if samples.is_empty() {
        let fault = format!("src/bin/{name}.rs has no samples in samples/{name}");
        return suite.add("samples::no_samples", |_| Err(fault.into()));
    }
    for sample in samples {
        let program = program.clone();
        suite.add(&format!("samples::{}", sample.name), move |problem| {
            examine(problem, &program, problem.sample_question(&sample)?)
        });
    }
}

pub fn add_test_of_the_credited(suite: &mut Suite) {
    if suite.problem.offer.strict && suite.problem.offer.validator.is_some() {
        suite.add("credited_samples_are_valid", credited_samples_are_valid);
    }
}

/// The samples that `samples/README.md` names keep to the statement. A user's own may be loose.
fn credited_samples_are_valid(problem: &Problem) -> Tested {
    let credits = read("samples/README.md")?;
    let start = format!("| `{}` |", problem.name);
    let Some(row) = credits.lines().find(|row| row.starts_with(&start)) else {
        return Err(format!("samples/README.md has no row that starts {start}").into());
    };
    for sample in problem.samples() {
        if row.contains(&format!("`{}`", sample.name)) {
            let case = problem.sample_question(&sample)?.case;
            problem.validate(&case.input).map_err(|fault| format!("{}: {fault}", sample.name))?;
        }
    }
    Ok(())
}
