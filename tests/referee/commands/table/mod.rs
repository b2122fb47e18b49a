//! `cargo table`.

mod cell;
mod fill;
mod layout;
mod pattern;
mod ranges;

use std::process::ExitCode;

use itertools::Itertools;

use super::{given::given_text, say, show};
use crate::catalog::{helper::Subject, most_small_inputs, Problem, Stage};
use crate::judge::guarded;
use crate::kit::parts::Depth::Quick;
use fill::{fill, Filled, Subjects};
use ranges::{Inputs, MOST_CELLS};

const AFTER_HELP: &str = "\
Examples:
  cargo table nim 1 1..=30
  cargo table nim 2 0..8 0..8
  cargo table nim --small";

/// Prints the values of a range of inputs, so that you can see a game's pattern
///
/// A cell is the Grundy value of a sum. For any other problem it is the first line of the answer,
/// or else the search's result for the first player: W, D, L or the score. An input outside the
/// statement is `-`, and one that is too large is `?`. A period is seen, not proved. After 30 s or
/// 1 GB you get the cells so far.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// The input, with one or two numbers replaced by a range: 0..30 or 0..=30. Of two, the first
    /// gives the rows. With no input, it is read from stdin
    input: Vec<String>,
    /// Prints each small input of the problem file on a line with its cell, the lost ones first
    #[arg(long, conflicts_with = "input")]
    small: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    if arguments.small {
        list_the_small_inputs(&problem)?;
    } else {
        let text = given_text(&problem, &arguments.input, |text| needs_more(&problem, text))?;
        tabulate(&problem, &Inputs::parse(&text)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn tabulate(problem: &Problem, inputs: &Inputs) -> Result<(), String> {
    let a_valid_one = first_valid_cell(problem, inputs)?;
    let at = &|cell| Subject::new(inputs.name_of(cell), inputs.text_at(cell));
    let Filled { cells, limit } =
        fill(problem, &Subjects { count: inputs.count(), a_valid_one, at })?;
    show(&layout::in_a_grid(&inputs.ranges, &cells));
    if let Some(losses) = pattern::losses(inputs, &cells) {
        say(losses);
    }
    if let [range] = inputs.ranges[..] {
        say(pattern::period(range, &cells));
    }
    if let Some(limit) = limit {
        say(format!("stopped at {}, after {limit}", inputs.place_of(cells.len())));
    }
    Ok(())
}

fn list_the_small_inputs(problem: &Problem) -> Result<(), String> {
    if !problem.invents(Stage::Small) && problem.offer.small.is_none() {
        return Err(problem.lacks("`small` or `generate`, which list the inputs for --small"));
    }
    let mut small = Vec::new();
    if problem.invents(Stage::Small) {
        let invented = problem.small_invented(most_small_inputs(Quick), Quick)?;
        small.extend(invented.cases.iter().map(Subject::of));
    }
    for single in problem.small(Quick)? {
        let (text, name) = (single.input_text(), single.case.name);
        // The helper gets only the text. One that is outside the statement gets the cell `-`.
        if guarded("validator", &name, || problem.parse(&text))?.is_ok() {
            problem.check_that_it_reads_back(&name, &text)?;
        }
        small.push(Subject::new(name, text));
    }
    let small = small.into_iter().unique_by(|subject| subject.text.clone()).collect_vec();
    if !(1..=MOST_CELLS).contains(&small.len()) {
        return Err(format!(
            "expected 1 to {MOST_CELLS} inputs from `small`, found {}",
            small.len()
        ));
    }
    let at = &|cell: usize| small[cell].clone();
    let Filled { cells, limit } =
        fill(problem, &Subjects { count: small.len(), a_valid_one: 0, at })?;
    // With two spaces between its lines, an input can be copied to `cargo explain`.
    let lines =
        small.iter().map(|subject| subject.text.trim_end().lines().join("  ")).collect_vec();
    show(&layout::in_a_list(&lines, &cells));
    if let Some(limit) = limit {
        say(format!("stopped at {}, after {limit}", lines[cells.len()]));
    }
    Ok(())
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
