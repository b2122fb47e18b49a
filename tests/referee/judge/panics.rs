//! Calls the code of a problem file. A panic becomes one line that names the place, the part and the case.

use std::cell::{Cell, RefCell};
use std::panic::{self, catch_unwind, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;
use std::{fmt, thread};

use serde::{Deserialize, Serialize};
use simple_games::refuse;

/// What the code of a problem file gets.
pub(crate) const STACK_BYTES: usize = 256 << 20;

/// Why a part of a problem file gave no result.
#[derive(Debug, Serialize, Deserialize)]
pub enum PartError {
    /// The input is over this limit.
    TooLarge(String),
    /// The file has a bug, or lacks the part.
    Broken(String),
}

/// What the search panics with when it stops on purpose.
pub(crate) enum GiveUp {
    TooLarge(String),
    /// The rules give the game no result, for this reason.
    Meaningless(String),
}

thread_local! {
    /// Such as "`random` on seed_7", while this thread is in a part.
    static WORK: RefCell<Option<String>> = const { RefCell::new(None) };
    /// The error for this thread's latest panic in a part.
    static ERROR: Cell<Option<PartError>> = const { Cell::new(None) };
}

/// Calls a part of a problem file.
pub fn guarded<T>(part: &str, case: &str, call: impl FnOnce() -> T) -> Result<T, PartError> {
    catch_quietly();
    let outer_work = WORK.replace(Some(format!("`{part}` on {case}")));
    let result = catch_unwind(AssertUnwindSafe(call));
    WORK.set(outer_work);
    result.map_err(|_| match ERROR.take() {
        Some(error) => error,
        None => PartError::Broken(format!("the problem's file panicked in `{part}` on {case}")),
    })
}

/// Does the work on a thread with the stack that a helper has, since a part may recurse deeply.
pub(crate) fn on_a_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let mut result = None;
    run_on_a_deep_stack(Box::new(|| result = Some(work())));
    result.expect("the work has ended")
}

/// It is not generic, since the code for a thread takes long to compile.
fn run_on_a_deep_stack(work: Box<dyn FnOnce() + Send + '_>) {
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work) {
            Ok(worker) => worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(error) => refuse(format!("cannot start a thread: {error}")),
        }
    })
}

/// From now on a guarded panic prints nothing. Any other is a bug of ours, and stays as it is.
pub(crate) fn catch_quietly() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report_a_bug = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match error_of(panic) {
            None => report_a_bug(panic),
            Some(error) if cfg!(panic = "abort") => refuse(error),
            Some(error) => ERROR.set(Some(error)),
        }));
    });
}

/// `None` unless the panic is guarded.
pub(crate) fn error_of(panic: &PanicHookInfo) -> Option<PartError> {
    let work = WORK.with_borrow(Clone::clone)?;
    Some(match panic.payload().downcast_ref() {
        Some(GiveUp::TooLarge(limit)) => PartError::TooLarge(limit.clone()),
        Some(GiveUp::Meaningless(reason)) => PartError::Broken(format!("in {work}, {reason}")),
        None => {
            // It reads "panicked at <place>:", and then the message on lines of its own.
            let text = panic.to_string();
            let (place, message) = text.split_once(":\n").unwrap_or((&text, "it gives no message"));
            let message = message.replace('\n', " ");
            PartError::Broken(format!("the problem's file {place}, in {work}: {message:.999}"))
        }
    })
}

impl PartError {
    /// For a message that would otherwise not say which input is too large.
    pub(crate) fn on_the_case(self, name: &str) -> String {
        match self {
            Self::TooLarge(_) => format!("{name} is {self}"),
            Self::Broken(reason) => reason,
        }
    }
}

impl fmt::Display for PartError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge(limit) => write!(f, "too large to search ({limit})"),
            Self::Broken(reason) => f.write_str(reason),
        }
    }
}

impl From<String> for PartError {
    fn from(reason: String) -> Self {
        Self::Broken(reason)
    }
}

impl From<PartError> for String {
    fn from(error: PartError) -> Self {
        error.to_string()
    }
}
