//! Replays `samples/<problem>`. Whatever is out of place there fails by name.

use std::path::Path;

use libtest_mimic::Trial;

use super::of;
use crate::catalog::Problem;
use crate::judge::{judge, Program};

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
