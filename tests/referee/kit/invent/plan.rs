//! A plan gives each site a style. Trying plans at a small size finds those that the validator takes,
//! and so finds permutations, sorted lists and trees with no word from the user.

use fastrand::Rng;

use super::budget::Budget;
use super::scale::{Counts, Scale, NO_LIMIT};
use super::style::Style::{self, *};
use super::Generator;
use crate::kit::Site;

/// The plans that have one style throughout, the most telling first.
pub(super) const OF_ONE_STYLE: [(&str, Style); 12] = [
    ("highest", Highest),
    ("lowest", Lowest),
    ("falling", Falling),
    ("staggered", Staggered),
    ("two_values", TwoValues),
    ("distinct", Distinct),
    ("near_a_bound", NearABound),
    ("any_digits", AnyDigits),
    ("sorted", Sorted),
    ("repeating", Repeating),
    ("rising", Rising),
    ("wandering", NearTheLast),
];

/// A mixed plan takes its styles from those above and from these.
const ONLY_MIXED: [Style; 5] = [Simplest, RisingFromTheNext, Earlier, BelowTheLast, AboveTheLast];

/// The size at which a plan is tried: too large for a permutation or a tree to come out by chance.
const TRIAL: Scale =
    Scale { counts: Counts::High, farthest_count: 30, farthest_value: NO_LIMIT, most_values: 2000 };
const MOST_TRIALS: usize = 300;

/// What a plan is to be, as far as the validator lets it.
#[derive(Clone, Copy)]
pub(super) enum Recipe {
    /// With the name of the plan.
    OneStyle(&'static str, Style),
    AllUniform,
    Mixed,
}

#[derive(Clone)]
pub(super) struct Plan {
    pub name: &'static str,
    /// That of each site that has no role yet. With none, each gets a style of its own.
    style: Option<Style>,
    /// In the order in which the validator first asked.
    roles: Vec<(Site, Role)>,
    pub rng: Rng,
}

#[derive(Clone, Copy)]
pub(super) struct Role {
    pub style: Style,
    /// From the simplest value. Some sites stay small while the others grow.
    pub farthest: i128,
}

impl Plan {
    pub fn of_one_style(name: &'static str, style: Style, rng: Rng) -> Self {
        Self { name, style: Some(style), roles: Vec::new(), rng }
    }

    fn mixed(roles: Vec<(Site, Role)>, rng: Rng) -> Self {
        Self { name: "mixed", style: None, roles, rng }
    }

    pub fn role_of(&mut self, site: Site) -> Role {
        if let Some(&(_, role)) = self.roles.iter().find(|(known, _)| *known == site) {
            return role;
        }
        let role = match self.style {
            Some(style) => Role { style, farthest: NO_LIMIT },
            None => Role::any(&mut self.rng),
        };
        self.roles.push((site, role));
        role
    }

    /// The same for the first sites, and mixed from some site on.
    fn varied(&mut self) -> Self {
        let kept = self.rng.usize(0..self.roles.len().max(1));
        Self::mixed(self.roles[..kept].to_vec(), self.rng.fork())
    }
}

impl Role {
    fn any(rng: &mut Rng) -> Self {
        let styles =
            Vec::from_iter(OF_ONE_STYLE.map(|(_, style)| style).into_iter().chain(ONLY_MIXED));
        let style = if rng.u8(0..3) == 0 { Uniform } else { styles[rng.usize(..styles.len())] };
        let stays_small = rng.u8(0..4) == 0;
        Self { style, farthest: if stays_small { rng.i128(1..=4) } else { NO_LIMIT } }
    }
}

impl Generator {
    pub(super) fn plan(&self, recipe: Recipe, seed: usize, budget: &mut Budget) -> Plan {
        let mut rng = Rng::with_seed(seed as u64);
        let uniform = Plan::of_one_style("uniform", Uniform, rng.fork());
        let first_try = match recipe {
            Recipe::OneStyle(name, style) => Plan::of_one_style(name, style, rng),
            // It needs no trial, since it is the one that mending helps.
            Recipe::AllUniform => return uniform,
            Recipe::Mixed => Plan::mixed(Vec::new(), rng),
        };
        self.varied_until_it_is_taken(first_try, budget).unwrap_or(uniform)
    }

    /// The variations start from the plan that the validator has followed farthest.
    fn varied_until_it_is_taken(&self, mut plan: Plan, budget: &mut Budget) -> Option<Plan> {
        let (mut best, mut farthest) = (plan.clone(), 0);
        for _ in 0..MOST_TRIALS {
            let (attempt, _) = self.follow(&mut plan, TRIAL, &[], budget);
            if !attempt.is_refused || attempt.is_too_long {
                return Some(plan);
            }
            if budget.is_spent() {
                break;
            }
            if attempt.values >= farthest {
                (best, farthest) = (plan, attempt.values);
            }
            plan = best.varied();
        }
        None
    }
}
