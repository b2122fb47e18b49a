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

mod budget;
mod inventor;
mod replay;
mod shrink;
mod small;
mod stages;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use typed_arena::Arena;

use super::registry::Input;
use super::site::Site;
use super::{validate_invented, Lines, Valid};
pub(super) use inventor::Inventor;
use inventor::{Offsets, Source};
use replay::{Choice, Replay};

/// The counts are looked for in this many of the smallest inputs.
const PROBED_INPUTS: usize = 30;

type Validator = dyn Fn(&mut Lines) -> Valid<Option<Input>>;

pub(crate) struct Generator<'a> {
    validator: &'a Validator,
    /// The sites of the values that say how many others follow.
    counts: FxHashSet<Site>,
}

/// One run of the validator. If that has refused it, it goes only as far as the validator came.
struct Attempt {
    text: String,
    choices: Vec<Choice>,
    is_valid: bool,
}

impl<'a> Generator<'a> {
    pub fn new(validator: &'a Validator) -> Self {
        let mut generator = Self { validator, counts: FxHashSet::default() };
        generator.counts = generator.find_the_counts();
        generator
    }

    /// A value is a count if the validator asks for more values once it is raised. It is raised by
    /// two as well, since it may have to stay even.
    fn find_the_counts(&self) -> FxHashSet<Site> {
        let mut counts = FxHashSet::default();
        for choices in self.smallest_choices(PROBED_INPUTS) {
            for at in (0..choices.len()).unique_by(|&at| choices[at].site) {
                let mut raised = choices.clone();
                for _ in 0..2 {
                    raised[at].offset += 1;
                    if self.replay(&raised).choices.len() > choices.len() {
                        counts.insert(choices[at].site);
                    }
                }
            }
        }
        counts
    }

    fn replay(&self, choices: &[Choice]) -> Attempt {
        self.attempt(Source::Replay(Replay::new(choices)))
    }

    fn picked(&self, pick: impl FnMut(Site, Offsets) -> i128) -> Attempt {
        self.attempt(Source::Picker(Box::new(pick)))
    }

    fn attempt(&self, source: Source) -> Attempt {
        let words = Arena::new();
        let (inventor, is_taken) = validate_invented(Inventor::new(source, &words), self.validator);
        let Inventor { text, choices, has_failed, .. } = inventor;
        Attempt { text, choices, is_valid: is_taken && !has_failed }
    }
}
