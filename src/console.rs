//! What a person at a shell sees besides the answer: the flags, hints and the `error:` line.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::{env, panic, process};

use itertools::Itertools;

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

/// Quotes the user's text so that it is short and harmless to a terminal.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    match text.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// The `//!` header of a solution, down to the heading of its editorial.
pub fn statement(source: &str) -> String {
    let header = source.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
    let statement = header.take_while(|line| !line.starts_with("## ")).join("\n");
    statement.trim_start_matches("# ").trim_end().to_owned()
}

pub struct Binary {
    pub name: &'static str,
    pub version: &'static str,
    /// Of the file that calls `input!`.
    pub source: &'static str,
}

/// Returns only if there are no arguments.
pub fn handle_arguments(Binary { name, version, source }: &Binary) {
    let arguments = env::args_os().skip(1).collect_vec();
    let is_flag =
        |argument: &OsString| ["--help", "-h", "--version"].iter().any(|flag| argument == flag);
    if let Some(argument) = arguments.iter().find(|&argument| !is_flag(argument)) {
        refuse(format_args!(
            "unexpected argument {}; input comes from stdin: `{name} < input.txt`, or try --help",
            quote(&argument.to_string_lossy())
        ));
    }
    match arguments.first() {
        None => return,
        Some(flag) if flag == "--version" => println!("{name} {version}"),
        Some(_) => {
            println!("{}\n\nUsage: {name} < input.txt, or run it and type.", statement(source))
        }
    }
    process::exit(0);
}

/// Solutions print with plain `println!`, which panics when stdout fails. That is no bug of
/// ours, so a closed pipe ends quietly and a full disk gets one line. Other panics stay as they are.
pub fn handle_output_failures() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>().map_or("", String::as_str);
        let Some(cause) = message.strip_prefix("failed printing to stdout: ") else {
            return report_bug(panic);
        };
        let code = cause.trim_end_matches(')').rsplit(' ').next().and_then(|n| n.parse().ok());
        if code.is_some_and(|n| io::Error::from_raw_os_error(n).kind() == ErrorKind::BrokenPipe) {
            process::exit(0);
        }
        tell(format_args!("error: cannot write the answer: {cause}"));
        process::exit(1)
    }));
}
