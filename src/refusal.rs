//! Prints the one `error:` line for bad input, and exits with status 2.

use std::fmt::Display;
use std::io::{self, Write};
use std::process;

/// Ends the program over a mistake of the user's.
#[cold]
pub fn refuse(message: impl Display) -> ! {
    tell(format_args!("error: {message}"));
    process::exit(2)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Quotes the user's word so that it is short and harmless to a terminal.
pub fn quote(word: &str) -> String {
    quote_at_most(word, 24)
}

pub fn quote_at_most(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
