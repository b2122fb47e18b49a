//! Runs the sweep over the statement's whole range, and the largest inputs.

use std::collections::BTreeSet;

use libtest_mimic::Trial;

use super::{of, shrink, Tested};
use crate::catalog::cases::Problem;
use crate::catalog::export::MOST_SIZES;
use crate::catalog::registry::Input;
use crate::judge::{judge, Case, Program, Verdict};

pub fn trials(problem: &Problem, program: &Program) -> Option<Trial> {
    let program = program.clone();
    let offered = problem.offer.sweep.is_some() || problem.offer.largest.is_some();
    offered.then(|| of(problem, "sizes", move |problem| sizes(problem, &program)))
}

pub fn sizes(problem: &Problem, program: &Program) -> Tested {
    let cases = problem.sizes();
    covers_the_problem(problem, &cases);
    // With a sweep and no second method, the brute force is fast enough at any size.
    let can_answer = problem.offer.second_method.is_some() || problem.offer.sweep.is_some();
    for (input, case) in cases {
        let Err(failure) = judge(program, &case) else { continue };
        // Here size itself is what breaks a limit, so a smaller input would explain less.
        if !can_answer || matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            return Err(format!("{failure}\ncase: {}", case.name).into());
        }
        return Err(shrink::report(problem, program, problem.fastest_method(), input, failure));
    }
    Ok(())
}

/// Inputs of at least a third of the greatest length reach every outcome; of many, the outer two.
fn covers_the_problem(problem: &Problem, cases: &[(Input, Case)]) {
    let mut wanted = match &problem.offer.outcomes {
        Some(outcomes) if problem.offer.sweep.is_some() => outcomes(),
        _ => return,
    };
    if wanted.len() > 10 {
        wanted.drain(1..wanted.len() - 1);
    }
    let longest = cases.last().map_or(0, |(_, case)| case.input.len());
    let large = cases.iter().filter(|(_, case)| 3 * case.input.len() >= longest);
    let reached: BTreeSet<_> =
        large.map(|(input, case)| problem.outcome(input, &case.answer)).collect();
    wanted.retain(|outcome| !reached.contains(outcome));
    assert!(wanted.is_empty(), "no large input gives {wanted:?}");
    assert!(
        !problem.offer.strict || cases.len() <= MOST_SIZES,
        "{} cases do not fit an export",
        cases.len()
    );
}

/// The binary stays exact beyond the statement: on more values, and on larger ones.
pub fn past_the_bounds(problem: &Problem) -> impl Iterator<Item = Trial> {
    let tenfold = of(problem, "tenfold", |it| replay(&it.binary(), it.largest(10)));
    let extremes = of(problem, "extremes", |it| {
        let cases = it.offer.extremes.iter().flat_map(|extremes| extremes());
        replay(&it.binary(), cases.map(|case| it.checked(case)))
    });
    let tenfold = problem.offer.largest.is_some().then(|| tenfold.with_ignored_flag(true));
    tenfold.into_iter().chain(problem.offer.extremes.is_some().then_some(extremes))
}

pub fn replay(program: &Program, cases: impl Iterator<Item = Case>) -> Tested {
    for case in cases {
        judge(program, &case).map_err(|failure| format!("{failure}\ncase: {}", case.name))?;
    }
    Ok(())
}
