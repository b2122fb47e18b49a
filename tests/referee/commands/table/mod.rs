//! `cargo table`.

mod cell;
mod helper;
mod layout;
mod pattern;
mod ranges;

use std::process::ExitCode;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::{given::given_text, progress::Progress, say, show};
use crate::catalog::budget::{self, crash, ran_out_of_memory, GIGABYTES};
use crate::catalog::Problem;
use crate::judge::{guarded, Stopwatch};
use cell::Cell;
pub(super) use helper::serve_if_asked;
use helper::{Helper, News};
use ranges::Inputs;

/// For the whole table.
const TIME: Duration = Duration::from_secs(30);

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
    problem: String,
    /// The input, with one or two numbers replaced by a range: 0..30 or 0..=30. Of two, the first
    /// gives the rows. With no input, it is read from stdin
    input: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let text = given_text(&problem, &arguments.input, |text| needs_more(&problem, text))?;
    let inputs = Inputs::parse(&text)?;
    check_that_a_cell_is_valid(&problem, &inputs)?;
    if problem.offer.game.is_none() && !problem.has_a_method() {
        return Err(problem.lacks("`game`, `brute_force` or `second_method`"));
    }
    let Filled { cells, limit } = fill(&problem, &text, &inputs)?;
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

fn check_that_a_cell_is_valid(problem: &Problem, inputs: &Inputs) -> Result<(), String> {
    let parse =
        |cell| guarded("validator", &inputs.name_of(cell), || problem.parse(&inputs.text_at(cell)));
    let Err(fault) = parse(0)? else {
        return Ok(());
    };
    if !problem.can_parse() {
        return Err(fault);
    }
    for cell in 1..inputs.count() {
        if parse(cell)?.is_ok() {
            return Ok(());
        }
    }
    Err(format!("no cell has a valid input; at {}, {fault}", inputs.place_of(0)))
}

struct Filled {
    cells: Vec<Cell>,
    /// The one that stopped the work, if any did.
    limit: Option<String>,
}

/// A cell gets as long as an answer of `cargo explain`, and then a new helper goes on from the next.
/// But a sum's work on one cell serves the later ones, so it gets all the time that there is.
fn fill(problem: &Problem, text: &str, inputs: &Inputs) -> Result<Filled, String> {
    let progress = Progress::new();
    progress.begin("cells", inputs.count());
    let mut helper = Helper::start(problem, text, 0)?;
    let (mut stopwatch, mut cell_began, mut is_a_sum) = (Stopwatch::start(), Duration::ZERO, false);
    let mut cells = Vec::new();
    while cells.len() < inputs.count() {
        let Some(wait) = stopwatch.next_wait(TIME) else {
            return Ok(Filled { cells, limit: Some(format!("{} s", TIME.as_secs())) });
        };
        match helper.news.recv_timeout(wait) {
            Ok(News::Cell(cell)) => cells.push(cell),
            Ok(News::Sum) => {
                is_a_sum = true;
                continue;
            }
            Ok(News::Broken(reason)) => return Err(reason),
            Err(RecvTimeoutError::Timeout) => {
                if is_a_sum || stopwatch.elapsed() - cell_began < budget::TIME {
                    continue;
                }
                cells.push(Cell::TooLarge);
                helper = Helper::start(problem, text, cells.len())?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                let (status, last_words) = helper.ending();
                if ran_out_of_memory(&last_words) {
                    return Ok(Filled { cells, limit: Some(format!("{GIGABYTES} GB")) });
                }
                return Err(crash(&inputs.name_of(cells.len()), status, &last_words));
            }
        }
        cell_began = stopwatch.elapsed();
        progress.advance();
    }
    Ok(Filled { cells, limit: None })
}
