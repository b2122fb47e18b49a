//! Asks a problem file about an input that may be far too large for it.
//!
//! The asking is done by a fresh copy of this executable. Whether a search then runs on, fills the
//! memory, overflows the stack or panics, only that copy ends.

use std::io::{self, Cursor};
use std::process;
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use super::Problem;
use crate::judge::{copy_of_this_process, run, Ending};
use crate::kit::registry::Input;
use crate::kit::{Play, Score};

const FLAG: &str = "--within-budget";
const TIME: Duration = Duration::from_secs(3);
const TOO_MUCH: &str = "over 3 s or 1 GB";
const STACK_BYTES: usize = 256 << 20;
/// The exit status of a copy that has said why it gives up.
const GAVE_UP: i32 = 3;
/// Comes before each item of a reply, and so sets it apart from what the file itself may print.
const SEPARATOR: char = '\0';

/// All that is asked of one budget shares its time. An error says that the input is too large.
pub struct Budget {
    problem: String,
    text: String,
    deadline: Instant,
}

impl Budget {
    pub fn start(problem: &Problem, input: &Input) -> Self {
        let text = problem.text_of(input);
        Self { problem: problem.name.clone(), text, deadline: Instant::now() + TIME }
    }

    /// By the second method if there is one, and else by the brute force.
    pub fn answer(&self) -> Result<String, String> {
        Ok(self.request("answer", &[])?.concat())
    }

    pub fn best_play(&self) -> Result<Play, String> {
        match &self.request("best_play", &[])?[..] {
            [answer, ending, moves @ ..] => {
                Ok(Play { moves: moves.to_vec(), ending: ending.clone(), answer: answer.clone() })
            }
            _ => unreachable!("a play has an answer and an ending"),
        }
    }

    /// `Game::results`, after these moves.
    pub fn results(&self, history: &[usize]) -> Result<Vec<Score>, String> {
        let reply = self.request("results", history)?;
        Ok(reply.iter().map(|score| score.parse().expect("a score")).collect())
    }

    fn request(&self, request: &str, history: &[usize]) -> Result<Vec<String>, String> {
        let mut copy = copy_of_this_process();
        copy.args([FLAG, &self.problem, request]).args(history.iter().map(usize::to_string));
        copy.env("RUST_BACKTRACE", "0");
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        let run = run(copy, Cursor::new(self.text.clone()), time_left)?;
        let reply = Vec::from_iter(run.stdout_text().split(SEPARATOR).skip(1).map(String::from));
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(reply),
            _ if run.exit_code() == Some(GAVE_UP) => Err(reply.concat()),
            _ => Err(too_large(TOO_MUCH)),
        }
    }
}

fn too_large(reason: &str) -> String {
    format!("too large to search ({reason})")
}

pub(super) fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    #[cfg(unix)]
    limit_this_process();
    panic::set_hook(Box::new(|panic| give_up(&too_large(&message_of(panic)))));
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| match reply() {
        Ok(items) => items.iter().for_each(|item| print!("{SEPARATOR}{item}")),
        Err(reason) => give_up(&reason),
    });
    server.expect("a thread can start").join().ok();
    process::exit(0)
}

fn reply() -> Result<Vec<String>, String> {
    let arguments = Vec::from_iter(env::args().skip(2));
    let [problem, request, history @ ..] = &arguments[..] else {
        return Err(format!("{FLAG} is for the referee's own use"));
    };
    let problem = Problem::named(problem);
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    let input = problem.parse(&text)?;
    match request.as_str() {
        "answer" => Ok(vec![problem.fastest_answer(&input)?]),
        "best_play" => {
            let play = problem.best_play(&input).ok_or(problem.lacks("`game`"))?;
            Ok([vec![play.answer, play.ending], play.moves].concat())
        }
        _ => {
            let game_of = problem.offer.game.as_ref().ok_or(problem.lacks("`game`"))?;
            let mut game = game_of(&input);
            for index in history {
                game.make(index.parse().expect("the index of a move"));
            }
            Ok(game.results().iter().map(Score::to_string).collect())
        }
    }
}

fn give_up(reason: &str) {
    print!("{SEPARATOR}{}", reason.replace('\n', " "));
    process::exit(GAVE_UP)
}

fn message_of(panic: &panic::PanicHookInfo) -> String {
    match (panic.payload().downcast_ref::<&str>(), panic.payload().downcast_ref::<String>()) {
        (Some(message), _) => message.to_string(),
        (_, Some(message)) => message.clone(),
        _ => "the search panicked".into(),
    }
}

/// The limit on CPU time ends a copy whose asker has died.
#[cfg(unix)]
fn limit_this_process() {
    use nix::sys::resource::{setrlimit, Resource};
    let limits = [
        (Resource::RLIMIT_AS, 1 << 30),
        (Resource::RLIMIT_CPU, 2 * TIME.as_secs()),
        (Resource::RLIMIT_CORE, 0),
    ];
    for (resource, limit) in limits {
        setrlimit(resource, limit as _, limit as _).ok();
    }
}
