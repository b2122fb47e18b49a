//! Replays `samples/<problem>`. Whatever is out of place there fails by name.

use std::path::Path;

use libtest_mimic::Trial;

use super::of;
use crate::cases::Problem;
use crate::compile::read;
use crate::judge::{judge, project_root, Program};

pub fn trials(root: &Path, problem: &Problem, program: &Program) -> Vec<Trial> {
    let trial = |(name, _): (String, _)| {
        let (root, program) = (root.to_owned(), program.clone());
        of(problem, &format!("samples::{name}"), move |problem| {
            let sample = problem.samples(&root).find(|found| found.0 == name);
            judge(&program, &sample.ok_or("the sample is gone")?.1?)?;
            Ok(())
        })
    };
    problem.samples(root).map(trial).collect()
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
