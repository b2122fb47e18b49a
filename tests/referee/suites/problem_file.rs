//! Holds the parts of a problem file against each other.

use std::collections::BTreeSet;

use super::trial::{Suite, Tested};
use crate::catalog::budget::{Budget, NoReply};
use crate::catalog::{panics::guarded, Draft, Method, Problem};
use crate::judge::tidy;
use crate::kit::{parts::Depth::Quick, registry::Returned};

/// Best play is followed on one input in so many.
const PLAYED_ONE_IN: usize = 7;

pub fn add(suite: &mut Suite) {
    let problem = suite.problem;
    if problem.offer.validator_returns != Returned::Nothing {
        suite.add("validator_returns_what_it_read", validator_returns_what_it_read);
    }
    if !problem.has_stress() {
        return;
    }
    if problem.offer.outcomes.is_some() {
        suite.add("generators_reach_every_answer", generators_reach_every_answer);
    }
    if problem.has_best_play() {
        suite.add("best_play_reaches_the_answer", |problem| {
            check_that_the_games_end(problem, PLAYED_ONE_IN)?;
            best_play_reaches_the_answer(problem)
        });
    }
}

pub fn generators_reach_every_answer(problem: &Problem) -> Tested {
    let mut reached = BTreeSet::new();
    for Draft { name, input } in problem.small_and_random(Quick)? {
        reached.insert(problem.outcome(&input, &problem.fastest_answer(&name, &input)?));
    }
    let outcomes = BTreeSet::from_iter(problem.offer.outcomes.as_ref().unwrap()());
    if reached != outcomes {
        return Err(format!("the outcomes are {outcomes:?}, but stress reaches {reached:?}").into());
    }
    Ok(())
}

/// Searches the game of one stress input in so many, each within a budget. In this process, one
/// that ran on or overflowed the stack would take the verdicts of the other tests with it.
pub fn check_that_the_games_end(problem: &Problem, one_in: usize) -> Tested {
    if problem.offer.strict || !problem.has_best_play() {
        return Ok(());
    }
    for Draft { name, input } in problem.small_and_random(Quick)?.iter().step_by(one_in) {
        match Budget::start(problem, input).about(name).best_play() {
            Ok(_) => {}
            Err(NoReply::Broken(reason)) => return Err(reason.into()),
            Err(too_large) => return Err(format!("the game of {name} is {too_large}").into()),
        }
    }
    Ok(())
}

/// The game that a report would tell ends in the brute force's answer.
pub fn best_play_reaches_the_answer(problem: &Problem) -> Tested {
    for Draft { name, input } in problem.small_and_random(Quick)?.iter().step_by(PLAYED_ONE_IN) {
        let play = guarded("game", name, || problem.best_play(input))?.unwrap();
        let answer = tidy(&problem.solved(Method::BruteForce, name, input)?.answer) + "\n";
        if !play.answer.is_empty() && !answer.starts_with(&format!("{}\n", play.answer)) {
            return Err(format!("{name} gives {answer}{play}").into());
        }
    }
    Ok(())
}

/// It must be of the input's type. In one of the fourteen it must be the very input, in any spacing.
pub fn validator_returns_what_it_read(problem: &Problem) -> Tested {
    problem.check_validator_type()?;
    if !problem.offer.strict || problem.offer.brute_force.is_none() {
        return Ok(());
    }
    for case in problem.examples(10)? {
        let text = String::from_utf8_lossy(&case.input);
        assert_eq!(problem.text_of(&problem.parse(&text)?), text);
        assert_eq!(problem.text_of(&problem.parse(&text.replace('\n', " \t"))?), text);
    }
    Ok(())
}
