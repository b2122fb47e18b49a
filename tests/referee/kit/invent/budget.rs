//! Bounds the work of making a stage's inputs, since a validator may be slow or refuse nearly everything.

use std::time::{Duration, Instant};

use super::{Attempt, Shortfall};
use crate::kit::parts::Depth;

/// The work is counted in values, so that each run makes the same inputs. The clock ends only a
/// validator that is slow itself.
pub(super) struct Budget {
    values_left: usize,
    deadline: Instant,
    latest_deadline: Instant,
}

impl Budget {
    /// A run of the validator costs about as much as this many of its values.
    const COST_OF_A_RUN: usize = 20;
    /// Each value that is paid for puts the deadline off, by many times what a value takes.
    const TIME_FOR_A_VALUE: Duration = Duration::from_micros(1);
    const LEAST_SECONDS: u64 = 3;
    const MOST_SECONDS: u64 = 10;

    pub fn new(values: usize, depth: Depth) -> Self {
        let after =
            |seconds| Instant::now() + Duration::from_secs(depth.pick(seconds, 10 * seconds));
        let (deadline, latest_deadline) = (after(Self::LEAST_SECONDS), after(Self::MOST_SECONDS));
        Self { values_left: values, deadline, latest_deadline }
    }

    pub fn pay_for(&mut self, attempt: &Attempt) {
        let cost = Self::COST_OF_A_RUN + attempt.values;
        self.values_left = self.values_left.saturating_sub(cost);
        self.deadline += Self::TIME_FOR_A_VALUE * cost as u32;
    }

    pub fn is_spent(&self) -> bool {
        self.values_left == 0 || self.shortfall().is_some()
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        (Instant::now() > self.deadline.min(self.latest_deadline)).then_some(Shortfall::OutOfTime)
    }
}
