//! Holds a program against the brute force on every small input, and on seeded random ones.

use std::collections::BTreeSet;

use libtest_mimic::Trial;

use super::{of, shrink, Tested};
use crate::catalog::cases::{Method::BruteForce, Problem};
use crate::catalog::registry::Input;
use crate::judge::{judge, Program};
use crate::problems::Depth::{Deep, Quick};

pub fn trials(problem: &Problem, program: &Program) -> Vec<Trial> {
    let trial = |name, offered: bool, inputs: fn(&Problem) -> Vec<(String, Input)>| {
        let program = program.clone();
        let body = move |problem: &Problem| stress(problem, &program, inputs(problem));
        (offered && problem.offer.brute_force.is_some()).then(|| of(problem, name, body))
    };
    let (small, random) = (problem.offer.small.is_some(), problem.offer.random.is_some());
    let deep = trial("stress::deep", small || random, |it| it.playable(Deep).collect());
    let trials = [
        trial("stress::small", small, |it| it.small(Quick).collect()),
        trial("stress::random", random, |it| it.random(Quick).collect()),
        deep.map(|trial| trial.with_ignored_flag(true)),
    ];
    trials.into_iter().flatten().collect()
}

pub fn of_the_generators(problem: &Problem) -> Option<Trial> {
    let offered = problem.offer.outcomes.is_some() && problem.offer.brute_force.is_some();
    offered.then(|| {
        of(problem, "generators_reach_every_answer", |problem| {
            let outcome = |(_, input)| {
                problem
                    .outcome(&input, &problem.answered(problem.fastest_method(), "", &input).answer)
            };
            let reached: BTreeSet<_> = problem.playable(Quick).map(outcome).collect();
            assert_eq!(reached, problem.offer.outcomes.as_ref().unwrap()().into_iter().collect());
            Ok(())
        })
    })
}

/// The game that a report would tell ends in the brute force's answer.
pub fn of_the_best_play(problem: &Problem) -> Option<Trial> {
    (problem.offer.best_play.is_some() && problem.offer.brute_force.is_some()).then(|| {
        of(problem, "best_play_reaches_the_answer", |problem| {
            for (name, input) in problem.playable(Quick).step_by(7) {
                let play = problem.offer.best_play.as_ref().unwrap()(&input);
                let answer = problem.answered(BruteForce, &name, &input).answer + "\n";
                assert!(
                    answer.starts_with(&format!("{}\n", play.answer)),
                    "{name} gives {answer}{play}"
                );
            }
            Ok(())
        })
    })
}

pub fn stress(problem: &Problem, program: &Program, inputs: Vec<(String, Input)>) -> Tested {
    for (name, input) in inputs {
        if let Err(failure) = judge(program, &problem.answered(BruteForce, &name, &input)) {
            return Err(shrink::report(problem, program, BruteForce, input, failure));
        }
    }
    Ok(())
}
