//! The way out when the input is at fault.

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
