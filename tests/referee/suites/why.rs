//! Holds the reasons that a problem file gives against the search.

use super::problem_file::check_that_the_games_end;
use super::trial::{Suite, Tested};
use crate::catalog::{mentions, named_moves, Draft, Origin, Problem};
use crate::kit::parts::Depth::{self, Deep, Quick};
use crate::kit::Game;

/// Of a reason in one of the fourteen, however large the input.
const MOST_LINES: usize = 11;
const MOST_COLUMNS: usize = 100;

pub fn add(suite: &mut Suite) {
    if suite.problem.offer.why.is_some() {
        if suite.problem.has_stress() {
            suite.add("why", |problem| {
                check_that_the_games_end(problem, 1)?;
                reasons_hold(problem, Quick)
            });
        }
        suite.add_deep("why_deep", |problem| reasons_hold(problem, Deep));
    }
}

pub fn reasons_hold(problem: &Problem, depth: Depth) -> Tested {
    for Draft { name, input } in problem.small_and_random(depth)? {
        let why = problem.why(&input).unwrap();
        is_short(problem, &why)?;
        if let Some(game) = &problem.offer.game {
            let checked = names_a_best_move(problem, &why, game(&input));
            let text = problem.text_of(&input);
            checked.map_err(|fault| format!("on {name}, `why` {fault}:\n{text}\n{why}"))?;
        }
    }
    if depth == Deep {
        for question in problem.sizes()? {
            let Origin::Sizes(input) = question.origin else { continue };
            is_short(problem, &problem.why(&input).unwrap())?;
        }
    }
    Ok(())
}

fn is_short(problem: &Problem, why: &str) -> Tested {
    let fits =
        why.lines().count() <= MOST_LINES && why.lines().all(|line| line.len() <= MOST_COLUMNS);
    if problem.offer.strict && !fits {
        return Err(format!("`why` is too long:\n{why}").into());
    }
    Ok(())
}

/// Any file's move must be a best one. One of the fourteen names a move exactly if that is worth
/// it: where the first player wins, or the game has a score, which it then gives too.
fn names_a_best_move(problem: &Problem, why: &str, mut game: Game) -> Result<(), String> {
    let (named, result) = (named_moves(why, &game), game.result());
    for &index in &named {
        if game.result_of(index) != result {
            return Err(format!("names {:?}, which is not a best move", game.tell(index)));
        }
    }
    if !problem.offer.strict {
        return Ok(());
    }
    let has_a_score = game.score_name.is_some();
    let is_worth_naming = game.move_count() > 0 && (has_a_score || result > 0);
    match named.first() {
        None if is_worth_naming => Err("names no move".into()),
        Some(_) if !is_worth_naming => Err("names a move, though no move wins".into()),
        _ if has_a_score && !mentions(why, &format!(" {result}")) => {
            Err(format!("does not give the score, {result}"))
        }
        _ => Ok(()),
    }
}
