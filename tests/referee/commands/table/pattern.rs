//! The lines below the table of a single range: where a sum is 0, and the period.

use itertools::Itertools;

use super::cell::Cell;
use super::ranges::Range;

const MOST_ZEROS: usize = 100;
const LEAST_ROUNDS: usize = 3;

/// `None` unless the cells are Grundy values.
pub fn zeros(range: Range, cells: &[Cell]) -> Option<String> {
    cells.iter().find(|cell| matches!(cell, Cell::Grundy(_)))?;
    let places = cells.iter().positions(|cell| *cell == Cell::Grundy(0)).collect_vec();
    let listed = places.iter().take(MOST_ZEROS).map(|&place| range.at(place)).join(" ");
    Some(match places.len() {
        0 => "0 at: none".into(),
        1..=MOST_ZEROS => format!("0 at: {listed}"),
        count => format!("0 at: {listed} ... and {} more", count - MOST_ZEROS),
    })
}

/// `None` if there is no period. Cells with no value at either end are no part of the pattern.
pub fn period(range: Range, cells: &[Cell]) -> Option<String> {
    let first = cells.iter().position(Cell::has_a_value)?;
    let last = cells.iter().rposition(Cell::has_a_value)?;
    let Repetition { period, length } = repetition_at_the_end(&cells[first..=last])?;
    let (from, to) = (range.at(last + 1 - length), range.at(last));
    Some(format!("repeats every {period} from {from} to {to}"))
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
    for length in cells.len().div_ceil(2)..=cells.len() {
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
