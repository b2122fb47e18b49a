//! Measures a case: how near the values of each site come to their bound, and what its sums are.

use std::fmt;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::number::Number;
use super::room::Sums;
use super::site::{Place, Site};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measure {
    /// Only the sites that have a choice are measured. A word counts by its length.
    pub(crate) extents: Vec<(Place, Extent)>,
    pub(crate) sums: Sums,
}

/// Those of the values that a validator has read so far.
#[derive(Default)]
pub(super) struct Extents(FxHashMap<Site, Extent>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub farthest: Mark,
    /// The farthest of them, where the bounds depend on other values.
    pub bound: Mark,
}

/// A value or a bound of either kind. What counts is how far from 0 it lies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Mark {
    Integer(i128),
    Fraction(f64),
}

impl Mark {
    /// As near as an `f64` can say.
    pub fn distance(self) -> f64 {
        match self {
            Self::Integer(integer) => integer.unsigned_abs() as f64,
            Self::Fraction(fraction) => fraction.abs(),
        }
    }

    #[inline]
    pub fn is_beyond(self, other: Self) -> bool {
        match (self, other) {
            (Self::Integer(one), Self::Integer(other)) => one.unsigned_abs() > other.unsigned_abs(),
            _ => self.distance() > other.distance(),
        }
    }

    #[inline]
    pub fn or_farther(self, other: Self) -> Self {
        if other.is_beyond(self) {
            other
        } else {
            self
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Fraction(fraction) => fraction.fmt(f),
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
        let (farthest, bound) = (value.mark(), highest.mark().or_farther(lowest.mark()));
        let extent = self.0.entry(site).or_insert(Extent { farthest, bound });
        extent.farthest = extent.farthest.or_farther(farthest);
        extent.bound = extent.bound.or_farther(bound);
    }

    pub fn with_the_sums(self, sums: Sums) -> Measure {
        let extents = self.0.into_iter().map(|(site, extent)| (site.place(), extent)).collect();
        Measure { extents, sums }
    }
}
