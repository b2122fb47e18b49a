//! Says how many cases fit in one input.
//!
//! A statement says "the sum of n over all cases is at most 200,000", and the validator of a single
//! case cannot. So a value that looks like a *size* gets that rule: its sum stays within its bound.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::extents::{Extent, Extents};
use super::site::Site;

/// A value with a lower bound is seldom summed, and one with a higher bound is no length of anything.
const BOUNDS_OF_A_SIZE: RangeInclusive<f64> = 100.0..=1e7;
/// All of a bound, and a little for the rounding of the shares.
const FULL: f64 = 1.0 + 1e-9;

/// What cases take of an input.
#[derive(Default)]
pub(crate) struct Load {
    /// In the unit of the room: bytes or values.
    pub length: usize,
    /// For each size, a share of its bound.
    shares: FxHashMap<Site, f64>,
}

#[derive(Default)]
pub(crate) struct Room {
    most_cases: usize,
    most_length: usize,
    pub cases: usize,
    pub taken: Load,
}

impl Load {
    /// The sizes of a case are those on its first line, and any that are known otherwise.
    pub fn of_a_case(length: usize, extents: Extents, known_sizes: &[Site]) -> Self {
        let mut shares = FxHashMap::default();
        for (site, extent) in extents.0 {
            let is_a_size = extent.is_on_the_first_line && has_the_bound_of_a_size(&extent);
            if is_a_size || known_sizes.contains(&site) {
                shares.insert(site, extent.share);
            }
        }
        Self { length, shares }
    }
}

impl Room {
    pub fn new(most_cases: u64, most_length: usize) -> Self {
        Self { most_cases: most_cases as usize, most_length, ..Self::default() }
    }

    /// The first case always fits.
    pub fn fits(&self, case: &Load) -> bool {
        let taken = |site| self.taken.shares.get(site).unwrap_or(&0.0);
        let keeps_the_sums = case.shares.iter().all(|(site, share)| taken(site) + share <= FULL);
        let keeps_the_length = self.taken.length + case.length <= self.most_length;
        self.cases == 0 || (self.cases < self.most_cases && keeps_the_sums && keeps_the_length)
    }

    /// Adds the case if it fits, and returns whether it did.
    pub fn add(&mut self, case: &Load) -> bool {
        if !self.fits(case) {
            return false;
        }
        self.cases += 1;
        self.taken.length += case.length;
        for (&site, share) in &case.shares {
            *self.taken.shares.entry(site).or_default() += share;
        }
        true
    }
}

pub(super) fn has_the_bound_of_a_size(extent: &Extent) -> bool {
    BOUNDS_OF_A_SIZE.contains(&extent.bound.distance)
}
