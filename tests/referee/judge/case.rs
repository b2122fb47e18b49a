//! An input with its answer, and how an output is held against that answer.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;

use super::comparison::slight_difference;
use super::decode::{exact_bytes, exact_text};

/// Takes the input, the expected output and the program's, and says what is wrong with the last.
/// The two outputs come without what the comparison forgives, so without a final newline.
pub type Checker = dyn Fn(&str, &str, &str) -> Result<(), String>;

/// Why an output is wrong, if there is more to say than that it is.
pub type Objection = Option<String>;

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    pub checker: Option<Rc<Checker>>,
    /// Where the input is stored, if it is.
    pub file: Option<PathBuf>,
}

impl Case {
    pub fn new(input: impl Into<Vec<u8>>, answer: impl ToString) -> Self {
        Self { input: input.into(), answer: answer.to_string(), ..Self::default() }
    }

    /// What its `.out` file would hold.
    pub fn answer_file(&self) -> Vec<u8> {
        exact_bytes(&(tidy(&self.answer) + "\n"))
    }

    /// Its name, fit for a file: that of a sample may have folders in it.
    pub fn file_stem(&self) -> String {
        self.name.replace('/', "_")
    }

    /// Takes a tidy output.
    pub fn check(&self, output: &str) -> Result<(), Objection> {
        let expected = tidy(&self.answer);
        let Some(checker) = &self.checker else {
            if output == expected {
                return Ok(());
            }
            return Err(slight_difference(&expected, output).map(|(difference, checker)| {
                format!("{difference}; the checker `{checker}` would take it")
            }));
        };
        // A checker may simply `unwrap` what it parses.
        let check = || checker(&exact_text(&self.input), &expected, output);
        let reason = match catch_unwind(AssertUnwindSafe(check)) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(reason)) => reason,
            Err(_) => "the checker panicked".into(),
        };
        match slight_difference(&expected, output) {
            Some((difference, _)) => Err(Some(format!("{reason}; {difference}"))),
            None => Err(Some(reason)),
        }
    }
}

/// Removes what we forgive: CRLF, blanks at the end of a line, and closing line ends.
///
/// That is stricter than testlib and Kattis, which compare words in any spacing. It is so on
/// purpose, since not every judge does.
pub fn tidy(output: &str) -> String {
    let mut text = String::with_capacity(output.len());
    for line in output.lines() {
        text.push_str(line.trim_end_matches([' ', '\t']));
        text.push('\n');
    }
    text.truncate(text.trim_end_matches('\n').len());
    text
}
