//! The lines below a table: where the first player loses, and the period.

use itertools::Itertools;

use super::cell::{Cell, Loss};
use super::ranges::{Inputs, Range};
use crate::kit::several;

const MOST_LOSSES: usize = 100;
const LEAST_ROUNDS: usize = 3;

/// `None` if it is known of no cell whether it is lost.
pub fn losses(inputs: &Inputs, cells: &[Cell]) -> Option<String> {
    let count_of = |loss| cells.iter().filter(|cell| cell.loss() == Some(loss)).count();
    let [lost, tied, unknown] = [Loss::Lost, Loss::Tie, Loss::Unknown].map(count_of);
    if lost + count_of(Loss::NotLost) == 0 {
        return None;
    }
    let has_grundy_values = cells.iter().any(|cell| matches!(cell, Cell::Grundy(_)));
    let title = if has_grundy_values && inputs.ranges.len() == 1 { "0 at" } else { "lost at" };
    let places = cells.iter().positions(Cell::is_lost).take(MOST_LOSSES);
    let listed = places.map(|cell| inputs.numbers_of(cell)).join(" ");
    let mut line = match lost {
        0 => format!("{title}: none"),
        1..=MOST_LOSSES => format!("{title}: {listed}"),
        _ => format!("{title}: {listed} ... and {} more", lost - MOST_LOSSES),
    };
    if tied > 0 {
        line += &format!("; a tie in {}", several(tied, "cell"));
    }
    if unknown > 0 {
        line += &format!("; not known for {}", several(unknown, "cell"));
    }
    Some(line)
}

/// Cells with no value at either end are no part of the pattern.
pub fn period(range: Range, cells: &[Cell]) -> String {
    let first = cells.iter().position(Cell::has_a_value).unwrap_or(0);
    let end = cells.iter().rposition(Cell::has_a_value).map_or(0, |last| last + 1);
    let Some(Repetition { period, length }) = repetition_at_the_end(&cells[first..end]) else {
        let seen = several(end - first, "cell");
        return format!("no period seen in {seen}; a longer range may show one");
    };
    format!("repeats every {period} from {} to {}", range.at(end - length), range.at(end - 1))
}

struct Repetition {
    period: usize,
    /// How many cells it covers.
    length: usize,
}

/// The shortest period that covers enough rounds and half of the cells, as far back as it goes.
fn repetition_at_the_end(cells: &[Cell]) -> Option<Repetition> {
    let borders = borders(&cells.iter().rev().collect_vec());
    let mut shortest: Option<Repetition> = None;
    for length in cells.len().div_ceil(2).max(1)..=cells.len() {
        // The shortest period of the last `length` cells.
        let period = length - borders[length - 1];
        let is_no_longer = shortest.as_ref().is_none_or(|found| period <= found.period);
        if length >= LEAST_ROUNDS * period && is_no_longer {
            shortest = Some(Repetition { period, length });
        }
    }
    shortest
}

/// The prefix function: for each prefix, the length of the longest shorter one that it ends in.
/// A cell that is too large is like no other.
fn borders(cells: &[&Cell]) -> Vec<usize> {
    let texts = cells.iter().map(|cell| cell.text()).collect_vec();
    let are_alike = |i: usize, j: usize| texts[i] == texts[j] && *cells[i] != Cell::TooLarge;
    let mut borders = vec![0; cells.len()];
    for i in 1..cells.len() {
        let mut border = borders[i - 1];
        while border > 0 && !are_alike(i, border) {
            border = borders[border - 1];
        }
        borders[i] = border + usize::from(are_alike(i, border));
    }
    borders
}
