//! `cargo explain`, on each of the fourteen.

use super::alias::run_alias;
use super::{Suite, Tested};
use crate::catalog::{Problem, Whole};
use crate::kit::parts::Depth::{Deep, Quick};
use crate::kit::{Score, WIN};

pub(super) fn add(suite: &mut Suite) {
    let offer = &suite.problem.offer;
    if suite.problem.is_a_model() && (offer.game.is_some() || offer.steps.is_some()) {
        suite.add_for_the_file("explain", Quick, |problem| {
            explains(problem, shortest_example(problem)?)
        });
        suite.add_for_the_file("explain_samples", Deep, explains_the_samples);
        suite.add_for_the_file("explain_largest", Deep, |problem| {
            explains(problem, problem.largest_cases(1, 2)?)
        });
    }
}

fn shortest_example(problem: &Problem) -> Result<Vec<Whole>, String> {
    Ok(Vec::from_iter(problem.examples(3)?.into_iter().min_by_key(|case| case.input.len())))
}

fn explains_the_samples(problem: &Problem) -> Tested {
    let mut samples = problem.readable_samples();
    samples.retain(|sample| problem.validate(&sample.input).is_ok());
    explains(problem, samples.into_iter().map(Whole::from).collect())
}

/// The answer is the case's, and the best first move agrees with it.
fn explains(problem: &Problem, cases: Vec<Whole>) -> Tested {
    for case in cases {
        let text =
            run_alias(&format!("explain {}", problem.name), case.input.clone())?.stdout_text();
        let (_, answer) =
            text.split_once("answer:").ok_or(format!("no answer to {}", case.name))?;
        assert!(case.takes(answer.trim().as_bytes())?, "{text}");
        assert!(problem.offer.why.is_none() || text.contains("why:\n  "), "{text}");
        let Some(game) = &problem.offer.game else { continue };
        if let Some(result) = best_result(&text)? {
            let game = game(&problem.parse(&case.input_text())?);
            assert_eq!(
                case.answer_text().lines().next().unwrap(),
                game.answer_for(result),
                "{text}"
            );
        }
    }
    Ok(())
}

/// `None` if the explanation says why it lists no first move.
fn best_result(explanation: &str) -> Result<Option<Score>, String> {
    if explanation.starts_with("the input is too large to list its moves") {
        return Ok(None);
    }
    let unreadable = || format!("no result of a first move in:\n{explanation}");
    let (_, moves) = explanation.split_once("first moves:\n").ok_or_else(unreadable)?;
    Ok(match moves.split_whitespace().next().unwrap_or("") {
        "none" => None,
        "wins" => Some(WIN),
        "draws" => Some(0),
        "loses" => Some(-WIN),
        score => Some(score.parse().map_err(|_| unreadable())?),
    })
}
