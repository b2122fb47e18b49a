//! Checks the reasons that a problem file gives against the search.

use super::problem_file::check_that_the_games_end;
use super::{Suite, Tested};
use crate::catalog::{mentions, named_moves, Problem, Stage};
use crate::judge::guarded;
use crate::kit::parts::Depth::{self, Deep, Quick};
use crate::kit::Game;

/// The most that a reason in one of the fourteen may have, however large the input.
const MOST_LINES: usize = 11;
const MOST_COLUMNS: usize = 100;

pub(super) fn add(suite: &mut Suite) {
    let problem = suite.problem;
    if problem.offer.why.is_none() {
        return;
    }
    let has_inputs = problem.has_small_or_random() || Stage::Sizes.applies_to(problem);
    // With no game to check a reason against, a user's `why` is only tested for panics.
    let is_compared =
        problem.is_a_model() || (problem.offer.game.is_some() && problem.has_small_or_random());
    let name = if is_compared { "why" } else { "reasons_do_not_panic" };
    if problem.has_small_or_random() {
        suite.add_for_the_file(name, Quick, |problem| {
            check_that_the_games_end(problem, 1)?;
            reasons_hold(problem, Quick)
        });
    }
    if has_inputs {
        let body = |problem: &Problem| reasons_hold(problem, Deep);
        suite.add_for_the_file(&format!("{name}_deep"), Deep, body);
    }
}

pub fn reasons_hold(problem: &Problem, depth: Depth) -> Tested {
    for single in problem.small_and_random(depth)? {
        let (name, input) = (&single.name, &*problem.value_of(&single)?);
        let why = guarded("why", name, || problem.why(input))?.unwrap();
        is_short(problem, &why)?;
        if let Some(game) = &problem.offer.game {
            let checked = names_a_best_move(problem, &why, game(input));
            let text = single.input_text();
            checked.map_err(|fault| format!("on {name}, `why` {fault}:\n{text}\n{why}"))?;
        }
    }
    if depth == Deep {
        for single in problem.sweep_and_largest()? {
            let input = problem.value_of(&single)?;
            is_short(problem, &guarded("why", &single.name, || problem.why(&input))?.unwrap())?;
        }
    }
    Ok(())
}

fn is_short(problem: &Problem, why: &str) -> Tested {
    let fits =
        why.lines().count() <= MOST_LINES && why.lines().all(|line| line.len() <= MOST_COLUMNS);
    if problem.is_a_model() && !fits {
        return Err(format!("`why` is too long:\n{why}"));
    }
    Ok(())
}

/// Any file's move must be a best one. One of the fourteen names a move exactly if that is worth
/// it: where the first player wins, or the game has a score, which it then gives too.
fn names_a_best_move(problem: &Problem, why: &str, mut game: Game) -> Result<(), String> {
    let told = Vec::from_iter((0..game.move_count()).map(|index| game.tell(index)));
    let (named, result) = (named_moves(why, &told), game.result());
    for &index in &named {
        if game.result_of(index) != result {
            return Err(format!("names {:?}, which is not a best move", told[index]));
        }
    }
    if !problem.is_a_model() {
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
