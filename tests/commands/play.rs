//! `cargo play`.

use std::io::{self, BufRead, IsTerminal};
use std::process::ExitCode;

use super::opening::pick_opening;
use super::{say, show};
use crate::catalog::{budget::Budget, Problem};
use crate::kit::registry::Input;
use crate::kit::{Game, Score};

/// Plays you against the search, which always takes a best move
///
/// Type the number of your move, or q to leave. At the end it names the first move that threw your
/// result away, and a better one.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo play nim\n  cargo play nim 2  3 5 --second")]
pub struct Arguments {
    /// Such as `nim`
    problem: String,
    /// In any spacing. With none, a small position is picked, which you can win if there is one
    #[arg(allow_negative_numbers = true)]
    input: Vec<String>,
    /// Lets the search begin
    #[arg(long)]
    second: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let Some(game_of) = &problem.offer.game else {
        let lack = problem.lacks("`game`");
        return Err(format!("{lack}, so there is nothing to play; try `cargo explain`"));
    };
    let user = if arguments.second { 1 } else { 0 };
    let input = match &arguments.input[..] {
        [] => pick_opening(&problem, &**game_of, user)?,
        words => problem.parse(&words.join(" "))?,
    };
    // Even listing the moves may be too much, so the budget goes first.
    let results = Budget::start(&problem, &input).results(&[])?;
    let game = game_of(&input);
    say(introduction(&game, user, &results));
    play(&problem, &input, game, user, results)?;
    Ok(ExitCode::SUCCESS)
}

fn introduction(game: &Game, user: usize, results: &[Score]) -> String {
    let (you, search) = (game.players[user], game.players[1 - user]);
    let roles = format!("You: {you}. The search: {search}.");
    let first_wins = results.iter().any(|&result| result > 0);
    match game.score_name {
        Some(name) if user == 0 => format!("{roles} You want {name} to be high."),
        Some(name) => format!("{roles} You want {name} to be low."),
        None if results.is_empty() || first_wins == (user == 0) => roles,
        None => format!("{roles} Against best play, this position is lost."),
    }
}

/// `results` are those of the first moves.
fn play(
    problem: &Problem,
    input: &Input,
    mut game: Game,
    user: usize,
    mut results: Vec<Score>,
) -> Result<(), String> {
    let mut best_possible = None;
    let mut first_slip = None;
    while let Some(best) = best_move(&game, &results) {
        if best_possible.is_none() {
            best_possible = Some(results[best]);
        }
        let number = game.history().len() + 1;
        let mut chosen = best;
        if game.mover() == user {
            let Some(typed) = ask_for_a_move(&game)? else {
                return Ok(());
            };
            chosen = typed;
        } else if number == 1 {
            say(format!("\n{}\n", game.picture()));
        }
        if results[chosen] != results[best] && first_slip.is_none() {
            let (made, better) = (game.tell(chosen), game.tell(best));
            first_slip = Some(format!("Move {number} threw it away: {made}. Better: {better}."));
        }
        say(format!("Move {number}: {}.", game.tell(chosen)));
        game.make(chosen);
        // A search stops at the first winning move, so a later position may still be too large.
        results = Budget::start(problem, input).results(game.history())?;
    }
    say(format!("\n{}\n\n{}.", game.picture(), game.ending()));
    if let Some(slip) = first_slip {
        say(slip);
    }
    let result = game.result();
    say(last_line(&game, user, result, best_possible.unwrap_or(result)));
    Ok(())
}

/// The first of the best, or `None` if the game is over.
fn best_move(game: &Game, results: &[Score]) -> Option<usize> {
    let best = results.iter().map(|&result| game.for_the_mover(result)).max()?;
    results.iter().position(|&result| game.for_the_mover(result) == best)
}

/// `None` if the user leaves.
fn ask_for_a_move(game: &Game) -> Result<Option<usize>, String> {
    let count = game.move_count();
    say(format!("\n{}\n", game.picture()));
    if let Some(name) = game.score_name {
        if game.score_so_far() != 0 {
            say(format!("So far {name} is {}.", game.score_so_far()));
        }
    }
    for index in 0..count {
        say(format!("{:4}  {}", index + 1, game.describe(index)));
    }
    let numbers = if count == 1 { "1".into() } else { format!("1 to {count}") };
    loop {
        show(&format!("Your move ({numbers}, or q to leave): "));
        let mut line = Vec::new();
        let read = io::stdin().lock().read_until(b'\n', &mut line);
        read.map_err(|error| format!("cannot read your move: {error}"))?;
        if line.is_empty() || !io::stdin().is_terminal() {
            say(""); // No terminal has ended the line.
        }
        let reply = String::from_utf8_lossy(&line);
        if line.is_empty() || reply.trim().eq_ignore_ascii_case("q") {
            return Ok(None);
        }
        match reply.trim().parse() {
            Ok(number) if (1..=count).contains(&number) => return Ok(Some(number - 1)),
            _ => continue,
        }
    }
}

fn last_line(game: &Game, user: usize, result: Score, best_possible: Score) -> String {
    let first_wins = result > 0;
    match game.score_name {
        Some(name) => {
            format!("Final score ({name}): {result}. The best possible for you: {best_possible}.")
        }
        None if first_wins == (user == 0) => "You win".into(),
        None => "You lose".into(),
    }
}
