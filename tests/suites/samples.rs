//! Replays `samples/<problem>`. Whatever is out of place there fails by name.

use std::path::Path;

use libtest_mimic::Trial;

use super::of;
use crate::catalog::cases::Problem;
use crate::catalog::files::{self, Sample};
use crate::judge::compile::read;
use crate::judge::{judge, project_root, Program};

pub fn trials(root: &Path, problem: &Problem, program: &Program) -> Vec<Trial> {
    let trial = |sample: Sample| {
        let program = program.clone();
        of(problem, &format!("samples::{}", sample.name), move |problem| {
            judge(&program, &problem.read(sample)?)?;
            Ok(())
        })
    };
    files::samples(root, &problem.name).into_iter().map(trial).collect()
}

/// The samples that `samples/README.md` names keep to the statement. A user's own may be loose.
pub fn of_our_own(problem: &Problem) -> Option<Trial> {
    (problem.offer.strict && problem.offer.validator.is_some()).then(|| {
        of(problem, "credited_samples_are_valid", |problem| {
            let (credits, start) = (read("samples/README.md"), format!("| `{}` |", problem.name));
            let row = credits.lines().find(|row| row.starts_with(&start));
            let row = row.ok_or(format!("samples/README.md has no row that starts {start}"))?;
            for (name, case) in problem.samples(project_root()) {
                if row.contains(&format!("`{name}`")) {
                    problem.validate(&case?.input).map_err(|fault| format!("{name}: {fault}"))?;
                }
            }
            Ok(())
        })
    })
}
