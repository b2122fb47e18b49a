//! Runs the sweep over the statement's whole range, and the largest inputs.

use itertools::Itertools;

use super::{Outcome, Solution, Suite, Tested};
use crate::catalog::{export::MOST_SIZES, Problem, Stage, TestSet, Whole};
use crate::judge::Case;
use crate::kit::parts::Depth::{Deep, Quick};

/// If a problem has more outcomes than this, large inputs need reach only the first and the last.
const FEW_OUTCOMES: usize = 10;

pub fn sizes(solution: &Solution) -> Result<Outcome, String> {
    let problem = solution.problem;
    let test_set = TestSet::new(problem, Stage::Sizes, Quick)?;
    let cases: Vec<&Whole> = test_set.cases().try_collect()?;
    // The input with the most cases is long, but none of its cases is large.
    let is_one_answered_case = |case: &&Whole| case.has_an_answer() && case.singles().len() == 1;
    let answered = cases.into_iter().filter(is_one_answered_case).collect_vec();
    if problem.is_a_model() && answered.len() > MOST_SIZES {
        let count = answered.len();
        return Err(format!(
            "`sweep` and `largest` give {count} cases, but an export takes {MOST_SIZES}"
        ));
    }
    large_inputs_reach_every_outcome(problem, &answered)?;
    solution.check_all(&test_set, 1)
}

/// An input is large from a third of the greatest length.
fn large_inputs_reach_every_outcome(problem: &Problem, cases: &[&Whole]) -> Tested {
    let (Some(outcomes), Some(_)) = (&problem.offer.outcomes, &problem.offer.sweep) else {
        return Ok(());
    };
    let mut missing = outcomes();
    if missing.len() > FEW_OUTCOMES {
        missing.drain(1..missing.len() - 1);
    }
    let longest = cases.last().map_or(0, |case| case.input.len());
    for case in cases.iter().filter(|case| 3 * case.input.len() >= longest) {
        let single = &case.singles()[0];
        let input = problem.value_of(single)?;
        let reached = problem.outcome(&input, &String::from_utf8_lossy(single.answer_bytes()));
        missing.retain(|outcome| *outcome != reached);
    }
    if !missing.is_empty() {
        return Err(format!("no large input gives {missing:?}"));
    }
    Ok(())
}

/// The binary stays exact beyond the statement: on more values, and on larger ones. The limits of
/// the run are for the statement's bounds, and do not hold here.
pub(super) fn add_tests_past_the_bounds(suite: &mut Suite) {
    if suite.problem.offer.largest.is_some() {
        suite.add("tenfold", Deep, tenfold);
    }
    if suite.problem.offer.extremes.is_some() {
        suite.add("extremes", Quick, extremes);
    }
}

fn tenfold(solution: &Solution) -> Tested {
    let (problem, binary) = (solution.problem, solution.problem.binary());
    let cases = problem.largest_cases(10, usize::MAX)?;
    if problem.is_a_model() && cases[0].input == problem.largest_cases(1, 1)?[0].input {
        return Err(
            "`largest` ignores its scale, so this checks nothing that `sizes` does not".into()
        );
    }
    for case in cases {
        solution.check_as(&binary, &case)?;
    }
    Ok(())
}

fn extremes(solution: &Solution) -> Tested {
    let (problem, binary) = (solution.problem, solution.problem.binary());
    for (number, case) in (1..).zip(problem.offer.extremes.as_ref().unwrap()()) {
        let case = Case { name: format!("extreme_{number}"), ..case };
        solution.check_as(&binary, &problem.with_the_checker(case).into())?;
    }
    Ok(())
}
