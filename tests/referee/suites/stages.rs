//! The stages of `cargo judge`, as tests.

use rustc_hash::FxHashSet;

use super::trial::{examine, Suite, Tested};
use super::{samples, sizes};
use crate::catalog::{Problem, Stage};
use crate::judge::Program;
use crate::kit::parts::Depth::{self, Deep, Quick};

pub fn add(suite: &mut Suite, program: &Program) {
    let problem = suite.problem;
    for stage in Stage::IN_ORDER.into_iter().filter(|stage| stage.applies_to(problem)) {
        let program = program.clone();
        match stage {
            Stage::Samples => samples::add(suite, &program),
            Stage::Small | Stage::Random => {
                let name = format!("stress::{}", stage.name());
                suite.add(&name, move |problem| run_stage(problem, &program, stage, Quick));
            }
            Stage::Sizes => suite.add(stage.name(), move |problem| sizes::sizes(problem, &program)),
        }
    }
    if problem.has_stress() {
        let program = program.clone();
        suite.add_deep("stress::deep", move |problem| {
            run_stage(problem, &program, Stage::Small, Deep)?;
            run_stage(problem, &program, Stage::Random, Deep)
        });
    }
}

/// An input that a generator gives again would prove nothing more.
pub fn run_stage(problem: &Problem, program: &Program, stage: Stage, depth: Depth) -> Tested {
    let mut seen = FxHashSet::default();
    for question in stage.questions(problem, depth)? {
        let question = question?;
        if seen.insert(question.case.input.clone()) {
            examine(problem, program, question)?;
        }
    }
    Ok(())
}
