//! An input with its answer, and how an output is held against that answer.

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;

use itertools::Itertools;

/// Takes the input, the expected output and the program's, and says what is wrong with the last.
/// The two outputs come without what the comparison forgives, so without a final newline.
pub type Checker = dyn Fn(&str, &str, &str) -> Result<(), String>;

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
        (tidy(&self.answer) + "\n").into_bytes()
    }

    /// Its name, fit for a file: that of a sample may have folders in it.
    pub fn file_stem(&self) -> String {
        self.name.replace('/', "_")
    }

    /// Takes a tidy output. The error has a reason, if there is more to say than that it is wrong.
    pub fn check(&self, output: &str) -> Result<(), Option<String>> {
        let expected = tidy(&self.answer);
        let Some(checker) = &self.checker else {
            if output == expected {
                return Ok(());
            }
            if numbers_agree(&expected, output) {
                return Err(Some(
                    "the numbers agree within 1e-6; a checker would take them".into(),
                ));
            }
            return Err(slight_difference(&expected, output).map(String::from));
        };
        // A checker may simply `unwrap` what it parses.
        let check = || checker(&String::from_utf8_lossy(&self.input), &expected, output);
        let reason = match catch_unwind(AssertUnwindSafe(check)) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(reason)) => reason,
            Err(_) => "the checker panicked".into(),
        };
        match slight_difference(&expected, output) {
            Some(difference) => Err(Some(format!("{reason}; {difference}"))),
            None => Err(Some(reason)),
        }
    }
}

/// Removes what we forgive: CRLF, blanks at the end of a line, and closing line ends.
///
/// That is stricter than testlib and Kattis, which compare words in any spacing. It is so on
/// purpose, since not every judge does.
pub fn tidy(output: &str) -> String {
    let text = output.lines().map(|line| line.trim_end_matches([' ', '\t'])).join("\n");
    text.trim_end_matches('\n').to_owned()
}

fn slight_difference(expected: &str, output: &str) -> Option<&'static str> {
    let (lower_expected, lower_output) = (expected.to_lowercase(), output.to_lowercase());
    if expected == output {
        None
    } else if same_words(expected, output) {
        Some("differs only in spacing")
    } else if lower_expected == lower_output {
        Some("differs only in letter case")
    } else if same_words(&lower_expected, &lower_output) {
        Some("differs only in letter case and spacing")
    } else {
        None
    }
}

fn same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// Some words differ, and all that do are fractions within the usual tolerance.
fn numbers_agree(expected: &str, output: &str) -> bool {
    if expected.split_whitespace().count() != output.split_whitespace().count() {
        return false;
    }
    let mut pairs = expected.split_whitespace().zip(output.split_whitespace());
    !same_words(expected, output) && pairs.all(|(a, b)| a == b || is_within_tolerance(a, b))
}

fn is_within_tolerance(expected: &str, found: &str) -> bool {
    // Two large integers may be as close, and still no checker would take one for the other.
    let is_integer = |word: &str| !word.contains(['.', 'e', 'E']);
    if is_integer(expected) && is_integer(found) {
        return false;
    }
    match (expected.parse::<f64>(), found.parse::<f64>()) {
        (Ok(expected), Ok(found)) => (found - expected).abs() / expected.abs().max(1.0) <= 1e-6,
        _ => false,
    }
}
