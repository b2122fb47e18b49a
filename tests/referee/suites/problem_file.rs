//! Checks that the parts of a problem file agree with each other.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Suite, Tested};
use crate::catalog::helper::{Helper, Question, Served, Session, Subject};
use crate::catalog::{Method, Problem};
use crate::judge::{guarded, PartError};
use crate::kit::{parts::Depth::Quick, registry::Returned, Game, Play, WIN};

/// Best play is followed on one input in so many.
const PLAYED_ONE_IN: usize = 7;

pub(super) fn add(suite: &mut Suite) {
    let problem = suite.problem;
    let is_checked = match problem.offer.validator_returns {
        Returned::Nothing => false,
        Returned::TheInput => {
            let has_inputs = problem.has_small_or_random() || !problem.samples().is_empty();
            has_inputs && problem.offer.input.is_some()
        }
        Returned::AnotherType { .. } => true,
    };
    if is_checked {
        let name = "validator_returns_what_it_read";
        suite.add_for_the_file(name, Quick, validator_returns_what_it_read);
    }
    if problem.has_stress() && problem.offer.outcomes.is_some() {
        let name = "generators_reach_every_answer";
        suite.add_for_the_file(name, Quick, generators_reach_every_answer);
    }
    if problem.has_small_or_random() && problem.offer.game.is_some() {
        add_the_test_of_the_game(suite);
    }
    if let Some(theorems) = &problem.offer.theorems {
        for (name, theorem) in theorems() {
            suite.add_for_the_file(name, Quick, move |_| {
                theorem();
                Ok(())
            });
        }
    }
}

/// Without a brute force and an `answer` in the game's `Rules` there is nothing to compare, and the
/// name says so.
fn add_the_test_of_the_game(suite: &mut Suite) {
    let [compares, only_ends] = ["best_play_reaches_the_answer", "games_end"];
    if !suite.picks(compares, Quick) && !suite.picks(only_ends, Quick) {
        return; // To find out which it is would run the generators for nothing.
    }
    let problem = suite.problem;
    if problem.has_stress() && (problem.is_a_model() || rules_may_have_an_answer(problem)) {
        suite.add_for_the_file(compares, Quick, |problem| {
            check_that_the_games_end(problem, PLAYED_ONE_IN)?;
            best_play_reaches_the_answer(problem)
        });
    } else {
        let body = |problem: &Problem| check_that_the_games_end(problem, PLAYED_ONE_IN);
        suite.add_for_the_file(only_ends, Quick, body);
    }
}

/// It asks the game of the first stress input. If that goes wrong, the test will too, and say why.
fn rules_may_have_an_answer(problem: &Problem) -> bool {
    let Ok(inputs) = problem.small_and_random(Quick) else { return true };
    let Some(first) = inputs.first() else { return false };
    let has_none = || {
        let game = problem.value_of(first).and_then(|input| problem.game(&input));
        game.is_ok_and(|game| [-WIN, 0, WIN].iter().all(|&score| game.answer_for(score).is_empty()))
    };
    !guarded("game", &first.name, has_none).unwrap_or(false)
}

pub fn generators_reach_every_answer(problem: &Problem) -> Tested {
    let mut reached = BTreeSet::new();
    for single in problem.small_and_random(Quick)? {
        let input = problem.value_of(&single)?;
        let answer = problem.answer(Method::Fastest, &single.name, &input)?;
        reached.insert(problem.outcome(&input, &answer));
    }
    let outcomes = BTreeSet::from_iter(problem.offer.outcomes.as_ref().unwrap()());
    if reached != outcomes {
        return Err(format!("the outcomes are {outcomes:?}, but stress reaches {reached:?}"));
    }
    Ok(())
}

/// Searches the game of one stress input in so many, each in a helper. In this process, one
/// that ran on or overflowed the stack would take the verdicts of the other tests with it. The games
/// of a model are known to be small.
pub(super) fn check_that_the_games_end(problem: &Problem, one_in: usize) -> Tested {
    if problem.is_a_model() || problem.offer.game.is_none() {
        return Ok(());
    }
    let mut helper = Helper::new(problem);
    for single in problem.small_and_random(Quick)?.iter().step_by(one_in) {
        let played = helper.ask(BestPlay, &Subject::of(single));
        played.map_err(|error| error.on_the_case(&format!("the game of {}", single.name)))?;
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct BestPlay;

inventory::submit!(Served::of::<BestPlay>());

impl Question for BestPlay {
    type Reply = Play;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Play, PartError> {
        session.with_the_game(subject, Game::best_play)
    }
}

/// The game that a report would tell ends in the brute force's answer.
pub fn best_play_reaches_the_answer(problem: &Problem) -> Tested {
    let mut has_compared = false;
    for single in problem.small_and_random(Quick)?.into_iter().step_by(PLAYED_ONE_IN) {
        let input = problem.value_of(&single)?;
        let game = || problem.game(&input).map(|game| game.best_play());
        let play = guarded("game", &single.name, game)??;
        if play.answer.is_empty() {
            continue;
        }
        let case = problem.stress_case(single)?;
        let answer = case.answer_text() + "\n";
        if !answer.starts_with(&format!("{}\n", play.answer)) {
            return Err(format!("{} gives {answer}{play}", case.name));
        }
        has_compared = true;
    }
    if !has_compared {
        return Err("the game's `Rules` give no `answer` to compare".into());
    }
    Ok(())
}

/// What it returns must be of the input's type, and the very input that was written. In a model
/// that holds in any spacing.
pub fn validator_returns_what_it_read(problem: &Problem) -> Tested {
    problem.check_validator_type()?;
    let mut inputs = problem.small_and_random(Quick)?;
    for sample in problem.readable_samples() {
        // A user's own sample may be beyond the statement's bounds.
        if let Ok(input) =
            guarded("validator", &sample.name, || problem.parse(&sample.input_text()))?
        {
            inputs.push(problem.generated(sample.name, input, sample.origin)?);
        }
    }
    for single in inputs {
        let input = problem.value_of(&single)?;
        let text = guarded("input", &single.name, || problem.text_of(&input))?;
        problem.check_that_it_reads_back(&single.name, &text)?;
        if problem.is_a_model() {
            assert_eq!(problem.text_of(&problem.parse(&text.replace('\n', " \t"))?), text);
        }
    }
    Ok(())
}
