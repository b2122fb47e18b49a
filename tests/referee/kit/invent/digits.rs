//! Says how many digits an invented fraction has after its point.
//!
//! A statement may fix that number, and a right program may then count on it. So all the fractions
//! of a site get the same number of digits: those of its bounds, or a few more if they lie close.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::kit::Site;

/// Narrower bounds get another digit. Those of 0.01 and 0.99 are wide enough.
const FEWEST_STEPS: f64 = 80.0;
/// A bound that takes more digits to write was computed, as 0.1 + 0.2 is, and says nothing.
const MOST_STATED_DIGITS: usize = 14;

pub(super) type FractionBounds = RangeInclusive<f64>;

/// For each site that the smallest inputs have.
#[derive(Default)]
pub(super) struct Digits(FxHashMap<Site, usize>);

impl Digits {
    /// Bounds that depend on other values may happen to lie close, which is no reason for more digits.
    pub fn for_these(asked: &[(Site, FractionBounds)]) -> Self {
        let mut bounds_by_site: FxHashMap<Site, Vec<&FractionBounds>> = FxHashMap::default();
        for (site, bounds) in asked {
            bounds_by_site.entry(*site).or_default().push(bounds);
        }
        let mut digits = FxHashMap::default();
        for (site, all_bounds) in bounds_by_site {
            let are_fixed = all_bounds.iter().all(|&bounds| bounds == all_bounds[0]);
            let digits_for = if are_fixed { for_fixed_bounds } else { stated_in };
            digits.insert(site, all_bounds.into_iter().map(digits_for).max().unwrap_or(1));
        }
        Self(digits)
    }

    pub fn at(&self, site: Site, bounds: &FractionBounds) -> usize {
        self.0.get(&site).copied().unwrap_or_else(|| for_fixed_bounds(bounds))
    }
}

fn for_fixed_bounds(bounds: &FractionBounds) -> usize {
    let (width, mut digits) = (bounds.end() - bounds.start(), stated_in(bounds));
    while width > 0.0 && width * 10_f64.powi(digits as i32) < FEWEST_STEPS {
        digits += 1;
    }
    digits
}

/// At least one, since a program may look for the point.
fn stated_in(bounds: &FractionBounds) -> usize {
    after_the_point(*bounds.start()).max(after_the_point(*bounds.end())).max(1)
}

fn after_the_point(bound: f64) -> usize {
    let text = bound.abs().to_string();
    let significant = text.replace('.', "").trim_start_matches('0').len();
    match text.split_once('.') {
        Some((_, fraction)) if significant <= MOST_STATED_DIGITS => fraction.len(),
        _ => 0,
    }
}
