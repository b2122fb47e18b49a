//! Splits the input into words and counts its lines, holding only a little of it at a time.

use std::io::{self, BufRead, BufReader, IsTerminal, Stdin};

use super::decode::Decoder;
use super::open_pipe::stdin_is_ready_soon;
use crate::refusal::refuse;

/// The most items in an array and bytes in a word: ten times the largest count in any statement.
pub const MAX_LENGTH: usize = 2_000_000;
/// Room for the largest tree, in UTF-16. It is what ends an endless stream of spaces.
const MAX_MEGABYTES: usize = 100;
/// A number with this many digits always fits in a `u64`.
const MAX_DIGITS: usize = 19;
/// A terminal keeps this many bytes of a line, and silently drops the rest.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

pub struct Tokens {
    pub is_terminal: bool,
    stdin: BufReader<Stdin>,
    bytes_read: usize,
    ended: bool,
    /// All the values are read, so a pipe that falls silent counts as ended.
    pub is_past_the_last_value: bool,
    decoder: Decoder,
    /// The decoded input, in which every space is an ASCII one.
    text: String,
    position: usize,
    line_breaks: usize,
    previous_space: u8,
    /// The line of the latest word, from 1.
    pub line: usize,
}

impl Tokens {
    pub fn new() -> Self {
        Self {
            is_terminal: io::stdin().is_terminal(),
            stdin: BufReader::with_capacity(1 << 15, io::stdin()),
            bytes_read: 0,
            ended: false,
            is_past_the_last_value: false,
            decoder: Decoder::new(),
            text: String::new(),
            position: 0,
            line_breaks: 0,
            previous_space: b' ',
            line: 1,
        }
    }

    /// Skips spaces, and says if a word is at hand without waiting for more input.
    #[inline]
    pub fn has_word(&mut self) -> bool {
        while let Some(&byte) = self.text.as_bytes().get(self.position) {
            if !is_space(byte) {
                return true;
            }
            let is_break = byte == b'\r' || (byte == b'\n' && self.previous_space != b'\r');
            self.line_breaks += usize::from(is_break);
            self.previous_space = byte;
            self.position += 1;
        }
        false
    }

    /// Takes the word at hand if it is a few plain digits that `convert` takes. Most words are, and
    /// this passes over them once instead of twice.
    #[inline]
    pub fn take_number<T>(&mut self, convert: impl FnOnce(u64) -> Option<T>) -> Option<T> {
        let rest = &self.text.as_bytes()[self.position..];
        let (mut number, mut length) = (0, 0);
        for &digit in rest.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()) {
            number = 10 * number + u64::from(digit - b'0');
            length += 1;
        }
        if length == rest.len() || !is_space(rest[length]) {
            return None;
        }
        let value = convert(number)?;
        self.pass_word(length);
        Some(value)
    }

    /// Takes the word at hand. One that is longer than `MAX_LENGTH` may be cut short after that.
    #[inline]
    pub fn take_word(&mut self) -> &str {
        let mut length = 0;
        loop {
            let unseen = &self.text.as_bytes()[self.position + length..];
            let space = unseen.iter().position(|&byte| is_space(byte));
            length += space.unwrap_or(unseen.len());
            if space.is_some() || length > MAX_LENGTH || !self.read_more() {
                break;
            }
        }
        self.pass_word(length);
        &self.text[self.position - length..self.position]
    }

    #[inline]
    fn pass_word(&mut self, length: usize) {
        self.line = self.line_breaks + 1;
        self.previous_space = b' ';
        self.position += length;
    }

    pub fn ended(&self) -> bool {
        self.ended
    }

    /// Waits for more input, and says if there may be any.
    #[cold]
    pub fn read_more(&mut self) -> bool {
        if self.is_past_the_last_value && !self.ended {
            self.ended = !stdin_is_ready_soon();
        }
        if self.ended {
            return false;
        }
        self.text.drain(..self.position);
        self.position = 0;
        self.read_stdin();
        true
    }

    fn read_stdin(&mut self) {
        let line = self.line_breaks + 1;
        let fresh = self
            .stdin
            .fill_buf()
            .unwrap_or_else(|error| refuse(format_args!("cannot read the input: {error}")));
        let may_be_cut = |line: &[u8]| line.len() >= TERMINAL_LINE;
        if self.is_terminal && fresh.split(|&byte| byte == b'\n').any(may_be_cut) {
            refuse(format_args!(
                "line {line}: a terminal cuts a line at {TERMINAL_LINE} bytes; use a file or a pipe"
            ));
        }
        let count = fresh.len();
        self.decoder.append(fresh, &mut self.text);
        self.stdin.consume(count);
        self.bytes_read += count;
        self.ended = count == 0;
        if self.bytes_read > MAX_MEGABYTES * 1_000_000 {
            refuse(format_args!(
                "line {line}: expected at most {MAX_MEGABYTES} MB of input, found more"
            ));
        }
    }
}

/// Unlike `is_ascii_whitespace`, and like proconio, it counts the vertical tab.
#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
