//! Asks a problem file about an input that may be far too large for it.
//!
//! The asking is done by a fresh copy of this executable. Whether a search then runs on, fills the
//! memory, overflows the stack or panics, only that copy ends. It reads a request from stdin, in
//! JSON, and its last line on stdout is a `Result`, in JSON too.

use std::io::{self, Cursor};
use std::time::Duration;
use std::{env, fmt, panic, process, thread};

use serde_core::de::DeserializeOwned;

use super::panics::account_of;
use super::request::{json, Request, Wanted};
use super::Problem;
use crate::judge::{helper, run, Case};
use crate::kit::registry::Input;
use crate::kit::{Play, Score, TOO_LARGE};

const FLAG: &str = "--within-budget";
const TIME: Duration = Duration::from_secs(3);
const GIGABYTES: u64 = 1;
const STACK_BYTES: usize = 256 << 20;

/// The time and the memory for one question about one input.
pub struct Budget(Request);

pub enum NoReply {
    /// With the limit that the input is over.
    TooLarge(String),
    /// The problem file has panicked, or lacks the part.
    Broken(String),
}

impl fmt::Display for NoReply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge(limit) => write!(f, "too large to search ({limit})"),
            Self::Broken(reason) => f.write_str(reason),
        }
    }
}

impl From<NoReply> for String {
    fn from(no_reply: NoReply) -> Self {
        no_reply.to_string()
    }
}

impl Budget {
    /// If the problem cannot parse its inputs, this must be one that it generates.
    pub fn start(problem: &Problem, input: &Input) -> Self {
        Self::for_a_text(problem, problem.text_of(input), Vec::new())
    }

    /// For an input that was shrunk from this case by these steps, which the copy takes too.
    pub(super) fn after_shrinking(problem: &Problem, case: &Case, steps: &[usize]) -> Self {
        Self::for_a_text(problem, String::from_utf8_lossy(&case.input).into(), steps.into())
    }

    fn for_a_text(problem: &Problem, text: String, steps: Vec<usize>) -> Self {
        let (problem, case) = (problem.name.clone(), "this input".into());
        Self(Request { wanted: Wanted::Answer, problem, case, text, steps, history: Vec::new() })
    }

    /// Gives the input a name in messages.
    pub fn about(self, case: &str) -> Self {
        Self(Request { case: case.into(), ..self.0 })
    }

    /// By the second method if there is one, and else by the brute force.
    pub fn answer(self) -> Result<String, NoReply> {
        self.ask(Wanted::Answer)
    }

    /// `None` if the file gives no reasons.
    pub fn why(self) -> Result<Option<String>, NoReply> {
        self.ask(Wanted::Why)
    }

    pub fn best_play(self) -> Result<Play, NoReply> {
        let (moves, ending, answer) = self.ask(Wanted::BestPlay)?;
        Ok(Play { moves, ending, answer })
    }

    /// `Game::results` of the opening, and the best play.
    pub fn analysis(self) -> Result<(Vec<Score>, Play), NoReply> {
        let (results, (moves, ending, answer)) = self.ask(Wanted::Analysis)?;
        Ok((results, Play { moves, ending, answer }))
    }

    /// `Game::results` and `Game::best_move`, after these moves.
    pub fn outlook(self, history: &[usize]) -> Result<(Vec<Score>, Option<usize>), NoReply> {
        Self(Request { history: history.into(), ..self.0 }).ask(Wanted::Outlook)
    }

    fn ask<T: DeserializeOwned>(self, wanted: Wanted) -> Result<T, NoReply> {
        let last_line = last_line_of_a_copy(Request { wanted, ..self.0 })?;
        match serde_json::from_str::<Result<T, String>>(&last_line) {
            Ok(Ok(reply)) => Ok(reply),
            Ok(Err(reason)) => match reason.split_once(TOO_LARGE) {
                Some((_, limit)) => Err(NoReply::TooLarge(limit.into())),
                None => Err(NoReply::Broken(reason)),
            },
            // It was cut off, or died for lack of memory or of stack.
            Err(_) => {
                Err(NoReply::TooLarge(format!("over {} s or {GIGABYTES} GB", TIME.as_secs())))
            }
        }
    }
}

fn last_line_of_a_copy(request: Request) -> Result<String, NoReply> {
    let mut copy = helper();
    copy.arg(FLAG).env("RUST_BACKTRACE", "0");
    let run = run(copy, Cursor::new(request.to_json()), TIME).map_err(NoReply::Broken)?;
    Ok(run.stdout_text().lines().last().unwrap_or("").to_owned())
}

pub(super) fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    #[cfg(unix)]
    limit_this_process();
    super::panics::guarded("", "", || ()).ok();
    panic::set_hook(Box::new(|panic| reply(Err(account_of(panic).unwrap_or(panic.to_string())))));
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(serve);
    reply(server.expect("a thread can start").join().expect("a panic ends the process"))
}

fn serve() -> Result<String, String> {
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    Request::from_json(&text)?.reply()
}

/// On a line of its own, whatever the problem file has printed.
fn reply(result: Result<String, String>) -> ! {
    match result {
        Ok(reply) => println!("\n{{\"Ok\": {reply}}}"),
        Err(reason) => println!("\n{{\"Err\": {}}}", json(&reason)),
    }
    process::exit(0)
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
