//! Lists the smallest inputs, for the stage small.

use std::collections::VecDeque;

use super::budget::Budget;
use super::replay::Choice;
use super::{Attempt, Deliver, Generator, Shortfall};

/// In values. It pays for the refused inputs that lie between two valid ones.
const WORK_FOR_AN_INPUT: usize = 1500;

impl Generator {
    /// The first inputs in order of size, which is the sum of the distances of their choices.
    pub(super) fn small(&self, count: usize, deliver: Deliver) -> Option<Shortfall> {
        self.smallest(count, &mut |attempt| {
            if let Some(case) = attempt.into_case() {
                deliver(case.into());
            }
        })
    }

    /// Breadth first, so by size. A refused input is kept in the queue, since larger ones may be
    /// valid.
    pub(super) fn smallest(
        &self,
        count: usize,
        take: &mut dyn FnMut(Attempt),
    ) -> Option<Shortfall> {
        let mut budget = Budget::new(WORK_FOR_AN_INPUT * count.max(1000), self.depth);
        let (mut queue, mut found) = (VecDeque::from([self.simplest.choices.clone()]), 0);
        if !self.simplest.is_refused {
            take(self.simplest.clone());
            found += 1;
        }
        while let Some(choices) = queue.pop_front() {
            for (at, offset) in steps_outwards(&choices) {
                if found >= count || budget.is_spent() {
                    return budget.shortfall();
                }
                let larger = [&choices[..at], &[Choice { offset, ..choices[at] }]].concat();
                let attempt = self.replay(&larger);
                budget.pay_for(&attempt);
                let is_within_the_bounds = attempt.choices.starts_with(&larger);
                if is_within_the_bounds {
                    queue.push_back(attempt.choices.clone());
                    if !attempt.is_refused {
                        take(attempt);
                        found += 1;
                    }
                }
            }
        }
        None
    }
}

/// The ways to make an input larger by one, each as a place and its new offset. Only the last choice
/// that is not 0 may change, or one after it. So there is just one way to reach each input.
fn steps_outwards(choices: &[Choice]) -> Vec<(usize, i128)> {
    let first = choices.iter().rposition(|choice| choice.offset != 0).unwrap_or(0);
    let mut steps = Vec::new();
    for (at, choice) in choices.iter().enumerate().skip(first) {
        match choice.offset {
            0 => steps.extend([(at, 1), (at, -1)]),
            offset => steps.push((at, offset + offset.signum())),
        }
    }
    steps
}
