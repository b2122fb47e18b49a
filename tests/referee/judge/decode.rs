//! Turns a saved file or an output into text.

/// A byte that is not text stands in a `String` as this private character plus its value. So two
/// texts are equal only if their bytes are, which the replacement character would not ensure.
const FIRST_STAND_IN: u32 = 0x10_ff00;

/// UTF-8, or UTF-16 with a byte-order mark. What is neither becomes the replacement character.
pub fn decode(bytes: &[u8]) -> String {
    without_editors_marks(&encoding_rs::UTF_8.decode(bytes).0)
}

/// The same for an answer, in which what is neither keeps its bytes.
pub fn decode_exactly(bytes: &[u8]) -> String {
    let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(bytes);
    without_editors_marks(&exact_text(if has_stray_bytes { bytes } else { text.as_bytes() }))
}

/// Editors may double the byte-order mark, or close with a Ctrl-Z.
fn without_editors_marks(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let body = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
    body.to_owned() + &text[body.len()..].replace('\u{1a}', "")
}

/// UTF-8, with a stand-in for each byte that is not.
pub(super) fn exact_text(bytes: &[u8]) -> String {
    if bytes.is_ascii() {
        return String::from_utf8(bytes.into()).expect("ASCII is UTF-8");
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match byte_behind(letter) {
                None => text.push(letter),
                // It must not pass for the byte that it would stand for.
                Some(_) => text.extend(letter.to_string().bytes().map(stand_in)),
            }
        }
        text.extend(chunk.invalid().iter().copied().map(stand_in));
    }
    text
}

/// The way back from `exact_text`.
pub(super) fn exact_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars() {
        match byte_behind(letter) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

fn stand_in(byte: u8) -> char {
    char::from_u32(FIRST_STAND_IN + u32::from(byte)).expect("a private character")
}

pub(super) fn byte_behind(letter: char) -> Option<u8> {
    u32::from(letter).checked_sub(FIRST_STAND_IN).map(|byte| byte as u8)
}
