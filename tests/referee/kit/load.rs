//! Keeps the cases of one input to the sums that statements bound.
//!
//! A statement says "the sum of n over all cases is at most 200,000", and the validator of a single
//! case cannot. So a value that looks like a *size* gets that rule: its sum stays within its bound.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::extents::{Extent, Extents};
use super::site::Site;

/// A value with a lower bound is seldom summed, and one with a higher bound is no length of anything.
const BOUNDS_OF_A_SIZE: RangeInclusive<f64> = 100.0..=1e7;
/// All of a bound, and a little for the rounding of the shares.
const FULL: f64 = 1.0 + 1e-9;

/// For each size, the share of its bound that some cases take together.
#[derive(Default)]
pub(crate) struct Load(FxHashMap<Site, f64>);

impl Load {
    /// The sizes of a case are on its first line.
    pub fn of_a_case(extents: &Extents) -> Self {
        Self::with_more_sizes(extents, &FxHashSet::default())
    }

    pub(super) fn with_more_sizes(extents: &Extents, more: &FxHashSet<Site>) -> Self {
        let mut shares = FxHashMap::default();
        for (site, extent) in &extents.0 {
            let is_a_size = extent.is_on_the_first_line && has_the_bound_of_a_size(extent);
            if is_a_size || more.contains(site) {
                shares.insert(*site, extent.share);
            }
        }
        Self(shares)
    }

    pub fn has_room_for(&self, more: &Self) -> bool {
        more.0.iter().all(|(site, share)| self.0.get(site).unwrap_or(&0.0) + share <= FULL)
    }

    pub fn add(&mut self, more: &Self) {
        for (&site, share) in &more.0 {
            *self.0.entry(site).or_default() += share;
        }
    }

    /// How many cases with this load fit in one input. One always does.
    pub fn most_copies(&self) -> u64 {
        let largest_share = self.0.values().copied().fold(0.0, f64::max);
        ((FULL / largest_share) as u64).max(1)
    }
}

pub(super) fn has_the_bound_of_a_size(extent: &Extent) -> bool {
    BOUNDS_OF_A_SIZE.contains(&extent.bound.distance)
}
