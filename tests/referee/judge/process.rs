//! Collects the output of one process, and cuts it off if it hangs or floods.
//!
//! Output goes to pipes and not to files, which a program that opens `/dev/stdout` would overwrite.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use wait_timeout::ChildExt;

use super::{Cost, Stopwatch};

pub(super) const OUTPUT_MEGABYTES: usize = 32;
pub(crate) const OUTPUT_BYTES: usize = OUTPUT_MEGABYTES << 20;
pub(super) const STREAMS: [&str; 2] = ["on stdout", "on stderr"];
/// How long we wait for a process that has been told to stop.
pub(super) const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    /// With the place, such as "on stdout".
    Flooded(&'static str),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Known if the run was supervised.
    pub cost: Option<Cost>,
    /// The time on the clock, as our `Stopwatch` counts it.
    pub(super) waited: Duration,
}

impl Run {
    /// `None` if it was cut off or died of a signal.
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            Ending::Hung | Ending::Flooded(_) => None,
        }
    }

    pub fn stdout_text(&self) -> String {
        String::from_utf8_lossy(&self.stdout).into_owned()
    }

    pub fn stderr_text(&self) -> String {
        String::from_utf8_lossy(&self.stderr).into_owned()
    }
}

/// Runs a command on a pipe, which may be endless. The command need not read it all.
pub fn run(
    mut command: Command,
    mut input: impl Read + Send + 'static,
    guard: Duration,
) -> Result<Run, String> {
    let mut child = spawn(command.stdin(Stdio::piped()))?;
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || io::copy(&mut input, &mut stdin));
    Ok(collect(child, guard, || None))
}

/// Starts a command, with pipes for its stdout and its stderr.
pub(crate) fn spawn(command: &mut Command) -> Result<Child, String> {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    child.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))
}

/// Each pipe has its own thread, so neither can block the other. `other_flood` names any other
/// place where the process has written too much.
pub(super) fn collect(
    mut child: Child,
    guard: Duration,
    other_flood: impl Fn() -> Option<&'static str>,
) -> Run {
    let mut stopwatch = Stopwatch::start();
    let (sender, closed_pipes) = mpsc::channel();
    drain(0, child.stdout.take().unwrap(), sender.clone());
    drain(1, child.stderr.take().unwrap(), sender);

    let mut outputs = [Vec::new(), Vec::new()];
    let ending = loop {
        let Some(wait) = stopwatch.next_wait(guard) else { break Ending::Hung };
        if let Some(place) = other_flood() {
            break Ending::Flooded(place);
        }
        match closed_pipes.recv_timeout(wait) {
            Ok((index, bytes)) => {
                outputs[index] = bytes;
                if outputs[index].len() > OUTPUT_BYTES {
                    break Ending::Flooded(STREAMS[index]);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                if let Some(status) = child.wait_timeout(wait).expect("a child can be awaited") {
                    break other_flood().map_or(Ending::Exited(status), Ending::Flooded);
                }
            }
        }
    };
    let waited = stopwatch.elapsed();
    if !matches!(ending, Ending::Exited(_)) {
        child.kill().ok();
        while let Ok((index, bytes)) = closed_pipes.recv_timeout(GRACE) {
            outputs[index] = bytes;
        }
    }
    child.wait().expect("a child can be reaped");
    let [stdout, stderr] = outputs;
    Run { ending, stdout, stderr, cost: None, waited }
}

/// Starts a thread that reads until the pipe closes, or one byte past the limit.
fn drain(index: usize, pipe: impl Read + Send + 'static, done: Sender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe.take(OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes).expect("a pipe can be read");
        done.send((index, bytes)).ok();
    });
}
