//! Asks a helper about invented inputs, and tells an input that is too large from a fault of the file.

use std::time::Duration;

use simple_games::quote_at_most;

use crate::catalog::helper::{self, Helper, NoReply, Question, Subject};
use crate::catalog::Problem;
use crate::judge::{PartError, Stopwatch};

/// For any message that shows an invented input.
pub(crate) const MADE_BY_THE_VALIDATOR: &str =
    "the validator made this input, and needs one more check if the statement forbids it";

/// A question that is asked at all gets at least this, however little time is left.
pub(super) const BRIEFLY: Duration = Duration::from_millis(50);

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

/// A helper with one time for all its questions. It goes on after an input that gets no reply.
pub(crate) struct Asker {
    helper: Helper,
    /// A new helper is first asked about this input. So no other pays for its start, or for a table
    /// that the file fills once. Only the first start is free, since the others follow a failure.
    pub warm_up: Option<Subject>,
    has_started: bool,
    /// If not, a panic with no sign of size is a fault of the file.
    pub excuses_any_panic: bool,
    /// The time for waiting, in all.
    pub allowed: Duration,
    pub spent: Duration,
}

impl Asker {
    pub fn new(problem: &Problem, allowed: Duration) -> Self {
        Self {
            helper: Helper::new(problem),
            warm_up: None,
            has_started: false,
            excuses_any_panic: false,
            allowed,
            spent: Duration::ZERO,
        }
    }

    pub fn has_time(&self) -> bool {
        self.spent < self.allowed
    }

    /// `None` if the input is too large for the file, or for the time.
    pub fn ask<Q: Question>(
        &mut self,
        question: &Q,
        subject: Subject,
        time: Duration,
    ) -> Result<Option<Q::Reply>, String> {
        Ok(self.ask_about_each(question, &[subject], time)?.pop().flatten())
    }

    /// The same for each input, until one ends the helper or takes the last of the time.
    pub fn ask_about_each<Q: Question>(
        &mut self,
        question: &Q,
        subjects: &[Subject],
        time: Duration,
    ) -> Result<Vec<Option<Q::Reply>>, String> {
        if subjects.is_empty() || !self.has_time() {
            return Ok(Vec::new());
        }
        if let Some(warm_up) = self.warm_up.clone().filter(|_| !self.helper.is_running()) {
            let spent_before = self.spent;
            self.wait_for(question, &[warm_up], helper::TIME)?;
            if !self.has_started {
                (self.has_started, self.spent) = (true, spent_before);
            }
            if !self.helper.is_running() {
                self.spent = Duration::MAX; // No input is easier than that one.
                return Ok(Vec::new());
            }
        }
        let time_left = self.allowed.saturating_sub(self.spent).max(BRIEFLY);
        self.wait_for(question, subjects, time.min(time_left))
    }

    fn wait_for<Q: Question>(
        &mut self,
        question: &Q,
        subjects: &[Subject],
        time: Duration,
    ) -> Result<Vec<Option<Q::Reply>>, String> {
        let mut replies = self.helper.ask_about_each(question, subjects.iter().cloned());
        let (mut stopwatch, mut replied) = (Stopwatch::start(), Vec::new());
        for subject in subjects {
            match replies.next(&mut stopwatch, time) {
                Ok(reply) => replied.push(Some(reply)),
                Err(NoReply::Part(PartError::Broken(fault))) if !self.excuses_any_panic => {
                    check_that_size_is_the_cause(&fault, subject)?;
                    replied.push(None);
                }
                Err(_) => replied.push(None),
            }
            if !replies.helper.is_running() {
                break;
            }
        }
        self.spent += stopwatch.elapsed();
        Ok(replied)
    }
}

pub(super) fn has_a_sign_of_size(fault: &str) -> bool {
    SIGNS_OF_SIZE.iter().any(|sign| fault.contains(sign))
}

/// On a tiny input, even an overflow is a bug: an endless recursion, say.
fn check_that_size_is_the_cause(fault: &str, subject: &Subject) -> Result<(), String> {
    if has_a_sign_of_size(fault) && !subject.is_tiny {
        return Ok(());
    }
    Err(format!("{fault}; on {}: {MADE_BY_THE_VALIDATOR}", quote_at_most(&subject.text, 60)))
}
