//! Puts each power of two and of ten, and its two neighbours, into a short input.
//!
//! A type ends at such a number, and a logarithm or a root in floating point rounds the wrong way
//! beside one. Each is put in the place of a value of some valid input, its *host*. One input tries
//! a power at every site that it can, so that more sites need no more inputs.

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
        while !untried.is_empty() {
            let (site, mut powers) = untried.remove(0);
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
    fn powers_by_site(&mut self, hosts: &[Host]) -> Vec<(Site, Vec<i128>)> {
        let asked = hosts.iter().flat_map(|host| &host.wanted).collect_vec();
        let mut lists = Vec::new();
        for site in asked.iter().map(|wanted| wanted.site).unique() {
            if !self.generator.counts.contains(&site) {
                let mut powers = powers_and_their_neighbours();
                powers.retain(|&power| asked.iter().any(|wanted| has_room(wanted, site, power)));
                self.rng.shuffle(&mut powers);
                lists.push((site, powers));
            }
        }
        lists
    }

    /// The input takes an untried power at each other site, if it can.
    fn with_more_powers(&mut self, mut input: Host, untried: &mut [(Site, Vec<i128>)]) -> Host {
        for (site, powers) in untried {
            let fits =
                |&power: &i128| input.wanted.iter().any(|place| has_room(place, *site, power));
            let Some(index) = powers.iter().rposition(fits) else { continue };
            if let Some(fuller) = self.placed(&input, *site, powers[index]) {
                input = fuller;
                powers.remove(index);
            }
        }
        input
    }

    /// The host with the power in one of the places of this site, and with no other change.
    fn placed(&mut self, host: &Host, site: Site, power: i128) -> Option<Host> {
        let places = host.wanted.iter().positions(|wanted| has_room(wanted, site, power));
        let place = self.rng.choice(places.collect_vec())?;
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

fn has_room(wanted: &Wanted, site: Site, power: i128) -> bool {
    wanted.site == site && (wanted.lowest..=wanted.highest).contains(&power)
}

fn powers_and_their_neighbours() -> Vec<i128> {
    let of_two = (0..=64).map(|exponent| 2_i128.pow(exponent));
    let of_ten = (0..=19).map(|exponent| 10_i128.pow(exponent));
    of_two.chain(of_ten).flat_map(|power| [power - 1, power, power + 1]).unique().collect()
}
