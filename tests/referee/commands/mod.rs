//! `cargo judge`, `cargo explain`, `cargo play` and `cargo export`.

mod explain;
mod export;
mod judge;
mod play;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::{self, ExitCode};

use clap::Parser;
use itertools::Itertools;
use simple_games::refuse;

use crate::catalog;
use crate::judge::staleness::restart_if_stale;

/// What a shell shows for a program that dies of a closed pipe. It is no verdict.
const CLOSED_PIPE: i32 = 141;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    Judge(judge::Arguments),
    Explain(explain::Arguments),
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
    match Command::try_parse() {
        Ok(Command::Judge(arguments)) => judge::run(arguments),
        Ok(Command::Explain(arguments)) => explain::run(arguments),
        Ok(Command::Play(arguments)) => play::run(arguments),
        Ok(Command::Export(arguments)) => export::run(arguments),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => Err(in_one_line(&mistake)),
    }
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
