//! Measures an input: how near the values of each site come to their bound.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::number::Number;
use super::site::Site;

/// Only the sites that have a choice are measured. A word counts by its length.
#[derive(Default)]
pub(crate) struct Extents(pub FxHashMap<Site, Extent>);

#[derive(Default)]
pub(crate) struct Extent {
    pub farthest: Mark,
    /// The farthest of them, where the bounds depend on other values.
    pub bound: Mark,
    /// The sum of the values, each divided by its own bound.
    pub share: f64,
    pub is_on_the_first_line: bool,
}

/// The farthest from 0 of some numbers.
#[derive(Default)]
pub(crate) struct Mark {
    pub distance: f64,
    /// Exactly, and with its sign. It is empty until there is a number.
    pub written: String,
}

impl Mark {
    #[inline]
    pub(super) fn raise_to(&mut self, distance: f64, number: impl Display) {
        if distance > self.distance || self.written.is_empty() {
            *self = Self { distance, written: number.to_string() };
        }
    }

    pub fn include(&mut self, other: &Self) {
        self.raise_to(other.distance, &other.written);
    }
}

impl Extents {
    /// It is not inlined, which keeps the code for reading a number small.
    #[inline(never)]
    pub(super) fn add<T: Number>(
        &mut self,
        site: Site,
        value: T,
        bounds: &RangeInclusive<T>,
        is_on_the_first_line: bool,
    ) {
        let (&lowest, &highest) = (bounds.start(), bounds.end());
        if lowest == highest {
            return;
        }
        let bound = if lowest.distance() > highest.distance() { lowest } else { highest };
        let extent = self.0.entry(site).or_default();
        extent.farthest.raise_to(value.distance(), value);
        extent.bound.raise_to(bound.distance(), bound);
        extent.share += value.distance() / bound.distance();
        extent.is_on_the_first_line |= is_on_the_first_line;
    }
}
