//! Measures a case: how near the values of each site come to their bound, and what its sums are.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::number::Number;
use super::room::Sums;
use super::site::{Place, Site};

#[derive(Default, Serialize, Deserialize)]
pub struct Measure {
    /// Only the sites that have a choice are measured. A word counts by its length.
    pub(crate) extents: Vec<(Place, Extent)>,
    pub(crate) sums: Sums,
}

/// Those of the values that a validator has read so far.
#[derive(Default)]
pub(super) struct Extents(FxHashMap<Site, Extent>);

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub farthest: Mark,
    /// The farthest of them, where the bounds depend on other values.
    pub bound: Mark,
}

/// The farthest from 0 of some numbers.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// As `Number::distance` gives it.
    pub distance: u128,
    /// Exactly, and with its sign. It is empty until there is a number.
    pub written: String,
}

impl Mark {
    pub fn of(number: u64) -> Self {
        Self { distance: number.distance(), written: number.to_string() }
    }

    #[inline]
    fn raise_to(&mut self, number: impl Number) {
        let distance = number.distance();
        if distance > self.distance || self.written.is_empty() {
            *self = Self { distance, written: number.to_string() };
        }
    }

    pub fn include(&mut self, other: &Self) {
        if other.distance > self.distance || self.written.is_empty() {
            *self = Self { distance: other.distance, written: other.written.clone() };
        }
    }
}

impl Extents {
    /// It is not inlined, which keeps the code for reading a number small.
    #[inline(never)]
    pub fn add<T: Number>(&mut self, site: Site, value: T, bounds: &RangeInclusive<T>) {
        let (&lowest, &highest) = (bounds.start(), bounds.end());
        if lowest == highest {
            return;
        }
        let extent = self.0.entry(site).or_default();
        extent.farthest.raise_to(value);
        extent.bound.raise_to(highest);
        extent.bound.raise_to(lowest);
    }

    pub fn with_the_sums(self, sums: Sums) -> Measure {
        let extents = self.0.into_iter().map(|(site, extent)| (site.place(), extent)).collect();
        Measure { extents, sums }
    }
}
