//! Turns stdin, as it arrives, into text whose only spaces are ASCII ones.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, BufRead, BufReader, Stdin};

use crate::console::refuse;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder {
    stdin: BufReader<Stdin>,
    /// Bytes that are read but not decoded: between calls, the start of one character.
    pending: Vec<u8>,
    encoding: Option<Encoding>,
    text_began: bool,
    after_ctrl_z: bool,
    pub bytes_read: usize,
    pub ended: bool,
}

impl Decoder {
    pub fn new() -> Self {
        Self {
            stdin: BufReader::with_capacity(1 << 15, io::stdin()),
            pending: Vec::new(),
            encoding: None,
            text_began: false,
            after_ctrl_z: false,
            bytes_read: 0,
            ended: false,
        }
    }

    /// Appends the result of one read. Bytes that are not text become U+FFFD.
    pub fn read_into(&mut self, text: &mut String) {
        let fresh = match self.stdin.fill_buf() {
            Ok(fresh) => fresh,
            Err(error) => refuse(format_args!("cannot read the input: {error}")),
        };
        let count = fresh.len();
        self.pending.extend(fresh);
        self.stdin.consume(count);
        self.bytes_read += count;
        self.ended = count == 0;

        let encoding = *self.encoding.insert(match (self.encoding, &self.pending[..]) {
            (Some(known), _) => known,
            (None, [0xfe | 0xff]) if !self.ended => return,
            (None, [0xff, 0xfe, ..]) => Encoding::Utf16(u16::from_le_bytes),
            (None, [0xfe, 0xff, ..]) => Encoding::Utf16(u16::from_be_bytes),
            (None, _) => Encoding::Utf8,
        });
        match encoding {
            Encoding::Utf8 => self.decode_utf8(text),
            Encoding::Utf16(unit) => self.decode_utf16(unit, text),
        }
        if self.ended && !self.pending.is_empty() {
            text.push(REPLACEMENT_CHARACTER);
        }
    }

    fn decode_utf8(&mut self, text: &mut String) {
        // No early exit, so that the check compiles to vector instructions.
        let is_plain = |byte| matches!(byte, b' '..=b'~') | (byte == b'\n') | (byte == b'\r');
        let all_plain = self.pending.iter().fold(true, |all, &byte| all & is_plain(byte));
        if all_plain && !self.after_ctrl_z {
            text.push_str(std::str::from_utf8(&self.pending).expect("ASCII is UTF-8"));
            self.text_began = true;
            return self.pending.clear();
        }
        let tail = self.pending.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let whole: Vec<u8> = self.pending.drain(..self.pending.len() - tail).collect();
        String::from_utf8_lossy(&whole).chars().for_each(|c| self.push(c, text));
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16, text: &mut String) {
        let mut units: Vec<u16> =
            self.pending.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
        if matches!(units.last(), Some(0xd800..=0xdbff)) {
            units.pop(); // The first half of a surrogate pair waits for the second.
        }
        self.pending.drain(..2 * units.len());
        String::from_utf16_lossy(&units).chars().for_each(|c| self.push(c, text));
    }

    fn push(&mut self, c: char, text: &mut String) {
        match c {
            BYTE_ORDER_MARK if !self.text_began => return,
            '\n' | '\r' => text.push(c),
            _ if c.is_whitespace() => text.push(' '),
            CTRL_Z => self.after_ctrl_z = true,
            // That Ctrl-Z did not close the input, so it is a stray character after all.
            _ if std::mem::take(&mut self.after_ctrl_z) => text.extend([CTRL_Z, c]),
            _ => text.push(c),
        }
        self.text_began = true;
    }
}
