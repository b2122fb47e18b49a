//! Follows a plan through one input, at a given scale.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budget;
use super::inventor::{Attempt, Chooser, Wanted};
use super::plan::Plan;
use super::scale::{Counts, Lower, Scale};
use super::style::{of_any_digits, History, Series, Style};
use super::Generator;
use crate::kit::{any_size, Site};

/// A value with no more choices than this is varied even if it is a count, since it is more likely
/// the kind of a query, which says how many values its line has.
const MOST_KINDS: i128 = 5;
/// An input is mended only if it was refused within this many values.
const MOST_MENDED: usize = 300;
/// The mending ends after this many tries in a row that the validator follows no further.
const MOST_STALLS: usize = 300;

struct Picker<'a> {
    plan: &'a mut Plan,
    scale: Scale,
    counts: &'a FxHashSet<Site>,
    /// The values that the input begins with, whatever the plan says.
    beginning: &'a [i128],
    history: History,
    counts_met: Vec<Site>,
    /// With the farthest that each site's values go.
    series: FxHashMap<Site, (Series, i128)>,
    rng: Rng,
}

impl Generator {
    /// The attempt, and its first values.
    pub(super) fn follow(
        &self,
        plan: &mut Plan,
        mut scale: Scale,
        beginning: &[i128],
        budget: &mut Budget,
    ) -> (Attempt, Vec<i128>) {
        scale.farthest_count = scale.farthest_count.min(self.ceiling.count);
        scale.farthest_value = scale.farthest_value.min(self.ceiling.value);
        let rng = plan.rng.fork();
        let (history, counts_met, series) = Default::default();
        let counts = &self.counts;
        let mut picker =
            Picker { plan, scale, counts, beginning, history, counts_met, series, rng };
        let chooser = Chooser::Picker(Box::new(|wanted| picker.pick(wanted)));
        let attempt = self.attempt(chooser, scale.most_values);
        budget.pay_for(&attempt);
        (attempt, picker.history.first_values)
    }

    /// As `follow`, but where a short input is refused, its last values are picked again. That suits
    /// a validator that checks each line as it comes: "a card that was not dealt before".
    pub(super) fn follow_and_mend(
        &self,
        plan: &mut Plan,
        scale: Scale,
        budget: &mut Budget,
    ) -> Attempt {
        let (mut best, mut values) = self.follow(plan, scale, &[], budget);
        let mut uniform = Plan::of_one_style("uniform", Style::Uniform, plan.rng.fork());
        let mut stalls = 0;
        while can_be_mended(&best) && stalls < MOST_STALLS && !budget.is_spent() {
            let dropped = any_size(&mut plan.rng, 1..=values.len() as u64) as usize;
            let kept = &values[..values.len() - dropped];
            let (next, its_values) = self.follow(&mut uniform, scale, kept, budget);
            stalls = if next.values > best.values { 0 } else { stalls + 1 };
            if !next.is_refused || next.values >= best.values {
                (best, values) = (next, its_values);
            }
        }
        best
    }
}

fn can_be_mended(attempt: &Attempt) -> bool {
    attempt.is_refused && !attempt.is_too_long && (1..=MOST_MENDED).contains(&attempt.values)
}

impl Picker<'_> {
    fn pick(&mut self, wanted: Wanted) -> i128 {
        let is_a_count = wanted.span() > MOST_KINDS && self.counts.contains(&wanted.site);
        // A value that has no choice takes no place in the series of its site.
        let by_the_plan = match wanted.span() {
            1 => wanted.lowest,
            _ if is_a_count => self.count(wanted.within(self.scale.farthest_count)),
            _ => self.value(wanted),
        };
        let given = self.beginning.get(self.history.first_values.len());
        let value = given.map_or(by_the_plan, |&given| given).clamp(wanted.lowest, wanted.highest);
        if is_a_count {
            self.history.longest_count = self.history.longest_count.max(value);
        }
        self.history.add(value);
        value
    }

    fn count(&mut self, wanted: Wanted) -> i128 {
        let Wanted { site, lowest, highest, .. } = wanted;
        let is_new = !self.counts_met.contains(&site);
        if is_new {
            self.counts_met.push(site);
        }
        match self.scale.counts {
            Counts::High if is_new => self.rng.i128(lowest + (highest - lowest) / 2..=highest),
            Counts::High => self.rng.i128(lowest..=highest),
            Counts::Within(least, most) => self.rng.i128(least..=most),
            Counts::AllBut(index, lower) if self.counts_met.get(index) == Some(&site) => {
                match lower {
                    Lower::Root => lowest + wanted.span().isqrt(),
                    Lower::Lowest => lowest,
                    Lower::NextToHighest => highest - 1,
                    Lower::Between => of_any_digits(wanted, &mut self.rng),
                }
            }
            Counts::Highest | Counts::AllBut(..) => highest,
        }
    }

    fn value(&mut self, wanted: Wanted) -> i128 {
        let (series, farthest) = self.series.entry(wanted.site).or_insert_with(|| {
            let role = self.plan.role_of(wanted.site);
            (Series::new(role.style), role.farthest.min(self.scale.farthest_value))
        });
        let narrowed = wanted.within(*farthest);
        series.next(narrowed, &self.history, &mut self.rng).clamp(narrowed.lowest, narrowed.highest)
    }
}
