//! What a helper can be asked. A question is a type, and so is its reply.
//!
//! `Answer` is here because several files ask it. Any other is defined beside the code that asks it.

use std::any::type_name;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::catalog::{Method, Single, Source, Whole};
use crate::judge::PartError;

/// Each implementation needs a line `inventory::submit!(Served::of::<ItsType>());`.
pub trait Question: Serialize + DeserializeOwned + 'static {
    type Reply: Serialize + DeserializeOwned;

    /// This runs in the helper.
    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Self::Reply, PartError>;
}

/// The input that a question is about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Subject {
    /// What a message calls the input.
    pub name: String,
    /// As the user or the judged program has it, so that no other input is solved in its place.
    pub text: String,
    /// The texts by which `simpler` led here from a generated input, beginning with that input's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shrunk_from: Vec<String>,
    /// It is known to be so small that no part can fail on it for its size.
    #[serde(skip)]
    pub is_tiny: bool,
}

impl Subject {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), shrunk_from: Vec::new(), is_tiny: false }
    }

    pub(crate) fn of(single: &Single) -> Self {
        let mut subject = Self::new(&single.name, single.input_text());
        subject.is_tiny = single.is_tiny();
        if let Source::Simpler(_, parent) = &single.source {
            let parent = Self::of(parent);
            subject.shrunk_from = [parent.shrunk_from, vec![parent.text]].concat();
        }
        subject
    }

    /// For the parts that get a whole input.
    pub(crate) fn of_a_whole(whole: &Whole) -> Self {
        let is_tiny = whole.singles().iter().all(|single| single.is_tiny());
        Self { is_tiny, ..Self::new(&whole.name, whole.input_text()) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Answer(pub Method);

inventory::submit!(Served::of::<Answer>());

impl Question for Answer {
    type Reply = String;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<String, PartError> {
        let input = session.input(subject)??;
        session.problem.answer(self.0, &subject.name, &input)
    }
}

/// A question on its way to the helper. It is sent along with a list of subjects.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    question_type: String,
    /// In JSON.
    question: String,
}

impl Request {
    pub fn new<Q: Question>(question: &Q) -> Self {
        Self { question_type: type_name::<Q>().into(), question: json(question) }
    }

    /// A `Result` of the question's `Reply`, in JSON.
    pub fn reply(&self, session: &mut Session, subject: &Subject) -> String {
        let mut served = inventory::iter::<Served>.into_iter();
        let served = served.find(|served| (served.question_type)() == self.question_type);
        (served.expect("every question is submitted").reply)(self, session, subject)
    }

    fn reply_as<Q: Question>(&self, session: &mut Session, subject: &Subject) -> String {
        let question: Q = serde_json::from_str(&self.question).expect("the asker wrote one");
        json(&question.reply(session, subject))
    }
}

/// Lets the helper find a question's code by the name of its type.
pub(crate) struct Served {
    question_type: fn() -> &'static str,
    reply: fn(&Request, &mut Session, &Subject) -> String,
}

inventory::collect!(Served);

impl Served {
    pub const fn of<Q: Question>() -> Self {
        Self { question_type: type_name::<Q>, reply: Request::reply_as::<Q> }
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers can be written")
}
