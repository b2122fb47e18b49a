//! Turns bytes, as they arrive, into text whose only spaces are ASCII ones.

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

/// Takes UTF-8, or UTF-16 with a byte-order mark. Bytes that are not text become U+FFFD.
pub struct Decoder {
    decoder: encoding_rs::Decoder,
    text_began: bool,
    after_ctrl_z: bool,
}

impl Decoder {
    pub fn new() -> Self {
        Self { decoder: encoding_rs::UTF_8.new_decoder(), text_began: false, after_ctrl_z: false }
    }

    /// Takes the result of one read, which is empty at the end of the input.
    pub fn append(&mut self, bytes: &[u8], text: &mut String) {
        let start = text.len();
        text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).expect("a read is short"));
        let _ = self.decoder.decode_to_string(bytes, text, bytes.is_empty());
        let fresh = &text[start..];
        if fresh.is_ascii() && !fresh.contains(CTRL_Z) && !self.after_ctrl_z {
            self.text_began |= !fresh.is_empty();
            return;
        }
        for letter in text.split_off(start).chars() {
            self.push(letter, text);
        }
    }

    /// Forgives a doubled mark, a closing Ctrl-Z and unusual spaces.
    fn push(&mut self, letter: char, text: &mut String) {
        match letter {
            BYTE_ORDER_MARK if !self.text_began => return,
            CTRL_Z => self.after_ctrl_z = true,
            _ if letter.is_whitespace() => text.push(if letter.is_ascii() { letter } else { ' ' }),
            // That Ctrl-Z did not close the input, so it is a stray character after all.
            _ if std::mem::take(&mut self.after_ctrl_z) => text.extend([CTRL_Z, letter]),
            _ => text.push(letter),
        }
        self.text_began = true;
    }
}
