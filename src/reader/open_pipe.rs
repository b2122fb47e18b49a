//! Tells a pipe that has more to give from one that only stays open, as an editor's console does.

use std::io::{self, BufRead};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

/// Too short for a person to mind, and long for a program that is still writing.
const MOMENT: Duration = Duration::from_millis(200);

/// Waits a moment at most, and says whether stdin can be read now: it has more, or has ended.
///
/// If not, a thread is left waiting with its lock, so the program must not read again.
pub fn stdin_is_ready_soon() -> bool {
    if fs::metadata("/dev/stdin").is_ok_and(|stdin| stdin.is_file()) {
        return true; // A file always comes to its end, however slow the disk.
    }
    let (sender, progress) = mpsc::channel();
    let peek = move || {
        sender.send(()).ok();
        // What it gets stays in std's buffer, for the next read.
        io::stdin().lock().fill_buf().ok();
        sender.send(()).ok();
    };
    if thread::Builder::new().spawn(peek).is_err() {
        return true;
    }
    progress.recv().ok(); // On a busy machine, the moment begins only once the thread runs.
    progress.recv_timeout(MOMENT).is_ok()
}
