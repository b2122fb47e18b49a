//! Lists the smallest inputs, for the stage small.

use std::collections::VecDeque;

use super::budget::Budget;
use super::replay::Choice;
use super::{Attempt, Generator};

/// In values. It pays for the refused inputs that lie between two valid ones.
const WORK_FOR_AN_INPUT: usize = 1500;
/// An input up to this size is tiny.
const TINY: u64 = 10;

impl Generator<'_> {
    /// The first inputs in order of size, which is the sum of the distances of their choices.
    pub fn small(&self, count: usize) -> Vec<String> {
        self.smallest(count).into_iter().map(|attempt| attempt.text).collect()
    }

    /// Whether a valid input is so small that no brute force can fail on it for its size.
    pub fn is_tiny(&self, text: &str) -> bool {
        let distances = self.choices_in(text).into_iter().map(Choice::distance);
        distances.fold(0, u64::saturating_add) <= TINY
    }

    /// Breadth first, so by size. A refused input is kept in the queue, since larger ones may be
    /// valid.
    pub(super) fn smallest(&self, count: usize) -> Vec<Attempt> {
        if self.are_all_too_long() {
            return Vec::new();
        }
        let mut budget = Budget::of(WORK_FOR_AN_INPUT * count.max(1000));
        let mut queue = VecDeque::from([self.simplest.choices.clone()]);
        let mut found = Vec::new();
        if !self.simplest.is_refused {
            found.push(self.simplest.clone());
        }
        while let Some(choices) = queue.pop_front() {
            for (at, offset) in steps_outwards(&choices) {
                if found.len() >= count || budget.is_spent() {
                    return found;
                }
                let larger = [&choices[..at], &[Choice { offset, ..choices[at] }]].concat();
                let attempt = self.replay(&larger);
                budget.pay_for(&attempt);
                let is_within_the_bounds = attempt.choices.starts_with(&larger);
                if is_within_the_bounds {
                    queue.push_back(attempt.choices.clone());
                    if !attempt.is_refused {
                        found.push(attempt);
                    }
                }
            }
        }
        found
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
