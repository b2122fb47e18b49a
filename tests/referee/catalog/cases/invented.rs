//! The flag `generate`: makes cases of the inputs that the validator invents.
//!
//! Nobody has chosen these inputs to suit the brute force, which may be exponential. So each stage
//! has its own way to spend a short time on answers, and any case may be left without one.

use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::generators::ITS_LIST;
use super::in_time::Asker;
use crate::catalog::helper::{self, Answer, BestPlay};
use crate::catalog::{Method, Problem, Single, Source, Stage, Whole};
use crate::judge::{guarded, Case, Origin, Stopwatch};
use crate::kit::parts::Depth;
use crate::kit::{Generator, MOST_VALUES};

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
pub struct Invented<T> {
    pub cases: Vec<T>,
    /// Why there are none, or why they are smaller than the bounds allow.
    pub shortfall: Option<String>,
}

impl<T> Invented<T> {
    fn new(kind: &str, cases: Vec<T>, generator: &Generator) -> Self {
        let mut reason = "the validator refused each".to_owned();
        if generator.are_all_too_long() {
            reason = format!("each has over {MOST_VALUES} values");
        }
        Self {
            shortfall: cases.is_empty().then(|| format!("no {kind} input ran, since {reason}")),
            cases,
        }
    }
}

/// Under the flag `cases`, these are whole inputs. The stage random has fewer.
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

    pub(crate) fn generator(&self) -> Result<Generator<'_>, String> {
        self.check_the_flags()?;
        let validator = self.offer.validator.as_ref().expect("the flag needs one");
        Ok(guarded("validator", ITS_LIST, || Generator::new(&**validator))?)
    }

    /// For the stage small or random.
    pub fn invented_stress(&self, stage: Stage, depth: Depth) -> Result<Invented<Single>, String> {
        let make = if stage == Stage::Small { Self::small_cases } else { Self::random_cases };
        Ok(Invented::new(stage.name(), make(self, depth)?, &self.generator()?))
    }

    /// The first inputs in order of size, with no answers.
    pub fn small_invented(&self, count: usize) -> Result<Vec<Single>, String> {
        let generator = self.generator()?;
        let texts = guarded("validator", ITS_LIST, || generator.small(count))?;
        let case =
            |(number, text)| self.invented_case(format!("small_{number}"), text, Origin::Stress);
        Ok((1..).zip(texts).map(case).collect())
    }

    /// They are answered in their order, until one takes the time that is left.
    fn small_cases(&self, depth: Depth) -> Result<Vec<Single>, String> {
        let in_one_input = self.offer.cases.unwrap_or(1).min(MORE_SMALL_CASES) as usize;
        let mut singles = self.small_invented(most_small_inputs(depth) * in_one_input)?;
        if self.offer.brute_force.is_some() {
            let answers = self.replies_in_time(Answer(Method::BruteForce), &singles, depth)?;
            for (single, answer) in singles.iter_mut().zip(answers) {
                single.case.answer = answer.map(String::into_bytes);
            }
        }
        Ok(singles)
    }

    /// Each step has its share of the time, and what the steps before have left. A plan with no answer
    /// in one step is not asked about in the next.
    fn random_cases(&self, depth: Depth) -> Result<Vec<Single>, String> {
        let generator = self.generator()?;
        let steps = guarded("validator", ITS_LIST, || generator.random(depth))?;
        let mut asker = Asker::new(self, Method::BruteForce)?;
        let (mut cases, mut ended_plans) = (Vec::new(), FxHashSet::default());
        let (mut stopwatch, mut deadline) = (Stopwatch::start(), Duration::ZERO);
        for inputs in steps {
            deadline += Duration::from_millis(depth.pick(150, 2000));
            for input in inputs {
                let name = format!("random_{}", cases.len() + 1);
                let mut case = [self.invented_case(name, input.text, Origin::Stress)];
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
    pub fn invented_sizes(&self) -> Result<Invented<Whole>, String> {
        let (generator, most_cases) = (self.generator()?, self.offer.cases.unwrap_or(1));
        let large = guarded("validator", ITS_LIST, || generator.large(most_cases))?;
        let mut inputs = Vec::new();
        for input in large.inputs {
            let case = |text| self.invented_case(input.name.clone(), text, Origin::Sizes);
            let different = input.texts.into_iter().map(case).collect();
            inputs.push(LargeInput { different, cases: input.cases });
        }
        self.answer_large_inputs(&mut inputs)?;

        let mut wholes = Vec::new();
        for LargeInput { different, cases } in inputs {
            let different = Vec::from_iter(different.into_iter().map(Rc::new));
            wholes.push(self.whole_of(different.into_iter().cycle().take(cases).collect()));
        }
        wholes.sort_by_key(|whole| whole.input.len());
        let mut invented = Invented::new("large", wholes, &generator);
        if large.were_cut_short {
            invented.shortfall =
                Some(format!("the largest inputs were cut down to {MOST_VALUES} values"));
        }
        Ok(invented)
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

    /// It has no answer yet.
    pub(crate) fn invented_case(&self, name: String, text: String, origin: Origin) -> Single {
        let case = self.with_the_checker(Case { name, origin, ..Case::unanswered(text) });
        Single { case, source: Source::Validator }
    }

    /// The small inputs that the validator makes, for as long as the brute force and the search of
    /// the game are quick on them.
    pub(super) fn quick_invented_inputs(&self, depth: Depth) -> Result<Vec<Single>, String> {
        if !self.invents(Stage::Small) || !self.can_parse() {
            return Ok(Vec::new());
        }
        let mut singles = self.small_invented(most_small_inputs(depth))?;
        if self.offer.brute_force.is_some() {
            let answers = self.replies_in_time(Answer(Method::BruteForce), &singles, depth)?;
            singles = those_with_a_reply(singles, answers);
        }
        if self.offer.game.is_some() {
            let plays = self.replies_in_time(BestPlay, &singles, depth)?;
            singles = those_with_a_reply(singles, plays);
        }
        Ok(singles)
    }
}

struct LargeInput {
    different: Vec<Single>,
    /// How many it has, with those that come again.
    cases: usize,
}

fn bytes_in(singles: &[Single]) -> usize {
    singles.iter().map(|single| single.input.len()).sum()
}

fn briefly_for(singles: &[Single]) -> Duration {
    BRIEFLY + TIME_FOR_A_BYTE * bytes_in(singles) as u32
}

fn those_with_a_reply<T>(singles: Vec<Single>, replies: Vec<Option<T>>) -> Vec<Single> {
    singles.into_iter().zip(replies).filter_map(|(single, reply)| reply.and(Some(single))).collect()
}
