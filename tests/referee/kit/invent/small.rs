//! Lists the smallest inputs, for the stage small.

use std::collections::VecDeque;

use super::budget::Budget;
use super::replay::Choice;
use super::{Attempt, Generator};
use crate::kit::parts::Depth;

impl Generator<'_> {
    /// The first inputs in order of size, which is the sum of the distances of their choices.
    pub fn small(&self, depth: Depth) -> Vec<String> {
        let smallest = self.smallest(depth.pick(1000, 10_000), Budget::new(depth));
        smallest.into_iter().map(|attempt| attempt.text).collect()
    }

    /// The first of the small inputs.
    pub fn first_small(&self) -> Option<String> {
        let first = self.smallest(1, Budget::new(Depth::Quick)).pop()?;
        Some(first.text)
    }

    pub(super) fn smallest_choices(&self, count: usize) -> Vec<Vec<Choice>> {
        let smallest = self.smallest(count, Budget::new(Depth::Quick));
        smallest.into_iter().map(|attempt| attempt.choices).collect()
    }

    /// Breadth first, so by size. A refused input is kept in the queue, since larger ones may be
    /// valid.
    fn smallest(&self, count: usize, mut budget: Budget) -> Vec<Attempt> {
        let simplest = self.replay(&[]);
        let mut queue = VecDeque::from([simplest.choices.clone()]);
        let mut found = Vec::new();
        if simplest.is_valid {
            found.push(simplest);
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
                    if attempt.is_valid {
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
