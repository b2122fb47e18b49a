//! Holds a program against the brute force on every small input, and on seeded random ones.

use std::collections::BTreeSet;

use super::trial::{examine, Suite, Tested};
use crate::catalog::{Draft, Method, Problem};
use crate::judge::{tidy, Program};
use crate::kit::parts::Depth::{Deep, Quick};

/// Best play is followed on one input in so many.
const PLAYED_ONE_IN: usize = 7;

pub fn add(suite: &mut Suite, program: &Program) {
    let offer = &suite.problem.offer;
    if offer.brute_force.is_none() {
        return;
    }
    if offer.small.is_some() {
        let program = program.clone();
        suite.add("stress::small", move |problem| stress(problem, &program, problem.small(Quick)));
    }
    if offer.random.is_some() {
        let program = program.clone();
        suite
            .add("stress::random", move |problem| stress(problem, &program, problem.random(Quick)));
    }
    if offer.small.is_some() || offer.random.is_some() {
        let program = program.clone();
        suite.add_deep("stress::deep", move |problem| {
            stress(problem, &program, problem.small_and_random(Deep))
        });
    }
}

pub fn stress(problem: &Problem, program: &Program, drafts: Vec<Draft>) -> Tested {
    for draft in drafts {
        examine(problem, program, problem.stress_question(draft)?)?;
    }
    Ok(())
}

pub fn add_tests_of_the_file(suite: &mut Suite) {
    let problem = suite.problem;
    if problem.offer.brute_force.is_none() {
        return;
    }
    if problem.offer.outcomes.is_some() {
        suite.add("generators_reach_every_answer", generators_reach_every_answer);
    }
    if problem.has_best_play() {
        suite.add("best_play_reaches_the_answer", best_play_reaches_the_answer);
    }
    if problem.offer.strict && problem.offer.validator.is_some() {
        suite.add("validator_returns_what_it_read", validator_returns_what_it_read);
    }
}

fn generators_reach_every_answer(problem: &Problem) -> Tested {
    let mut reached = BTreeSet::new();
    for Draft { input, .. } in problem.small_and_random(Quick) {
        reached.insert(problem.outcome(&input, &problem.fastest_answer(&input)?));
    }
    assert_eq!(reached, BTreeSet::from_iter(problem.offer.outcomes.as_ref().unwrap()()));
    Ok(())
}

/// The game that a report would tell ends in the brute force's answer.
pub fn best_play_reaches_the_answer(problem: &Problem) -> Tested {
    for Draft { name, input } in problem.small_and_random(Quick).iter().step_by(PLAYED_ONE_IN) {
        let play = problem.best_play(input).unwrap();
        let answer = tidy(&problem.answered(Method::BruteForce, name, input)?.answer) + "\n";
        if !play.answer.is_empty() && !answer.starts_with(&format!("{}\n", play.answer)) {
            return Err(format!("{name} gives {answer}{play}").into());
        }
    }
    Ok(())
}

/// In any spacing. A validator that only checks has nothing to return.
fn validator_returns_what_it_read(problem: &Problem) -> Tested {
    for case in problem.examples(10)? {
        let text = String::from_utf8(case.input)?;
        let Ok(input) = problem.parse(&text) else { continue };
        assert_eq!(problem.text_of(&input), text);
        assert_eq!(problem.text_of(&problem.parse(&text.replace('\n', " \t"))?), text);
    }
    Ok(())
}
