//! Collects what the problem files offer, and hides their input types from the suites.

use std::any::Any;
use std::path::Path;
use std::rc::Rc;

use fastrand::Rng;
use itertools::Itertools;

use crate::problems::Offer;

/// `offer!(input, random, brute_force)` fills those fields of an `Offer` with the file's functions.
macro_rules! offer {
    (input, $($rest:tt)+) => { offer!(@ _, input, $($rest)+); };
    ($($part:ident),+ $(,)? $(; $flag:ident)?) => { offer!(@ (), $($part),+ $(; $flag)?); };
    (@ $input:ty, $($part:ident),+ $(,)? $(; $flag:ident)?) => {
        inventory::submit!($crate::catalog::registry::Entry {
            file: file!(),
            line: line!(),
            offer: || $crate::problems::Offer::<$input> {
                $($part: Some(std::rc::Rc::new($part)),)+
                $($flag: true,)?
                ..Default::default()
            }
            .erased(),
        });
    };
}
pub(crate) use offer;

pub struct Entry {
    pub file: &'static str,
    pub line: u32,
    pub offer: fn() -> Offer<Input>,
}

inventory::collect!(Entry);

/// A value of some problem's own input type.
pub type Input = Box<dyn Any>;

/// Each `offer!` in `tests/<folder>/<name>.rs`, from the top.
pub fn offers(folder: &str, name: &str) -> impl Iterator<Item = Offer<Input>> {
    let file = Path::new(folder).join(format!("{name}.rs"));
    let entries = inventory::iter::<Entry>().filter(|entry| Path::new(entry.file).ends_with(&file));
    entries.sorted_by_key(|entry| entry.line).map(|entry| (entry.offer)())
}

impl<I: 'static> Offer<I> {
    pub fn erased(self) -> Offer<Input> {
        let hide = |input: I| Box::new(input) as Input;
        let hide_all = move |inputs: Vec<I>| inputs.into_iter().map(hide).collect_vec();
        fn own<I: 'static>(input: &Input) -> &I {
            input.downcast_ref().expect("an input returns to the problem that made it")
        }
        macro_rules! wrap {
            ($part:ident, $wrapper:expr) => {
                self.$part.map(|$part| Rc::new($wrapper) as _)
            };
        }
        Offer {
            input: wrap!(input, move |it: &Input| input(own(it))),
            brute_force: wrap!(brute_force, move |it: &Input| brute_force(own(it))),
            best_play: wrap!(best_play, move |it: &Input| best_play(own(it))),
            small: wrap!(small, move |depth| hide_all(small(depth))),
            random: wrap!(random, move |rng: &mut Rng, depth| hide(random(rng, depth))),
            simpler: wrap!(simpler, move |it: &Input| hide_all(simpler(own(it)))),
            sweep: wrap!(sweep, move |rng: &mut Rng| {
                sweep(rng).into_iter().map(|(name, it)| (name, hide(it))).collect()
            }),
            second_method: wrap!(second_method, move |it: &Input| second_method(own(it))),
            largest: wrap!(largest, move |rng: &mut Rng, scale| {
                let known = largest(rng, scale).into_iter();
                known.map(|(name, it, answer)| (name, hide(it), answer)).collect()
            }),
            outcome: wrap!(outcome, move |it: &Input, answer: &str| outcome(own(it), answer)),
            outcomes: self.outcomes,
            checker: self.checker,
            has_one_answer: self.has_one_answer,
            validator: self.validator,
            extremes: self.extremes,
            refusals: self.refusals,
            theorems: self.theorems,
            headline: self.headline,
            strict: self.strict,
        }
    }
}

impl<I> Default for Offer<I> {
    fn default() -> Self {
        Self {
            input: None,
            brute_force: None,
            best_play: None,
            small: None,
            random: None,
            simpler: None,
            sweep: None,
            second_method: None,
            largest: None,
            outcomes: None,
            outcome: None,
            checker: None,
            has_one_answer: None,
            validator: None,
            extremes: None,
            refusals: None,
            theorems: None,
            headline: None,
            strict: false,
        }
    }
}
