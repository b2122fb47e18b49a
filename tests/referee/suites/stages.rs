//! The stages of `cargo judge` that follow the samples, as tests.

use super::{sizes::sizes, Outcome, Solution, Suite};
use crate::catalog::{Stage, TestSet, FEWEST_ANSWERS, HOW_TO_USE_THE_RULES};
use crate::kit::parts::Depth::{self, Deep, Quick};

pub(super) fn add(suite: &mut Suite) {
    let problem = suite.problem;
    for stage in [Stage::Small, Stage::Random] {
        if stage.applies_to(problem) {
            let name = format!("stress::{}", stage.name());
            suite.add_ignorable(&name, Quick, move |solution| run_stage(solution, stage, Quick));
        }
    }
    if problem.leaves_its_rules_unused() {
        suite.ignore("stress", HOW_TO_USE_THE_RULES.into());
    }
    if Stage::Sizes.applies_to(problem) {
        suite.add_ignorable("sizes", Quick, sizes);
    }
    // A filter that leaves out the large inputs is no news to the user.
    if !Stage::Sizes.applies_to(problem) || suite.picks("sizes", Quick) {
        suite.tell_how_far_the_pass_came();
    }
    if problem.has_stress() {
        suite.add_ignorable("stress::deep", Deep, |solution| {
            run_stage(solution, Stage::Small, Deep)?;
            run_stage(solution, Stage::Random, Deep)
        });
    }
}

pub fn run_stage(solution: &Solution, stage: Stage, depth: Depth) -> Result<Outcome, String> {
    solution.check_all(&TestSet::new(solution.problem, stage, depth)?, FEWEST_ANSWERS)
}
