//! The commands: `cargo paste`, `judge`, `explain`, `table`, `play` and `export`.

mod explain;
mod export;
mod given;
mod judge;
mod paste;
mod play;
mod progress;
mod table;

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::{self, ExitCode};

use clap::{CommandFactory, Parser};
use itertools::Itertools;
use simple_games::{refuse, tell};

use crate::catalog::{self, Problem};
use crate::judge::{guarded, staleness::restart_if_stale};
use crate::kit::registry::Input;

/// What a shell shows for a program that dies of a closed pipe. It is no verdict.
const CLOSED_PIPE: i32 = 141;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    Paste(paste::Arguments),
    Judge(judge::Arguments),
    Explain(explain::Arguments),
    Table(table::Arguments),
    Play(play::Arguments),
    Export(export::Arguments),
}

pub fn main() -> ExitCode {
    catalog::serve_if_asked();
    match restart_if_stale("--example", "commands").and_then(|()| run()) {
        Ok(status) => status,
        Err(message) => refuse(message),
    }
}

fn run() -> Result<ExitCode, String> {
    match Command::try_parse_from(with_hyphens_hidden(env::args_os().collect())) {
        Ok(Command::Paste(arguments)) => paste::run(arguments),
        Ok(Command::Judge(arguments)) => judge::run(arguments),
        Ok(Command::Explain(arguments)) => explain::run(arguments),
        Ok(Command::Table(arguments)) => table::run(arguments),
        Ok(Command::Play(arguments)) => play::run(arguments),
        Ok(Command::Export(arguments)) => export::run(arguments),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => Err(in_one_line(&mistake)),
    }
}

/// A word of an input may begin with `-`, as the row `-+` of a grid does. Unless it is one of the
/// command's flags, a space before it keeps clap from taking it for one.
fn with_hyphens_hidden(mut words: Vec<OsString>) -> Vec<OsString> {
    let [_, name, rest @ ..] = &mut words[..] else {
        return words;
    };
    if name != "explain" && name != "table" && name != "play" {
        return words;
    }
    let mut flags = vec!["-h".to_owned(), "--help".to_owned()];
    let command = Command::command().find_subcommand(name).expect("it is a command").clone();
    flags
        .extend(command.get_arguments().filter_map(|flag| Some(format!("--{}", flag.get_long()?))));
    let from_the_problem =
        rest.iter_mut().skip_while(|word| word.to_string_lossy().starts_with('-'));
    for word in from_the_problem.take_while(|word| **word != "--") {
        let Some(text) = word.to_str() else { continue };
        if text.starts_with('-') && !flags.iter().any(|flag| flag == text) {
            *word = format!(" {text}").into();
        }
    }
    words
}

/// An input that the user gives.
fn parse(problem: &Problem, text: &str) -> Result<Input, String> {
    guarded("validator", "this input", || problem.parse(text))?
}

/// Clap's first paragraph. The others repeat the help.
fn in_one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let paragraph = text.lines().take_while(|line| !line.is_empty()).map(str::trim).join(" ");
    format!("{}; try --help", paragraph.trim_start_matches("error: "))
}

fn say(line: impl Display) {
    show(&format!("{line}\n"));
}

/// Unlike `print!`, it does not panic when stdout fails.
fn show(text: &str) {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(CLOSED_PIPE),
        Err(error) => refuse(format!("cannot write the output: {error}")),
    }
}
