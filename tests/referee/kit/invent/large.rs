//! Makes the inputs of the stage sizes: each plan at the bounds, or as near to them as it gets.

use std::hash::BuildHasher;

use itertools::{iproduct, Itertools};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::budget::Budget;
use super::inventor::Attempt;
use super::plan::Recipe::{self, AllUniform, Mixed, OneStyle};
use super::plan::{Plan, OF_ONE_STYLE};
use super::scale::{Counts, Lower, Scale, NO_LIMIT};
use super::{Deliver, Generator, Invention, Shortfall, MOST_VALUES};
use crate::kit::Room;

const MOST_PLANS: usize = 150;
/// The longer the inputs are, the fewer there are. The values are those of all of them together.
const MOST_INPUTS: usize = 100;
const FEWEST_INPUTS: usize = 8;
const ENOUGH_VALUES: usize = 6_000_000;
const ENOUGH_VALUES_IN_FEWER_INPUTS: usize = 15_000_000;
/// In values.
const WORK: usize = 50_000_000;
/// An input is tried this many times at its full size, since a validator may take only some.
const TRIES: usize = 3;
/// Under the flag `cases`, an input has at most this many different cases. Then they come again.
const MOST_DIFFERENT_CASES: usize = 100;
/// A case with more values than this does not come twice in a row by chance.
const SHORT_CASE: usize = 30;
/// Under the flag `cases`, no case is added to an input beyond this many values.
const MOST_VALUES_OF_CASES: usize = 500_000;

/// The work on one stage.
struct Maker<'a> {
    generator: &'a Generator,
    budget: Budget,
    /// How far all the counts can go together. It is known once an input has had too many values.
    farthest_that_fits: Option<i128>,
}

impl Generator {
    /// In the order of their plans. No two are the same.
    pub(super) fn large(&self, most_cases: u64, deliver: Deliver) -> Option<Shortfall> {
        let budget = Budget::new(WORK, self.depth);
        let mut maker = Maker { generator: self, budget, farthest_that_fits: None };
        let (mut seen, mut all_values, mut most_values) = (FxHashSet::default(), 0, 0);
        for (seed, (recipe, counts)) in self.plans_in_order().into_iter().enumerate() {
            if maker.budget.is_spent() || is_enough(seen.len(), all_values) {
                break;
            }
            let mut plan = self.plan(recipe, seed, &mut maker.budget);
            let Some((input, values)) = maker.input(&mut plan, counts, most_cases) else {
                continue;
            };
            let texts = input.different.iter().map(|case| &case.text).collect_vec();
            if seen.insert(FxBuildHasher.hash_one(texts)) {
                all_values += values;
                most_values = most_values.max(values);
                deliver(input);
            }
        }
        // Where the validator takes only far shorter ones, our limit was not what stopped them.
        let were_cut_down = maker.farthest_that_fits.is_some() && most_values > MOST_VALUES / 2;
        maker.budget.shortfall().or(were_cut_down.then_some(Shortfall::CutDown))
    }

    /// Each count takes its turn at being lower in one way, before any is lower in the next way.
    fn plans_in_order(&self) -> Vec<(Recipe, Counts)> {
        let ways = [Lower::Root, Lower::Lowest, Lower::NextToHighest, Lower::Between];
        let mut turns = iproduct!(ways, 0..self.counts.len().max(1)).cycle();
        let mut one_is_lower = || {
            let (way, count) = turns.next().expect("they come again");
            Counts::AllBut(count, way)
        };
        let mut styles =
            OF_ONE_STYLE.map(|(name, style)| OneStyle(name, style)).into_iter().cycle();
        let mut plans = Vec::new();
        while plans.len() < MOST_PLANS {
            let (one_style, next_style) = styles.next_tuple().expect("they come again");
            plans.extend([
                (one_style, Counts::Highest),
                (AllUniform, Counts::Highest),
                (Mixed, Counts::Highest),
                (Mixed, one_is_lower()),
                (next_style, Counts::Highest),
                (AllUniform, one_is_lower()),
                (Mixed, Counts::Highest),
                (Mixed, one_is_lower()),
            ]);
        }
        plans.truncate(MOST_PLANS);
        plans
    }
}

fn is_enough(inputs: usize, values: usize) -> bool {
    inputs >= MOST_INPUTS
        || (inputs >= FEWEST_INPUTS && values >= ENOUGH_VALUES)
        || values >= ENOUGH_VALUES_IN_FEWER_INPUTS
}

impl Maker<'_> {
    /// With as many cases as fit. It comes with the number of its values.
    fn input(
        &mut self,
        plan: &mut Plan,
        counts: Counts,
        most_cases: u64,
    ) -> Option<(Invention, usize)> {
        let (first, scale) = self.largest_case(plan, counts)?;
        let mut lengths = vec![first.values];
        let mut different = vec![first.into_case()?];
        let mut room = Room::new(most_cases, MOST_VALUES_OF_CASES);
        room.add(lengths[0], &different[0].measure.sums);
        for _ in 1..MOST_DIFFERENT_CASES {
            if !room.fits(lengths[0], &different[0].measure.sums) || self.budget.is_spent() {
                break;
            }
            let next = self.generator.follow_and_mend(plan, scale, &mut self.budget);
            let length = next.values;
            if different.iter().any(|case| case.text == next.text) {
                // A plan with no chance in it makes the same case each time.
                if different.len() == 1 && length > SHORT_CASE {
                    break;
                }
                continue;
            }
            match next.into_case() {
                Some(case) if room.add(length, &case.measure.sums) => different.push(case),
                _ => break,
            }
            lengths.push(length);
        }
        for (case, &length) in different.iter().zip(&lengths).cycle() {
            if !room.add(length, &case.measure.sums) {
                break;
            }
        }
        let (cases, plan_name) = (room.cases, plan.name.into());
        Some((Invention { different, cases, plan_name, ..Invention::default() }, room.length))
    }

    /// The case comes with the scale at which it was made.
    fn largest_case(&mut self, plan: &mut Plan, counts: Counts) -> Option<(Attempt, Scale)> {
        let farthest_count = match (counts, self.farthest_that_fits) {
            (Counts::Highest, Some(farthest_that_fits)) => farthest_that_fits,
            _ => NO_LIMIT,
        };
        let mut scale =
            Scale { counts, farthest_count, farthest_value: NO_LIMIT, most_values: MOST_VALUES };
        for _ in 0..TRIES {
            let attempt = self.generator.follow_and_mend(plan, scale, &mut self.budget);
            if !attempt.is_refused {
                return Some((attempt, scale));
            }
            if !attempt.is_too_long {
                continue;
            }
            match self.farthest_that_fits {
                Some(farthest_that_fits) => scale.farthest_count = farthest_that_fits,
                None => {
                    let (largest, scale) = self.with_lower_counts(plan, scale)?;
                    self.farthest_that_fits = Some(scale.farthest_count);
                    return Some((largest, scale));
                }
            }
        }
        self.with_lower_counts(plan, scale)
    }

    /// Finds the highest counts that are taken, to within a tenth, by halving their logarithm.
    fn with_lower_counts(&mut self, plan: &mut Plan, mut scale: Scale) -> Option<(Attempt, Scale)> {
        let (mut taken, mut refused) = (0, scale.farthest_count.min(MOST_VALUES as i128));
        let mut best = None;
        while refused - taken > 1 + taken / 10 && !self.budget.is_spent() {
            scale.farthest_count = ((taken + 1) * refused).isqrt();
            let attempt = self.generator.follow_and_mend(plan, scale, &mut self.budget);
            if attempt.is_refused {
                refused = scale.farthest_count;
            } else {
                taken = scale.farthest_count;
                best = Some((attempt, scale));
            }
        }
        best
    }
}
