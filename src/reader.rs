//! Reads the fields of `input!` one by one, and says where and why when the input does not fit.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, OnceLock};

use crate::console::{self, quote, refuse, tell, Binary};
use crate::survey::{self, Reading};
use crate::tokens::{Origin, Tokens, MAX_LENGTH};
use crate::values::{is_text, FromWord};

pub struct Reader {
    tokens: Tokens,
    origin: Origin,
    reading: Reading,
    field: &'static str,
    /// Inside an array: the number of the item being read, and how many there are.
    item: Option<(usize, usize)>,
}

impl Reader {
    /// The one reader, which every `input!` on every thread shares.
    pub fn lock(binary: &Binary) -> MutexGuard<'static, Self> {
        static READER: OnceLock<Mutex<Reader>> = OnceLock::new();
        READER.get_or_init(|| Mutex::new(Self::open(binary))).lock().unwrap()
    }

    fn open(binary: &Binary) -> Self {
        console::handle_output_failures();
        console::handle_arguments(binary);
        let reading = survey::reading(binary.source);
        let origin = match reading {
            Reading::BesideProconio => Origin::Proconio,
            _ if io::stdin().is_terminal() => Origin::Terminal,
            _ => Origin::Stream,
        };
        if origin == Origin::Terminal {
            let statement = console::statement(binary.source);
            statement.split("\n\n").filter(|part| part.starts_with("Input:")).for_each(tell);
        }
        Self { tokens: Tokens::new(origin), origin, reading, field: "", item: None }
    }

    pub fn begin_field(&mut self, name: &'static str) {
        self.field = name;
    }

    #[inline]
    pub fn value<T: FromWord>(&mut self) -> T::Value {
        if !self.tokens.has_word() && !self.wait_for_word() {
            self.mismatch(T::EXPECTED, &format!("the end of the input{}", self.progress()));
        }
        if let Some(value) = self.tokens.take_number(T::from_number) {
            return value;
        }
        let word = self.tokens.take_word();
        let expected = match T::parse(word) {
            _ if word.len() > MAX_LENGTH => format!("at most {MAX_LENGTH} bytes"),
            Ok(value) => return value,
            Err(expected) => expected,
        };
        let found = describe(word);
        self.mismatch(&expected, &found)
    }

    /// `indexes` is `0..length`, in whichever integer type the length has.
    pub fn array<T>(
        &mut self,
        indexes: impl Iterator,
        mut read: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = indexes.size_hint().0;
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
    pub fn finish(&mut self) {
        if self.reading != Reading::AtOnce {
            return;
        }
        if self.tokens.has_word() || (self.origin != Origin::Terminal && self.wait_for_word()) {
            let found = describe(self.tokens.take_word());
            self.mismatch("the end of the input", &format!("an extra {found}"));
        }
    }

    #[cold]
    fn wait_for_word(&mut self) -> bool {
        while !self.tokens.has_word() {
            if self.origin == Origin::Terminal && !self.tokens.ended() {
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
        let place = match self.origin {
            Origin::Proconio => self.field.to_owned(),
            _ => format!("line {}: {}", self.tokens.line, self.field),
        };
        refuse(format_args!("{place}: expected {expected}, found {found}"))
    }
}

fn describe(word: &str) -> String {
    let hint = " (not text: save the input as UTF-8, or as UTF-16 with a byte-order mark)";
    quote(word) + if is_text(word) { "" } else { hint }
}
