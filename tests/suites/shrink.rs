//! Turns a failure on a generated input into a report on the simplest input that fails alike.

use std::time::{Duration, Instant};

use libtest_mimic::Failed;

use crate::catalog::cases::{Method, Problem};
use crate::catalog::registry::Input;
use crate::judge::{judge, Failure, Program, Verdict};

/// A program that hangs makes every step slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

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
            judge(program, &problem.answered(method, &format!("{origin}, shrunk"), &input))
                .err()?;
        (failure.verdict == verdict).then_some((input, failure))
    };
    while let Some(simpler) = &problem.offer.simpler {
        let mut candidates = simpler(&input).into_iter().take_while(|_| Instant::now() < deadline);
        let Some(found) = candidates.find_map(fails_too) else { break };
        ((input, failure), label) = (found, "shrunk from");
    }
    let was_played = method == Method::BruteForce && verdict == Verdict::WrongAnswer;
    let play = problem.offer.best_play.as_ref().filter(|_| was_played);
    let play = play.map_or(String::new(), |play| play(&input).to_string());
    let save = failure.save_as(&format!("samples/{}/stress_{origin}", problem.name));
    format!("{failure}\n{play}{label} {origin}\nsave as a sample: {save}").into()
}
