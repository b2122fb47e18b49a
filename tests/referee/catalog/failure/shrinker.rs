//! Looks for the simplest input on which a program gets the same verdict.

use std::rc::Rc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use crate::catalog::helper::{Answer, Helper, Subject};
use crate::catalog::{Confirmed, Method, Problem, Single, Source};
use crate::judge::{guarded, hashed_name, judge, Origin};
use crate::kit::{cuts, registry::Input, without, Generator};

/// A program that hangs makes every step slow.
const TIME: Duration = Duration::from_secs(20);

/// Simpler inputs with no answers yet. Each is made only when its turn comes.
type Candidates<'a> = Box<dyn Iterator<Item = Single> + 'a>;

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
    /// That of the inputs that are tried.
    name: String,
    answering: Option<Answering>,
    helper: Helper,
    /// A hash of each input that has been tried.
    tried: FxHashSet<String>,
    deadline: Instant,
}

impl<'a> Shrinker<'a> {
    pub fn new(problem: &'a Problem, first: &'a mut Confirmed) -> Self {
        Self {
            problem,
            name: format!("{}, shrunk", first.failure.case.name),
            answering: Answering::for_inputs_like(first, problem),
            simplest: first,
            helper: Helper::new(problem),
            tried: FxHashSet::default(),
            deadline: Instant::now() + TIME,
        }
    }

    /// The error is a fault of the problem file. The failure is then as simple as it had become.
    pub fn shrink(mut self) -> Result<(), String> {
        self.problem.check_the_lines_against_the_samples()?;
        if self.simplest.failure.case.is_a_sample() {
            self.problem.check_the_rules_against_the_samples()?;
        }
        let generator =
            if self.problem.offer.generate { Some(self.problem.generator()?) } else { None };
        self.is_new(&self.simplest.singles.clone());
        while self.drop_some_singles() || self.simplify_a_single(generator.as_ref())? {}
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

    fn simplify_a_single(&mut self, generator: Option<&Generator>) -> Result<bool, String> {
        if self.answering.is_none() {
            return Ok(false);
        }
        for (index, single) in self.simplest.singles.clone().iter().enumerate() {
            let mut candidates = self.simpler_than(single, generator)?;
            while let Some(candidate) = guarded("validator", &self.name, || candidates.next())? {
                if !self.has_time() {
                    return Ok(false);
                }
                if self.fails_alike_with(candidate, index) {
                    return Ok(true);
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
        let Ok(answered) = self.answered(candidate) else { return false };
        singles[index] = Rc::new(answered);
        self.problem.check_that_its_cases_read_back(&singles[index..=index]).is_ok()
            && self.fails_alike(singles)
    }

    fn fails_alike(&mut self, singles: Vec<Rc<Single>>) -> bool {
        let so_far = &self.simplest.failure;
        match judge(&so_far.program, &self.problem.whole_of(singles.clone())) {
            Ok(Some(failure)) if failure.verdict == so_far.verdict => {
                *self.simplest = Confirmed { failure, singles };
                true
            }
            _ => false,
        }
    }

    /// The file's own `simpler` comes before the validator. But it was not written for the validator's
    /// large inputs, of which it might make a copy for each value.
    fn simpler_than<'g>(
        &self,
        single: &Rc<Single>,
        generator: Option<&'g Generator>,
    ) -> Result<Candidates<'g>, String>
    where
        'a: 'g,
    {
        let (problem, name) = (self.problem, self.name.clone());
        let is_large_and_invented = single.is_invented() && single.origin == Origin::Sizes;
        let needs_the_validator =
            is_large_and_invented || self.answering == Some(Answering::NotAtAll);
        if let (Some(simpler), false) = (&problem.offer.simpler, needs_the_validator) {
            let value = problem.value_of(single)?;
            let inputs = guarded("simpler", &name, || simpler(&value))?;
            let parent = single.clone();
            let case = move |input| problem.made_simpler(&name, input, &parent);
            return Ok(Box::new(inputs.into_iter().flat_map(case)));
        }
        let Some(generator) = generator else {
            return Ok(Box::new(std::iter::empty()));
        };
        let text = single.input_text();
        let texts = guarded("validator", &name, || generator.simpler(&text, self.deadline))?;
        let case = move |text| problem.invented_case(name.clone(), text, Origin::Sizes);
        Ok(Box::new(texts.map(case)))
    }

    fn answered(&mut self, mut single: Single) -> Result<Single, String> {
        match self.answering {
            Some(Answering::Here(method)) => self.problem.case(single, method),
            Some(Answering::InAHelper(method)) => {
                let answer = self.helper.ask(Answer(method), &Subject::of(&single))?;
                single.case.answer = Some(answer.into());
                self.problem.validated(single)
            }
            Some(Answering::NotAtAll) | None => Ok(single),
        }
    }

    fn is_new(&mut self, singles: &[Rc<Single>]) -> bool {
        self.tried.insert(hashed_name(Vec::from_iter(singles.iter().map(|single| &single.input))))
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }
}

impl Problem {
    fn made_simpler(
        &self,
        name: &str,
        input: Input,
        parent: &Rc<Single>,
    ) -> Result<Single, String> {
        let mut single = self.generated(name.into(), input, Origin::Written)?;
        if !self.can_parse() {
            single.source = Source::Simpler(self.value_of(&single)?, parent.clone());
        }
        Ok(single)
    }
}
