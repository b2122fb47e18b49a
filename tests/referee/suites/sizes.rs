//! Runs the sweep over the statement's whole range, and the largest inputs.

use super::trial::{examine, Suite, Tested};
use crate::catalog::{export::MOST_SIZES, Origin, Problem, Question};
use crate::judge::{judge, Case, Program};

/// Of more outcomes than these, large inputs need reach only the first and the last.
const FEW_OUTCOMES: usize = 10;

pub fn sizes(problem: &Problem, program: &Program) -> Tested {
    let questions = problem.sizes()?;
    if problem.offer.strict && questions.len() > MOST_SIZES {
        let count = questions.len();
        return Err(format!(
            "`sweep` and `largest` give {count} cases, but an export takes {MOST_SIZES}"
        )
        .into());
    }
    large_inputs_reach_every_outcome(problem, &questions)?;
    for question in questions.into_iter().chain(problem.heavy()?) {
        examine(problem, program, question)?;
    }
    Ok(())
}

/// An input is large from a third of the greatest length.
fn large_inputs_reach_every_outcome(problem: &Problem, questions: &[Question]) -> Tested {
    let (Some(outcomes), Some(_)) = (&problem.offer.outcomes, &problem.offer.sweep) else {
        return Ok(());
    };
    let mut missing = outcomes();
    if missing.len() > FEW_OUTCOMES {
        missing.drain(1..missing.len() - 1);
    }
    let longest = questions.last().map_or(0, |question| question.case.input.len());
    for Question { case, origin } in questions {
        let Origin::Sizes(input) = origin else { continue };
        if 3 * case.input.len() >= longest {
            let reached = problem.outcome(input, &case.answer);
            missing.retain(|outcome| *outcome != reached);
        }
    }
    if !missing.is_empty() {
        return Err(format!("no large input gives {missing:?}").into());
    }
    Ok(())
}

/// The binary stays exact beyond the statement: on more values, and on larger ones.
pub fn add_tests_past_the_bounds(suite: &mut Suite) {
    if suite.problem.offer.largest.is_some() {
        suite.add_deep("tenfold", tenfold);
    }
    if suite.problem.offer.extremes.is_some() {
        suite.add("extremes", extremes);
    }
}

fn tenfold(problem: &Problem) -> Tested {
    let cases = problem.largest(10, usize::MAX)?;
    if problem.offer.strict && cases[0].input == problem.largest(1, 1)?[0].input {
        return Err(
            "`largest` ignores its scale, so this checks nothing that `sizes` does not".into()
        );
    }
    replay(&problem.binary(), cases)
}

fn extremes(problem: &Problem) -> Tested {
    let cases = problem.offer.extremes.as_ref().unwrap()();
    replay(
        &problem.binary(),
        cases.into_iter().map(|case| problem.with_the_checker(case)).collect(),
    )
}

pub fn replay(program: &Program, cases: Vec<Case>) -> Tested {
    for case in cases {
        judge(program, &case).map_err(|fault| format!("{fault}\ncase: {}", case.name))?;
    }
    Ok(())
}
