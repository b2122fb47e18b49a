//! Splits a Rust source into words, so that no string or comment is taken for code, and finds
//! phrases and brackets among them.

use std::ops::Range;

use rustc_lexer::{first_token, TokenKind};

/// Where each word lies. A word is a name, a whole literal, `::` or a single sign, so `io::stdin()`
/// is `io`, `::`, `stdin`, `(` and `)`. Comments are left out.
pub fn word_ranges(source: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = source.len() - source.trim_start_matches('\u{feff}').len();
    while start < source.len() {
        let rest = &source[start..];
        let token = first_token(rest);
        let length = match token.kind {
            TokenKind::Colon if rest.starts_with("::") => 2,
            // The lexer is older than raw C strings, which but for the `c` are raw strings.
            TokenKind::Ident if rest.starts_with("cr#") || rest.starts_with("cr\"") => {
                1 + first_token(&rest[1..]).len
            }
            _ => token.len,
        };
        match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. } => {}
            _ => ranges.push(start..start + length),
        }
        start += length;
    }
    ranges
}

pub fn words(source: &str) -> Vec<&str> {
    word_ranges(source).into_iter().map(|range| &source[range]).collect()
}

/// Where these words first stand side by side.
pub fn position_of(words: &[&str], phrase: &[&str]) -> Option<usize> {
    words.windows(phrase.len()).position(|window| window == phrase)
}

/// The index of the bracket that closes the one at `opening`, or of the last word if none does.
pub fn end_of_group(words: &[&str], opening: usize) -> usize {
    let mut depth = 0;
    for (at, &word) in words.iter().enumerate().skip(opening) {
        match word {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 1 => return at,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    words.len() - 1
}

/// The index of the first word after any attributes, such as `#[inline]`, that begin at `at`.
pub fn after_attributes(words: &[&str], mut at: usize) -> usize {
    while words[at..].starts_with(&["#", "["]) {
        at = end_of_group(words, at + 1) + 1;
    }
    at
}

/// The index after the word at `at`, or after the whole group if that word opens one.
pub fn after_a_word_or_group(words: &[&str], at: usize) -> usize {
    match words[at] {
        "(" | "[" | "{" => end_of_group(words, at) + 1,
        _ => at + 1,
    }
}

/// The indexes of the words that begin the parts of a group: `a` and `d` in `{a::{b, c}, d}`.
pub fn first_words_in_a_group(words: &[&str], opening: usize) -> Vec<usize> {
    let mut first_words = Vec::new();
    let (mut at, end) = (opening + 1, end_of_group(words, opening));
    while at < end {
        if at == opening + 1 || words[at - 1] == "," {
            first_words.push(at);
        }
        at = after_a_word_or_group(words, at);
    }
    first_words
}
