//! Reads the fields of `input!` one by one, and says where and why when the input does not fit.

use std::io::{self, IsTerminal};

use crate::console::{self, quote, refuse, tell};
use crate::kinds::{is_text, Kind};
use crate::tokens::{Tokens, MAX_LENGTH};

pub struct Reader {
    tokens: Tokens,
    at_terminal: bool,
    field: &'static str,
    /// Inside an array: the number of the item being read, and how many there are.
    item: Option<(usize, usize)>,
}

impl Reader {
    /// Starts a solution, given its name and its source text.
    pub fn open(program: &str, source: &str) -> Self {
        console::handle_output_failures();
        console::handle_arguments(program, source);
        let at_terminal = io::stdin().is_terminal();
        if at_terminal {
            let statement = console::statement(source);
            statement.split("\n\n").filter(|part| part.starts_with("Input:")).for_each(tell);
        }
        Self { tokens: Tokens::new(), at_terminal, field: "", item: None }
    }

    pub fn begin_field(&mut self, name: &'static str) {
        self.field = name;
    }

    #[inline]
    pub fn value<K: Kind>(&mut self) -> K::Value {
        if !self.tokens.has_word() && !self.wait_for_word() {
            self.mismatch(K::EXPECTED, &format!("the end of the input{}", self.progress()));
        }
        let word = self.tokens.take_word();
        let expected = match K::parse(word) {
            _ if word.len() > MAX_LENGTH => format!("at most {MAX_LENGTH} characters"),
            Ok(value) => return value,
            Err(expected) => expected,
        };
        let found = describe(word);
        self.mismatch(&expected, &found)
    }

    pub fn array<T>(&mut self, length: usize, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        if length > MAX_LENGTH {
            self.mismatch(&format!("a count of at most {MAX_LENGTH}"), &length.to_string());
        }
        let outer_item = self.item;
        let read_item = |index| {
            self.item = Some((index + 1, length));
            read(self)
        };
        let items = (0..length).map(read_item).collect();
        self.item = outer_item;
        items
    }

    /// Refuses leftovers. At a terminal that means those on the last line: nobody has to send Ctrl-D.
    pub fn finish(mut self) {
        if self.tokens.has_word() || (!self.at_terminal && self.wait_for_word()) {
            let found = describe(self.tokens.take_word());
            self.mismatch("the end of the input", &format!("an extra {found}"));
        }
    }

    #[cold]
    fn wait_for_word(&mut self) -> bool {
        while !self.tokens.has_word() {
            if self.at_terminal && !self.tokens.ended() {
                tell(format_args!("waiting for {}{}", self.field, self.progress()));
            }
            if !self.tokens.read_more() {
                return false;
            }
        }
        true
    }

    fn progress(&self) -> String {
        self.item.map_or(String::new(), |(item, length)| format!(" (item {item} of {length})"))
    }

    #[cold]
    fn mismatch(&self, expected: &str, found: &str) -> ! {
        let (line, field) = (self.tokens.line, self.field);
        refuse(format_args!("line {line}: {field}: expected {expected}, found {found}"))
    }
}

fn describe(word: &str) -> String {
    let hint = " (not text: save the input as UTF-8, or as UTF-16 with a byte-order mark)";
    quote(word) + if is_text(word) { "" } else { hint }
}
