//! Makes inputs by running a validator with nothing to read: each value that it asks for is invented.
//!
//! An input is then a list of *choices*, one for each number, length of a word and letter. The stages
//! and the shrinking differ only in how they pick the choices. An input that the validator refuses
//! is dropped.
//!
//! ```text
//! let [count] = lines.numbers([1..=9])?;     choices: 2, 0, 4, -1
//! lines.integer_list(count, -5..=5)          text:    3
//!                                                     0 4 -1
//! ```
//!
//! The stage small lists the choices in order of size. The other two follow plans: a `plan` gives
//! each site a `style`, and a `picker` follows it through one input. `order.rs` has what they give.

mod budget;
mod digits;
mod inventor;
mod large;
mod order;
mod picker;
mod plan;
mod powers;
mod random;
mod replay;
mod scale;
mod shrink;
mod small;
mod style;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use typed_arena::Arena;

use super::parts::Depth;
use super::registry::Input;
use super::{validate_invented, Lines, Site, Valid};
use digits::Digits;
pub(super) use inventor::Inventor;
use inventor::{Attempt, Chooser};
pub use order::{Ceiling, InventedCase, Invention, Order, Shortfall};
use replay::{Choice, Replay};

/// An invented input has at most this many numbers and letters. Few statements allow more.
pub(crate) const MOST_VALUES: usize = 5_000_000;
/// The counts and the digits of fractions are looked for in this many of the smallest inputs.
const PROBED_INPUTS: usize = 30;

type Validator = dyn Fn(&mut Lines) -> Valid<Option<Input>>;
/// It gets each input as soon as that is made, since the validator may never return from the next.
type Deliver<'a> = &'a mut dyn FnMut(Invention);

pub struct Generator {
    validator: Rc<Validator>,
    depth: Depth,
    ceiling: Ceiling,
    /// The input in which each value is the simplest. It may be refused.
    simplest: Attempt,
    /// The sites of the values that say how many others follow.
    counts: FxHashSet<Site>,
    digits: Digits,
}

impl Generator {
    pub fn new(validator: Rc<Validator>, depth: Depth, ceiling: Ceiling) -> Self {
        let (simplest, counts, digits) = Default::default();
        let mut generator = Self { validator, depth, ceiling, simplest, counts, digits };
        generator.simplest = generator.replay(&[]);
        if generator.simplest.is_too_long {
            return generator;
        }
        let mut probes = vec![generator.simplest.clone()];
        generator.smallest(PROBED_INPUTS, &mut |probe| probes.push(probe));
        generator.counts = generator.counts_among(&probes);
        let asked = probes.into_iter().flat_map(|probe| probe.fraction_bounds).collect_vec();
        if !asked.is_empty() {
            generator.digits = Digits::for_these(&asked);
            generator.simplest = generator.replay(&[]);
        }
        generator
    }

    pub fn invent(&self, order: Order, deliver: Deliver) -> Option<Shortfall> {
        if self.simplest.is_too_long {
            return Some(Shortfall::AllTooLong);
        }
        match order {
            Order::Small { count } => self.small(count, deliver),
            Order::Random => self.random(deliver),
            Order::Powers => self.powers(deliver),
            Order::Large { most_cases } => self.large(most_cases, deliver),
        }
    }

    /// A value is a count if the validator asks for more values once it is raised. It is raised by
    /// two as well, since it may have to stay even. In an input that is refused, each step must bring
    /// more, since the first may only get it past an `ensure`.
    fn counts_among(&self, probes: &[Attempt]) -> FxHashSet<Site> {
        let mut counts = FxHashSet::default();
        for probe in probes {
            for at in (0..probe.values).unique_by(|&at| probe.choices[at].site) {
                let mut raised = probe.choices.clone();
                let [once, twice] = [1, 2].map(|step| {
                    raised[at].offset = probe.choices[at].offset + step;
                    self.replay(&raised).values
                });
                let grows_steadily = probe.values < once && once < twice;
                if grows_steadily || (!probe.is_refused && probe.values < once.max(twice)) {
                    counts.insert(probe.choices[at].site);
                }
            }
        }
        counts
    }

    fn replay(&self, choices: &[Choice]) -> Attempt {
        self.attempt(Chooser::Replay(Replay::new(choices)), MOST_VALUES)
    }

    /// The choices of a valid text, which must have the validator's lines.
    fn choices_in(&self, text: &str) -> Vec<Choice> {
        let model = text.lines().map(|line| line.split_whitespace().collect()).collect();
        self.attempt(Chooser::Model(model), MOST_VALUES).choices
    }

    fn attempt(&self, chooser: Chooser, most_values: usize) -> Attempt {
        let words = Arena::new();
        let inventor = Inventor::new(chooser, &words, &self.digits, most_values);
        let (inventor, measure) = validate_invented(inventor, &*self.validator);
        inventor.finish(measure)
    }
}
