//! Ready checkers. Each compares word for word, so it takes any spacing. A whole problem file is:
//!
//! ```text
//! use crate::kit::checkers::within_1e6 as checker;
//! crate::problems::offer!(checker);
//! ```

use super::ensure;
use crate::judge::comparison::{agree_within, same_words, same_words_in_any_case};

pub fn any_spacing(_input: &str, expected: &str, output: &str) -> Result<(), String> {
    ensure(same_words(expected, output), "the words differ")
}

/// Takes `yes` for `YES`.
pub fn any_case(_input: &str, expected: &str, output: &str) -> Result<(), String> {
    ensure(same_words_in_any_case(expected, output), "the words differ in more than letter case")
}

pub fn within_1e6(_input: &str, expected: &str, output: &str) -> Result<(), String> {
    within(1e-6, expected, output)
}

/// Takes a number whose absolute or relative error is at most the tolerance, and never `nan`.
/// Two integers of up to 15 digits must be equal, and so must words that are no finite numbers.
pub fn within(tolerance: f64, expected: &str, output: &str) -> Result<(), String> {
    let objection = format!("not within {tolerance:e} of the answer");
    ensure(agree_within(tolerance, expected, output), &objection)
}
