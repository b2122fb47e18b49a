//! Asks a helper about invented inputs, and tells an input that is too large from a fault of the file.

use std::time::Duration;

use simple_games::quote_at_most;

use crate::catalog::helper::{self, Answer, Helper, NoReply, Question, Subject};
use crate::catalog::{Method, Problem, Single};
use crate::judge::{guarded, Origin, PartError, Stopwatch};
use crate::kit::parts::Depth;

/// For any message that shows an invented input.
pub(crate) const MADE_BY_THE_VALIDATOR: &str =
    "the validator made this input, and needs one more check if the statement forbids it";

/// These are how code that is right for small inputs may end on a large one.
const SIGNS_OF_SIZE: [&str; 10] = [
    "stack overflow",
    "overflowed its stack",
    "capacity overflow",
    "with overflow",
    "index out of bounds",
    "out of range for slice",
    "TryFromIntError",
    "PosOverflow",
    "NegOverflow",
    "to fit in target type",
];

/// Gets answers one input at a time, and goes on after an input that has none.
pub(super) struct Asker<'a> {
    problem: &'a Problem,
    method: Method,
    helper: Helper,
    /// A new helper gets the smallest input first. So no input pays for its start, or for a table that
    /// the file fills once. `None` if nothing can be answered.
    warm_up: Option<Subject>,
}

impl<'a> Asker<'a> {
    pub fn new(problem: &'a Problem, method: Method) -> Result<Self, String> {
        let mut warm_up = None;
        if problem.has_a_method() && problem.can_parse() {
            let smallest = problem.small_invented(1)?;
            warm_up = Some(smallest.first().map_or(Subject::new("no input", ""), Subject::of));
        }
        Ok(Self { problem, method, helper: Helper::new(problem), warm_up })
    }

    /// Returns whether all the cases have got their answers within the time.
    pub fn answer(&mut self, cases: &mut [Single], time: Duration) -> Result<bool, String> {
        if !self.has_a_warm_helper() {
            return Ok(false);
        }
        let Err(no_reply) = self.helper.answer_each(self.method, cases, time) else {
            return Ok(true);
        };
        let failed = cases.iter().find(|single| !single.has_an_answer()).expect("one has none");
        // Nobody has promised that a brute force means anything at the bounds.
        if failed.origin != Origin::Sizes || self.problem.offer.second_method.is_some() {
            self.problem.check_that_size_is_the_cause(no_reply, &failed.input_text())?;
        }
        Ok(false)
    }

    fn has_a_warm_helper(&mut self) -> bool {
        if let Some(warm_up) = self.warm_up.as_ref().filter(|_| !self.helper.is_running()) {
            // A reply that is an error will do. Only a helper that has ended is of no use.
            self.helper.ask(Answer(self.method), warm_up).ok();
        }
        if !self.helper.is_running() {
            self.warm_up = None;
        }
        self.helper.is_running()
    }
}

impl Problem {
    /// The replies on the first inputs, until the helper's time or memory is used up. An input that
    /// the file calls `too_large` gets `None`.
    pub(super) fn replies_in_time<Q: Question>(
        &self,
        question: Q,
        singles: &[Single],
        depth: Depth,
    ) -> Result<Vec<Option<Q::Reply>>, String> {
        let subjects = Vec::from_iter(singles.iter().map(Subject::of));
        let mut helper = Helper::new(self);
        let mut replies = helper.ask_about_each(question, subjects.iter().cloned());
        let (mut stopwatch, mut replied) = (Stopwatch::start(), Vec::new());
        // The first reply has a time of its own, in which the helper starts too.
        let mut deadline = helper::TIME;
        for subject in &subjects {
            match replies.next(&mut stopwatch, deadline) {
                Ok(reply) => replied.push(Some(reply)),
                Err(NoReply::Part(PartError::TooLarge(_))) => replied.push(None),
                Err(no_reply) => {
                    self.check_that_size_is_the_cause(no_reply, &subject.text)?;
                    break;
                }
            }
            if replied.len() == 1 {
                deadline = stopwatch.elapsed() + Duration::from_secs(depth.pick(1, 10));
            }
        }
        Ok(replied)
    }

    /// On a tiny input, even an overflow is a bug: an endless recursion, say.
    fn check_that_size_is_the_cause(&self, no_reply: NoReply, text: &str) -> Result<(), String> {
        let NoReply::Part(PartError::Broken(fault)) = no_reply else {
            return Ok(());
        };
        let generator = self.generator()?;
        let may_be_size = SIGNS_OF_SIZE.iter().any(|sign| fault.contains(sign));
        if may_be_size && !guarded("validator", "an input", || generator.is_tiny(text))? {
            return Ok(());
        }
        Err(format!("{fault}; on {}: {MADE_BY_THE_VALIDATOR}", quote_at_most(text, 60)))
    }
}
