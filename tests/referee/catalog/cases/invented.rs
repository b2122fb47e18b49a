//! The flag `generate`: makes cases of the small and the random inputs that the validator invents.
//!
//! Nobody has chosen these inputs to suit the brute force, which may be exponential. So each stage
//! has its own way to spend a short time on answers, and any case may be left without one.

use std::time::Duration;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::answers::disagreement;
use super::checking::Checking;
use super::in_time::{Asker, BRIEFLY};
use super::inventing::Invented;
use crate::catalog::helper::{Answer, Question, Served, Session, Subject};
use crate::catalog::{Method, Problem, Single, Stage};
use crate::judge::{guarded, Origin, Output, PartError};
use crate::kit::invent::Order;
use crate::kit::parts::{Depth, Offer};
use crate::kit::Game;

/// Under the flag `cases` a case costs no run of its own, so there are up to this many times more.
const MORE_SMALL_CASES: u64 = 10;

/// A brute force gets this much more for each byte that it must read.
const TIME_FOR_A_BYTE: Duration = Duration::from_nanos(100);

/// Under the flag `cases`, these are whole inputs. The stage random has fewer.
pub(crate) fn most_small_inputs(depth: Depth) -> usize {
    depth.pick(1000, 10_000)
}

/// What a part gets for all the inputs of a stage of stress, if it is asked about them at once.
fn time_for_all(depth: Depth) -> Duration {
    Duration::from_secs(depth.pick(1, 10))
}

/// What a brute force gets for a random or a large input.
pub(super) fn briefly_for(singles: &[Single]) -> Duration {
    BRIEFLY + TIME_FOR_A_BYTE * bytes_in(singles) as u32
}

pub(super) fn bytes_in(singles: &[Single]) -> usize {
    singles.iter().map(|single| single.input.len()).sum()
}

/// Gives invented cases their answers, by one method.
pub(super) struct Answerer<'a> {
    problem: &'a Problem,
    method: Method,
    pub asker: Asker,
    /// The time that went to the calls of `answer` that have failed.
    pub in_vain: Duration,
}

impl<'a> Answerer<'a> {
    /// `smallest` is the input to warm a helper up with.
    pub fn new(problem: &'a Problem, method: Method, smallest: Option<&Single>) -> Self {
        let mut asker = Asker::new(problem, Duration::ZERO);
        asker.warm_up = smallest.map(Subject::of);
        Self { problem, method, asker, in_vain: Duration::ZERO }
    }

    /// Returns whether all the cases have got their answers within the time.
    pub fn answer(&mut self, singles: &mut [Single], time: Duration) -> Result<bool, String> {
        if !self.problem.has_a_method() || !self.problem.can_parse() {
            return Ok(false);
        }
        let subjects = Vec::from_iter(singles.iter().map(Subject::of));
        let spent_before = self.asker.spent;
        let answers = self.asker.ask_about_each(&Answer(self.method), &subjects, time)?;
        for (single, answer) in singles.iter_mut().zip(answers) {
            if let Some(answer) = answer {
                single.set_answer(answer, self.problem.part_for(self.method));
            }
        }
        let are_all_answered = singles.iter().all(|single| single.has_an_answer());
        if !are_all_answered {
            self.in_vain = self.in_vain.saturating_add(self.asker.spent - spent_before);
        }
        Ok(are_all_answered)
    }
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

    /// For the stage small or random.
    pub fn invented_stress(&self, stage: Stage, depth: Depth) -> Result<Invented<Single>, String> {
        let make = if stage == Stage::Small { Self::small_cases } else { Self::random_cases };
        let invented = make(self, depth)?;
        self.check_the_second_method(&invented.cases, depth)?;
        Ok(invented)
    }

    /// The first inputs in order of size, with no answers.
    pub fn small_invented(&self, count: usize, depth: Depth) -> Result<Invented<Single>, String> {
        let Invented { cases: inputs, shortfall } =
            self.invent("small", Order::Small { count }, depth)?;
        let mut cases = Vec::new();
        for (number, case) in (1..).zip(inputs.into_iter().flat_map(|input| input.different)) {
            cases.push(self.invented_case(format!("small_{number}"), case, Origin::Stress));
        }
        Ok(Invented { cases, shortfall })
    }

    pub(super) fn smallest_invented(&self) -> Result<Option<Single>, String> {
        Ok(self.small_invented(1, Depth::Quick)?.cases.pop())
    }

    /// They are answered in their order, until one takes the time that is left.
    fn small_cases(&self, depth: Depth) -> Result<Invented<Single>, String> {
        let in_one_input = self.offer.cases.unwrap_or(1).min(MORE_SMALL_CASES) as usize;
        let mut small = self.small_invented(most_small_inputs(depth) * in_one_input, depth)?;
        let mut answerer = Answerer::new(self, Method::BruteForce, small.cases.first());
        answerer.asker.allowed = time_for_all(depth);
        answerer.answer(&mut small.cases, time_for_all(depth))?;
        Ok(small)
    }

    /// Each step has its share of the time, and what the steps before have left. A plan with no answer
    /// in one step is not asked about in the next.
    fn random_cases(&self, depth: Depth) -> Result<Invented<Single>, String> {
        let Invented { cases: mut inputs, shortfall } =
            self.invent("random", Order::Random, depth)?;
        inputs.sort_by_key(|input| (input.step, input.different[0].text.len()));
        let smallest = self.smallest_invented()?;
        let mut answerer = Answerer::new(self, Method::BruteForce, smallest.as_ref());
        let time_for_a_step = Duration::from_millis(depth.pick(135, 1800));
        let (mut cases, mut ended_plans) = (Vec::new(), FxHashSet::default());
        for mut input in inputs {
            let name = format!("random_{}", cases.len() + 1);
            let mut case = [self.invented_case(name, input.different.remove(0), Origin::Stress)];
            answerer.asker.allowed = time_for_a_step * (input.step as u32 + 1);
            if !ended_plans.contains(&input.plan) && answerer.asker.has_time() {
                let time = briefly_for(&case);
                if !answerer.answer(&mut case, time)? {
                    ended_plans.insert(input.plan);
                }
            }
            cases.extend(case);
        }
        Ok(Invented { cases, shortfall })
    }

    /// Compares it with the answers of the brute force, for as long as it is quick.
    fn check_the_second_method(&self, singles: &[Single], depth: Depth) -> Result<(), String> {
        if self.offer.second_method.is_none() {
            return Ok(());
        }
        let answered = Vec::from_iter(singles.iter().filter(|single| single.has_an_answer()));
        let subjects = Vec::from_iter(answered.iter().map(|single| Subject::of(single)));
        let opinions =
            self.replies_in_time(&Answer(Method::Fastest), &subjects, time_for_all(depth))?;
        let mut checking = Checking::new(self, time_for_all(depth));
        for (single, opinion) in answered.into_iter().zip(opinions) {
            let Some(second) = opinion else { continue };
            if single.has_the_same_answer_as(second.as_bytes()) {
                continue;
            }
            let whole = self.whole_of_one(single.clone());
            if let Some(Output::Wrong(_)) = checking.check(&whole, second.as_bytes())? {
                return Err(disagreement(single, &second));
            }
        }
        Ok(())
    }

    /// The small inputs that the validator makes, for as long as every part is quick on them.
    pub(super) fn quick_invented_inputs(&self, depth: Depth) -> Result<Vec<Single>, String> {
        if !self.invents(Stage::Small) || !self.can_parse() {
            return Ok(Vec::new());
        }
        let singles = self.small_invented(most_small_inputs(depth), depth)?.cases;
        let subjects = Vec::from_iter(singles.iter().map(Subject::of));
        let replies = self.replies_in_time(&TryTheParts, &subjects, 2 * time_for_all(depth))?;
        let tried = singles.into_iter().zip(replies);
        Ok(tried.filter(|(_, reply)| reply.is_some()).map(|(single, _)| single).collect())
    }

    /// The first input has a time of its own.
    fn replies_in_time<Q: Question>(
        &self,
        question: &Q,
        subjects: &[Subject],
        time: Duration,
    ) -> Result<Vec<Option<Q::Reply>>, String> {
        let mut asker = Asker::new(self, time);
        asker.warm_up = subjects.first().cloned();
        asker.ask_about_each(question, subjects, time)
    }
}

/// Runs each part that a test or a command may give a small input in its own process.
#[derive(Serialize, Deserialize)]
struct TryTheParts;

inventory::submit!(Served::of::<TryTheParts>());

impl Question for TryTheParts {
    type Reply = ();

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<(), PartError> {
        if session.problem.offer.game.is_some() {
            session.with_the_game(subject, Game::best_play)?;
        }
        let input = session.input(subject)??;
        let (problem, name) = (&session.problem, &subject.name);
        let mut answer = String::new();
        if problem.offer.brute_force.is_some() {
            answer = problem.answer(Method::BruteForce, name, &input)?;
        }
        // If one of these panics, the test that needs it will say so.
        let Offer { second_method, why, input: write, .. } = &problem.offer;
        for part in [second_method, why, write].into_iter().flatten() {
            guarded("a part", name, || part(&input)).ok();
        }
        guarded("outcome", name, || problem.outcome(&input, &answer)).ok();
        Ok(())
    }
}
