//! Has one helper work out the cells in turn, so that they can share values, within the limits.

use std::time::Duration;

use itertools::Itertools;

use super::cell::{Cell, FindTheCell, Kind, KindOfGame, Loss, SearchForALoss};
use crate::catalog::helper::{self, Helper, NoReply, Subject, GIGABYTES};
use crate::catalog::Problem;
use crate::commands::progress::Progress;
use crate::judge::{PartError, Stopwatch};
use crate::kit::Sharing;

/// For all the cells of a table.
const TIME: Duration = Duration::from_secs(30);
/// The search for losses gets as long as the cells have taken, and this much more.
const TIME_FOR_LOSSES: Duration = Duration::from_secs(1);

/// The inputs of a table.
pub struct Subjects<'a> {
    pub count: usize,
    /// The index of an input that is within the statement.
    pub a_valid_one: usize,
    /// Gives the input that has this index.
    pub at: &'a dyn Fn(usize) -> Subject,
}

pub struct Filled {
    pub cells: Vec<Cell>,
    /// The limit that stopped the work before the last cell, such as "30 s", and any way round it.
    pub limit: Option<String>,
}

pub fn fill(problem: &Problem, subjects: &Subjects) -> Result<Filled, String> {
    if problem.offer.game.is_none() && !problem.has_a_method() {
        return Err(problem.lacks("`game`, `brute_force` or `second_method`"));
    }
    let (mut helper, progress) = (Helper::new(problem), Progress::new());
    progress.begin("cells", subjects.count);
    // An error is passed over here, since the cell of that input will report it.
    let kind = helper.ask(KindOfGame, &(subjects.at)(subjects.a_valid_one)).ok();
    let time_for_a_cell = time_for_a_cell(problem, kind.as_ref());
    let mut stopwatch = Stopwatch::start();
    let mut filled =
        find_the_cells(&mut helper, subjects, time_for_a_cell, &mut stopwatch, &progress)?;
    if let (Some(limit), Some(reason)) = (&mut filled.limit, kind.and_then(why_nothing_is_shared)) {
        *limit += &format!("; the cells share no values, since {reason}");
    }
    if problem.offer.game.is_some() {
        progress.wait_for("losses");
        let time = stopwatch.elapsed() + TIME_FOR_LOSSES;
        find_the_losses(&mut helper, subjects, &mut filled.cells, time)?;
    }
    Ok(filled)
}

/// A cell gets as long as an answer of `cargo explain`. But where the work on one cell can serve the
/// later ones, each gets all the time that there is.
fn time_for_a_cell(problem: &Problem, kind: Option<&Kind>) -> Duration {
    match kind {
        Some(Kind { is_a_sum: true, .. }) => TIME,
        Some(Kind { sharing: Sharing::Shared, .. }) if !problem.has_a_method() => TIME,
        _ => helper::TIME,
    }
}

fn why_nothing_is_shared(kind: Kind) -> Option<String> {
    let holder = if kind.is_a_sum { "piece" } else { "position" };
    Some(match kind.sharing {
        Sharing::Shared => return None,
        Sharing::HasItsOwnRules => {
            "the game has `Rules` of its own: give it to `Game::from_moves`, \
            `misere` or `scored`"
                .into()
        }
        Sharing::CapturesAVariable => format!(
            "the function of moves captures a variable: put that in the {holder}, as in \
             `(most, pile)`"
        ),
        Sharing::MayReadAStatic(finding) => {
            format!("{finding}: make that a `const`, or a part of the {holder}")
        }
    })
}

fn find_the_cells(
    helper: &mut Helper,
    subjects: &Subjects,
    time_for_a_cell: Duration,
    stopwatch: &mut Stopwatch,
    progress: &Progress,
) -> Result<Filled, String> {
    let mut replies = helper.ask_about_each(&FindTheCell, (0..subjects.count).map(subjects.at));
    let mut cells = Vec::new();
    while cells.len() < subjects.count {
        let deadline = TIME.min(stopwatch.elapsed() + time_for_a_cell);
        match replies.next(stopwatch, deadline) {
            Ok(cell) => cells.push(cell),
            Err(NoReply::OutOfTime) if deadline == TIME => {
                return Ok(Filled { cells, limit: Some(format!("{} s", TIME.as_secs())) });
            }
            Err(NoReply::OutOfMemory) => {
                return Ok(Filled { cells, limit: Some(format!("{GIGABYTES} GB")) });
            }
            Err(NoReply::OutOfTime | NoReply::Part(PartError::TooLarge(_))) => {
                cells.push(Cell::TooLarge);
            }
            Err(NoReply::Part(PartError::Broken(fault))) => return Err(fault),
        }
        progress.advance();
    }
    Ok(Filled { cells, limit: None })
}

/// Searches the games of the cells whose answers do not tell who wins. Those that the search does
/// not reach in this time keep their answers, and their losses stay unknown.
fn find_the_losses(
    helper: &mut Helper,
    subjects: &Subjects,
    cells: &mut [Cell],
    time: Duration,
) -> Result<(), String> {
    let is_open = |cell: &Cell| matches!(cell, Cell::Word { loss: Loss::Unknown, .. });
    let open = cells.iter().positions(is_open).collect_vec();
    let mut replies = helper.ask_about_each(&SearchForALoss, open.iter().copied().map(subjects.at));
    let mut stopwatch = Stopwatch::start();
    for &index in &open {
        match replies.next(&mut stopwatch, time) {
            Ok(loss) => cells[index] = Cell::Word { text: cells[index].text(), loss },
            Err(NoReply::OutOfTime | NoReply::OutOfMemory) => break,
            Err(NoReply::Part(PartError::TooLarge(_))) => {}
            Err(NoReply::Part(PartError::Broken(fault))) => return Err(fault),
        }
    }
    Ok(())
}
