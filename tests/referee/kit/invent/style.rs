//! The ways in which the values of one site may go through an input.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::inventor::Wanted;
use crate::kit::any_size;

/// So many of an input's first values are kept, to be given again.
const REMEMBERED: usize = 1000;

/// A style that runs out of values begins again, so each row of a table may be a permutation.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Simplest,
    Lowest,
    Highest,
    NearABound,
    /// In the highest tenth of the range.
    TopTenth,
    Uniform,
    /// Each number of digits is equally likely.
    AnyDigits,
    /// One common value and one rarer.
    TwoValues,
    /// By one, from the lowest.
    Rising,
    /// By one, from the value after the lowest: the new vertex of each edge of a tree.
    RisingFromTheNext,
    /// By one, and each column of a line is one ahead of the last: the edges of a path.
    Staggered,
    /// By one, from the highest.
    Falling,
    /// From the lowest to the highest, in uneven steps.
    Sorted,
    Distinct,
    /// The first is the lowest, the second one of the two lowest, and so on: the parents in a tree.
    Earlier,
    /// Half of the values have stood somewhere in the input before.
    Repeating,
    /// These three go by the value before, whatever its site, and differ from it if they can.
    NearTheLast,
    BelowTheLast,
    AboveTheLast,
}

/// What the styles know of an input so far.
#[derive(Default)]
pub(super) struct History {
    pub first_values: Vec<i128>,
    last_value: i128,
    pub longest_count: i128,
}

/// The values of one site in one input.
pub(super) struct Series {
    style: Style,
    /// How many there have been.
    place: i128,
    /// For `TwoValues`.
    pair: Option<[i128; 2]>,
    /// For `Distinct`: what a shuffle of all the values has moved so far, by its new place.
    moved: FxHashMap<i128, i128>,
}

impl History {
    pub fn add(&mut self, value: i128) {
        if self.first_values.len() < REMEMBERED {
            self.first_values.push(value);
        }
        self.last_value = value;
    }
}

impl Series {
    pub fn new(style: Style) -> Self {
        Self { style, place: 0, pair: None, moved: FxHashMap::default() }
    }

    /// It may be a little beyond the bounds.
    pub fn next(&mut self, wanted: Wanted, history: &History, rng: &mut Rng) -> i128 {
        let Wanted { lowest, highest, column, .. } = wanted;
        let (place, span) = (self.place, wanted.span());
        self.place += 1;
        let last = history.last_value.clamp(lowest, highest);
        match self.style {
            Style::Simplest => wanted.simplest(),
            Style::Lowest => lowest,
            Style::Highest => highest,
            Style::NearABound if rng.bool() => lowest + rng.i128(0..=2),
            Style::NearABound => highest - rng.i128(0..=2),
            Style::TopTenth => highest - rng.i128(0..=span / 10),
            Style::Uniform => uniform(wanted, rng),
            Style::AnyDigits => of_any_digits(wanted, rng),
            Style::TwoValues => self.one_of_two(wanted, rng),
            Style::Rising => lowest + place % span,
            Style::RisingFromTheNext => lowest + (place + 1) % span,
            Style::Staggered => lowest + (place + column as i128) % span,
            Style::Falling => highest - place % span,
            Style::Sorted => lowest + in_a_sorted_list(place, span, history.longest_count, rng),
            Style::Distinct => lowest + self.next_in_a_shuffle(place % span, span, rng),
            Style::Earlier => lowest + rng.i128(0..=place.min(span - 1)),
            Style::Repeating => repeated(wanted, history, rng),
            Style::NearTheLast => beside(last, wanted, rng),
            Style::BelowTheLast => rng.i128(lowest..=lowest.max(last - 1)),
            Style::AboveTheLast => rng.i128(highest.min(last + 1)..=highest),
        }
    }

    fn one_of_two(&mut self, wanted: Wanted, rng: &mut Rng) -> i128 {
        let any_two = || [uniform(wanted, rng), uniform(wanted, rng)];
        let [common, rare] = *self.pair.get_or_insert_with(any_two);
        if rng.u8(0..3) == 0 {
            rare
        } else {
            common
        }
    }

    /// One step of the shuffle of Fisher and Yates, on the numbers below `span`.
    fn next_in_a_shuffle(&mut self, place: i128, span: i128, rng: &mut Rng) -> i128 {
        if place == 0 {
            self.moved.clear();
        }
        let here = self.moved.remove(&place).unwrap_or(place);
        let other_place = rng.i128(place..span);
        if other_place == place {
            return here;
        }
        self.moved.insert(other_place, here).unwrap_or(other_place)
    }
}

fn uniform(wanted: Wanted, rng: &mut Rng) -> i128 {
    rng.i128(wanted.lowest..=wanted.highest)
}

pub(super) fn of_any_digits(wanted: Wanted, rng: &mut Rng) -> i128 {
    let simplest = wanted.simplest();
    let bound = if uniform(wanted, rng) < simplest { wanted.lowest } else { wanted.highest };
    let distance = any_size(rng, 0..=bound.abs_diff(simplest) as u64);
    simplest + (bound - simplest).signum() * i128::from(distance)
}

/// The numbers below `span` are cut into a stretch for each place of the longest list.
fn in_a_sorted_list(place: i128, span: i128, longest_count: i128, rng: &mut Rng) -> i128 {
    let length = if longest_count > 0 { longest_count } else { REMEMBERED as i128 };
    let start = place % length * span / length;
    start + rng.i128(0..(span / length).max(1))
}

fn repeated(wanted: Wanted, history: &History, rng: &mut Rng) -> i128 {
    match rng.choice(&history.first_values) {
        Some(&earlier) if rng.bool() && (wanted.lowest..=wanted.highest).contains(&earlier) => {
            earlier
        }
        _ => uniform(wanted, rng),
    }
}

fn beside(last: i128, wanted: Wanted, rng: &mut Rng) -> i128 {
    let goes_up = last == wanted.lowest || (last < wanted.highest && rng.bool());
    let step = rng.i128(1..=3);
    if goes_up {
        last + step
    } else {
        last - step
    }
}
