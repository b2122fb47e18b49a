//! Turns a failure on a generated input into a report on the simplest input that fails alike.

use std::time::{Duration, Instant};

use libtest_mimic::Failed;

use crate::cases::Problem;
use crate::judge::{judge, Case, Failure, Program};
use crate::registry::Input;

/// A program that hangs makes every step slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// Makes a named input into a case, by one of the problem's methods.
pub type Method = fn(&Problem, &str, &Input) -> Case;

pub fn report(
    problem: &Problem,
    program: &Program,
    method: Method,
    mut input: Input,
    mut failure: Box<Failure>,
) -> Failed {
    let (origin, verdict) = (failure.case.name.clone(), failure.verdict);
    let (deadline, mut label) = (Instant::now() + SHRINKING_TIME, "case:");
    let fails_too = |input: Input| {
        let failure =
            judge(program, &method(problem, &format!("{origin}, shrunk"), &input)).err()?;
        (failure.verdict == verdict).then_some((input, failure))
    };
    while let Some(simpler) = &problem.offer.simpler {
        let mut candidates = simpler(&input).into_iter().take_while(|_| Instant::now() < deadline);
        let Some(found) = candidates.find_map(fails_too) else { break };
        ((input, failure), label) = (found, "shrunk from");
    }
    let save = failure.save_as(&format!("samples/{}/stress_{origin}", problem.name));
    format!("{failure}\n{label} {origin}\nsave as a sample: {save}").into()
}
