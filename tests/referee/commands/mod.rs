//! The commands: `cargo paste`, `judge`, `explain`, `table`, `play` and `export`.

mod explain;
mod export;
mod given;
mod judge;
mod launch;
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

use crate::catalog::{self, files::module_names, Problem};
use crate::judge::cargo_builds::staleness::{restart_if_stale, EntryPoint};
use crate::judge::panics::on_a_deep_stack;
use crate::judge::{guarded, hand_over_to, project_root};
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

/// The `main` of an executable that has no problem file linked in, as the aliases run it.
pub fn launch() -> ExitCode {
    catalog::serve_if_asked();
    try_to_launch().unwrap_or_else(|message| refuse(message))
}

fn try_to_launch() -> Result<ExitCode, String> {
    restart_if_stale(EntryPoint::Commands)?;
    let command = Command::from_the_arguments()?;
    if !module_names(project_root()).contains(command.problem()) {
        return command.run();
    }
    let executable = launch::executable_with(&Problem::named(command.problem()))?;
    Err(hand_over_to(process::Command::new(executable)))
}

/// The `main` of an executable that has the problem's file linked in.
pub fn main() -> ExitCode {
    catalog::serve_if_asked();
    on_a_deep_stack(|| Command::from_the_arguments()?.run())
        .unwrap_or_else(|message| refuse(message))
}

impl Command {
    fn from_the_arguments() -> Result<Self, String> {
        match Self::try_parse_from(with_hyphens_hidden(env::args_os().collect())) {
            Ok(command) => Ok(command),
            Err(help) if !help.use_stderr() => help.exit(),
            Err(mistake) => Err(in_one_line(&mistake)),
        }
    }

    fn problem(&self) -> &str {
        match self {
            Self::Paste(arguments) => &arguments.problem,
            Self::Judge(arguments) => &arguments.problem,
            Self::Explain(arguments) => &arguments.problem,
            Self::Table(arguments) => &arguments.problem,
            Self::Play(arguments) => &arguments.problem,
            Self::Export(arguments) => &arguments.problem,
        }
    }

    fn run(self) -> Result<ExitCode, String> {
        match self {
            Self::Paste(arguments) => paste::run(arguments),
            Self::Judge(arguments) => judge::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Table(arguments) => table::run(arguments),
            Self::Play(arguments) => play::run(arguments),
            Self::Export(arguments) => export::run(arguments),
        }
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
    let input = guarded("validator", "this input", || problem.parse(text))?;
    match problem.offer.cases {
        Some(_) => input.map_err(|fault| format!("{fault}; give one case, with no count of cases")),
        None => input,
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
