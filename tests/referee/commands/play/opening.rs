//! Picks a position for `cargo play`.

use std::cmp::Ordering;
use std::fs;
use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;
use itertools::Itertools;

use super::duel::outcome_for;
use crate::catalog::{Problem, Single};
use crate::judge::{scratch, write, Origin};
use crate::kit::parts::Depth::Quick;
use crate::kit::{registry::Input, Game};

/// A pleasant game has a choice, fits on a screen, and is neither over at once nor a chore.
const FIRST_MOVES: RangeInclusive<usize> = 2..=12;
const PICTURE_LINES: usize = 12;
const LENGTH: RangeInclusive<usize> = 4..=14;

/// At most this many positions of `practice` are looked at.
const TRIES: usize = 200;

/// How good a position is to play. The fields are compared from the first to the last.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    is_new: bool,
    outcome: Ordering,
    has_a_choice: bool,
    is_pleasant: bool,
    first_move_matters: bool,
}

const IDEAL: Merit = Merit {
    is_new: true,
    outcome: Ordering::Greater,
    has_a_choice: true,
    is_pleasant: true,
    first_move_matters: true,
};

pub fn pick_opening(
    problem: &Problem,
    game_of: &dyn Fn(&Input) -> Game,
    user: usize,
) -> Result<Rc<Input>, String> {
    let memory = scratch().join("last_played").join(&problem.name);
    let last_text = fs::read_to_string(&memory).unwrap_or_default();
    let mut best: Option<(Merit, Single)> = None;
    for candidate in candidates(problem)? {
        let is_new = candidate.input_text() != last_text;
        let merit = merit(game_of(&*problem.value_of(&candidate)?), user, is_new);
        let is_ideal = merit == IDEAL;
        if best.as_ref().is_none_or(|(best, _)| merit > *best) {
            best = Some((merit, candidate));
        }
        if is_ideal {
            break;
        }
    }
    let Some((_, picked)) = best else {
        return Err(problem.lacks("`practice`, `small`, `random` or `generate`; give an input"));
    };
    write(&memory, &picked.input).ok();
    problem.value_of(&picked)
}

fn candidates(problem: &Problem) -> Result<Vec<Single>, String> {
    let mut rng = Rng::new();
    if let Some(practice) = &problem.offer.practice {
        let one = |_| problem.generated("practice".into(), practice(&mut rng), Origin::Written);
        return (0..TRIES).map(one).collect();
    }
    let mut inputs = problem.small_and_random(Quick)?;
    rng.shuffle(&mut inputs);
    Ok(inputs)
}

fn merit(mut game: Game, user: usize, is_new: bool) -> Merit {
    let outcome = outcome_for(user, game.result());
    let has_a_choice = game.move_count() > 1;
    let first_move_matters = user == 1 || !game.results().iter().all_equal();
    let fits_a_screen =
        FIRST_MOVES.contains(&game.move_count()) && game.picture().lines().count() <= PICTURE_LINES;
    let is_pleasant = fits_a_screen && LENGTH.contains(&game.best_play().moves.len());
    Merit { is_new, outcome, has_a_choice, is_pleasant, first_move_matters }
}
