//! Makes cases out of a problem's samples and of what its file offers.
//!
//! An error here is a fault of the sample or the file, and never of a program.

use std::collections::HashMap;

use fastrand::Rng;

use super::budget::Budget;
use super::samples::{samples_of, Sample};
use super::Problem;
use crate::judge::{project_root, tidy, Case};
use crate::kit::parts::{Depth, Large};
use crate::kit::registry::Input;

/// Of the sweep and the largest inputs. The seeds of the random ones count from 0.
const SEED: u64 = 1;

/// A case, with what a report on it needs.
pub struct Question {
    pub case: Case,
    pub origin: Origin,
}

pub enum Origin {
    Sample { answer_path: String },
    Stress(Input),
    Sizes(Input),
}

/// How an input gets its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    BruteForce,
    /// The second method if there is one, and else the brute force.
    Fastest,
    /// The same, for an input that may be beyond it.
    WithinBudget,
}

/// An input with no answer yet.
pub struct Draft {
    pub name: String,
    pub input: Input,
}

impl Problem {
    pub fn samples(&self) -> Vec<Sample> {
        samples_of(project_root(), &self.name)
    }

    pub fn sample_question(&self, sample: &Sample) -> Result<Question, String> {
        let case = self.checked(self.completed(sample.read()?));
        Ok(Question { case, origin: Origin::Sample { answer_path: sample.answer_path()? } })
    }

    /// One that cannot be read is left out: it fails a test of its own.
    pub fn readable_samples(&self) -> Vec<Case> {
        let samples = self.samples();
        let questions = samples.iter().flat_map(|sample| self.sample_question(sample));
        questions.map(|question| question.case).collect()
    }

    /// Editors drop the last line end, and an empty last line. This puts them back.
    fn completed(&self, sample: Case) -> Case {
        if self.validate(&sample.input).is_ok() {
            return sample;
        }
        for line_ends in ["\n", "\n\n"] {
            let input = [&sample.input, line_ends.as_bytes()].concat();
            if self.validate(&input).is_ok() {
                return Case { input, file: None, ..sample };
            }
        }
        sample
    }

    /// Like `random`, it is empty unless the brute force can answer it.
    pub fn small(&self, depth: Depth) -> Vec<Draft> {
        let (Some(small), Some(_)) = (&self.offer.small, &self.offer.brute_force) else {
            return Vec::new();
        };
        let numbered = (1..).zip(small(depth));
        numbered.map(|(number, input)| Draft { name: format!("small_{number}"), input }).collect()
    }

    pub fn random(&self, depth: Depth) -> Vec<Draft> {
        let (Some(random), Some(_)) = (&self.offer.random, &self.offer.brute_force) else {
            return Vec::new();
        };
        let mut drafts = Vec::new();
        for seed in 0..depth.pick(200, 3000) {
            let input = random(&mut Rng::with_seed(seed), depth);
            drafts.push(Draft { name: format!("seed_{seed}"), input });
        }
        drafts
    }

    pub fn small_and_random(&self, depth: Depth) -> Vec<Draft> {
        self.small(depth).into_iter().chain(self.random(depth)).collect()
    }

    pub fn stress_question(&self, Draft { name, input }: Draft) -> Result<Question, String> {
        let case = self.answered(Method::BruteForce, &name, &input)?;
        Ok(Question { case, origin: Origin::Stress(input) })
    }

    /// The sweep and the largest inputs, from small to large. Like names get a number.
    pub fn sizes(&self) -> Result<Vec<Question>, String> {
        let mut questions = Vec::new();
        if let Some(sweep) = &self.offer.sweep {
            let mut uses: HashMap<&str, usize> = HashMap::new();
            for (name, input) in sweep(&mut Rng::with_seed(SEED)) {
                let number = uses.entry(name).or_default();
                *number += 1;
                let case = self.answered(Method::Fastest, &format!("{name}_{number}"), &input)?;
                questions.push(Question { case, origin: Origin::Sizes(input) });
            }
        }
        for Large { name, input, answer } in self.large_inputs(1) {
            let case = match answer {
                Some(answer) => self.confirmed(name, &input, answer)?,
                None => self.answered(Method::Fastest, name, &input)?,
            };
            questions.push(Question { case, origin: Origin::Sizes(input) });
        }
        questions.sort_by_key(|question| question.case.input.len());
        questions.dedup_by(|one, other| one.case.input == other.case.input);
        Ok(questions)
    }

    /// The first `count` of the largest inputs. At a scale of 10 they break the bounds.
    pub fn largest(&self, scale: usize, count: usize) -> Result<Vec<Case>, String> {
        let mut cases = Vec::new();
        for Large { name, input, answer } in self.large_inputs(scale).into_iter().take(count) {
            let answer = match answer {
                Some(answer) => answer,
                None => self.fastest_answer(&input)?,
            };
            cases.push(self.case(name, &input, answer));
        }
        Ok(cases)
    }

    fn large_inputs(&self, scale: usize) -> Vec<Large<Input>> {
        match &self.offer.largest {
            Some(largest) => largest(&mut Rng::with_seed(SEED), scale),
            None => Vec::new(),
        }
    }

    /// A few cases that are small and valid, to be respelled, damaged or typed.
    pub fn examples(&self, count: usize) -> Result<Vec<Case>, String> {
        let mut drafts = self.random(Depth::Quick);
        if drafts.is_empty() {
            drafts = self.small(Depth::Quick);
        }
        let mut cases = Vec::new();
        for draft in drafts.into_iter().take(count) {
            cases.push(self.stress_question(draft)?.case);
        }
        if cases.is_empty() {
            cases = self.readable_samples();
            cases.truncate(count);
        }
        Ok(cases)
    }

    pub fn answered(&self, method: Method, name: &str, input: &Input) -> Result<Case, String> {
        let answer = match method {
            Method::BruteForce => return self.confirmed(name, input, self.searched_answer(input)?),
            Method::Fastest => self.fastest_answer(input)?,
            Method::WithinBudget => Budget::start(self, input).answer()?,
        };
        self.valid(self.case(name, input, answer))
    }

    pub fn fastest_answer(&self, input: &Input) -> Result<String, String> {
        match &self.offer.second_method {
            Some(second_method) => Ok(second_method(input)),
            None => self.searched_answer(input),
        }
    }

    fn searched_answer(&self, input: &Input) -> Result<String, String> {
        match &self.offer.brute_force {
            Some(brute_force) => Ok(brute_force(input)),
            None => Err(self.lacks("`brute_force` or `second_method`")),
        }
    }

    /// A case with an answer from elsewhere, once the second method is known to agree.
    fn confirmed(&self, name: &str, input: &Input, answer: String) -> Result<Case, String> {
        let case = self.case(name, input, answer);
        if let Some(second_method) = &self.offer.second_method {
            let second = tidy(&second_method(input));
            if case.check(&second).is_err() {
                let (answer, text) = (&case.answer, self.text_of(input));
                let fault =
                    format!("the problem's `second_method` gives {second:.99}, not {answer:.99}");
                return Err(format!("on {name} {fault}: {text:.999}").replace('\n', " / "));
            }
        }
        self.valid(case)
    }

    /// A generated case, once it is known to keep to the statement.
    fn valid(&self, case: Case) -> Result<Case, String> {
        match self.validate(&case.input) {
            Ok(()) => Ok(case),
            Err(fault) => Err(format!(
                "the problem's file generates {}, which its validator refuses: {fault}",
                case.name
            )),
        }
    }

    fn case(&self, name: &str, input: &Input, answer: String) -> Case {
        self.checked(Case { name: name.to_owned(), ..Case::new(self.text_of(input), answer) })
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub fn checked(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }
}
