//! Asks a problem file about an input that may be far too large for it.
//!
//! The asking is done in a helper process. Whether a search then runs on, fills the memory,
//! overflows the stack or panics, only the helper ends. It reads a request from stdin, in JSON. Its
//! last line on stdout is the reply, in JSON too, and its exit status says of which kind that is.

use std::io::{self, Cursor};
use std::process::{self, ExitStatus};
use std::time::Duration;
use std::{env, panic, thread};

use serde_core::de::DeserializeOwned;

use super::request::{json, Request, Wanted};
use super::Problem;
use crate::judge::panics::{catch_quietly, error_of};
use crate::judge::{helper, run, Case, Ending, PartError};
use crate::kit::registry::Input;
use crate::kit::{Play, Score};

const FLAG: &str = "--within-budget";
pub(crate) const TIME: Duration = Duration::from_secs(3);
pub(crate) const GIGABYTES: u64 = 1;
const STACK_BYTES: usize = 256 << 20;

// The exit statuses of a helper that has replied.
const ANSWERED: i32 = 70;
const TOO_LARGE: i32 = 71;
const BROKEN: i32 = 72;

/// The time and the memory for one question about one input.
pub struct Budget(Request);

impl Budget {
    /// If the problem cannot parse its inputs, this must be one that it generates.
    pub fn start(problem: &Problem, input: &Input) -> Self {
        Self::for_a_text(problem, problem.text_of(input), Vec::new())
    }

    /// For an input that was shrunk from this case by these steps, which the helper takes too.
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
    pub fn answer(self) -> Result<String, PartError> {
        self.ask(Wanted::Answer)
    }

    /// Such as "First wins".
    pub fn result(self) -> Result<String, PartError> {
        self.ask(Wanted::Result)
    }

    /// `None` if the file gives no reasons.
    pub fn why(self) -> Result<Option<String>, PartError> {
        self.ask(Wanted::Why)
    }

    pub fn best_play(self) -> Result<Play, PartError> {
        let (moves, ending, answer) = self.ask(Wanted::BestPlay)?;
        Ok(Play { moves, ending, answer })
    }

    /// `Game::results` of the opening, and the best play.
    pub fn analysis(self) -> Result<(Vec<Score>, Play), PartError> {
        let (results, (moves, ending, answer)) = self.ask(Wanted::Analysis)?;
        Ok((results, Play { moves, ending, answer }))
    }

    /// `Game::results` and `Game::best_move`, after these moves.
    pub fn outlook(self, history: &[usize]) -> Result<(Vec<Score>, Option<usize>), PartError> {
        Self(Request { history: history.into(), ..self.0 }).ask(Wanted::Outlook)
    }

    fn ask<T: DeserializeOwned>(self, wanted: Wanted) -> Result<T, PartError> {
        let request = Request { wanted, ..self.0 };
        let mut helper = helper();
        helper.arg(FLAG).env("RUST_BACKTRACE", "0");
        let run = run(helper, Cursor::new(request.to_json()), TIME)?;
        let over_budget = format!("over {} s or {GIGABYTES} GB", TIME.as_secs());
        let Ending::Exited(status) = run.ending else {
            return Err(PartError::TooLarge(over_budget));
        };
        let (stdout, stderr) = (run.stdout_text(), run.stderr_text());
        let reply = stdout.lines().last().unwrap_or("");
        match status.code() {
            Some(ANSWERED) => from_json(reply),
            Some(TOO_LARGE) => Err(PartError::TooLarge(from_json(reply)?)),
            Some(BROKEN) => Err(PartError::Broken(from_json(reply)?)),
            _ if ran_out_of_memory(&stderr) => Err(PartError::TooLarge(over_budget)),
            _ => Err(PartError::Broken(crash(&request.case, status, &stderr))),
        }
    }
}

fn from_json<T: DeserializeOwned>(reply: &str) -> Result<T, PartError> {
    serde_json::from_str(reply).map_err(|error| format!("cannot read a reply: {error}").into())
}

/// Rust then aborts, as it does for other reasons too. Only its last words tell them apart.
pub(crate) fn ran_out_of_memory(stderr: &str) -> bool {
    stderr.contains("memory allocation of ")
}

/// For a helper that has ended with no reply, as on an overflow of its stack.
pub(crate) fn crash(case: &str, status: ExitStatus, stderr: &str) -> String {
    let crash = format!("the problem's file crashed on {case} ({status})");
    match stderr.lines().last() {
        Some(last_words) => format!("{crash}: {last_words:.300}"),
        None => crash,
    }
}

pub(super) fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    // The hook replies at once, so that this works where a panic aborts too.
    catch_quietly();
    panic::set_hook(Box::new(|panic| {
        reply(Err(error_of(panic).unwrap_or(PartError::Broken(panic.to_string()))))
    }));
    reply(as_a_helper(TIME, serve))
}

/// Does a helper's work, on a large stack and within the budget's memory. It is the asker that keeps
/// the time. The limit on CPU is for a helper whose asker has died.
pub(crate) fn as_a_helper<T: Send>(time: Duration, work: impl FnOnce() -> T + Send) -> T {
    limit_this_process(time);
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        worker.expect("a thread can start").join().expect("a part's panic is caught")
    })
}

fn serve() -> Result<String, PartError> {
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    Request::from_json(&text)?.reply()
}

/// On a line of its own, whatever the problem file has printed.
fn reply(result: Result<String, PartError>) -> ! {
    let (status, reply) = match result {
        Ok(reply) => (ANSWERED, reply),
        Err(PartError::TooLarge(limit)) => (TOO_LARGE, json(&limit)),
        Err(PartError::Broken(reason)) => (BROKEN, json(&reason)),
    };
    println!("\n{reply}");
    process::exit(status)
}

#[cfg(unix)]
fn limit_this_process(time: Duration) {
    use nix::sys::resource::{setrlimit, Resource};
    let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
    let limits = [
        (Resource::RLIMIT_AS, GIGABYTES << 30),
        (Resource::RLIMIT_CPU, (cores + 1) * time.as_secs()),
        (Resource::RLIMIT_CORE, 0),
    ];
    for (resource, limit) in limits {
        setrlimit(resource, limit as _, limit as _).ok();
    }
}

#[cfg(not(unix))]
fn limit_this_process(_: Duration) {}
