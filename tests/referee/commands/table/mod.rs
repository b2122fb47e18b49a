//! `cargo table`.

mod cell;
mod fill;
mod layout;
mod pattern;
mod ranges;

use std::process::ExitCode;

use super::{given::given_text, say, show};
use crate::catalog::{helper::Subject, Problem};
use crate::judge::guarded;
use fill::{fill, Filled, Subjects};
use ranges::Inputs;

/// Prints the values of a range of inputs, so that you can see a game's pattern
///
/// A cell is the Grundy value of a sum. For any other problem it is the first line of the answer,
/// or else the search's result for the first player: W, D, L or the score. An input outside the
/// statement is `-`, and one that is too large is `?`. A period is seen, not proved. After 30 s or
/// 1 GB you get the cells so far.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cargo table stones_mod3 1..=30\n  cargo table nim 2 0..8 0..8"
)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// The input, with one or two numbers replaced by a range: 0..30 or 0..=30. Of two, the first
    /// gives the rows. With no input, it is read from stdin
    input: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let text = given_text(&problem, &arguments.input, |text| needs_more(&problem, text))?;
    let inputs = Inputs::parse(&text)?;
    let a_valid_one = first_valid_cell(&problem, &inputs)?;
    if problem.offer.game.is_none() && !problem.has_a_method() {
        return Err(problem.lacks("`game`, `brute_force` or `second_method`"));
    }
    let at = &|cell| Subject::new(inputs.name_of(cell), inputs.text_at(cell));
    let subjects = Subjects { count: inputs.count(), a_valid_one, at };
    let Filled { cells, limit } = fill(&problem, &subjects)?;
    show(&layout::laid_out(&inputs.ranges, &cells));
    if let [range] = inputs.ranges[..] {
        if let Some(zeros) = pattern::zeros(range, &cells) {
            say(zeros);
        }
        say(pattern::period(range, &cells).unwrap_or("no period".into()));
    }
    if let Some(limit) = limit {
        say(format!("stopped at {}, after {limit}", inputs.place_of(cells.len())));
    }
    Ok(ExitCode::SUCCESS)
}

/// Whether a typed text is only the beginning of the input of some cell.
fn needs_more(problem: &Problem, text: &str) -> bool {
    match Inputs::parse(text) {
        Ok(inputs) => {
            (0..inputs.count()).any(|cell| problem.needs_more_than(&inputs.text_at(cell)))
        }
        Err(_) => problem.needs_more_than(text),
    }
}

fn first_valid_cell(problem: &Problem, inputs: &Inputs) -> Result<usize, String> {
    let parse =
        |cell| guarded("validator", &inputs.name_of(cell), || problem.parse(&inputs.text_at(cell)));
    let Err(fault) = parse(0)? else {
        return Ok(0);
    };
    if !problem.can_parse() {
        return Err(fault);
    }
    for cell in 1..inputs.count() {
        if parse(cell)?.is_ok() {
            return Ok(cell);
        }
    }
    Err(format!("no cell has a valid input; at {}, {fault}", inputs.place_of(0)))
}
