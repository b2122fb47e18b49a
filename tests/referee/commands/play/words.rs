//! Compares the words that the user types with those of a move.

pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// "take" will do for "takes", and "pass" for "passes".
fn is_alike(typed: &str, word: &str) -> bool {
    matches!(word.strip_prefix(typed), Some("" | "s" | "es"))
}

pub fn are_alike(typed: &[String], words: &[String]) -> bool {
    typed.len() == words.len() && typed.iter().zip(words).all(|(one, other)| is_alike(one, other))
}

pub fn has_in_order(words: &[String], typed: &[String]) -> bool {
    let mut found = 0;
    for word in words {
        if found < typed.len() && is_alike(&typed[found], word) {
            found += 1;
        }
    }
    found == typed.len()
}
