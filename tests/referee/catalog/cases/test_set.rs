//! The four stages, and the cases of each. `cargo judge`, `cargo test` and an export all use these.

use std::cell::LazyCell;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::invented::{most_small_inputs, Answerer};
use super::inventing::Invented;
use super::whole_input::{answer_length, MOST_ANSWER_BYTES};
use crate::catalog::{helper, Method, Problem, Single, Whole};
use crate::judge::Origin;
use crate::kit::parts::Depth::{self, Quick};
use crate::kit::Room;

/// For a pass in which the rules had no part.
pub(crate) const HOW_TO_USE_THE_RULES: &str =
    "`brute_force` with `generate`, `small` or `random` would compare the solution with the rules";

/// A stage of stress in which the brute force answers fewer proves next to nothing.
pub(crate) const FEWEST_ANSWERS: usize = 10;

/// The input with the most cases has no more bytes than this, whatever the flag `cases` allows.
const MOST_BYTES: usize = 16 << 20;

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
            Self::Small => (offer.small.is_some() || offer.generate) && problem.has_stress(),
            Self::Random => offer.random.is_some() || (offer.generate && problem.has_stress()),
            Self::Sizes => {
                offer.generate || offer.heavy.is_some() || problem.has_answered_sizes_of_its_own()
            }
        }
    }
}

type MakeCase<'a> = Box<dyn FnOnce() -> Result<Whole, String> + 'a>;

/// The cases of one stage. Each is read or answered once, when its turn first comes.
pub struct TestSet<'a> {
    cases: Vec<LazyCell<Result<Whole, String>, MakeCase<'a>>>,
    pub(crate) depth: Depth,
    /// What a pass must say if the validator's inputs could not fill the stage.
    pub(crate) shortfall: Option<String>,
}

impl<'a> TestSet<'a> {
    pub fn new(problem: &'a Problem, stage: Stage, depth: Depth) -> Result<Self, String> {
        let mut set = Self { cases: Vec::new(), depth, shortfall: None };
        if !stage.applies_to(problem) {
            return Ok(set);
        }
        if stage != Stage::Samples {
            problem.check_the_lines_against_the_samples()?;
        }
        match stage {
            Stage::Samples => {
                for sample in problem.samples() {
                    set.add(move || Ok(problem.read_sample(&sample)?.into()));
                }
            }
            Stage::Small | Stage::Random => set.add_stress(problem, stage, depth)?,
            Stage::Sizes => set.add_sizes(problem)?,
        }
        Ok(set)
    }

    fn add_stress(
        &mut self,
        problem: &'a Problem,
        stage: Stage,
        depth: Depth,
    ) -> Result<(), String> {
        let mut groups;
        if problem.invents(stage) {
            let Invented { mut cases, shortfall } = problem.invented_stress(stage, depth)?;
            let enough = cases.len().min(FEWEST_ANSWERS);
            cases.retain(|single| single.has_an_answer());
            let few =
                format!("the brute force answered {} of the {} inputs", cases.len(), stage.name());
            self.shortfall = shortfall.or((cases.len() < enough).then_some(few));
            groups = problem.in_groups(cases)?;
            groups.truncate(most_small_inputs(depth));
        } else {
            let generate = if stage == Stage::Small { Problem::small } else { Problem::random };
            groups = problem.in_groups(without_twins(generate(problem, depth)?))?;
        }
        for (number, group) in (1..).zip(groups) {
            self.add(move || {
                let answered =
                    group.into_iter().map(|single| problem.case(single, Method::BruteForce));
                Ok(problem.numbered_whole(stage.name(), number, answered.try_collect()?))
            });
        }
        Ok(())
    }

    fn add_sizes(&mut self, problem: &'a Problem) -> Result<(), String> {
        for single in answered_sizes(problem)? {
            self.add(move || Ok(problem.whole_of_one(single)));
        }
        if problem.invents(Stage::Sizes) {
            let invented = problem.invented_sizes()?;
            // The inputs of `heavy` are large ones too.
            if problem.offer.heavy.is_none() {
                self.shortfall = invented.shortfall;
            }
            for whole in invented.cases {
                self.add(move || Ok(whole));
            }
        }
        for single in without_twins(problem.heavy()?) {
            self.add(move || Ok(problem.whole_of_one(problem.validated(single)?)));
        }
        if let Some(whole) = most_cases(problem)? {
            self.add(move || Ok(whole));
        }
        Ok(())
    }

    fn add(&mut self, make: impl FnOnce() -> Result<Whole, String> + 'a) {
        self.cases.push(LazyCell::new(Box::new(make)));
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = Result<&Whole, String>> + use<'_, 'a> {
        self.cases.iter().map(|case| case.as_ref().map_err(String::clone))
    }
}

/// From small to large. They are all answered at once, since a known answer to a late one may show
/// that the second method is wrong, and no verdict must rest on it before that.
fn answered_sizes(problem: &Problem) -> Result<Vec<Single>, String> {
    let mut cases = Vec::new();
    for case in without_twins(problem.sweep_and_largest()?) {
        cases.push(problem.case(case, Method::Fastest)?);
    }
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// Under the flag `cases`, an input with as many as it may have, each the smallest.
fn most_cases(problem: &Problem) -> Result<Option<Whole>, String> {
    let Some(most) = problem.offer.cases else {
        return Ok(None);
    };
    let Some(mut smallest) = smallest_case(problem)? else {
        return Ok(None);
    };
    smallest.case.origin = Origin::Sizes;
    let most = most.min((MOST_ANSWER_BYTES / answer_length(&smallest)) as u64);
    let (mut room, measure) = (Room::new(most, MOST_BYTES), problem.measure_of(&smallest)?);
    while room.add(smallest.input.len(), &measure.sums) {}
    Ok(Some(problem.whole_named("most_cases".into(), vec![smallest.into(); room.cases])))
}

/// With its answer, if the file can give one.
fn smallest_case(problem: &Problem) -> Result<Option<Single>, String> {
    if problem.invents(Stage::Small) {
        let mut smallest = Vec::from_iter(problem.smallest_invented()?);
        let mut answerer = Answerer::new(problem, Method::Fastest, None);
        answerer.asker.allowed = helper::TIME;
        answerer.answer(&mut smallest, helper::TIME)?;
        return Ok(smallest.pop());
    }
    let own = problem.small(Quick)?.into_iter().chain(problem.random(Quick)?);
    match own.min_by_key(|single| single.input.len()) {
        Some(smallest) if problem.has_a_method() => {
            problem.case(smallest, Method::Fastest).map(Some)
        }
        Some(smallest) => problem.validated(smallest).map(Some),
        None => Ok(None),
    }
}

/// An input that a generator gives again would prove nothing more, unless it brings its answer.
fn without_twins(singles: Vec<Single>) -> Vec<Single> {
    let (mut seen, mut kept) = (FxHashSet::default(), Vec::<Single>::new());
    for single in singles {
        if seen.insert(single.input.clone()) {
            kept.push(single);
        } else if single.has_an_answer() {
            let twin =
                kept.iter_mut().find(|twin| twin.input == single.input).expect("it was seen");
            (twin.case.answer, twin.answered_by) = (single.case.answer, single.answered_by);
        }
    }
    kept
}

/// A few cases, for the tests and the benchmark that need no whole stage.
impl Problem {
    /// Small and valid cases, for the tests that respell, damage or type an input.
    pub fn examples(&self, count: usize) -> Result<Vec<Whole>, String> {
        let mut inputs = self.random(Quick)?;
        if inputs.is_empty() {
            inputs = self.small(Quick)?;
        }
        if inputs.is_empty() || !self.has_stress() {
            return Ok(self.readable_samples().into_iter().take(count).map(Whole::from).collect());
        }
        inputs.into_iter().take(count).map(|single| self.stress_case(single)).collect()
    }

    /// The first `count` of the largest inputs, which at a scale of 10 break the bounds. Where
    /// inputs cannot grow there is no such part, and the longest of the sweep stands in.
    pub(crate) fn largest_cases(&self, scale: usize, count: usize) -> Result<Vec<Whole>, String> {
        let mut cases = self.largest(scale)?;
        cases.truncate(count);
        for single in &mut cases {
            single.case.origin = Origin::Written;
        }
        if self.offer.largest.is_none() {
            cases.extend(answered_sizes(self)?.pop());
        }
        let mut wholes = Vec::new();
        for case in cases {
            wholes.push(self.whole_of_one(self.answered(case, Method::Fastest)?));
        }
        Ok(wholes)
    }
}
