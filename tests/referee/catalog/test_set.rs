//! The four stages, and the cases of each. `cargo judge`, `cargo test` and an export all use these.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::{Generated, Method, Problem};
use crate::judge::{Case, Origin};
use crate::kit::parts::Depth::{self, Quick};

/// For a pass in which the rules had no part.
pub(crate) const HOW_TO_USE_THE_RULES: &str =
    "`brute_force` with `small` or `random` would compare the solution with the rules";

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Samples,
    Small,
    Random,
    Sizes,
}

impl Stage {
    pub(crate) const IN_ORDER: [Self; 4] = [Self::Samples, Self::Small, Self::Random, Self::Sizes];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Samples => "samples",
            Self::Small => "small",
            Self::Random => "random",
            Self::Sizes => "sizes",
        }
    }

    /// Whether the problem has what this stage is made of.
    pub(crate) fn applies_to(self, problem: &Problem) -> bool {
        let offer = &problem.offer;
        match self {
            Self::Samples => !problem.samples().is_empty(),
            Self::Small => offer.small.is_some() && problem.has_stress(),
            Self::Random => offer.random.is_some(),
            Self::Sizes => {
                offer.sweep.is_some() || offer.largest.is_some() || offer.heavy.is_some()
            }
        }
    }
}

type MakeCase<'a> = Box<dyn FnOnce() -> Result<Case, String> + 'a>;

/// The cases of one stage. Each is read or answered once, when its turn first comes.
pub struct TestSet<'a>(Vec<LazyCell<Result<Case, String>, MakeCase<'a>>>);

impl<'a> TestSet<'a> {
    pub fn new(problem: &'a Problem, stage: Stage, depth: Depth) -> Result<Self, String> {
        let mut set = Self(Vec::new());
        if stage == Stage::Small && !problem.has_stress() {
            return Ok(set);
        }
        if stage != Stage::Samples {
            problem.check_the_lines_against_the_samples()?;
        }
        match stage {
            Stage::Samples => {
                for sample in problem.samples() {
                    set.add(move || problem.read_sample(&sample));
                }
            }
            Stage::Small | Stage::Random => {
                let generate = if stage == Stage::Small { Problem::small } else { Problem::random };
                for case in without_twins(problem, generate(problem, depth)?, Origin::Stress)? {
                    set.add(move || problem.case(case, Method::BruteForce));
                }
            }
            Stage::Sizes => {
                for case in answered_sizes(problem)? {
                    set.add(move || Ok(case));
                }
                for case in without_twins(problem, problem.heavy()?, Origin::Heavy)? {
                    set.add(move || problem.validated(case));
                }
            }
        }
        Ok(set)
    }

    fn add(&mut self, make: impl FnOnce() -> Result<Case, String> + 'a) {
        self.0.push(LazyCell::new(Box::new(make)));
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = Result<&Case, String>> + use<'_, 'a> {
        self.0.iter().map(|case| case.as_ref().map_err(String::clone))
    }
}

/// From small to large. They are all answered at once, since a known answer to a late one may show
/// that the second method is wrong, and no verdict must rest on it before that.
fn answered_sizes(problem: &Problem) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for case in without_twins(problem, problem.sweep_and_largest()?, Origin::Sizes)? {
        cases.push(problem.case(case, Method::Fastest)?);
    }
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// An input that a generator gives again would prove nothing more, unless it brings its answer.
fn without_twins(
    problem: &Problem,
    inputs: Vec<Generated>,
    origin: Origin,
) -> Result<Vec<Case>, String> {
    let mut seen = FxHashSet::default();
    let mut cases: Vec<Case> = Vec::new();
    for generated in inputs {
        let case = problem.unanswered(generated, origin.clone())?;
        if seen.insert(case.input.clone()) {
            cases.push(case);
        } else if !case.answer.is_empty() {
            let twin = cases.iter_mut().find(|twin| twin.input == case.input);
            twin.expect("it was seen").answer = case.answer;
        }
    }
    Ok(cases)
}

/// A few cases, for the tests and the benchmark that need no whole stage.
impl Problem {
    /// Small and valid cases, for the tests that respell, damage or type an input.
    pub fn examples(&self, count: usize) -> Result<Vec<Case>, String> {
        let mut inputs = self.random(Quick)?;
        if inputs.is_empty() {
            inputs = self.small(Quick)?;
        }
        if inputs.is_empty() || !self.has_stress() {
            return Ok(self.readable_samples().into_iter().take(count).collect());
        }
        inputs.into_iter().take(count).map(|generated| self.stress_case(generated)).collect()
    }

    /// The first `count` of the largest inputs, which at a scale of 10 break the bounds. Where
    /// inputs cannot grow there is no such part, and the longest of the sweep stands in.
    pub(crate) fn largest_cases(&self, scale: usize, count: usize) -> Result<Vec<Case>, String> {
        let mut cases = Vec::new();
        for generated in self.largest(scale)?.into_iter().take(count) {
            cases.push(self.unanswered(generated, Origin::Written)?);
        }
        if self.offer.largest.is_none() {
            cases.extend(answered_sizes(self)?.pop());
        }
        cases.into_iter().map(|case| self.answered(case, Method::Fastest)).collect()
    }
}
