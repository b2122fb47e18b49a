//! Looks for the simplest input on which a program gets the same verdict.

use std::rc::Rc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::helper::{Answer, Helper, Subject};
use super::whole_input::singles_of;
use super::{Generated, Method, Problem};
use crate::judge::{guarded, hashed_name, judge, Case, Failure, Origin};
use crate::kit::{cuts, without, Generator};

/// A program that hangs makes every step slow.
const TIME: Duration = Duration::from_secs(20);

/// Simpler inputs with no answers yet. Each is made only when its turn comes.
type Candidates<'a> = Box<dyn Iterator<Item = Case> + 'a>;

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
    pub fn for_inputs_like(case: &Case, problem: &Problem) -> Option<Self> {
        let offer = &problem.offer;
        // With a sweep and no second method, the brute force is fast enough at any size.
        let answers_any_size = offer.second_method.is_some() || offer.sweep.is_some();
        let method = match case.origin {
            _ if !case.has_an_answer() => return offer.generate.then_some(Self::NotAtAll),
            Origin::Sizes if case.is_invented => Method::Fastest,
            _ if case.value.is_none() && case.singles.is_empty() => return None,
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
    /// The simplest so far.
    failure: &'a mut Failure,
    /// That of the inputs that are tried.
    name: String,
    answering: Option<Answering>,
    helper: Helper,
    /// A hash of each input that has been tried.
    tried: FxHashSet<String>,
    deadline: Instant,
}

impl<'a> Shrinker<'a> {
    pub fn new(problem: &'a Problem, failure: &'a mut Failure) -> Self {
        Self {
            problem,
            name: format!("{}, shrunk", failure.case.name),
            answering: Answering::for_inputs_like(&failure.case, problem),
            failure,
            helper: Helper::new(problem),
            tried: FxHashSet::default(),
            deadline: Instant::now() + TIME,
        }
    }

    /// The error is a fault of the problem file. The failure is then as simple as it had become.
    pub fn shrink(mut self) -> Result<(), String> {
        self.problem.check_the_lines_against_the_samples()?;
        if self.failure.case.is_a_sample() {
            self.problem.check_the_rules_against_the_samples()?;
        }
        let generator =
            if self.problem.offer.generate { Some(self.problem.generator()?) } else { None };
        self.is_new(&singles_of(&self.failure.case));
        while self.drop_some_singles() || self.simplify_a_single(generator.as_ref())? {}
        Ok(())
    }

    // Each of the following returns whether it has found a simpler failure.

    fn drop_some_singles(&mut self) -> bool {
        let singles = self.failure.case.singles.clone();
        for cut in cuts(singles.len(), 1) {
            let fewer = without(&singles, cut);
            if self.has_time() && self.is_new(&fewer) && self.fails_alike(fewer) {
                return true;
            }
        }
        false
    }

    fn simplify_a_single(&mut self, generator: Option<&Generator>) -> Result<bool, String> {
        if self.answering.is_none() {
            return Ok(false);
        }
        let singles = singles_of(&self.failure.case);
        for (index, single) in singles.iter().enumerate() {
            let mut candidates = self.simpler_than(single, generator)?;
            while let Some(candidate) = guarded("validator", &self.name, || candidates.next())? {
                if !self.has_time() {
                    return Ok(false);
                }
                if self.fails_alike_with(candidate, index, &singles) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// An input that cannot be answered or judged is passed over, as one that passes is.
    fn fails_alike_with(&mut self, candidate: Case, index: usize, singles: &[Rc<Case>]) -> bool {
        let mut singles = singles.to_vec();
        singles[index] = Rc::new(candidate.clone());
        if !self.is_new(&singles) {
            return false;
        }
        let Ok(answered) = self.answered(candidate) else { return false };
        singles[index] = Rc::new(answered);
        self.problem.check_that_its_cases_read_back(&singles[index]).is_ok()
            && self.fails_alike(singles)
    }

    fn fails_alike(&mut self, singles: Vec<Rc<Case>>) -> bool {
        match judge(&self.failure.program, &self.problem.whole_of(singles)) {
            Ok(Some(failure)) if failure.verdict == self.failure.verdict => {
                *self.failure = failure;
                true
            }
            _ => false,
        }
    }

    /// The file's own `simpler` comes before the validator.
    fn simpler_than<'g>(
        &self,
        single: &Case,
        generator: Option<&'g Generator>,
    ) -> Result<Candidates<'g>, String>
    where
        'a: 'g,
    {
        if let Some(candidates) = self.by_the_files_simpler(single)? {
            return Ok(candidates);
        }
        match generator {
            Some(generator) => self.by_the_validator(single, generator),
            None => Ok(Box::new(std::iter::empty())),
        }
    }

    /// `None` if the file has no such part, or if it is of no use for this case.
    fn by_the_files_simpler(&self, single: &Case) -> Result<Option<Candidates<'a>>, String> {
        let (problem, name) = (self.problem, self.name.clone());
        let (Some(simpler), Some(value)) = (&problem.offer.simpler, &single.value) else {
            return Ok(None);
        };
        if self.answering == Some(Answering::NotAtAll) {
            return Ok(None);
        }
        let mut shrunk_from = Vec::new();
        if !problem.can_parse() {
            shrunk_from = [&single.shrunk_from[..], &[single.input_text()]].concat();
        }
        let inputs = guarded("simpler", &name, || simpler(value))?;
        let candidates = inputs.into_iter().filter_map(move |input| {
            let case = problem.unanswered(Generated::new(&name, input), Origin::Written).ok()?;
            Some(Case { shrunk_from: shrunk_from.clone(), ..case })
        });
        Ok(Some(Box::new(candidates)))
    }

    fn by_the_validator<'g>(
        &self,
        single: &Case,
        generator: &'g Generator,
    ) -> Result<Candidates<'g>, String>
    where
        'a: 'g,
    {
        let (problem, name) = (self.problem, self.name.clone());
        let texts =
            guarded("validator", &name, || generator.simpler(&single.input_text(), self.deadline))?;
        if self.answering == Some(Answering::NotAtAll) {
            return Ok(Box::new(texts.map(move |text| problem.invented_case(&name, text))));
        }
        Ok(Box::new(texts.filter_map(move |text| {
            let generated = problem.read_invented(name.clone(), text).ok()?;
            problem.unanswered(generated, Origin::Written).ok()
        })))
    }

    fn answered(&mut self, mut case: Case) -> Result<Case, String> {
        match self.answering {
            Some(Answering::Here(method)) => self.problem.case(case, method),
            Some(Answering::InAHelper(method)) => {
                case.answer = Some(self.helper.ask(Answer(method), &Subject::of(&case))?.into());
                self.problem.validated(case)
            }
            Some(Answering::NotAtAll) | None => Ok(case),
        }
    }

    fn is_new(&mut self, singles: &[Rc<Case>]) -> bool {
        self.tried.insert(hashed_name(Vec::from_iter(singles.iter().map(|single| &single.input))))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }
}
