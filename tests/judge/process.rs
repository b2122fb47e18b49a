//! Collects the output of one process, and cuts it off if it hangs or floods.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::Cost;

const OUTPUT_LIMIT: usize = 32 << 20;
const MOMENT: Duration = Duration::from_millis(5);
/// What any pipe takes without blocking.
const PIPE_BYTES: usize = 4096;
/// For a process that has been told to stop.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Known if the run was supervised.
    pub cost: Option<Cost>,
}

impl Run {
    /// `None` if it was cut off or died of a signal.
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            Ending::Hung | Ending::Flooded => None,
        }
    }
}

/// Runs a command on a pipe, which may be endless.
pub fn run(command: Command, input: impl Read + Send + 'static, guard: Duration) -> Run {
    run_on(command, input, None, guard)
}

pub(super) fn run_on(
    mut command: Command,
    mut input: impl Read + Send + 'static,
    length: Option<usize>,
    guard: Duration,
) -> Run {
    command.stdin(Stdio::piped());
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    // A program need not read it all.
    here_if(length.is_some_and(|length| length <= PIPE_BYTES), move || {
        drop(io::copy(&mut input, &mut stdin))
    });
    collect(child, guard, |child| drop(child.kill()))
}

pub(super) fn spawn(mut command: Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"))
}

/// While the process runs, each pipe has its own thread, so none can block another.
pub(super) fn collect(mut child: Child, guard: Duration, stop: impl FnOnce(&mut Child)) -> Run {
    let deadline = Instant::now() + guard;
    let time_left = || deadline.saturating_duration_since(Instant::now());
    // Most runs are over at once, with all that they wrote in the pipes, and need no threads.
    let is_over = cfg!(target_os = "linux") && matches!(child.wait_timeout(MOMENT), Ok(Some(_)));
    let (sender, closed_pipes) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] =
        [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
    for (index, pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        here_if(is_over, move || {
            let mut bytes = Vec::new();
            pipe.take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes).expect("a pipe can be read");
            sender.send((index, bytes)).ok();
        });
    }
    drop(sender);

    let mut outputs = [Vec::new(), Vec::new()];
    let ending = loop {
        match closed_pipes.recv_timeout(time_left()) {
            Ok((index, bytes)) => outputs[index] = bytes,
            Err(mpsc::RecvTimeoutError::Timeout) => break Ending::Hung,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                let status = child.wait_timeout(time_left()).expect("a child can be awaited");
                break status.map_or(Ending::Hung, Ending::Exited);
            }
        }
        if outputs.iter().any(|output| output.len() == OUTPUT_LIMIT) {
            break Ending::Flooded;
        }
    };
    if !matches!(ending, Ending::Exited(_)) {
        stop(&mut child);
        while let Ok((index, bytes)) = closed_pipes.recv_timeout(GRACE) {
            outputs[index] = bytes;
        }
        child.kill().ok();
    }
    child.wait().expect("a child can be reaped");
    let [stdout, stderr] = outputs;
    Run { ending, stdout, stderr, cost: None }
}

fn here_if(cannot_block: bool, job: impl FnOnce() + Send + 'static) {
    if cannot_block {
        job();
    } else {
        thread::spawn(job);
    }
}
