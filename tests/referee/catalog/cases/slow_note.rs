//! Says so when a brute force takes long, which would otherwise look like a hang.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, Once};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crate::judge::Stopwatch;

const SLOW: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(200);

struct Work {
    thread: ThreadId,
    case: String,
    stopwatch: Stopwatch,
}

static UNDER_WAY: Mutex<Vec<Work>> = Mutex::new(Vec::new());

/// Runs a brute force on the case that has this name.
pub(super) fn with_a_note_if_slow<T>(case: String, brute_force: impl FnOnce() -> T) -> T {
    static WATCHER: Once = Once::new();
    WATCHER.call_once(|| drop(thread::Builder::new().spawn(watch)));
    let thread = thread::current().id();
    UNDER_WAY.lock().unwrap().push(Work { thread, case, stopwatch: Stopwatch::start() });
    let answer = brute_force();
    UNDER_WAY.lock().unwrap().retain(|work| work.thread != thread);
    answer
}

/// Returns once it has printed the note, so that the note comes only once.
fn watch() {
    let case = 'watching: loop {
        thread::sleep(LOOK_EVERY);
        for work in UNDER_WAY.lock().unwrap().iter_mut() {
            if work.stopwatch.elapsed() >= SLOW {
                break 'watching work.case.clone();
            }
        }
    };
    let wipe_the_progress_bar = if io::stderr().is_terminal() { "\r\x1b[K" } else { "" };
    let note = format!(
        "{wipe_the_progress_bar}note: the brute force has spent {} s on {case}; for such an input \
         offer a faster `second_method`, or list it in `heavy`, which needs no answer\n",
        SLOW.as_secs()
    );
    io::stderr().write_all(note.as_bytes()).ok();
}
