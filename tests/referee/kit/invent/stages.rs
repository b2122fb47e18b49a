//! Picks the choices for the stages random and sizes.

use std::cmp::{max, min};

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::inventor::Offsets;
use super::{Attempt, Generator};
use crate::kit::any_size;
use crate::kit::parts::Depth;
use crate::kit::site::Site;

/// A random or a large input is tried this many times, if the validator refuses it.
const TRIES: usize = 50;
/// A random input has no count that is farther than this from its least.
const LONGEST_RANDOM_LIST: u64 = 1000;
/// A value with no more choices than this is varied even if it is a count, since it is more likely
/// the kind of a query, which says how many values its line has.
const MOST_KINDS: i128 = 5;

/// How a large input gets the values that are no counts.
#[derive(Clone, Copy)]
enum Fill {
    Highest,
    Lowest,
    Random,
    RandomDigits,
}

const LARGE_INPUTS: [(&str, Fill); 10] = [
    ("lowest", Fill::Lowest),
    ("highest", Fill::Highest),
    ("uniform_1", Fill::Random),
    ("uniform_2", Fill::Random),
    ("uniform_3", Fill::Random),
    ("uniform_4", Fill::Random),
    ("any_digits_1", Fill::RandomDigits),
    ("any_digits_2", Fill::RandomDigits),
    ("any_digits_3", Fill::RandomDigits),
    ("any_digits_4", Fill::RandomDigits),
];

impl Generator<'_> {
    /// They grow from first to last. In turn, one has short lists of large values, and the next has
    /// long lists of small ones.
    pub fn random(&self, depth: Depth) -> Vec<String> {
        let rounds = depth.pick(200, 3000);
        let (mut texts, mut seen, mut budget) =
            (Vec::new(), FxHashSet::default(), Budget::new(depth));
        for round in 1..=rounds {
            let rng = &mut Rng::with_seed(round);
            let growth = round as f64 / rounds as f64;
            let has_long_lists = round % 2 == 0 && !self.counts.is_empty();
            for _ in 0..TRIES {
                if budget.is_spent() {
                    return texts;
                }
                let attempt = self.picked(|site, offsets| {
                    let is_a_count = self.is_a_count(site, &offsets);
                    grown_offset(rng, offsets, is_a_count, has_long_lists, growth)
                });
                budget.pay_for(&attempt);
                if attempt.is_valid && seen.insert(attempt.text.clone()) {
                    texts.push(attempt.text);
                    break;
                }
            }
        }
        texts
    }

    /// Each comes with its name. The counts are at their upper bounds.
    pub fn large(&self) -> Vec<(&'static str, String)> {
        let (rng, mut budget) = (&mut Rng::with_seed(1), Budget::new(Depth::Quick));
        let (mut inputs, mut largest_count) = (Vec::new(), 0);
        for (name, fill) in LARGE_INPUTS {
            for _ in 0..TRIES {
                let attempt = self.picked(|site, offsets| {
                    let fill = if self.is_a_count(site, &offsets) { Fill::Highest } else { fill };
                    fill.offset(rng, offsets)
                });
                let size = self.largest_count_in(&attempt);
                largest_count = largest_count.max(size);
                if attempt.is_valid {
                    inputs.push((name, attempt.text, size));
                    break;
                }
                budget.pay_for(&attempt);
                if budget.is_spent() || matches!(fill, Fill::Highest | Fill::Lowest) {
                    break;
                }
            }
        }
        // Where the bound of a count depends on another value, an input may have come out tiny.
        inputs.retain(|&(_, _, size)| size >= largest_count / 10);
        inputs.into_iter().map(|(name, text, _)| (name, text)).collect()
    }

    fn is_a_count(&self, site: Site, offsets: &Offsets) -> bool {
        offsets.end() - offsets.start() >= MOST_KINDS && self.counts.contains(&site)
    }

    fn largest_count_in(&self, attempt: &Attempt) -> u64 {
        let counts = attempt.choices.iter().filter(|choice| self.counts.contains(&choice.site));
        counts.map(|choice| choice.distance()).max().unwrap_or(0)
    }
}

/// `growth` goes from 0 to 1 in the course of the stage.
fn grown_offset(
    rng: &mut Rng,
    offsets: Offsets,
    is_a_count: bool,
    has_long_lists: bool,
    growth: f64,
) -> i128 {
    // Slowly at first, so that a brute force that is exponential still answers many inputs.
    let reach_towards =
        |goal: u64| (2.0 + 20.0 * growth + (goal as f64).powf(growth * growth)) as u64;
    let farthest = farthest_in(&offsets);
    let reach = match (is_a_count, has_long_lists) {
        (true, true) => reach_towards(farthest.min(LONGEST_RANDOM_LIST)),
        (true, false) => 2,
        (false, true) => (2.0 + 8.0 * growth) as u64,
        (false, false) => reach_towards(farthest),
    };
    let lowest = max(*offsets.start(), -i128::from(reach));
    let highest = min(*offsets.end(), i128::from(reach));
    let mixes_magnitudes = !is_a_count && !has_long_lists && rng.bool();
    let fill = if mixes_magnitudes { Fill::RandomDigits } else { Fill::Random };
    fill.offset(rng, lowest..=highest)
}

fn farthest_in(offsets: &Offsets) -> u64 {
    offsets.start().abs().max(*offsets.end()) as u64
}

impl Fill {
    fn offset(self, rng: &mut Rng, offsets: Offsets) -> i128 {
        match self {
            Self::Highest => *offsets.end(),
            Self::Lowest => *offsets.start(),
            Self::Random => rng.i128(offsets),
            Self::RandomDigits => {
                let is_negative = rng.i128(offsets.clone()) < 0;
                let bound = if is_negative { *offsets.start() } else { *offsets.end() };
                bound.signum() * i128::from(any_size(rng, 0..=bound.unsigned_abs() as u64))
            }
        }
    }
}
