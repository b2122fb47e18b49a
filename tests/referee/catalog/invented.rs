//! The flag `generate`: makes cases of the inputs that the validator invents.
//!
//! Nobody has chosen these inputs to suit the brute force, which may be exponential. So each stage
//! has its own way to spend a short time on answers, and any case may be left without one.

use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::generators::ITS_LIST;
use super::helper::{self, Answer, BestPlay};
use super::in_time::Asker;
use super::{Generated, Method, Problem, Stage};
use crate::judge::{guarded, Case, Origin, Stopwatch};
use crate::kit::parts::Depth;
use crate::kit::{Generator, MOST_VALUES};

/// For any message that shows such an input.
pub(crate) const MADE_BY_THE_VALIDATOR: &str =
    "the validator made this input, and needs one more check if the statement forbids it";

/// Under the flag `cases` a case costs no run of its own, so there are up to this many times more.
const MORE_SMALL_CASES: u64 = 10;

/// The brute force gets this for a random or a large input, and more for each byte that it must read.
const BRIEFLY: Duration = Duration::from_millis(50);
const TIME_FOR_A_BYTE: Duration = Duration::from_nanos(100);
/// The stage sizes asks for no more answers after this time.
const TIME_FOR_LARGE_INPUTS: Duration = Duration::from_secs(5);
/// Nor after the brute force has spent this time on inputs that it could not answer.
const TIME_IN_VAIN: Duration = Duration::from_millis(600);

/// What the validator has made for one stage. It is the same on each run, but for which cases have
/// answers.
pub struct Invented {
    /// Single cases in the stages small and random, and whole inputs in the stage sizes.
    pub cases: Vec<Case>,
    /// Why there are none, or why they are smaller than the bounds allow.
    pub shortfall: Option<String>,
}

impl Invented {
    fn none(stage: Stage, reason: &str) -> Self {
        Self { cases: Vec::new(), shortfall: Some(stage.had_no_input(reason)) }
    }
}

/// The inputs of the stage small, which are whole ones under the flag `cases`.
pub(crate) fn most_small_inputs(depth: Depth) -> usize {
    depth.pick(1000, 10_000)
}

impl Problem {
    /// Whether the validator makes the inputs of this stage.
    pub(crate) fn invents(&self, stage: Stage) -> bool {
        let offer = &self.offer;
        let has_its_own = match stage {
            Stage::Samples => true,
            Stage::Small => offer.small.is_some(),
            Stage::Random => offer.random.is_some(),
            Stage::Sizes => self.has_answered_sizes_of_its_own(),
        };
        offer.generate && !has_its_own
    }

    pub(super) fn generator(&self) -> Result<Generator<'_>, String> {
        self.check_the_flags()?;
        let validator = self.offer.validator.as_ref().expect("the flag needs one");
        Ok(guarded("validator", ITS_LIST, || Generator::new(&**validator))?)
    }

    pub fn invented(&self, stage: Stage, depth: Depth) -> Result<Invented, String> {
        let generator = self.generator()?;
        if generator.are_all_too_long() {
            return Ok(Invented::none(stage, &format!("each has over {MOST_VALUES} values")));
        }
        let invented = match stage {
            Stage::Samples => unreachable!("no sample is invented"),
            Stage::Small => Invented { cases: self.small_cases(depth)?, shortfall: None },
            Stage::Random => {
                Invented { cases: self.random_cases(&generator, depth)?, shortfall: None }
            }
            Stage::Sizes => self.large_cases(&generator)?,
        };
        if invented.cases.is_empty() {
            return Ok(Invented::none(stage, "the validator refused each"));
        }
        Ok(invented)
    }

    /// The first inputs in order of size.
    pub(crate) fn small_invented(&self, count: usize) -> Result<Vec<Generated>, String> {
        let generator = self.generator()?;
        let mut inputs = Vec::new();
        for (number, text) in (1..).zip(guarded("validator", ITS_LIST, || generator.small(count))?)
        {
            inputs.push(self.read_invented(format!("small_{number}"), text)?);
        }
        Ok(inputs)
    }

    pub(super) fn read_invented(&self, name: String, text: String) -> Result<Generated, String> {
        let input = guarded("validator", &name, || self.parse(&text))??;
        Ok(Generated { invented_text: Some(text), ..Generated::new(name, input) })
    }

    /// They are answered in their order, until one takes the time that is left.
    fn small_cases(&self, depth: Depth) -> Result<Vec<Case>, String> {
        let in_one_input = self.offer.cases.unwrap_or(1).min(MORE_SMALL_CASES) as usize;
        let inputs = self.small_invented(most_small_inputs(depth) * in_one_input)?;
        let mut answers = Vec::new();
        if self.offer.brute_force.is_some() {
            answers = self.replies_in_time(Answer(Method::BruteForce), &inputs, depth)?;
        }
        answers.resize(inputs.len(), None);
        let mut cases = Vec::new();
        for (generated, known_answer) in inputs.into_iter().zip(answers) {
            cases.push(self.unanswered(Generated { known_answer, ..generated }, Origin::Stress)?);
        }
        Ok(cases)
    }

    /// Each step has its share of the time, and what the steps before have left. A plan with no answer
    /// in one step is not asked about in the next.
    fn random_cases(&self, generator: &Generator, depth: Depth) -> Result<Vec<Case>, String> {
        let steps = guarded("validator", ITS_LIST, || generator.random(depth))?;
        let mut asker = Asker::new(self, Method::BruteForce)?;
        let (mut cases, mut ended_plans) = (Vec::new(), FxHashSet::default());
        let (mut stopwatch, mut deadline) = (Stopwatch::start(), Duration::ZERO);
        for inputs in steps {
            deadline += Duration::from_millis(depth.pick(150, 2000));
            for input in inputs {
                let generated =
                    self.read_invented(format!("random_{}", cases.len() + 1), input.text)?;
                let mut case = [self.unanswered(generated, Origin::Stress)?];
                if !ended_plans.contains(&input.plan) && stopwatch.elapsed() < deadline {
                    let time = briefly_for(&case);
                    if !asker.answer(&mut case, time)? {
                        ended_plans.insert(input.plan);
                    }
                }
                cases.extend(case);
            }
        }
        Ok(cases)
    }

    /// From short to long.
    fn large_cases(&self, generator: &Generator) -> Result<Invented, String> {
        let most_cases = self.offer.cases.unwrap_or(1);
        let large = guarded("validator", ITS_LIST, || generator.large(most_cases))?;
        let mut inputs = Vec::new();
        for input in large.inputs {
            let different =
                input.texts.into_iter().map(|text| self.invented_case(&input.name, text));
            inputs.push(LargeInput { different: different.collect(), cases: input.cases });
        }
        self.answer_large_inputs(&mut inputs)?;

        let mut cases = Vec::new();
        for LargeInput { different, cases: count } in inputs {
            let different = Vec::from_iter(different.into_iter().map(Rc::new));
            cases.push(self.whole_of(different.into_iter().cycle().take(count).collect()));
        }
        cases.sort_by_key(|case| case.input.len());
        let cut = format!("the largest inputs were cut down to {MOST_VALUES} values");
        Ok(Invented { cases, shortfall: large.were_cut_short.then_some(cut) })
    }

    /// A second method is meant for the bounds, so it gets the most telling plans first. A brute force
    /// gets the shortest inputs first, since it may answer only those.
    fn answer_large_inputs(&self, inputs: &mut [LargeInput]) -> Result<(), String> {
        let has_a_second_method = self.offer.second_method.is_some();
        if !has_a_second_method {
            inputs.sort_by_key(|input| bytes_in(&input.different));
        }
        let mut asker = Asker::new(self, Method::Fastest)?;
        let (mut stopwatch, mut in_vain) = (Stopwatch::start(), Duration::ZERO);
        for LargeInput { different, .. } in inputs {
            let start = stopwatch.elapsed();
            if start > TIME_FOR_LARGE_INPUTS || in_vain > TIME_IN_VAIN {
                break;
            }
            if has_a_second_method {
                asker.answer(different, helper::TIME)?;
                continue;
            }
            let time = briefly_for(different);
            if !asker.answer(different, time)? {
                in_vain += stopwatch.elapsed() - start;
            }
        }
        Ok(())
    }

    /// One case that has no answer yet, and is not read, since it may be huge.
    pub(super) fn invented_case(&self, name: &str, text: String) -> Case {
        let case = self.with_the_checker(Case::unanswered(text));
        Case { name: name.into(), origin: Origin::Sizes, is_invented: true, ..case }
    }

    /// It has no answer.
    pub(super) fn smallest_invented(&self) -> Result<Option<Case>, String> {
        let generator = self.generator()?;
        let first = guarded("validator", ITS_LIST, || generator.small(1))?.pop();
        Ok(first.map(|text| self.invented_case("small_1", text)))
    }

    /// The small inputs that the validator makes, for as long as the brute force and the search of
    /// the game are quick on them.
    pub(super) fn quick_invented_inputs(&self, depth: Depth) -> Result<Vec<Generated>, String> {
        if !self.invents(Stage::Small) || !self.can_parse() {
            return Ok(Vec::new());
        }
        let mut inputs = self.small_invented(most_small_inputs(depth))?;
        if self.offer.brute_force.is_some() {
            let answers = self.replies_in_time(Answer(Method::BruteForce), &inputs, depth)?;
            inputs = those_with_a_reply(inputs, answers);
        }
        if self.offer.game.is_some() {
            let plays = self.replies_in_time(BestPlay, &inputs, depth)?;
            inputs = those_with_a_reply(inputs, plays);
        }
        Ok(inputs)
    }
}

struct LargeInput {
    different: Vec<Case>,
    /// How many it has, with those that come again.
    cases: usize,
}

fn bytes_in(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.input.len()).sum()
}

fn briefly_for(cases: &[Case]) -> Duration {
    BRIEFLY + TIME_FOR_A_BYTE * bytes_in(cases) as u32
}

fn those_with_a_reply<T>(inputs: Vec<Generated>, replies: Vec<Option<T>>) -> Vec<Generated> {
    inputs.into_iter().zip(replies).filter_map(|(input, reply)| reply.and(Some(input))).collect()
}
