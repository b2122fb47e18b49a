//! Looks for the simplest input on which a program gets the same verdict.

use std::rc::Rc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::simpler_inputs::Simplifier;
use crate::catalog::cases::in_time::Asker;
use crate::catalog::helper::{self, Answer, Subject};
use crate::catalog::{Checking, Confirmed, Method, Problem, Single, Source};
use crate::judge::{hashed_name, Origin};
use crate::kit::{cuts, without};

/// A program that hangs makes every step slow.
const TIME: Duration = Duration::from_secs(20);

/// How inputs like the one that failed get their answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answering {
    Here(Method),
    /// Within the helper's limits, since the input may be too large.
    InAHelper(Method),
    /// They need none, since the program has crashed on an input that had none.
    NotAtAll,
}

impl Answering {
    /// `None` if the problem file cannot answer such inputs.
    pub fn for_inputs_like(confirmed: &Confirmed, problem: &Problem) -> Option<Self> {
        let (offer, case) = (&problem.offer, &confirmed.failure.case);
        // With a sweep and no second method, the brute force is fast enough at any size.
        let answers_any_size = offer.second_method.is_some() || offer.sweep.is_some();
        let method = match case.origin {
            _ if !case.has_an_answer() => return offer.generate.then_some(Self::NotAtAll),
            Origin::Sizes if confirmed.is_invented() => Method::Fastest,
            _ if matches!(confirmed.singles[0].source, Source::Text) => return None,
            Origin::Sample { .. } => return Some(Self::InAHelper(Method::Fastest)),
            Origin::Stress => Method::BruteForce,
            Origin::Sizes if answers_any_size => Method::Fastest,
            Origin::Sizes | Origin::Written => return None,
        };
        Some(if offer.generate { Self::InAHelper(method) } else { Self::Here(method) })
    }
}

pub(super) struct Shrinker<'a> {
    problem: &'a Problem,
    simplest: &'a mut Confirmed,
    answering: Option<Answering>,
    asker: Asker,
    checking: Checking<'a>,
    /// A hash of each input that has been tried.
    tried: FxHashSet<String>,
    deadline: Instant,
    /// No step begins unless there is time for another run as long as this one.
    last_run: Duration,
}

impl<'a> Shrinker<'a> {
    pub fn new(problem: &'a Problem, first: &'a mut Confirmed) -> Self {
        Self {
            problem,
            answering: Answering::for_inputs_like(first, problem),
            simplest: first,
            asker: Asker::new(problem, TIME),
            checking: Checking::new(problem, TIME),
            tried: FxHashSet::default(),
            deadline: Instant::now() + TIME,
            last_run: Duration::ZERO,
        }
    }

    /// The error is a fault of the problem file. The failure is then as simple as it had become.
    pub fn shrink(mut self) -> Result<(), String> {
        self.problem.check_the_lines_against_the_samples()?;
        if self.simplest.failure.case.is_a_sample() {
            self.problem.check_the_rules_against_the_samples()?;
        }
        let mut simplifier = Simplifier {
            problem: self.problem,
            name: format!("{}, shrunk", self.simplest.failure.case.name),
            may_use_the_part: self.answering != Some(Answering::NotAtAll),
            asker: Asker::new(self.problem, TIME),
            deadline: self.deadline,
        };
        self.is_new(&self.simplest.singles.clone());
        while self.drop_some_singles() || self.simplify_a_single(&mut simplifier)? {}
        Ok(())
    }

    // Each of the following returns whether it has found a simpler failure.

    fn drop_some_singles(&mut self) -> bool {
        let singles = self.simplest.singles.clone();
        for cut in cuts(singles.len(), 1) {
            let fewer = without(&singles, cut);
            if self.has_time() && self.is_new(&fewer) && self.fails_alike(fewer) {
                return true;
            }
        }
        false
    }

    fn simplify_a_single(&mut self, simplifier: &mut Simplifier) -> Result<bool, String> {
        if self.answering.is_none() {
            return Ok(false);
        }
        for (index, single) in self.simplest.singles.clone().iter().enumerate() {
            if !self.has_time() {
                return Ok(false);
            }
            for candidate in simplifier.simpler_than(single)? {
                if self.fails_alike_with(candidate?, index) {
                    return Ok(true);
                }
                if !self.has_time() {
                    return Ok(false);
                }
            }
        }
        Ok(false)
    }

    /// An input that cannot be answered or judged is passed over, as one that passes is.
    fn fails_alike_with(&mut self, candidate: Single, index: usize) -> bool {
        let mut singles = self.simplest.singles.clone();
        singles[index] = Rc::new(candidate.clone());
        if !self.is_new(&singles) || self.problem.keep_to_the_sums(&singles) != Ok(true) {
            return false;
        }
        let Ok(Some(answered)) = self.answered(candidate) else { return false };
        singles[index] = Rc::new(answered);
        self.problem.check_that_its_cases_read_back(&singles[index..=index]).is_ok()
            && self.has_time()
            && self.fails_alike(singles)
    }

    fn fails_alike(&mut self, singles: Vec<Rc<Single>>) -> bool {
        let (so_far, start) = (&self.simplest.failure, Instant::now());
        let judged = self.checking.judge(&so_far.program, &self.problem.whole_of(singles.clone()));
        self.last_run = start.elapsed();
        match judged {
            Ok((Some(failure), _)) if failure.verdict == so_far.verdict => {
                *self.simplest = Confirmed { failure, singles };
                true
            }
            _ => false,
        }
    }

    fn answered(&mut self, mut single: Single) -> Result<Option<Single>, String> {
        match self.answering {
            Some(Answering::Here(method)) => self.problem.case(single, method).map(Some),
            Some(Answering::InAHelper(method)) => {
                let time =
                    helper::TIME.min(self.deadline.saturating_duration_since(Instant::now()));
                let Some(answer) = self.asker.ask(&Answer(method), Subject::of(&single), time)?
                else {
                    return Ok(None);
                };
                single.set_answer(answer, self.problem.part_for(method));
                self.problem.validated(single).map(Some)
            }
            Some(Answering::NotAtAll) | None => Ok(Some(single)),
        }
    }

    fn is_new(&mut self, singles: &[Rc<Single>]) -> bool {
        self.tried.insert(hashed_name(Vec::from_iter(singles.iter().map(|single| &single.input))))
    }

    fn has_time(&self) -> bool {
        Instant::now() + self.last_run < self.deadline
    }
}
