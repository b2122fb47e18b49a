//! `cargo explain`.

use std::cmp::Reverse;
use std::process::ExitCode;

use super::{given::given_text, parse, say, show};
use crate::catalog::budget::Budget;
use crate::catalog::{named_moves, Problem};
use crate::judge::{guarded, PartError};
use crate::kit::registry::Input;
use crate::kit::{verb_for, Game, Score};

const MOST_FIRST_MOVES: usize = 20;
const END_MOVES: usize = 15;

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
    /// The input, in any spacing. With none, it is read from stdin. Put `--` before it if one of
    /// its words is a flag, such as `-h`
    input: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let text = given_text(&problem, &arguments.input, |text| problem.needs_more_than(text))?;
    let input = parse(&problem, &text)?;
    guarded("game", "this input", || explain(&problem, &input))??;
    Ok(ExitCode::SUCCESS)
}

fn explain(problem: &Problem, input: &Input) -> Result<(), String> {
    let first_of_best_play = match show_position_and_moves(problem, input) {
        Ok(first_move) => first_move,
        Err(PartError::TooLarge(limit)) => {
            say(format!("the input is too large to list its moves ({limit})"));
            None
        }
        Err(PartError::Broken(reason)) => return Err(reason),
    };
    if let Some(why) = why(problem, input)? {
        say(format!("why:\n{}", textwrap::indent(why.trim_end(), "  ")));
        if first_of_best_play.is_some_and(|first| first.is_passed_over_by(&why)) {
            say("  (this shows another way than the best play above, and both are right)");
        }
    }
    if problem.offer.game.is_some() && !problem.has_a_method() {
        say(format!("result: {}", Budget::start(problem, input).result()?));
        return Ok(());
    }
    match answer(problem, input)?.trim_end() {
        lines if lines.contains('\n') => say(format!("answer:\n{lines}")),
        line => say(format!("answer: {line}")),
    }
    Ok(())
}

/// A sum's own reason needs its values, and an input may be too large for those.
fn why(problem: &Problem, input: &Input) -> Result<Option<String>, PartError> {
    match Budget::start(problem, input).why() {
        Err(PartError::TooLarge(_)) if problem.offer.why.is_none() => Ok(None),
        why => why,
    }
}

fn answer(problem: &Problem, input: &Input) -> Result<String, String> {
    match Budget::start(problem, input).answer() {
        Err(too_large @ PartError::TooLarge(_)) if problem.offer.second_method.is_none() => {
            let lack = problem.lacks("`second_method`, a faster way to the answer");
            Err(format!("{too_large}, and {lack}"))
        }
        answer => Ok(answer?),
    }
}

/// How the best play begins, and the other ways to begin.
struct FirstMove {
    game: Game,
    results: Vec<Score>,
    told: Option<String>,
}

impl FirstMove {
    /// Whether the reason names another first move, which is as good.
    fn is_passed_over_by(&self, why: &str) -> bool {
        let named = named_moves(why, &self.game);
        let is_another_best = |&index: &usize| {
            Some(self.game.tell(index)) != self.told
                && self.results.iter().max() == Some(&self.results[index])
        };
        !named.is_empty() && named.iter().all(is_another_best)
    }
}

/// Shows all that comes before the reason. Only a `game` has a first move to return.
fn show_position_and_moves(
    problem: &Problem,
    input: &Input,
) -> Result<Option<FirstMove>, PartError> {
    let budget = Budget::start(problem, input);
    if let Some(game_of) = &problem.offer.game {
        // Even listing the moves may be too much, so the budget goes first.
        let (results, play) = budget.analysis()?;
        let game = game_of(input);
        show(&format!("{}\n\n{}", game.picture(), first_moves(&game, &results)));
        show(&play.shortened(END_MOVES));
        return Ok(Some(FirstMove { game, results, told: play.moves.into_iter().next() }));
    }
    if let Some(steps) = &problem.offer.steps {
        show(&guarded("steps", "this input", || steps(input))?);
    } else if problem.offer.why.is_none() {
        say(problem.lacks("`game`, which would give the position and its moves"));
    }
    Ok(None)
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
            None => verb_for(results[index]).into(),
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
