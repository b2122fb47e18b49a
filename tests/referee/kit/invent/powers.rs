//! Puts each power of two and of ten, and its two neighbours, into a short input.
//!
//! A type ends at such a number, and a logarithm or a root in floating point rounds the wrong way
//! beside one. Each is put in the place of a value of some valid input, its *host*. One input tries
//! a power at every site that it can, so that more sites need no more inputs.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use itertools::Itertools;

use super::budget::Budget;
use super::inventor::{Attempt, Chooser, Wanted};
use super::plan::Recipe::{AllUniform, Mixed, OneStyle};
use super::plan::OF_ONE_STYLE;
use super::scale::{Counts, Scale, NO_LIMIT};
use super::{Deliver, Generator, Shortfall};
use crate::kit::Site;

const SHORT: Scale = Scale {
    counts: Counts::Within(1, 4),
    farthest_count: NO_LIMIT,
    farthest_value: NO_LIMIT,
    most_values: 1000,
};
/// In values.
const WORK: usize = 3_000_000;

/// A valid input, with each of its values and what the validator asked for there.
struct Host {
    attempt: Attempt,
    values: Vec<i128>,
    wanted: Vec<Wanted>,
}

/// The work on one stage.
struct Placer<'a> {
    generator: &'a Generator,
    budget: Budget,
    rng: Rng,
}

impl Generator {
    /// A power that no host can take is left out.
    pub(super) fn powers(&self, deliver: Deliver) -> Option<Shortfall> {
        let (budget, rng) = (Budget::new(WORK, self.depth), Rng::with_seed(0));
        let mut placer = Placer { generator: self, budget, rng };
        let mut hosts = placer.hosts();
        let mut untried = placer.powers_by_site(&hosts);
        while let Some((site, mut powers)) = untried.pop_first() {
            while let Some(power) = powers.pop() {
                placer.rng.shuffle(&mut hosts);
                let placed = hosts.iter().find_map(|host| placer.placed(host, site, power));
                let Some(host) = placed else { continue };
                let input = placer.with_more_powers(host, &mut untried);
                if let Some(case) = input.attempt.into_case() {
                    deliver(case.into());
                }
            }
        }
        placer.budget.shortfall()
    }
}

impl Placer<'_> {
    /// They have every style, so that one is likely to have room for a value however that is bounded.
    fn hosts(&mut self) -> Vec<Host> {
        let recipes = OF_ONE_STYLE.map(|(name, style)| [OneStyle(name, style), AllUniform, Mixed]);
        let mut hosts = Vec::new();
        for (seed, recipe) in recipes.concat().into_iter().enumerate() {
            if self.budget.is_spent() {
                break;
            }
            let mut plan = self.generator.plan(recipe, seed, &mut self.budget);
            let (_, values) = self.generator.follow(&mut plan, SHORT, &[], &mut self.budget);
            hosts.extend(self.host_with(values));
        }
        hosts
    }

    /// Each list is shuffled, so that the powers that meet in one input are unrelated.
    fn powers_by_site(&mut self, hosts: &[Host]) -> BTreeMap<Site, Vec<i128>> {
        let all_powers = powers_and_their_neighbours();
        let mut powers: BTreeMap<Site, BTreeSet<i128>> = BTreeMap::new();
        let asked = hosts.iter().flat_map(|host| &host.wanted);
        for wanted in asked.unique_by(|wanted| (wanted.site, wanted.lowest, wanted.highest)) {
            if !self.generator.counts.contains(&wanted.site) {
                let within_the_bounds = all_powers.range(wanted.lowest..=wanted.highest);
                powers.entry(wanted.site).or_default().extend(within_the_bounds);
            }
        }
        let mut lists = BTreeMap::new();
        for (site, powers) in powers {
            let mut list = Vec::from_iter(powers);
            self.rng.shuffle(&mut list);
            lists.insert(site, list);
        }
        lists
    }

    /// The input takes the next power of each other site, if it can.
    fn with_more_powers(
        &mut self,
        mut input: Host,
        untried: &mut BTreeMap<Site, Vec<i128>>,
    ) -> Host {
        for (&site, powers) in untried {
            if let Some(fuller) = powers.last().and_then(|&power| self.placed(&input, site, power))
            {
                input = fuller;
                powers.pop();
            }
        }
        input
    }

    /// The host with the power in one of the places of this site, and with no other change.
    fn placed(&mut self, host: &Host, site: Site, power: i128) -> Option<Host> {
        let has_room = |wanted: &Wanted| {
            wanted.site == site && (wanted.lowest..=wanted.highest).contains(&power)
        };
        let place = self.rng.choice(host.wanted.iter().positions(has_room).collect_vec())?;
        let mut values = host.values.clone();
        values[place] = power;
        self.host_with(values)
    }

    /// `None` unless the validator takes just these values.
    fn host_with(&mut self, values: Vec<i128>) -> Option<Host> {
        if self.budget.is_spent() {
            return None;
        }
        let (mut wanted, mut are_all_taken) = (Vec::new(), true);
        let give_the_next = |asked: Wanted| {
            let value = values.get(wanted.len()).copied().unwrap_or(asked.lowest);
            are_all_taken &= (asked.lowest..=asked.highest).contains(&value);
            wanted.push(asked);
            value
        };
        let attempt =
            self.generator.attempt(Chooser::Picker(Box::new(give_the_next)), values.len());
        self.budget.pay_for(&attempt);
        (are_all_taken && !attempt.is_refused).then_some(Host { attempt, values, wanted })
    }
}

fn powers_and_their_neighbours() -> BTreeSet<i128> {
    let of_two = (0..=64).map(|exponent| 2_i128.pow(exponent));
    let of_ten = (0..=19).map(|exponent| 10_i128.pow(exponent));
    of_two.chain(of_ten).flat_map(|power| [power - 1, power, power + 1]).collect()
}
