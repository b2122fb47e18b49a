//! Bounds the work of making a stage's inputs, since a validator may refuse nearly everything.

use std::time::{Duration, Instant};

use super::Attempt;
use crate::kit::parts::Depth;

/// The work is counted in values, so that each run makes the same inputs. The clock ends only a
/// validator that is slow itself.
pub(super) struct Budget {
    values_left: usize,
    deadline: Instant,
}

impl Budget {
    /// A run of the validator costs about as much as this many of its values.
    const COST_OF_A_RUN: usize = 20;

    pub fn new(depth: Depth) -> Self {
        let deadline = Instant::now() + Duration::from_secs(depth.pick(5, 30));
        Self { values_left: depth.pick(3_000_000, 15_000_000), deadline }
    }

    pub fn pay_for(&mut self, attempt: &Attempt) {
        let cost = Self::COST_OF_A_RUN + attempt.choices.len();
        self.values_left = self.values_left.saturating_sub(cost);
    }

    pub fn is_spent(&self) -> bool {
        self.values_left == 0 || Instant::now() > self.deadline
    }
}
