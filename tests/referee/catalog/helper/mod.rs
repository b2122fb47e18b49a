//! Asks a problem file about inputs that may be far too large for it.
//!
//! The file's code runs in a second process, the *helper*. Whether a search then runs on, fills the
//! memory or overflows the stack, only the helper ends. `question.rs` says what can be asked,
//! `process.rs` carries the questions and the replies, and `serve.rs` is the helper's own side.

mod outlook;
mod process;
mod question;
mod serve;

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::time::Duration;

use super::Problem;
use crate::judge::{PartError, Stopwatch};
pub(crate) use outlook::Outlook;
use process::HelperProcess;
use question::Request;
pub(crate) use question::Served;
pub use question::{Answer, Question, Subject};
pub use serve::Session;
pub(super) use serve::{reply_early, serve_if_asked};

/// What a helper may spend on one question about one input.
pub(crate) const TIME: Duration = Duration::from_secs(3);
pub(crate) const GIGABYTES: u64 = 1;

/// Questions are sent in batches, so that the helper need not wait between two quick ones.
const BATCH: usize = 300;

/// The helper of one problem. Its process starts when it is first needed, and again after a limit.
pub struct Helper {
    problem: String,
    process: Option<HelperProcess>,
}

pub enum NoReply {
    OutOfTime,
    OutOfMemory,
    /// The problem file has given up on the input, or has a fault.
    Part(PartError),
}

impl Helper {
    pub fn new(problem: &Problem) -> Self {
        Self { problem: problem.name.clone(), process: None }
    }

    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    pub fn ask<Q: Question>(
        &mut self,
        question: Q,
        subject: &Subject,
    ) -> Result<Q::Reply, PartError> {
        let mut replies = self.ask_about_each(&question, [subject.clone()].into_iter());
        Ok(replies.next(&mut Stopwatch::start(), TIME)?)
    }

    pub fn ask_about_each<'a, Q: Question>(
        &'a mut self,
        question: &Q,
        subjects: impl Iterator<Item = Subject> + 'a,
    ) -> Replies<'a, Q> {
        let (request, unsent) = (Request::new(question), Box::new(subjects));
        Replies { helper: self, request, unsent, sent: VecDeque::new(), question: PhantomData }
    }
}

/// The replies to one question about many inputs, in the order of the inputs.
pub struct Replies<'a, Q> {
    pub(crate) helper: &'a mut Helper,
    request: Request,
    unsent: Box<dyn Iterator<Item = Subject> + 'a>,
    /// The subjects that still await a reply.
    sent: VecDeque<Subject>,
    question: PhantomData<Q>,
}

impl<Q: Question> Replies<'_, Q> {
    /// Waits for the reply on the next input, until the stopwatch shows the deadline.
    pub fn next(
        &mut self,
        stopwatch: &mut Stopwatch,
        deadline: Duration,
    ) -> Result<Q::Reply, NoReply> {
        let process = match self.helper.process.take() {
            Some(process) => process,
            None => {
                let process = HelperProcess::start(&self.helper.problem)?;
                process.send(&self.request, self.sent.make_contiguous());
                process
            }
        };
        if self.sent.len() < BATCH {
            let batch = Vec::from_iter(self.unsent.by_ref().take(BATCH));
            process.send(&self.request, &batch);
            self.sent.extend(batch);
        }
        let subject = self.sent.pop_front().expect("a reply is awaited");
        self.receive(process, &subject.name, stopwatch, deadline)
    }

    /// For a question that has several replies on one input: the next of those, within the usual time.
    pub(crate) fn another(&mut self, name: &str) -> Result<Q::Reply, NoReply> {
        let process = self.helper.process.take().expect("it has replied before");
        self.receive(process, name, &mut Stopwatch::start(), TIME)
    }

    fn receive(
        &mut self,
        mut process: HelperProcess,
        name: &str,
        stopwatch: &mut Stopwatch,
        deadline: Duration,
    ) -> Result<Q::Reply, NoReply> {
        let line = process.receive(name, stopwatch, deadline)?;
        let reply: Result<Q::Reply, PartError> = serde_json::from_slice(&line)
            .map_err(|error| format!("cannot read a reply: {error}"))?;
        let has_aborted = reply.is_err() && cfg!(panic = "abort");
        if !has_aborted {
            self.helper.process = Some(process);
        }
        reply.map_err(NoReply::Part)
    }
}

/// The replies that are still to come must not be taken for those to a later question.
impl<Q> Drop for Replies<'_, Q> {
    fn drop(&mut self) {
        if !self.sent.is_empty() {
            self.helper.process = None;
        }
    }
}

impl From<String> for NoReply {
    fn from(fault: String) -> Self {
        Self::Part(PartError::Broken(fault))
    }
}

/// For a reply that was given the usual time.
impl From<NoReply> for PartError {
    fn from(no_reply: NoReply) -> Self {
        match no_reply {
            NoReply::Part(error) => error,
            NoReply::OutOfTime | NoReply::OutOfMemory => {
                Self::TooLarge(format!("over {} s or {GIGABYTES} GB", TIME.as_secs()))
            }
        }
    }
}
