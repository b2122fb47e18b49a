//! Makes cases out of what a problem offers.

use std::collections::HashMap;
use std::path::Path;

use fastrand::Rng;

use crate::catalog::files::{self, Sample};
use crate::catalog::registry::{offers, Input};
use crate::judge::{tidy, Case, Program};
use crate::kit::{validate, Valid};
use crate::problems::{Depth, Known, Offer};

/// Of the sweep and the largest inputs. The seeds of the random ones count from 0.
const SEED: u64 = 1;

/// A binary, and what its file offers: nothing, if it has none.
pub struct Problem {
    pub name: String,
    pub offer: Offer<Input>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    BruteForce,
    Second,
}

impl Problem {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), offer: offers("problems", name).last().unwrap_or_default() }
    }

    pub fn binary(&self) -> Program {
        Program::built(&self.name).strict(self.offer.strict)
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub fn checked(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }

    fn case(&self, name: &str, input: &Input, answer: String) -> Case {
        let text = self.offer.input.as_ref().expect("`offer!` checks for it")(input);
        self.checked(Case { name: name.to_owned(), ..Case::new(text, answer) })
    }

    pub fn validate(&self, input: &[u8]) -> Valid {
        self.offer.validator.as_ref().map_or(Ok(()), |validator| validate(input, &**validator))
    }

    /// A generated case, once it is known to keep to the statement.
    fn valid(&self, case: Case) -> Case {
        let valid = self.validate(&case.input);
        valid.unwrap_or_else(|fault| panic!("the input {} is not valid: {fault}", case.name));
        case
    }

    /// A case with an answer from elsewhere, once the second method is known to agree.
    fn confirmed(&self, name: &str, input: &Input, answer: String) -> Case {
        let case = self.case(name, input, answer);
        if let Some(second) = self.offer.second_method.as_ref().map(|method| tidy(&method(input))) {
            let input = String::from_utf8_lossy(&case.input);
            assert!(
                case.check(&second).is_ok(),
                "on {name} the second method gives {second:.99}, not {:.99}:\n{input:.999}",
                case.answer
            );
        }
        self.valid(case)
    }

    /// The best method for inputs of any size.
    pub fn fastest_method(&self) -> Method {
        if self.offer.second_method.is_some() {
            Method::Second
        } else {
            Method::BruteForce
        }
    }

    pub fn answered(&self, method: Method, name: &str, input: &Input) -> Case {
        let Offer { brute_force, second_method, .. } = &self.offer;
        match (method, brute_force, second_method) {
            (Method::BruteForce, Some(solve), _) => self.confirmed(name, input, solve(input)),
            (Method::Second, _, Some(solve)) => self.valid(self.case(name, input, solve(input))),
            _ => panic!("a sweep needs a `second_method` or a `brute_force`"),
        }
    }

    pub fn outcome(&self, input: &Input, answer: &str) -> String {
        self.offer.outcome.as_ref().map_or(answer.to_owned(), |outcome| outcome(input, answer))
    }

    pub fn read(&self, sample: Sample) -> Result<Case, String> {
        sample.read().map(|case| self.checked(self.completed(case)))
    }

    /// The name of each sample, and the case or what is wrong with it.
    pub fn samples(
        &self,
        root: &Path,
    ) -> impl Iterator<Item = (String, Result<Case, String>)> + '_ {
        let found = files::samples(root, &self.name).into_iter();
        found.map(|sample| (sample.name.clone(), self.read(sample)))
    }

    /// Editors drop the last line end, and an empty last line. This puts them back.
    fn completed(&self, sample: Case) -> Case {
        if self.validate(&sample.input).is_ok() {
            return sample;
        }
        let longer = ["\n", "\n\n"].map(|ends| [&sample.input, ends.as_bytes()].concat());
        match longer.into_iter().find(|input| self.validate(input).is_ok()) {
            Some(input) => Case { input, file: None, ..sample },
            None => sample,
        }
    }

    /// Ten or fewer cases that are small and valid, to be respelled, damaged or typed.
    pub fn examples(&self, root: &Path) -> Vec<Case> {
        if self.offer.brute_force.is_none() || self.playable(Depth::Quick).next().is_none() {
            return self.samples(root).filter_map(|(_, case)| case.ok()).take(10).collect();
        }
        let inputs = self.random(Depth::Quick).chain(self.small(Depth::Quick)).take(10);
        inputs.map(|(name, input)| self.answered(Method::BruteForce, &name, &input)).collect()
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

    fn known(&self, scale: usize) -> Vec<Known<Input>> {
        self.offer.largest.as_ref().map_or(Vec::new(), |it| it(&mut Rng::with_seed(SEED), scale))
    }

    pub fn largest(&self, scale: usize) -> impl Iterator<Item = Case> + '_ {
        self.known(scale).into_iter().map(|(name, input, answer)| self.case(name, &input, answer))
    }

    /// The sweep and the largest inputs, from small to large. Like names get a number.
    pub fn sizes(&self) -> Vec<(Input, Case)> {
        let (mut cases, mut uses) = (Vec::new(), HashMap::new());
        for (name, input) in self.offer.sweep.iter().flat_map(|it| it(&mut Rng::with_seed(SEED))) {
            let number = uses.entry(name).and_modify(|number| *number += 1).or_insert(1);
            let case = self.answered(self.fastest_method(), &format!("{name}_{number}"), &input);
            cases.push((input, case));
        }
        for (name, input, answer) in self.known(1) {
            let case = self.confirmed(name, &input, answer);
            cases.push((input, case));
        }
        cases.sort_by_key(|(_, case)| case.input.len());
        cases.dedup_by(|(_, a), (_, b)| a.input == b.input);
        cases
    }
}
