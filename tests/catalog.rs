//! Collects what the problem files offer, and hides their input types from the suites.

use std::any::Any;
use std::path::Path;
use std::rc::Rc;

use fastrand::Rng;
use itertools::Itertools;

use crate::files::{self, Found};
use crate::judge::{Case, Program};
use crate::problems::{Depth, Offer};

/// Of every list of inputs but the random one, whose seeds count from 0.
pub const SEED: u64 = 1;

/// `offer!(input, random, brute_force)` fills those fields of an `Offer` with the file's functions.
macro_rules! offer {
    (input, $($rest:tt)+) => { offer!(@ _, input, $($rest)+); };
    ($($part:ident),+ $(,)? $(; $flag:ident)?) => { offer!(@ (), $($part),+ $(; $flag)?); };
    (@ $input:ty, $($part:ident),+ $(,)? $(; $flag:ident)?) => {
        inventory::submit!($crate::catalog::Entry {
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

/// A binary, and what its file offers: nothing, if it has none.
pub struct Problem {
    pub name: String,
    pub offer: Offer<Input>,
}

/// Each `offer!` in `tests/<folder>/<name>.rs`, from the top.
pub fn offers(folder: &str, name: &str) -> impl Iterator<Item = Offer<Input>> {
    let file = Path::new(folder).join(format!("{name}.rs"));
    let entries = inventory::iter::<Entry>().filter(|entry| Path::new(entry.file).ends_with(&file));
    entries.sorted_by_key(|entry| entry.line).map(|entry| (entry.offer)())
}

impl Problem {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), offer: offers("problems", name).last().unwrap_or_default() }
    }

    pub fn binary(&self) -> Program {
        Program::built(&self.name)
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub fn checked(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }

    fn case(&self, name: &str, input: &Input, answer: String) -> Case {
        let text = self.offer.input.as_ref().expect("`offer!` checks for it")(input);
        self.checked(Case { name: name.to_owned(), ..Case::new(text, answer) })
    }

    /// The input as a case, answered by the brute force.
    pub fn played(&self, name: &str, input: &Input) -> Case {
        self.case(name, input, self.offer.brute_force.as_ref().expect("a brute force")(input))
    }

    pub fn outcome(&self, input: &Input, answer: &str) -> String {
        self.offer.outcome.as_ref().map_or(answer.to_owned(), |outcome| outcome(input, answer))
    }

    pub fn samples(&self, root: &Path) -> impl Iterator<Item = Found> + '_ {
        let found = files::samples(root, &self.name).into_iter();
        found.map(|(name, case)| (name, case.map(|case| self.checked(case))))
    }

    /// Ten or fewer cases that are small and valid, to be respelled, damaged or typed.
    pub fn examples(&self, root: &Path) -> Vec<Case> {
        if self.offer.brute_force.is_none() || self.playable(Depth::Quick).next().is_none() {
            return self.samples(root).filter_map(|(_, case)| case.ok()).take(10).collect();
        }
        let inputs = self.random(Depth::Quick).chain(self.small(Depth::Quick)).take(10);
        inputs.map(|(name, input)| self.played(&name, &input)).collect()
    }

    pub fn playable(&self, depth: Depth) -> impl Iterator<Item = (String, Input)> + '_ {
        self.small(depth).chain(self.random(depth))
    }

    pub fn small(&self, depth: Depth) -> impl Iterator<Item = (String, Input)> + '_ {
        let inputs = self.offer.small.iter().flat_map(move |small| small(depth));
        (1..).zip(inputs).map(|(number, input)| (format!("small_{number}"), input))
    }

    pub fn random(&self, depth: Depth) -> impl Iterator<Item = (String, Input)> + '_ {
        (0..depth.pick(200, 3000)).filter_map(move |seed| {
            let input = self.offer.random.as_ref()?(&mut Rng::with_seed(seed), depth);
            Some((format!("seed_{seed}"), input))
        })
    }

    pub fn largest(&self, scale: usize) -> impl Iterator<Item = Case> + '_ {
        let largest = self.offer.largest.iter();
        let known = largest.flat_map(move |largest| largest(&mut Rng::with_seed(SEED), scale));
        known.map(|(name, input, answer)| self.case(name, &input, answer))
    }
}

impl<I: 'static> Offer<I> {
    pub fn erased(self) -> Offer<Input> {
        let hide = |input: I| Box::new(input) as Input;
        let hide_all = move |inputs: Vec<I>| inputs.into_iter().map(hide).collect_vec();
        let hide_known = move |(name, input, answer)| (name, hide(input), answer);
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
            small: wrap!(small, move |depth| hide_all(small(depth))),
            random: wrap!(random, move |rng: &mut Rng, depth| hide(random(rng, depth))),
            simpler: wrap!(simpler, move |it: &Input| hide_all(simpler(own(it)))),
            largest: wrap!(largest, move |rng: &mut Rng, scale| {
                largest(rng, scale).into_iter().map(hide_known).collect()
            }),
            outcome: wrap!(outcome, move |it: &Input, answer: &str| outcome(own(it), answer)),
            outcomes: self.outcomes,
            checker: self.checker,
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
            small: None,
            random: None,
            simpler: None,
            largest: None,
            outcomes: None,
            outcome: None,
            checker: None,
            extremes: None,
            refusals: None,
            theorems: None,
            headline: None,
            strict: false,
        }
    }
}
