//! Turns bytes, as they arrive, into text: UTF-8, or UTF-16 with a byte-order mark.

use std::char::REPLACEMENT_CHARACTER;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Drops the mark and a closing Ctrl-Z. Bytes that are not text become U+FFFD.
#[derive(Default)]
pub struct Decoder {
    /// Bytes that are not yet decoded: between calls, the start of one character.
    pending: Vec<u8>,
    encoding: Option<Encoding>,
    text_began: bool,
    after_ctrl_z: bool,
}

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    decoder.append(bytes, &mut text);
    decoder.append(&[], &mut text);
    text
}

impl Decoder {
    /// Takes the result of one read, which is empty at the end of the input.
    pub fn append(&mut self, fresh: &[u8], text: &mut String) {
        self.pending.extend(fresh);
        let encoding = *self.encoding.insert(match (self.encoding, &self.pending[..]) {
            (Some(known), _) => known,
            (None, [0xfe | 0xff]) if !fresh.is_empty() => return,
            (None, [0xff, 0xfe, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (None, [0xfe, 0xff, ..]) => Encoding::Utf16(u16::from_be_bytes),
            (None, _) => Encoding::Utf8,
        });
        let mut pending = std::mem::take(&mut self.pending);
        let used = match encoding {
            Encoding::Utf8 => self.decode_utf8(&pending, text),
            Encoding::Utf16(unit) => self.decode_utf16(&pending, unit, text),
        };
        pending.drain(..used);
        if fresh.is_empty() && !pending.is_empty() {
            text.push(REPLACEMENT_CHARACTER);
        }
        self.pending = pending;
    }

    /// Returns the number of bytes used.
    fn decode_utf8(&mut self, bytes: &[u8], text: &mut String) -> usize {
        if let Ok(whole) = std::str::from_utf8(bytes) {
            self.push(whole, text);
            return bytes.len();
        }
        let tail = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        self.push(&String::from_utf8_lossy(&bytes[..bytes.len() - tail]), text);
        bytes.len() - tail
    }

    fn decode_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
        let mut units: Vec<u16> = bytes.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
        if matches!(units.last(), Some(0xd800..=0xdbff)) {
            units.pop(); // The first half of a surrogate pair waits for the second.
        }
        self.push(&String::from_utf16_lossy(&units), text);
        2 * units.len()
    }

    fn push(&mut self, mut fresh: &str, text: &mut String) {
        if !self.text_began {
            fresh = fresh.trim_start_matches(BYTE_ORDER_MARK);
            self.text_began = !fresh.is_empty();
        }
        if !self.after_ctrl_z && !fresh.contains(CTRL_Z) {
            return text.push_str(fresh);
        }
        for c in fresh.chars() {
            match c {
                CTRL_Z => self.after_ctrl_z = true,
                _ if c.is_whitespace() => text.push(c),
                // That Ctrl-Z did not close the input, so it is a stray character after all.
                _ if std::mem::take(&mut self.after_ctrl_z) => text.extend([CTRL_Z, c]),
                _ => text.push(c),
            }
        }
    }
}
