//! Turns a saved file into text.

/// UTF-8, or UTF-16 with a byte-order mark. Editors may double the mark, or close with a Ctrl-Z.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let body = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
    body.to_owned() + &text[body.len()..].replace('\u{1a}', "")
}
