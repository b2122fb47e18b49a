//! `cargo play`.

mod duel;
mod opening;
mod reply;
mod screen;

use std::process::ExitCode;

use itertools::Itertools;

use crate::catalog::Problem;
use crate::judge::rustc::solution;
use crate::kit::Game;
use duel::Duel;
use opening::pick_opening;
use reply::{understand, Reply};
use screen::Screen;

/// The list of moves gets at least so many rows, where the picture leaves them.
const ROWS_OF_MOVES: usize = 14;
const ROWS_OF_MOVES_BELOW_THE_HELP: usize = 3;

const WHAT_TO_TYPE: &str = "Type a move's number or a few of its words, or help, hint, undo or q.";

const NO_SUCH_MOVE: &str =
    "No such move. Type its number or a few of its words, or help, hint, undo or q.";

const COMMANDS: &str = "Type the number before a move, or a few of its words in their order. \
    `hint` names a best move, `undo` takes back your last move and the reply, and `q` leaves.";

/// Plays you against a search of the game, which always takes a best move
///
/// Type the number before your move, or a few of its words. `help` gives the rules, `hint` a best
/// move, `undo` takes your last move back, and `q` leaves. At the end you are told the first move
/// that threw your result away, and a better one.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo play nim\n  cargo play nim 2  3 5 --second")]
pub struct Arguments {
    /// The problem's name, such as `nim`
    problem: String,
    /// The input, in any spacing. With none, a small position is picked: one that you can win, if
    /// the game has any
    #[arg(allow_negative_numbers = true)]
    input: Vec<String>,
    /// Lets the search move first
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
    let is_picked = arguments.input.is_empty();
    let input = if is_picked {
        pick_opening(&problem, &**game_of, user)?
    } else {
        problem.parse(&arguments.input.join(" "))?
    };
    play(&mut Duel::new(&problem, input, is_picked, user)?, &mut Screen::default())?;
    Ok(ExitCode::SUCCESS)
}

/// What the user's turn comes to.
enum Choice {
    Move(usize),
    Undone,
    Leave,
}

fn play(duel: &mut Duel, screen: &mut Screen) -> Result<(), String> {
    screen.explain(&format!("{}{WHAT_TO_TYPE}", rules(duel)));
    screen.report(&roles(duel));
    if duel.user == 1 && duel.best_move().is_some() {
        screen.draw(duel.game.picture());
    }
    while let Some((best, _)) = duel.best_move() {
        let mut chosen = best;
        if duel.game.mover() == duel.user {
            match ask_the_user(duel, screen)? {
                Choice::Move(index) => chosen = index,
                Choice::Undone => continue,
                Choice::Leave => return Ok(()),
            }
        }
        let number = duel.game.history().len() + 1;
        screen.report(&format!("Move {number}: {}.", duel.game.tell(chosen)));
        duel.make(chosen)?;
    }
    screen.draw(duel.game.picture());
    screen.report(&format!("{}.", duel.game.ending()));
    if let Some(slip) = duel.first_slip()? {
        screen.report(&slip);
    }
    screen.report(&last_line(duel));
    Ok(())
}

fn roles(duel: &Duel) -> String {
    let (you, search) = (duel.game.players[duel.user], duel.game.players[1 - duel.user]);
    let roles = format!("You: {you}. The search: {search}.");
    match (duel.game.score_name, duel.best_possible()) {
        (Some(name), _) if duel.user == 0 => format!("{roles} You want {name} to be high."),
        (Some(name), _) => format!("{roles} You want {name} to be low."),
        (None, Some(result)) if !duel.is_a_win_for_the_user(result) => {
            format!("{roles} Against best play, this position is lost.")
        }
        (None, _) => roles,
    }
}

/// A line for each paragraph of the solution's header down to its input, and for the game's note.
fn rules(duel: &Duel) -> String {
    let source = solution(&duel.problem.name).unwrap_or_default();
    let source = source.trim_start_matches('\u{feff}');
    let header = source.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
    let header = header.take_while(|line| !line.starts_with("Input:") && !line.starts_with("## "));
    let header = header.filter(|line| !line.starts_with("# ")).join("\n");
    let mut rules = String::new();
    for paragraph in header.split("\n\n").chain([duel.game.note]) {
        if !paragraph.trim().is_empty() {
            rules += &format!("{}\n", paragraph.split_whitespace().join(" "));
        }
    }
    rules
}

fn ask_the_user(duel: &mut Duel, screen: &mut Screen) -> Result<Choice, String> {
    let count = duel.game.move_count();
    show_the_position(&duel.game, screen, ROWS_OF_MOVES);
    let numbers = if count == 1 { "1".into() } else { format!("1 to {count}") };
    while let Some(line) = screen.prompt(&format!("Your move ({numbers}, or q to leave): "))? {
        match understand(&line, &duel.game) {
            Reply::Moves(moves) => match moves[..] {
                [] => screen.explain(NO_SUCH_MOVE),
                [index] => return Ok(Choice::Move(index)),
                _ => screen.list(&numbered(&duel.game, moves), ROWS_OF_MOVES),
            },
            Reply::Help => {
                screen.explain(&format!("\n{}{COMMANDS}", rules(duel)));
                show_the_position(&duel.game, screen, ROWS_OF_MOVES_BELOW_THE_HELP);
            }
            Reply::Hint => screen.explain(&hint(duel)),
            Reply::Undo => {
                if duel.undo()? {
                    screen.report("Your last move and the reply are taken back.");
                    return Ok(Choice::Undone);
                }
                screen.report("You have no move to take back.");
            }
            Reply::Leave => break,
        }
    }
    Ok(Choice::Leave)
}

fn show_the_position(game: &Game, screen: &mut Screen, rows_of_moves: usize) {
    let mut picture = game.picture();
    match (game.score_name, game.score_so_far()) {
        (None, _) | (_, 0) => {}
        (Some(name), score) => picture += &format!("\n\nSo far {name} is {score}."),
    }
    screen.draw(picture);
    screen.list(&numbered(game, 0..game.move_count()), rows_of_moves);
}

fn numbered(game: &Game, moves: impl IntoIterator<Item = usize>) -> Vec<String> {
    moves.into_iter().map(|index| format!("{:4}  {}", index + 1, game.describe(index))).collect()
}

fn hint(duel: &Duel) -> String {
    let (best, result) = duel.best_move().expect("the user has a move");
    let hint = format!("A best move is number {}: {}.", best + 1, duel.game.describe(best));
    match duel.game.score_name {
        Some(name) => format!("{hint} With best play {name} ends at {result}."),
        None if duel.is_a_win_for_the_user(result) => hint,
        None => "Against best play, every move loses.".into(),
    }
}

fn last_line(duel: &mut Duel) -> String {
    let result = duel.game.result();
    let best_possible = duel.best_possible().unwrap_or(result);
    match duel.game.score_name {
        Some(name) => {
            format!("Final score ({name}): {result}. The best possible for you: {best_possible}.")
        }
        None if duel.is_a_win_for_the_user(result) => "You win".into(),
        None => "You lose".into(),
    }
}
