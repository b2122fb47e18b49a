//! The asker's side of a helper process. A request and a reply are each one line of JSON.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use itertools::Itertools;

use super::question::{json, Request, Subject};
use super::serve::{FLAG, REPLY_MARK};
use super::NoReply;
use crate::judge::{second_process, spawn, Stopwatch};

/// This many of the last lines of the helper's stderr are kept.
const LAST_LINES: usize = 3;
const TIME_TO_GATHER: Duration = Duration::from_micros(300);

/// Each pipe has a thread of its own, so that a helper that hangs blocks nobody.
pub(super) struct HelperProcess {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    last_words: Option<JoinHandle<String>>,
}

impl HelperProcess {
    pub fn start(problem: &str) -> Result<Self, String> {
        let mut helper = second_process();
        helper.args([FLAG, problem]).env("RUST_BACKTRACE", "0").stdin(Stdio::piped());
        let mut child = spawn(&mut helper)?;
        let mut stdin = child.stdin.take().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());

        let (requests, unwritten) = mpsc::channel::<String>();
        thread::spawn(move || {
            unwritten.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || pass_the_replies_on(stdout, sender));
        let last_words = thread::spawn(|| {
            let lines = BufReader::new(stderr).split(b'\n').map_while(Result::ok).tail(LAST_LINES);
            lines.map(|line| String::from_utf8_lossy(&line).into_owned()).join("\n")
        });
        Ok(Self { child, requests, replies, last_words: Some(last_words) })
    }

    /// If the helper has ended, the next `receive` says why.
    pub fn send(&self, request: &Request, subjects: &[Subject]) {
        if !subjects.is_empty() {
            self.requests.send(json(&(request, subjects)) + "\n").ok();
        }
    }

    /// `case` names the input, for the message on a crash.
    pub fn receive(
        &mut self,
        case: &str,
        stopwatch: &mut Stopwatch,
        deadline: Duration,
    ) -> Result<Vec<u8>, NoReply> {
        while let Some(wait) = stopwatch.next_wait(deadline) {
            match self.replies.recv_timeout(wait) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_its_end(case)),
            }
        }
        Err(NoReply::OutOfTime)
    }

    fn cause_of_its_end(&mut self, case: &str) -> NoReply {
        let stderr = self.last_words.take().and_then(|reader| reader.join().ok());
        let stderr = stderr.unwrap_or_default();
        // Rust aborts when memory runs out, and for other reasons too. Only this line tells which.
        if stderr.contains("memory allocation of ") {
            return NoReply::OutOfMemory;
        }
        let status = self.child.wait().expect("a child can be reaped");
        let mut crash = format!("the problem's file crashed on {case} ({status})");
        if let Some(last_line) = stderr.lines().last() {
            crash += &format!(": {last_line:.300}");
        }
        crash.into()
    }
}

impl Drop for HelperProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// To wake two threads for each reply costs more than a cell of a table does. So whenever all the
/// replies so far are passed on, the next ones get a moment to gather.
fn pass_the_replies_on(stdout: impl Read, replies: Sender<Vec<u8>>) {
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while stdout.read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        if let Some(reply) = line.strip_prefix(REPLY_MARK.as_bytes()) {
            replies.send(reply.to_vec()).ok();
            if stdout.buffer().is_empty() {
                thread::sleep(TIME_TO_GATHER);
            }
        }
        line.clear();
    }
}
