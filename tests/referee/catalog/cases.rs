//! Makes cases out of a problem's samples and of what its file offers.
//!
//! An error here is a fault of the sample or the file, and never of a program.

use std::collections::HashMap;
use std::rc::Rc;

use fastrand::Rng;

use super::budget::Budget;
use super::panics::guarded;
use super::patience::watched;
use super::samples::{samples_of, Sample};
use super::Problem;
use crate::judge::{project_root, tidy, Case};
use crate::kit::parts::{Depth, Large, Named, Part};
use crate::kit::registry::Input;

/// Of the sweep, the largest inputs and the heavy ones. The seeds of the random ones count from 0.
const SEED: u64 = 1;

/// What a part is working on, if it makes all its cases at once.
const ITS_LIST: &str = "its list of inputs";

/// A case, with what a report on it needs.
pub struct Question {
    pub case: Case,
    pub origin: Origin,
}

pub enum Origin {
    Sample {
        answer_path: String,
    },
    Stress(Rc<Input>),
    Sizes(Rc<Input>),
    /// It has no answer, and is only timed.
    Heavy,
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

/// The signature of `sweep` and of `heavy`.
type Sweep = dyn Fn(&mut Rng) -> Vec<Named<Input>>;

impl Problem {
    pub fn samples(&self) -> Vec<Sample> {
        samples_of(project_root(), &self.name)
    }

    pub fn sample_question(&self, sample: &Sample) -> Result<Question, String> {
        let case = self.with_the_checker(self.with_its_last_line_ends(sample.read()?)?);
        Ok(Question { case, origin: Origin::Sample { answer_path: sample.answer_path()? } })
    }

    /// One that cannot be read is left out: it fails a test of its own.
    pub fn readable_samples(&self) -> Vec<Case> {
        let samples = self.samples();
        let questions = samples.iter().flat_map(|sample| self.sample_question(sample));
        questions.map(|question| question.case).collect()
    }

    /// Editors drop the last line end, and an empty last line. This puts them back.
    fn with_its_last_line_ends(&self, sample: Case) -> Result<Case, String> {
        if self.is_valid(&sample.name, &sample.input)? {
            return Ok(sample);
        }
        for line_ends in ["\n", "\n\n"] {
            let input = [&sample.input, line_ends.as_bytes()].concat();
            if self.is_valid(&sample.name, &input)? {
                return Ok(Case { input, file: None, ..sample });
            }
        }
        Ok(sample)
    }

    pub fn small(&self, depth: Depth) -> Result<Vec<Draft>, String> {
        let Some(small) = &self.offer.small else {
            return Ok(Vec::new());
        };
        let mut drafts = Vec::new();
        for (number, input) in (1..).zip(guarded("small", ITS_LIST, || small(depth))?) {
            drafts.push(Draft { name: format!("small_{number}"), input });
        }
        Ok(drafts)
    }

    pub fn random(&self, depth: Depth) -> Result<Vec<Draft>, String> {
        let Some(random) = &self.offer.random else {
            return Ok(Vec::new());
        };
        let mut drafts = Vec::new();
        for seed in 0..depth.pick(200, 3000) {
            let name = format!("seed_{seed}");
            let input = guarded("random", &name, || random(&mut Rng::with_seed(seed), depth))?;
            drafts.push(Draft { name, input });
        }
        Ok(drafts)
    }

    pub fn small_and_random(&self, depth: Depth) -> Result<Vec<Draft>, String> {
        Ok(self.small(depth)?.into_iter().chain(self.random(depth)?).collect())
    }

    pub fn stress_question(&self, Draft { name, input }: Draft) -> Result<Question, String> {
        let case = self.solved(Method::BruteForce, &name, &input)?;
        Ok(Question { case, origin: Origin::Stress(input.into()) })
    }

    /// The sweep and the largest inputs, from small to large, and each only once.
    pub fn sizes(&self) -> Result<Vec<Question>, String> {
        let mut questions = Vec::new();
        for Draft { name, input } in numbered_drafts("sweep", &self.offer.sweep)? {
            let case = self.solved(Method::Fastest, &name, &input)?;
            questions.push(Question { case, origin: Origin::Sizes(input.into()) });
        }
        for Large { name, input, answer } in self.large_inputs(1)? {
            let case = match answer {
                Some(answer) => self.held_against_the_second_method(name, &input, answer)?,
                None => self.solved(Method::Fastest, name, &input)?,
            };
            questions.push(Question { case, origin: Origin::Sizes(input.into()) });
        }
        questions.sort_by_key(|question| question.case.input.len());
        let mut different: Vec<Question> = Vec::new();
        for question in questions {
            if different.iter().all(|earlier| earlier.case.input != question.case.input) {
                different.push(question);
            }
        }
        Ok(different)
    }

    /// In the file's own order.
    pub fn heavy(&self) -> Result<Vec<Question>, String> {
        let mut questions = Vec::new();
        for Draft { name, input } in numbered_drafts("heavy", &self.offer.heavy)? {
            let case = self.held_to_the_statement(self.case(&name, &input, String::new())?)?;
            questions.push(Question { case, origin: Origin::Heavy });
        }
        Ok(questions)
    }

    /// The first `count` of the largest inputs. At a scale of 10 they break the bounds. Where inputs
    /// cannot grow there is no such part, and the longest of the sweep stands in.
    pub fn largest(&self, scale: usize, count: usize) -> Result<Vec<Case>, String> {
        if self.offer.largest.is_none() {
            return Ok(Vec::from_iter(self.sizes()?.pop().map(|question| question.case)));
        }
        let mut cases = Vec::new();
        for Large { name, input, answer } in self.large_inputs(scale)?.into_iter().take(count) {
            let answer = match answer {
                Some(answer) => answer,
                None => self.fastest_answer(name, &input)?,
            };
            cases.push(self.case(name, &input, answer)?);
        }
        Ok(cases)
    }

    fn large_inputs(&self, scale: usize) -> Result<Vec<Large<Input>>, String> {
        let Some(largest) = &self.offer.largest else {
            return Ok(Vec::new());
        };
        guarded("largest", ITS_LIST, || largest(&mut Rng::with_seed(SEED), scale))
    }

    /// The generated input that has this text. It does the work of a validator that the file lacks.
    pub(super) fn generated_input(&self, text: &str) -> Result<Input, String> {
        let has_the_text = |input: &Input| self.text_of(input) == text;
        let mut drafts = self.small_and_random(Depth::Quick)?;
        drafts.extend(numbered_drafts("sweep", &self.offer.sweep)?);
        let mut inputs = Vec::from_iter(drafts.into_iter().map(|draft| draft.input));
        inputs.extend(self.large_inputs(1)?.into_iter().map(|large| large.input));
        if let Some(input) = inputs.into_iter().find(has_the_text) {
            return Ok(input);
        }
        let deep_drafts = self.small_and_random(Depth::Deep)?;
        let found = deep_drafts.into_iter().map(|draft| draft.input).find(has_the_text);
        found.ok_or("the problem's generators give other inputs on each run".into())
    }

    /// A few cases that are small and valid, to be respelled, damaged or typed.
    pub fn examples(&self, count: usize) -> Result<Vec<Case>, String> {
        let mut drafts = self.random(Depth::Quick)?;
        if drafts.is_empty() {
            drafts = self.small(Depth::Quick)?;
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

    /// The case of an input, with the answer that this method gives.
    pub fn solved(&self, method: Method, name: &str, input: &Input) -> Result<Case, String> {
        let answer = match method {
            Method::BruteForce => {
                let answer = self.searched_answer(name, input)?;
                return self.held_against_the_second_method(name, input, answer);
            }
            Method::Fastest => self.fastest_answer(name, input)?,
            Method::WithinBudget => Budget::start(self, input).answer()?,
        };
        self.held_to_the_statement(self.case(name, input, answer)?)
    }

    pub fn fastest_answer(&self, name: &str, input: &Input) -> Result<String, String> {
        match &self.offer.second_method {
            Some(second_method) => guarded("second_method", name, || second_method(input)),
            None if self.offer.brute_force.is_some() => self.searched_answer(name, input),
            None => Err(self.lacks("`brute_force` or `second_method`")),
        }
    }

    fn searched_answer(&self, name: &str, input: &Input) -> Result<String, String> {
        let Some(brute_force) = &self.offer.brute_force else {
            return Err(self.lacks("`brute_force`"));
        };
        let case = format!("{name} of {}", self.name);
        watched(case, || guarded("brute_force", name, || brute_force(input)))
    }

    /// The case of an input whose answer is from elsewhere. A second method must agree with that.
    fn held_against_the_second_method(
        &self,
        name: &str,
        input: &Input,
        answer: String,
    ) -> Result<Case, String> {
        let case = self.case(name, input, answer)?;
        if self.offer.second_method.is_some() {
            let second = tidy(&self.fastest_answer(name, input)?);
            if case.check(&second).is_err() {
                let (answer, text) = (&case.answer, self.text_of(input));
                let fault =
                    format!("the problem's `second_method` gives {second:.99}, not {answer:.99}");
                return Err(format!("on {name} {fault}: {text:.999}").replace('\n', " / "));
            }
        }
        self.held_to_the_statement(case)
    }

    fn held_to_the_statement(&self, case: Case) -> Result<Case, String> {
        match guarded("validator", &case.name, || self.validate(&case.input))? {
            Ok(()) => Ok(case),
            Err(fault) => Err(format!(
                "the problem's file generates {}, which its validator refuses: {fault}",
                case.name
            )),
        }
    }

    pub(super) fn case(&self, name: &str, input: &Input, answer: String) -> Result<Case, String> {
        let text = guarded("input", name, || self.text_of(input))?;
        Ok(self.with_the_checker(Case { name: name.to_owned(), ..Case::new(text, answer) }))
    }

    /// The case, to be judged through the problem's checker if it has one.
    pub fn with_the_checker(&self, case: Case) -> Case {
        Case { checker: self.offer.checker.clone(), ..case }
    }
}

/// The inputs that share a name are numbered: `path_1`, `star_1`, `path_2`.
fn numbered_drafts(part: &str, generator: &Part<Sweep>) -> Result<Vec<Draft>, String> {
    let Some(generator) = generator else {
        return Ok(Vec::new());
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let mut drafts = Vec::new();
    for (name, input) in guarded(part, ITS_LIST, || generator(&mut Rng::with_seed(SEED)))? {
        let number = uses.entry(name).or_default();
        *number += 1;
        drafts.push(Draft { name: format!("{name}_{number}"), input });
    }
    Ok(drafts)
}
