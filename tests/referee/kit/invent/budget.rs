//! Bounds the work of making a stage's inputs, since a validator may refuse nearly everything.

use std::time::{Duration, Instant};

use super::Attempt;

/// The work is counted in values, so that each run makes the same inputs. The clock ends only a
/// validator that is slow itself.
pub(super) struct Budget {
    values_left: usize,
    deadline: Instant,
}

impl Budget {
    /// A run of the validator costs about as much as this many of its values.
    const COST_OF_A_RUN: usize = 20;
    /// The clock allows many times what a value takes.
    const TIME_FOR_A_VALUE: Duration = Duration::from_micros(1);
    const LEAST_TIME: Duration = Duration::from_secs(4);

    pub fn of(values: usize) -> Self {
        let time = Self::LEAST_TIME + Self::TIME_FOR_A_VALUE * values as u32;
        Self { values_left: values, deadline: Instant::now() + time }
    }

    pub fn pay_for(&mut self, attempt: &Attempt) {
        let cost = Self::COST_OF_A_RUN + attempt.values;
        self.values_left = self.values_left.saturating_sub(cost);
    }

    pub fn is_spent(&self) -> bool {
        self.values_left == 0 || Instant::now() > self.deadline
    }
}
