//! Splits a Rust source into words, so that no string or comment is taken for code.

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
