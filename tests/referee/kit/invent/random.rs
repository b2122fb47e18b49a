//! Makes the inputs of the stage random: each plan climbs in a few steps from tiny to the bounds.

use super::budget::Budget;
use super::plan::Recipe::{self, AllUniform, Mixed, OneStyle};
use super::plan::{Plan, OF_ONE_STYLE};
use super::scale::{Counts, Scale, NO_LIMIT};
use super::style::Style;
use super::{Deliver, Generator, InventedCase, Invention, Shortfall, MOST_VALUES};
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
/// A plan's counts stop at one of these, while its other values climb on. The plans take them in turn,
/// so of two plans in a row, one has short lists and one has longer ones.
const FARTHEST_COUNTS: [i128; 4] = [3, 999, 9, 29];
/// After the climbs come so many short lists of high values, whose sums overflow.
const HIGH_LISTS: usize = 40;
const LENGTHS_OF_HIGH_LISTS: [i128; 2] = [4, 10];
/// Beyond those of the simplest input. Without this, a grid would have a million.
const MOST_EXTRA_VALUES: usize = 10_000;
/// In values.
const WORK_FOR_A_PLAN: usize = 100_000;

impl Generator {
    /// Some may be the same.
    pub(super) fn random(&self, deliver: Deliver) -> Option<Shortfall> {
        let plans = plans_in_order(self.depth);
        let budget = &mut Budget::new(plans.len() * WORK_FOR_A_PLAN, self.depth);
        let most_values = (MOST_EXTRA_VALUES + self.simplest.values).min(MOST_VALUES);
        for (number, &(recipe, its_farthest_count)) in plans.iter().enumerate() {
            if budget.is_spent() {
                break;
            }
            let mut plan = self.plan(recipe, number, budget);
            for (step, (count, value)) in STEPS.into_iter().enumerate() {
                let scale = Scale {
                    counts: Counts::High,
                    farthest_count: count.min(its_farthest_count),
                    farthest_value: plan.rng.i128(value..2 * value),
                    most_values,
                };
                if let Some(case) = self.short_enough(&mut plan, scale, budget) {
                    deliver(Invention { plan: number, step, ..case.into() });
                }
            }
        }
        budget.shortfall().or_else(|| self.high_lists(plans.len(), most_values, deliver))
    }

    /// Each is a plan of its own. They are not mended, since that would lower their values.
    fn high_lists(
        &self,
        first_plan: usize,
        most_values: usize,
        deliver: Deliver,
    ) -> Option<Shortfall> {
        let budget = &mut Budget::new(HIGH_LISTS * WORK_FOR_A_PLAN, self.depth);
        let [shortest, longest] = LENGTHS_OF_HIGH_LISTS;
        let counts = Counts::Within(shortest, longest);
        let scale =
            Scale { counts, farthest_count: NO_LIMIT, farthest_value: NO_LIMIT, most_values };
        for number in first_plan..first_plan + HIGH_LISTS {
            if budget.is_spent() {
                break;
            }
            let mut plan = self.plan(OneStyle("top_tenth", Style::TopTenth), number, budget);
            let (attempt, _) = self.follow(&mut plan, scale, &[], budget);
            if let Some(case) = attempt.into_case() {
                deliver(Invention { plan: number, step: STEPS.len(), ..case.into() });
            }
        }
        budget.shortfall()
    }

    /// The counts are lowered for as long as the input has too many values.
    fn short_enough(
        &self,
        plan: &mut Plan,
        mut scale: Scale,
        budget: &mut Budget,
    ) -> Option<InventedCase> {
        while !budget.is_spent() {
            let attempt = self.follow_and_mend(plan, scale, budget);
            if !attempt.is_too_long || scale.farthest_count == 0 {
                return attempt.into_case();
            }
            scale.farthest_count /= 3;
        }
        None
    }
}

/// Each with the farthest that its counts go. Every round begins with another of those.
fn plans_in_order(depth: Depth) -> Vec<(Recipe, i128)> {
    let mut plans = Vec::new();
    for round in 0..depth.pick(1, 10) {
        let mut recipes = Vec::new();
        for (name, style) in OF_ONE_STYLE {
            recipes.extend([
                OneStyle(name, style),
                OneStyle(name, style),
                AllUniform,
                Mixed,
                Mixed,
            ]);
        }
        plans.extend(recipes.into_iter().zip(FARTHEST_COUNTS.into_iter().cycle().skip(round)));
    }
    plans
}
