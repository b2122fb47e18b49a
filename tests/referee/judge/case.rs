//! An input with its answer, and how an output is compared with that answer.

use std::path::PathBuf;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use simple_games::quote_at_most;

use super::comparison::slight_difference;
use super::{escaped, guarded, tidy, PartError};

pub(crate) const CHECKER_PANICKED: &str = "the checker panicked";

/// Takes the input, the expected output and the program's, and says what is wrong with the last.
/// The two outputs come without what the comparison forgives, so without a final newline.
pub type Checker = dyn Fn(&str, &str, &str) -> Result<(), String>;

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    /// `None` if it is not known. Such a case can show only a crash or a broken limit.
    pub answer: Option<Vec<u8>>,
    pub checker: Option<Rc<Checker>>,
    /// For an answer that is put together from those of single cases, which do not show whether they
    /// end in an empty line.
    pub ignores_empty_lines: bool,
    pub origin: Origin,
}

#[derive(Clone, Default, PartialEq)]
pub enum Origin {
    /// It is written out in a problem file or a test.
    #[default]
    Written,
    Sample {
        /// `None` if the program gets other bytes than the file holds.
        input_file: Option<PathBuf>,
        /// From the project's root.
        answer_path: String,
    },
    Stress,
    Sizes,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Output {
    Right,
    /// With the reason, if there is more to say than that it is wrong.
    Wrong(Option<String>),
}

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, answer: impl ToString) -> Self {
        Self { answer: Some(answer.to_string().into()), ..Self::unanswered(input) }
    }

    pub(crate) fn unanswered(input: impl Into<Vec<u8>>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    pub(crate) fn has_an_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// Empty if it has no answer.
    pub fn answer_bytes(&self) -> &[u8] {
        self.answer.as_deref().unwrap_or_default()
    }

    pub(crate) fn is_a_sample(&self) -> bool {
        matches!(self.origin, Origin::Sample { .. })
    }

    pub(crate) fn input_text(&self) -> String {
        String::from_utf8_lossy(&self.input).into_owned()
    }

    /// Without what the comparison forgives.
    pub(crate) fn answer_text(&self) -> String {
        escaped(&self.as_compared(self.answer_bytes()))
    }

    /// An output or the answer, without what the comparison forgives.
    pub(crate) fn as_compared(&self, text: &[u8]) -> Vec<u8> {
        let tidied = tidy(text);
        if !self.ignores_empty_lines {
            return tidied;
        }
        let lines = tidied.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        Vec::from_iter(lines).join(&b'\n')
    }

    /// What its `.out` file would hold.
    pub(crate) fn answer_file(&self) -> Vec<u8> {
        let mut file = tidy(self.answer_bytes());
        if !file.is_empty() {
            file.push(b'\n');
        }
        file
    }

    /// Its name, fit for a file: that of a sample may have folders or escaped bytes in it.
    pub(crate) fn file_stem(&self) -> String {
        self.name.replace(['/', '\\'], "_")
    }

    /// Whether this output is right. The error is a fault of the checker's.
    pub(crate) fn takes(&self, output: &[u8]) -> Result<bool, String> {
        Ok(self.check(output)? == Output::Right)
    }

    /// A checker may simply `unwrap` what it parses, so a panic refuses the output. But one that
    /// refuses the expected answer too, in either way, can judge nothing.
    pub fn check(&self, output: &[u8]) -> Result<Output, PartError> {
        let Some(checker) = &self.checker else {
            return Ok(self.compare(output));
        };
        let mut reason = match self.ask(&**checker, &self.name, output) {
            Ok(Ok(())) => return Ok(Output::Right),
            Ok(Err(reason)) => reason,
            Err(PartError::Broken(_)) => CHECKER_PANICKED.into(),
            Err(too_large) => return Err(too_large),
        };
        let the_answer = format!("the expected answer of {}", self.name);
        if let Err(objection) = self.ask(&**checker, &the_answer, self.answer_bytes())? {
            let (answer, objection) = (self.answer_text(), objection.replace('\n', " "));
            return Err(PartError::Broken(format!(
                "the problem's `checker` refuses {the_answer}, {}: {objection:.999}",
                quote_at_most(&answer, 60)
            )));
        }
        if let Some((difference, _)) = self.slight_difference_in(output) {
            reason += &format!("; {difference}");
        }
        Ok(Output::Wrong(Some(reason)))
    }

    fn compare(&self, output: &[u8]) -> Output {
        if output == self.answer_bytes() || self.has_the_same_answer_as(output) {
            return Output::Right;
        }
        let hint = self.slight_difference_in(output).map(|(difference, checker)| {
            format!("{difference}; the checker `{checker}` would take it")
        });
        Output::Wrong(hint)
    }

    /// With no checker, and but for what the comparison forgives.
    pub(crate) fn has_the_same_answer_as(&self, output: &[u8]) -> bool {
        self.as_compared(output) == self.as_compared(self.answer_bytes())
    }

    fn slight_difference_in(&self, output: &[u8]) -> Option<(&'static str, &'static str)> {
        slight_difference(&self.answer_text(), &escaped(&self.as_compared(output)))
    }

    /// `what` names the output, for the message on a panic.
    fn ask(
        &self,
        checker: &Checker,
        what: &str,
        output: &[u8],
    ) -> Result<Result<(), String>, PartError> {
        let input = escaped(&self.input);
        let reply_to = |expected: &[u8], output: &[u8]| {
            guarded("checker", what, || checker(&input, &escaped(expected), &escaped(output)))
        };
        // A checker may need the empty lines, if it reads so many lines for each case.
        let reply = reply_to(&tidy(self.answer_bytes()), &tidy(output));
        if matches!(reply, Ok(Ok(()))) || !self.ignores_empty_lines {
            return reply;
        }
        reply_to(&self.as_compared(self.answer_bytes()), &self.as_compared(output))
    }
}
