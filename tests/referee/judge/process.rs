//! Collects the output of one process, and cuts it off if it hangs or floods.
//!
//! Output goes to pipes and not to files, which a program that opens `/dev/stdout` would overwrite.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::Cost;

pub(super) const OUTPUT_MEGABYTES: usize = 32;
pub(super) const OUTPUT_BYTES: usize = OUTPUT_MEGABYTES << 20;
pub(super) const STREAMS: [&str; 2] = ["stdout", "stderr"];
const MOMENT: Duration = Duration::from_millis(5);
/// For a process that has been told to stop.
pub(super) const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    /// With the name of the stream.
    Flooded(&'static str),
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Known if the run was supervised. Unless the program is `measured`, the memory may be that of
    /// a greater run before this one.
    pub cost: Option<Cost>,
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
    Ok(collect(child, guard))
}

/// The same for an input at hand, which comes as a file, as on judges.
pub(super) fn run_on(mut command: Command, input: &[u8], guard: Duration) -> Result<Run, String> {
    let file =
        file_holding(input).map_err(|error| format!("cannot make a temporary file: {error}"))?;
    Ok(collect(spawn(command.stdin(file))?, guard))
}

/// Each thread has one such file for all its runs, which is quicker than a new one for each.
fn file_holding(input: &[u8]) -> io::Result<File> {
    thread_local!(static FILE: RefCell<Option<File>> = const { RefCell::new(None) });
    let mut file = FILE.take().map_or_else(tempfile::tempfile, Ok)?;
    file.rewind()?;
    file.write_all(input)?;
    file.set_len(input.len() as u64)?;
    file.rewind()?;
    FILE.set(Some(file.try_clone()?));
    Ok(file)
}

pub(super) fn spawn(command: &mut Command) -> Result<Child, String> {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    child.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))
}

/// While the process runs, each pipe has its own thread, so neither can block the other.
fn collect(mut child: Child, guard: Duration) -> Run {
    let deadline = Instant::now() + guard;
    let time_left = || deadline.saturating_duration_since(Instant::now());
    // Most runs are over at once, with all that they wrote in the pipes, and need no threads.
    let early_status = if cfg!(target_os = "linux") {
        child.wait_timeout(MOMENT).expect("a child can be awaited")
    } else {
        None
    };
    let (sender, closed_pipes) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] =
        [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
    for (index, pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        if early_status.is_some() {
            drain(index, pipe, sender);
        } else {
            thread::spawn(move || drain(index, pipe, sender));
        }
    }
    drop(sender);

    let mut outputs = [Vec::new(), Vec::new()];
    let ending = loop {
        match closed_pipes.recv_timeout(time_left()) {
            Ok((index, bytes)) => {
                outputs[index] = bytes;
                if outputs[index].len() > OUTPUT_BYTES {
                    break Ending::Flooded(STREAMS[index]);
                }
            }
            Err(RecvTimeoutError::Timeout) => break Ending::Hung,
            Err(RecvTimeoutError::Disconnected) => {
                if let Some(status) = early_status {
                    break Ending::Exited(status);
                }
                let status = child.wait_timeout(time_left()).expect("a child can be awaited");
                break status.map_or(Ending::Hung, Ending::Exited);
            }
        }
    };
    if !matches!(ending, Ending::Exited(_)) {
        child.kill().ok();
        while let Ok((index, bytes)) = closed_pipes.recv_timeout(GRACE) {
            outputs[index] = bytes;
        }
    }
    child.wait().expect("a child can be reaped");
    let [stdout, stderr] = outputs;
    Run { ending, stdout, stderr, cost: None }
}

/// Reads until the pipe closes, or one byte past the limit.
fn drain(index: usize, pipe: Box<dyn Read + Send>, done: Sender<(usize, Vec<u8>)>) {
    let mut bytes = Vec::new();
    pipe.take(OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes).expect("a pipe can be read");
    done.send((index, bytes)).ok();
}
