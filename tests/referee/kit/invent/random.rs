//! Makes the inputs of the stage random: each plan climbs in a few steps from tiny to the bounds.

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::plan::Kind::{AllUniform, Mixed, OneStyle};
use super::plan::{Plan, OF_ONE_STYLE};
use super::scale::{Counts, Scale, NO_LIMIT};
use super::Generator;
use crate::kit::parts::Depth;

/// How far a count goes from its least in each step, and how far at least any other value goes.
/// They rise slowly at first, so that a brute force that is exponential still answers many inputs.
const STEPS: [(i128, i128); 8] = [
    (3, 4),
    (5, 8),
    (9, 16),
    (15, 64),
    (29, 1000),
    (99, 30_000),
    (299, 1_000_000),
    (999, NO_LIMIT),
];
/// A plan's counts stop at one of these, while its other values climb on.
const FARTHEST_COUNTS: [i128; 4] = [3, 9, 29, 999];
/// Beyond those of the simplest input. Without this, a grid would have a million.
const MOST_VALUES: usize = 10_000;
/// In values.
const WORK_FOR_A_PLAN: usize = 100_000;

pub(crate) struct RandomInput {
    pub plan: usize,
    pub text: String,
}

impl Generator<'_> {
    /// The inputs of each step, shortest first. No two are the same.
    pub fn random(&self, depth: Depth) -> Vec<Vec<RandomInput>> {
        let plans = depth.pick(48, 480);
        let budget = &mut Budget::of(plans * WORK_FOR_A_PLAN);
        let most_values = (MOST_VALUES + self.simplest.values).min(super::MOST_VALUES);
        let (mut steps, mut seen) = (STEPS.map(|_| Vec::new()), FxHashSet::default());
        let kinds =
            OF_ONE_STYLE.map(|(name, style)| [OneStyle(name, style), AllUniform, Mixed, Mixed]);
        for (number, kind) in kinds.concat().into_iter().cycle().take(plans).enumerate() {
            let mut plan = self.plan(kind, number, budget);
            let its_farthest_count = FARTHEST_COUNTS[number / 4 % FARTHEST_COUNTS.len()];
            for (inputs, (count, value)) in steps.iter_mut().zip(STEPS) {
                let scale = Scale {
                    counts: Counts::High,
                    farthest_count: count.min(its_farthest_count),
                    farthest_value: plan.rng.i128(value..2 * value),
                    most_values,
                };
                let text = self.short_enough(&mut plan, scale, budget);
                if let Some(text) = text.filter(|text| seen.insert(text.clone())) {
                    inputs.push(RandomInput { plan: number, text });
                }
            }
        }
        for inputs in &mut steps {
            inputs.sort_by_key(|input| input.text.len());
        }
        steps.into()
    }

    /// The counts are lowered for as long as the input has too many values.
    fn short_enough(
        &self,
        plan: &mut Plan,
        mut scale: Scale,
        budget: &mut Budget,
    ) -> Option<String> {
        while !budget.is_spent() {
            let attempt = self.follow_and_mend(plan, scale, budget);
            if !attempt.is_too_long || scale.farthest_count == 0 {
                return (!attempt.is_refused).then_some(attempt.text);
            }
            scale.farthest_count /= 3;
        }
        None
    }
}
