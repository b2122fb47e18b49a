//! Asks a problem file about an input that may be far too large for it.
//!
//! The asking is done by a fresh copy of this executable. Whether a search then runs on, fills the
//! memory, overflows the stack or panics, only that copy ends. It reads a request from stdin, in
//! JSON, and its last line on stdout is a `Result`, in JSON too.

use std::io::{self, Cursor};
use std::time::{Duration, Instant};
use std::{env, fmt, panic, process, thread};

use serde_core::{de::DeserializeOwned, Serialize};

use super::Problem;
use crate::judge::{copy_of_this_process, run};
use crate::kit::registry::Input;
use crate::kit::{Play, Score, TOO_LARGE};

const FLAG: &str = "--within-budget";
const TIME: Duration = Duration::from_secs(3);
const GIGABYTES: u64 = 1;
const STACK_BYTES: usize = 256 << 20;

/// The name of the problem, the text of the input, what is wanted, and the moves made so far.
type Request = (String, String, String, Vec<usize>);

/// All that is asked of one budget shares its time.
pub struct Budget {
    problem: String,
    text: String,
    deadline: Instant,
}

pub enum NoReply {
    /// With the limit that the input is over.
    TooLarge(String),
    /// The problem file has panicked, or lacks the part.
    Fault(String),
}

impl fmt::Display for NoReply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge(limit) => write!(f, "too large to search ({limit})"),
            Self::Fault(fault) => f.write_str(fault),
        }
    }
}

impl From<NoReply> for String {
    fn from(no_reply: NoReply) -> Self {
        no_reply.to_string()
    }
}

impl Budget {
    pub fn start(problem: &Problem, input: &Input) -> Self {
        let text = problem.text_of(input);
        Self { problem: problem.name.clone(), text, deadline: Instant::now() + TIME }
    }

    /// By the second method if there is one, and else by the brute force.
    pub fn answer(&self) -> Result<String, NoReply> {
        self.request("answer", &[])
    }

    /// `None` if the file gives no reasons.
    pub fn why(&self) -> Result<Option<String>, NoReply> {
        self.request("why", &[])
    }

    pub fn best_play(&self) -> Result<Play, NoReply> {
        let (moves, ending, answer) = self.request("best_play", &[])?;
        Ok(Play { moves, ending, answer })
    }

    /// `Game::results`, after these moves.
    pub fn results(&self, history: &[usize]) -> Result<Vec<Score>, NoReply> {
        self.request("results", history)
    }

    fn request<T: DeserializeOwned>(&self, wanted: &str, history: &[usize]) -> Result<T, NoReply> {
        let request: Request =
            (self.problem.clone(), self.text.clone(), wanted.into(), history.into());
        let mut copy = copy_of_this_process();
        copy.arg(FLAG).env("RUST_BACKTRACE", "0");
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        let run = run(copy, Cursor::new(json(&request)), time_left).map_err(NoReply::Fault)?;
        let printed = run.stdout_text();
        match serde_json::from_str::<Result<T, String>>(printed.lines().last().unwrap_or("")) {
            Ok(Ok(reply)) => Ok(reply),
            Ok(Err(reason)) => match reason.strip_prefix(TOO_LARGE) {
                Some(limit) => Err(NoReply::TooLarge(limit.into())),
                None => Err(NoReply::Fault(reason)),
            },
            // It was cut off, or died for lack of memory or of stack.
            Err(_) => {
                Err(NoReply::TooLarge(format!("over {} s or {GIGABYTES} GB", TIME.as_secs())))
            }
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers can be written")
}

pub(super) fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    #[cfg(unix)]
    limit_this_process();
    panic::set_hook(Box::new(|panic| reply::<()>(Err(account_of(panic)))));
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(serve);
    let served = server.expect("a thread can start").join().expect("a panic ends the process");
    reply(served)
}

/// Returns only if there is no reply to give.
fn serve() -> Result<(), String> {
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    let (problem, text, wanted, history): Request =
        serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let problem = Problem::named(&problem);
    let input = problem.parse(&text)?;
    match wanted.as_str() {
        "answer" => reply(problem.fastest_answer(&input)),
        "why" => reply(Ok(problem.why(&input))),
        "best_play" => {
            let play = problem.best_play(&input).ok_or(problem.lacks("`game`"))?;
            reply(Ok((play.moves, play.ending, play.answer)))
        }
        _ => reply(Ok(problem.game_after(&input, &history)?.results())),
    }
}

/// On a line of its own, whatever the problem file has printed.
fn reply<T: Serialize>(result: Result<T, String>) -> ! {
    println!("\n{}", json(&result));
    process::exit(0)
}

fn account_of(panic: &panic::PanicHookInfo) -> String {
    match panic.payload().downcast_ref::<String>() {
        Some(message) if message.starts_with(TOO_LARGE) => message.clone(),
        // It reads "panicked at <place>:", and then the message.
        _ => format!("the problem's file {panic}").replace('\n', " "),
    }
}

/// The limit on CPU time ends a copy whose asker has died.
#[cfg(unix)]
fn limit_this_process() {
    use nix::sys::resource::{setrlimit, Resource};
    let limits = [
        (Resource::RLIMIT_AS, GIGABYTES << 30),
        (Resource::RLIMIT_CPU, 2 * TIME.as_secs()),
        (Resource::RLIMIT_CORE, 0),
    ];
    for (resource, limit) in limits {
        setrlimit(resource, limit as _, limit as _).ok();
    }
}
