//! `cargo play`.

mod duel;
mod engine;
mod keys;
mod opening;
mod reply;
mod screen;
mod words;

use std::cmp::Ordering::{Equal, Greater, Less};
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use itertools::Itertools;
use simple_games::Header;

use super::parse;
use crate::catalog::helper::{Helper, Subject};
use crate::catalog::{files::solution, Outlook, Problem};
use crate::judge::guarded;
use crate::kit::Score;
use duel::{outcome_for, Duel};
use engine::{Engine, Next};
use keys::Keys;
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
    pub problem: String,
    /// The input, in any spacing. With none, a small position is picked: one that you can win, if
    /// the game has any. Put `--` before it if one of its words is a flag, such as `-h`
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
    let engine = if arguments.input.is_empty() {
        let picked = || pick_opening(&problem, &**game_of, user).map(|input| game_of(&input));
        Engine::Here(guarded("game", "this input", picked)??)
    } else {
        let text = arguments.input.join(" ");
        parse(&problem, &text)?;
        Engine::InAHelper(Helper::new(&problem), Subject::new("this input", text))
    };
    play(&mut Duel::new(&problem, engine, user)?, &mut Screen::default())?;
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
    if duel.user == 1 && !duel.now.outlook.moves.is_empty() {
        screen.draw(duel.now.outlook.picture.clone());
    }
    loop {
        let best = match &duel.now.next {
            Next::BestMove(best) => *best,
            Next::Over { ending, result } => {
                show_the_end(duel, ending, *result, screen);
                return Ok(());
            }
        };
        let mut chosen = best;
        if duel.now.outlook.mover == duel.user {
            match ask_the_user(duel, best, screen)? {
                Choice::Move(index) => chosen = index,
                Choice::Undone => continue,
                Choice::Leave => return Ok(()),
            }
        }
        let number = duel.moves_made() + 1;
        screen.report(&format!("Move {number}: {}.", duel.now.outlook.tell(chosen)));
        duel.make(chosen)?;
    }
}

fn show_the_end(duel: &Duel, ending: &str, result: Score, screen: &mut Screen) {
    screen.draw(duel.now.outlook.picture.clone());
    screen.report(&format!("{ending}."));
    if let Some(slip) = duel.first_slip() {
        screen.report(&slip);
    }
    screen.report(&last_line(duel, result));
}

fn roles(duel: &Duel) -> String {
    let players = &duel.now.outlook.players;
    let (you, search) = (&players[duel.user], &players[1 - duel.user]);
    let roles = format!("You: {you}. The search: {search}.");
    match (&duel.now.outlook.score_name, duel.best_possible()) {
        (Some(name), _) if duel.user == 0 => format!("{roles} You want {name} to be high."),
        (Some(name), _) => format!("{roles} You want {name} to be low."),
        (None, Some(result)) => match outcome_for(duel.user, result) {
            Greater => roles,
            Equal => format!("{roles} With best play, this position is a draw."),
            Less => format!("{roles} Against best play, this position is lost."),
        },
        (None, None) => roles,
    }
}

/// A line for each paragraph of the solution's header down to its input, and for the game's note.
fn rules(duel: &Duel) -> String {
    let mut paragraphs = Header::of(&solution(&duel.problem.name).unwrap_or_default()).rules();
    if !duel.now.outlook.note.is_empty() {
        paragraphs.push(duel.now.outlook.note.split_whitespace().join(" "));
    }
    paragraphs.into_iter().map(|paragraph| paragraph + "\n").collect()
}

fn ask_the_user(duel: &mut Duel, best: usize, screen: &mut Screen) -> Result<Choice, String> {
    let keys = Keys::new(&duel.now.outlook, io::stdin().is_terminal());
    show_the_position(&duel.now.outlook, &keys, screen, ROWS_OF_MOVES);
    let prompt = format!("Your move ({}, or q to leave): ", keys.summary());
    while let Some(line) = screen.prompt(&prompt)? {
        match understand(&line, &duel.now.outlook, &keys) {
            Reply::Moves(moves) => match moves[..] {
                [] => screen.explain(NO_SUCH_MOVE),
                [index] => return Ok(Choice::Move(index)),
                _ => screen.list(&menu(&duel.now.outlook, &keys, moves), ROWS_OF_MOVES),
            },
            Reply::Help => {
                screen.explain(&format!("\n{}{COMMANDS}", rules(duel)));
                show_the_position(&duel.now.outlook, &keys, screen, ROWS_OF_MOVES_BELOW_THE_HELP);
            }
            Reply::Hint => screen.explain(&hint(duel, best, &keys)),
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

fn show_the_position(outlook: &Outlook, keys: &Keys, screen: &mut Screen, rows_of_moves: usize) {
    let mut picture = outlook.picture.clone();
    match (&outlook.score_name, outlook.score_so_far) {
        (None, _) | (_, 0) => {}
        (Some(name), score) => picture += &format!("\n\nSo far {name} is {score}."),
    }
    screen.draw(picture);
    screen.list(&menu(outlook, keys, 0..outlook.moves.len()), rows_of_moves);
}

fn menu(outlook: &Outlook, keys: &Keys, moves: impl IntoIterator<Item = usize>) -> Vec<String> {
    let line = |index| format!("{:>4}  {}", keys.of_move(index), outlook.moves[index].words);
    moves.into_iter().map(line).collect()
}

fn hint(duel: &Duel, best: usize, keys: &Keys) -> String {
    let choice = &duel.now.outlook.moves[best];
    let (described, result) = (&choice.words, choice.result);
    let hint = match keys.of_move(best).parse::<i128>() {
        Ok(number) => format!("A best move is number {number}: {described}."),
        Err(_) => format!("A best move is: {described}."),
    };
    match (&duel.now.outlook.score_name, outcome_for(duel.user, result)) {
        (Some(name), _) => format!("{hint} With best play {name} ends at {result}."),
        (None, Greater) => hint,
        (None, Equal) => format!("{hint} It draws, and no move wins."),
        (None, Less) => "Against best play, every move loses.".into(),
    }
}

fn last_line(duel: &Duel, result: Score) -> String {
    let best_possible = duel.best_possible().unwrap_or(result);
    match (&duel.now.outlook.score_name, outcome_for(duel.user, result)) {
        (Some(name), _) => {
            format!("Final score ({name}): {result}. The best possible for you: {best_possible}.")
        }
        (None, Greater) => "You win".into(),
        (None, Equal) => "You draw".into(),
        (None, Less) => "You lose".into(),
    }
}
