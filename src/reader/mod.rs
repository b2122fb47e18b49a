//! Reads the fields of `input!` one by one, and says where and why when the input does not fit.
//!
//! Bytes become text in `decode`, words in `tokens`, values in `values`, and named fields here.
//! `survey` tells from the `caller`'s source whether this reader is safe to use, `open_pipe` waits
//! for leftovers, and `console` answers the flags.

mod caller;
mod console;
mod decode;
mod open_pipe;
pub mod survey;
mod tokens;
mod values;

use std::sync::{Mutex, MutexGuard, OnceLock};

use crate::header::Header;
use crate::refusal::{quote, refuse, tell};
pub use caller::{Caller, Source};
use survey::{survey, Reading};
use tokens::{Tokens, MAX_LENGTH};
use values::FromWord;

pub struct Reader {
    /// These are not used if the reading is doubtful, since proconio then splits the input.
    tokens: Tokens,
    reading: Reading,
    field: &'static str,
    /// Inside an array: the number of the item being read, and how many there are.
    item: Option<(usize, usize)>,
}

impl Reader {
    /// The one reader, which every `input!` on every thread shares.
    pub fn lock(caller: &Caller) -> MutexGuard<'static, Self> {
        static READER: OnceLock<Mutex<Reader>> = OnceLock::new();
        READER.get_or_init(|| Mutex::new(Self::open(caller))).lock().unwrap()
    }

    fn open(caller: &Caller) -> Self {
        console::handle_output_failures();
        let source = caller.source.text();
        let survey = survey(&source, caller.module_path, caller.has_local_feature);
        let is_plain = survey.reading != Reading::Doubtful;
        if let Some(name) = caller.binary_name {
            if !survey.may_use_its_arguments {
                console::handle_flags(name, caller.version, &source);
                if is_plain {
                    console::refuse_arguments(name);
                }
            }
        }
        let tokens = Tokens::new();
        if is_plain && tokens.is_terminal {
            if let Some(input) = Header::of(&source).input() {
                tell(input);
            }
        }
        Self { tokens, reading: survey.reading, field: "", item: None }
    }

    pub fn begin_field(&mut self, name: &'static str) {
        self.field = name;
    }

    #[inline]
    pub fn value<T: FromWord>(&mut self) -> T::Value {
        if !self.tokens.has_word() {
            if self.reading == Reading::Doubtful {
                return self.value_through_proconio::<T>();
            }
            if !self.wait_for_word() {
                self.ended_early(T::EXPECTED);
            }
        }
        if let Some(value) = self.tokens.take_number(T::from_number) {
            return value;
        }
        let word = self.tokens.take_word();
        let expected = match T::parse(word) {
            _ if word.len() > MAX_LENGTH => format!("at most {MAX_LENGTH} bytes"),
            Ok(value) if is_text(word) => return value,
            Ok(_) => T::EXPECTED.into(),
            Err(expected) => expected,
        };
        let found = describe(word);
        self.mismatch(&expected, &found)
    }

    /// Takes all that proconio takes, and refuses only where it would panic.
    #[cold]
    fn value_through_proconio<T: FromWord>(&self) -> T::Value {
        if proconio::is_stdin_empty() {
            self.ended_early(T::EXPECTED);
        }
        proconio::input! { word: String }
        match T::parse(&word) {
            Ok(value) => value,
            Err(expected) => self.mismatch(&expected, &describe(&word)),
        }
    }

    /// `indexes` is `0..length`, in whichever integer type the length has.
    pub fn array<T>(
        &mut self,
        indexes: impl Iterator,
        mut read: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = indexes.size_hint().0;
        if length > MAX_LENGTH && self.reading != Reading::Doubtful {
            self.mismatch(&format!("a count of at most {MAX_LENGTH}"), &length.to_string());
        }
        let outer_item = self.item;
        let mut items = Vec::with_capacity(length.min(MAX_LENGTH));
        for index in 0..length {
            self.item = Some((index + 1, length));
            items.push(read(self));
        }
        self.item = outer_item;
        items
    }

    /// Refuses leftovers. At a terminal that means those on the last line: nobody has to send Ctrl-D.
    pub fn finish(&mut self) {
        if self.reading != Reading::Once {
            return;
        }
        self.tokens.is_past_the_last_value = true;
        if self.tokens.has_word() || (!self.tokens.is_terminal && self.wait_for_word()) {
            let found = describe(self.tokens.take_word());
            self.mismatch("the end of the input", &format!("an extra {found}"));
        }
    }

    #[cold]
    fn wait_for_word(&mut self) -> bool {
        while !self.tokens.has_word() {
            if self.tokens.is_terminal && !self.tokens.ended() {
                tell(format_args!("waiting for {}{}", self.field, self.progress()));
            }
            if !self.tokens.read_more() {
                return false;
            }
        }
        true
    }

    fn progress(&self) -> String {
        match self.item {
            Some((item, length)) => format!(" (item {item} of {length})"),
            None => String::new(),
        }
    }

    #[cold]
    fn ended_early(&self, expected: &str) -> ! {
        self.mismatch(expected, &format!("the end of the input{}", self.progress()))
    }

    #[cold]
    fn mismatch(&self, expected: &str, found: &str) -> ! {
        let place = match self.reading {
            Reading::Doubtful => self.field.to_owned(), // Proconio does not tell of lines.
            _ => format!("line {}: {}", self.tokens.line, self.field),
        };
        refuse(format_args!("{place}: expected {expected}, found {found}"))
    }
}

/// False for bytes that did not decode, and for the zeros of UTF-16 without a mark, or UTF-32.
fn is_text(word: &str) -> bool {
    !word.contains('\0') && !word.contains(char::REPLACEMENT_CHARACTER)
}

fn describe(word: &str) -> String {
    let hint = " (not text: save the input as UTF-8, or as UTF-16 with a byte-order mark)";
    quote(word) + if is_text(word) { "" } else { hint }
}
