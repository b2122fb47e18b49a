//! Turns a panic in a problem file into one line that names the place, the part and the case.

use std::cell::RefCell;
use std::panic::{self, catch_unwind, AssertUnwindSafe, PanicHookInfo};
use std::sync::Once;

use simple_games::refuse;

use crate::kit::ENDLESS_SCORE;

thread_local! {
    /// Such as "`random` on seed_7", while this thread is in a part.
    static WORK: RefCell<Option<String>> = const { RefCell::new(None) };
    /// Of this thread's latest panic in a part.
    static ACCOUNT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Calls a part of a problem file.
pub fn guarded<T>(part: &str, case: &str, call: impl FnOnce() -> T) -> Result<T, String> {
    static QUIET: Once = Once::new();
    QUIET.call_once(catch_quietly);
    let outer_work = WORK.replace(Some(format!("`{part}` on {case}")));
    let result = catch_unwind(AssertUnwindSafe(call));
    WORK.set(outer_work);
    result.map_err(|_| ACCOUNT.take())
}

/// From now on a guarded panic prints nothing. Any other is a bug of ours, and stays as it is.
fn catch_quietly() {
    let report_a_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match account_of(panic) {
        None => report_a_bug(panic),
        Some(account) if cfg!(panic = "abort") => refuse(account),
        Some(account) => ACCOUNT.set(account),
    }));
}

/// `None` unless the panic is guarded.
pub(super) fn account_of(panic: &PanicHookInfo) -> Option<String> {
    let work = WORK.with_borrow(Clone::clone)?;
    // It reads "panicked at <place>:", and then the message on lines of its own.
    let text = panic.to_string();
    let (place, message) = text.split_once(":\n").unwrap_or((&text, "it gives no message"));
    if message == ENDLESS_SCORE {
        return Some(format!("in {work}, {message}"));
    }
    let message = message.replace('\n', " ");
    Some(format!("the problem's file {place}, in {work}: {message:.999}"))
}
