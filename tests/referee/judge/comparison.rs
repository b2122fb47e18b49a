//! Looser ways to compare two outputs: for the ready checkers, and for the hints in a report.

/// A float this large is often whole, and so printed with no point, yet it may be off by more than 1.
const FLOATS_LOOK_LIKE_INTEGERS: f64 = 1e15;

pub(crate) fn same_words(expected: &str, output: &str) -> bool {
    expected.split_whitespace().eq(output.split_whitespace())
}

pub(crate) fn same_words_in_any_case(expected: &str, output: &str) -> bool {
    same_words(&expected.to_lowercase(), &output.to_lowercase())
}

/// Word for word, and numbers within an absolute or relative error.
pub(crate) fn agree_within(tolerance: f64, expected: &str, output: &str) -> bool {
    let (expected, output) = (expected.split_whitespace(), output.split_whitespace());
    expected.clone().count() == output.clone().count()
        && expected.zip(output).all(|(wanted, found)| words_agree(tolerance, wanted, found))
}

fn words_agree(tolerance: f64, expected_word: &str, word: &str) -> bool {
    let (Ok(expected), Ok(found)) = (expected_word.parse::<f64>(), word.parse::<f64>()) else {
        return expected_word == word;
    };
    if !expected.is_finite() || !found.is_finite() {
        return expected_word == word && !found.is_nan();
    }
    let are_integers = !has_a_fraction(expected_word) && !has_a_fraction(word);
    if are_integers && expected.abs() < FLOATS_LOOK_LIKE_INTEGERS {
        return expected == found;
    }
    // Reading a decimal rounds it, which must not push an error of exactly the tolerance over it.
    let rounding = 2.0 * f64::EPSILON;
    (found - expected).abs() <= (tolerance + rounding) * expected.abs().max(1.0)
}

fn has_a_fraction(text: &str) -> bool {
    text.contains(['.', 'e', 'E'])
}

/// What little sets two outputs apart, and the ready checker that would forgive it.
pub(super) fn slight_difference(
    expected: &str,
    output: &str,
) -> Option<(&'static str, &'static str)> {
    let has_fractions = expected.contains('.') || output.contains('.');
    if expected == output {
        None
    } else if same_words(expected, output) {
        Some(("differs only in spacing", "any_spacing"))
    } else if expected.to_lowercase() == output.to_lowercase() {
        Some(("differs only in letter case", "any_case"))
    } else if same_words_in_any_case(expected, output) {
        Some(("differs only in letter case and spacing", "any_case"))
    } else if has_fractions && agree_within(1e-6, expected, output) {
        Some(("the numbers agree within 1e-6", "within_1e6"))
    } else {
        None
    }
}
