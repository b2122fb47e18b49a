//! `cargo explain`.

use std::cmp::Reverse;
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;

use super::{say, show};
use crate::catalog::budget::{Budget, NoReply};
use crate::catalog::Problem;
use crate::judge::decode;
use crate::kit::registry::Input;
use crate::kit::{Game, Score, ENDED_EARLY};

const MOST_FIRST_MOVES: usize = 20;
const END_MOVES: usize = 15;
/// More than any input has. It is what ends an endless stream.
const MOST_BYTES: u64 = 100_000_000;

/// Explains an input: every first move, the best play, the reason for the answer, and the answer
///
/// All of it comes from the problem's file in tests/problems, and never from its binary. An input
/// outside the statement gets an error, so this also checks a hack. One whose moves cannot be
/// searched within 3 s and 1 GB gets only the reason and the answer.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo explain nim 2  3 5")]
pub struct Arguments {
    /// The problem's name, such as `nim`
    problem: String,
    /// The input, in any spacing. With none, it is read from stdin
    #[arg(allow_negative_numbers = true)]
    input: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let has_words = !arguments.input.is_empty();
    let input = if has_words || problem.offer.validator.is_none() {
        problem.parse(&arguments.input.join(" "))?
    } else if io::stdin().is_terminal() {
        typed_input(&problem)?
    } else {
        piped_input(&problem)?
    };
    let position = match position_and_moves(&problem, &input) {
        Ok(position) => position,
        Err(NoReply::TooLarge(limit)) => {
            format!("the input is too large to list its moves ({limit})\n")
        }
        Err(NoReply::Broken(reason)) => return Err(reason),
    };
    show(&position);
    if let Some(why) = Budget::start(&problem, &input).why()? {
        say(format!("why:\n{}", textwrap::indent(why.trim_end(), "  ")));
    }
    match answer(&problem, &input)?.trim_end() {
        lines if lines.contains('\n') => say(format!("answer:\n{lines}")),
        line => say(format!("answer: {line}")),
    }
    Ok(ExitCode::SUCCESS)
}

/// It ends with its last value, so nobody has to send Ctrl-D.
fn typed_input(problem: &Problem) -> Result<Input, String> {
    eprintln!("Type an input of {}:", problem.name);
    let mut text = String::new();
    loop {
        let bytes_read = io::stdin().read_line(&mut text).map_err(cannot_read)?;
        match problem.parse(&text) {
            Err(fault) if fault.ends_with(ENDED_EARLY) && bytes_read > 0 => continue,
            parsed => return parsed,
        }
    }
}

fn piped_input(problem: &Problem) -> Result<Input, String> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes).map_err(cannot_read)?;
    if bytes.len() as u64 == MOST_BYTES {
        return Err("expected less than 100 MB of input".into());
    }
    problem.parse(&decode(&bytes))
}

fn cannot_read(error: io::Error) -> String {
    format!("cannot read the input: {error}")
}

fn answer(problem: &Problem, input: &Input) -> Result<String, String> {
    match Budget::start(problem, input).answer() {
        Err(too_large @ NoReply::TooLarge(_)) if problem.offer.second_method.is_none() => {
            let lack = problem.lacks("`second_method`, a faster way to the answer");
            Err(format!("{too_large}, and {lack}"))
        }
        answer => Ok(answer?),
    }
}

/// All that comes before the reason.
fn position_and_moves(problem: &Problem, input: &Input) -> Result<String, NoReply> {
    let budget = Budget::start(problem, input);
    if let Some(game) = &problem.offer.game {
        // Even listing the moves may be too much, so the budget goes first.
        let (results, play) = budget.analysis()?;
        let play = play.shortened(END_MOVES);
        let game = game(input);
        return Ok(format!("{}\n\n{}{play}", game.picture(), first_moves(&game, &results)));
    }
    if let Some(steps) = &problem.offer.steps {
        return Ok(steps(input));
    }
    let lack = problem.lacks("`game`, which would give the position and its moves") + "\n";
    if problem.has_best_play() {
        return Ok(lack + &budget.best_play()?.shortened(END_MOVES));
    }
    Ok(if problem.offer.why.is_some() { String::new() } else { lack })
}

fn first_moves(game: &Game, results: &[Score]) -> String {
    let mut best_first = Vec::from_iter(0..results.len());
    best_first.sort_by_key(|&index| Reverse(results[index]));
    best_first.truncate(MOST_FIRST_MOVES);

    let mut text = String::new();
    if let Some(name) = game.score_name {
        text += &format!("The number before a move is {name} in the end, under best play.\n");
    }
    text += "first moves:\n";
    for &index in &best_first {
        let result = match game.score_name {
            Some(_) => results[index].to_string(),
            None if results[index] > 0 => "wins".into(),
            None => "loses".into(),
        };
        text += &format!("  {result:5}  {}\n", game.describe(index));
    }
    if results.is_empty() {
        text += "  none\n";
    } else if results.len() > best_first.len() {
        text += &format!("  ... and {} more\n", results.len() - best_first.len());
    }
    text
}
