//! What a person at a shell sees besides the answer: the flags and a failed write.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::{env, panic, process};

use itertools::Itertools;

use crate::header::Header;
use crate::refusal::{quote, refuse, tell};

fn is_flag(argument: &OsString) -> bool {
    ["--help", "-h", "--version"].iter().any(|flag| argument == flag)
}

/// If the arguments are flags and nothing else, answers the first and exits.
pub fn handle_flags(name: &str, version: &str, source: &str) {
    let arguments = env::args_os().skip(1).collect_vec();
    if arguments.is_empty() || !arguments.iter().all(is_flag) {
        return;
    }
    if arguments[0] == "--version" {
        println!("{name} {version}");
    } else {
        println!(
            "{}\n\nUsage: {name} < input.txt, or run it and type.",
            Header::of(source).statement()
        );
    }
    process::exit(0);
}

pub fn refuse_arguments(name: &str) {
    if let Some(argument) = env::args_os().skip(1).find(|argument| !is_flag(argument)) {
        refuse(format_args!(
            "unexpected argument {}; input comes from stdin: `{name} < input.txt`, or try --help",
            quote(&argument.to_string_lossy())
        ));
    }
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
        if is_a_closed_pipe(cause) {
            process::exit(0);
        }
        tell(format_args!("error: cannot write the answer: {cause}"));
        process::exit(1)
    }));
}

/// The cause ends as in "Broken pipe (os error 32)".
fn is_a_closed_pipe(cause: &str) -> bool {
    let last_word = cause.trim_end_matches(')').rsplit(' ').next().unwrap_or("");
    match last_word.parse() {
        Ok(code) => io::Error::from_raw_os_error(code).kind() == ErrorKind::BrokenPipe,
        Err(_) => false,
    }
}
