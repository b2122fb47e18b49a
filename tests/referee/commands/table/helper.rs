//! The helper process that works out the cells, one after another, so that they can share values.
//!
//! It reads a request from stdin, and prints a line for each piece of news. Both are in JSON.

use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use itertools::Itertools;
use serde_json::{json, Value};

use super::cell::{Cell, Position};
use super::ranges::Inputs;
use super::TIME;
use crate::catalog::{budget::as_a_helper, Problem};
use crate::judge::{helper, spawn, PartError};

const FLAG: &str = "--fill-a-table";
/// What a line of news begins with, unlike any that a problem file prints.
const MARK: &str = "\u{1e}";
/// Of its stderr, so many of the last lines are kept.
const LAST_WORDS: usize = 3;

pub enum News {
    Cell(Cell),
    /// The next cell is the first whose game is a sum.
    Sum,
    /// The problem file has this fault.
    Broken(String),
}

impl News {
    fn send(self) {
        let value = match self {
            Self::Cell(Cell::OutsideTheStatement) => json!(["outside"]),
            Self::Cell(Cell::TooLarge) => json!(["too large"]),
            Self::Cell(Cell::Grundy(value)) => json!(["grundy", value]),
            Self::Cell(Cell::Word(word, is_lost)) => json!(["word", word, is_lost]),
            Self::Sum => json!(["sum"]),
            Self::Broken(reason) => json!(["broken", reason]),
        };
        if io::stdout().write_all(format!("\n{MARK}{value}\n").as_bytes()).is_err() {
            process::exit(0); // Nobody is waiting any more.
        }
    }

    fn in_line(line: &[u8]) -> Option<Self> {
        let value: Value = serde_json::from_slice(line.strip_prefix(MARK.as_bytes())?).ok()?;
        Some(match value[0].as_str()? {
            "outside" => Self::Cell(Cell::OutsideTheStatement),
            "too large" => Self::Cell(Cell::TooLarge),
            "grundy" => Self::Cell(Cell::Grundy(value[1].as_u64()? as usize)),
            "word" => Self::Cell(Cell::Word(value[1].as_str()?.into(), value[2].as_bool()?)),
            "sum" => Self::Sum,
            _ => Self::Broken(value[1].as_str()?.into()),
        })
    }
}

/// It is killed when it is dropped.
pub struct Helper {
    child: Child,
    pub news: Receiver<News>,
    last_words: Option<JoinHandle<String>>,
}

impl Helper {
    /// `text` is the input with its ranges.
    pub fn start(problem: &Problem, text: &str, first_cell: usize) -> Result<Self, String> {
        let request = json!([problem.name, text, first_cell, console::colors_enabled()]);
        let mut child = spawn(helper().arg(FLAG).env("RUST_BACKTRACE", "0").stdin(Stdio::piped()))?;
        // If this fails the helper has ended, and its last words will say why.
        child.stdin.take().unwrap().write_all(request.to_string().as_bytes()).ok();

        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let (sender, news) = mpsc::channel();
        thread::spawn(move || {
            lines_of(stdout)
                .filter_map(|line| News::in_line(&line))
                .try_for_each(|news| sender.send(news))
        });
        let last_words = thread::spawn(|| {
            let lines = lines_of(stderr).tail(LAST_WORDS);
            lines.map(|line| String::from_utf8_lossy(&line).into_owned()).join("\n")
        });
        Ok(Self { child, news, last_words: Some(last_words) })
    }

    /// For one whose news have ended: its status, and the end of its stderr.
    pub fn ending(mut self) -> (ExitStatus, String) {
        let last_words = self.last_words.take().and_then(|reader| reader.join().ok());
        (self.child.wait().expect("a child can be reaped"), last_words.unwrap_or_default())
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    BufReader::new(pipe).split(b'\n').map_while(Result::ok)
}

/// In the helper, this does not return.
pub fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    if let Err(reason) = as_a_helper(TIME, serve) {
        News::Broken(reason).send();
    }
    process::exit(0)
}

fn serve() -> Result<(), String> {
    let (problem, text, first_cell, is_coloured): (String, String, usize, bool) =
        serde_json::from_reader(io::stdin().lock()).map_err(|error| error.to_string())?;
    let (problem, inputs) = (Problem::named(&problem), Inputs::parse(&text)?);
    let mut has_met_a_sum = false;
    for index in first_cell..inputs.count() {
        let name = inputs.name_of(index);
        let Some(position) = Position::of(&problem, &name, &inputs.text_at(index))? else {
            News::Cell(Cell::OutsideTheStatement).send();
            continue;
        };
        if position.is_a_sum() && !has_met_a_sum {
            has_met_a_sum = true;
            News::Sum.send();
        }
        match position.cell(is_coloured) {
            Ok(cell) => News::Cell(cell).send(),
            Err(PartError::TooLarge(_)) => News::Cell(Cell::TooLarge).send(),
            Err(PartError::Broken(reason)) => return Err(reason),
        }
    }
    Ok(())
}
