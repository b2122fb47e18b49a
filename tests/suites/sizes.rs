//! Runs the inputs that are too large for stress.

use libtest_mimic::Trial;

use super::{of, Tested};
use crate::catalog::Problem;
use crate::judge::{judge, Case, Program};

pub fn trials(problem: &Problem, program: &Program) -> Option<Trial> {
    let program = program.clone();
    let body = move |problem: &Problem| replay(&program, problem.largest(1));
    problem.offer.largest.is_some().then(|| of(problem, "sizes", body))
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
