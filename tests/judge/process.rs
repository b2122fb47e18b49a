//! Runs one process, within limits on its time and its output.

use std::env::consts::EXE_SUFFIX;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use wait_timeout::ChildExt;

use super::{shell_word, TIME_LIMIT};

const OUTPUT_LIMIT: usize = 32 << 20;

#[derive(Clone)]
pub enum Program {
    Binary(PathBuf),
    Shell(String),
}

impl Program {
    /// The binary that cargo built for a problem: all of them share one folder.
    pub fn built(problem: &str) -> Self {
        let sibling = Path::new(env!("CARGO_BIN_EXE_nim"));
        Self::Binary(sibling.with_file_name(format!("{problem}{EXE_SUFFIX}")))
    }

    /// Runs it under the usual time limit, and gives no verdict.
    pub fn run(&self, input: impl Read + Send + 'static) -> Run {
        run(self.command(), input, TIME_LIMIT)
    }

    pub fn command(&self) -> Command {
        match self {
            Self::Binary(path) => Command::new(path),
            Self::Shell(script) => {
                // The shell gets a process group, so that its children can be killed with it.
                // Ctrl-C does not reach that group, so a CPU limit ends whatever is left spinning.
                let mut shell = Command::new("sh");
                shell.arg("-c").arg(format!("ulimit -t 60 2>/dev/null; {script}"));
                #[cfg(unix)]
                std::os::unix::process::CommandExt::process_group(&mut shell, 0);
                shell
            }
        }
    }
}

/// As a shell command.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Binary(path) => write!(f, "{}", shell_word(path)),
            Self::Shell(script) => write!(f, "sh -c {}", shell_word(script)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    OutputLimit,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// `None` if it was cut off or died of a signal.
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            Ending::TimeLimit | Ending::OutputLimit => None,
        }
    }
}

/// Each pipe has its own thread, so none can block another.
pub fn run(mut command: Command, mut input: impl Read + Send + 'static, limit: Duration) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let deadline = Instant::now() + limit;
    let time_left = || deadline.saturating_duration_since(Instant::now());

    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || io::copy(&mut input, &mut stdin)); // A program need not read it all.
    let (sender, closed_pipes) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] =
        [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
    for (index, pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        thread::spawn(move || {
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
            Err(mpsc::RecvTimeoutError::Timeout) => break Ending::TimeLimit,
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                let status = child.wait_timeout(time_left()).expect("a child can be awaited");
                break status.map_or(Ending::TimeLimit, Ending::Exited);
            }
        }
        if outputs.iter().any(|output| output.len() == OUTPUT_LIMIT) {
            break Ending::OutputLimit;
        }
    };
    if !matches!(ending, Ending::Exited(_)) {
        #[cfg(unix)]
        nix::sys::signal::killpg(
            nix::unistd::Pid::from_raw(child.id() as i32),
            nix::sys::signal::SIGKILL,
        )
        .ok();
        child.kill().ok();
        while let Ok((index, bytes)) = closed_pipes.recv_timeout(Duration::from_secs(1)) {
            outputs[index] = bytes;
        }
    }
    child.wait().expect("a child can be reaped");
    let [stdout, stderr] = outputs;
    Run { ending, stdout, stderr }
}
