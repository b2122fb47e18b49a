//! Says how many cases fit in one input.

use serde::{Deserialize, Serialize};

use super::site::Place;

/// What one call of `sum_over_cases` has added up.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SumOverCases {
    pub(super) call: Place,
    pub(super) total: u64,
    pub(super) most: u64,
}

/// Those of one case or of several.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Sums(Vec<SumOverCases>);

#[derive(Default)]
pub(crate) struct Room {
    most_cases: usize,
    /// In bytes or in values, as the caller counts.
    most_length: usize,
    pub cases: usize,
    pub length: usize,
    sums: Sums,
}

impl Sums {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the new total.
    pub(super) fn add(&mut self, more: &SumOverCases) -> u64 {
        let Some(index) = self.index_of(more) else {
            self.0.push(more.clone());
            return more.total;
        };
        self.0[index].total = self.0[index].total.saturating_add(more.total);
        self.0[index].total
    }

    fn can_take(&self, more: &SumOverCases) -> bool {
        let so_far = self.index_of(more).map_or(0, |index| self.0[index].total);
        so_far.saturating_add(more.total) <= more.most
    }

    /// A helper function of a validator may make the same call with several bounds.
    fn index_of(&self, other: &SumOverCases) -> Option<usize> {
        self.0.iter().position(|sum| sum.most == other.most && sum.call == other.call)
    }
}

impl Room {
    pub fn new(most_cases: u64, most_length: usize) -> Self {
        Self { most_cases: most_cases as usize, most_length, ..Self::default() }
    }

    /// Whether a case with this length and these sums fits. The first always does.
    pub fn fits(&self, length: usize, sums: &Sums) -> bool {
        let keeps_the_sums = sums.0.iter().all(|sum| self.sums.can_take(sum));
        let keeps_the_length = self.length + length <= self.most_length;
        self.cases == 0 || (self.cases < self.most_cases && keeps_the_sums && keeps_the_length)
    }

    /// Adds the case if it fits, and returns whether it did.
    pub fn add(&mut self, length: usize, sums: &Sums) -> bool {
        if !self.fits(length, sums) {
            return false;
        }
        self.cases += 1;
        self.length += length;
        for sum in &sums.0 {
            self.sums.add(sum);
        }
        true
    }
}
