//! The judge's side of a supervisor: it hands over each input, and collects the output.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use itertools::Itertools;
use nix::poll::{poll, PollFd, PollFlags, PollTimeout};
use tempfile::NamedTempFile;

use super::supervisor::{Excess, Supervised, FLAG};
use super::{Terms, A_FILE, EMPTY_FOLDERS};
use crate::judge::process::{spawn, GRACE, OUTPUT_BYTES, STREAMS};
use crate::judge::{scratch, second_process, Ending, Limits, Run, Stopwatch};

/// The index of the supervisor's reports in the lists of streams, after stdout and stderr.
const REPORT: usize = 2;

/// A command that can be run many times. To start a supervisor costs more than most runs do.
pub(crate) struct Runner {
    supervisor: Child,
    socket: UnixStream,
    /// The program's stdout and stderr, and the supervisor's reports.
    streams: [File; 3],
    /// The input is a file, as on judges: some programs map it, or ask for its size.
    input: NamedTempFile,
    limits: Limits,
    /// What messages call the command.
    name: String,
}

impl Runner {
    pub fn start(command: Command, terms: Terms) -> Result<Self, String> {
        let input = NamedTempFile::new();
        let input = input.map_err(|error| format!("cannot make a temporary file: {error}"))?;
        let (socket, far_end) = UnixStream::pair().map_err(|error| error.to_string())?;
        let reports = socket.try_clone().map_err(|error| error.to_string())?;

        let mut supervisor = supervisor_in_the_place_of(&command);
        supervisor.arg(FLAG).arg(serde_json::to_string(&terms).expect("they are numbers"));
        supervisor.arg(input.path()).arg(scratch().join(EMPTY_FOLDERS));
        supervisor.arg(command.get_program()).args(command.get_args());
        // In a process group of its own the supervisor survives Ctrl-C, and can end the program.
        let mut supervisor = spawn(supervisor.process_group(0).stdin(OwnedFd::from(far_end)))?;

        let (stdout, stderr) =
            (supervisor.stdout.take().unwrap(), supervisor.stderr.take().unwrap());
        let streams = [stdout.into(), stderr.into(), OwnedFd::from(reports)].map(File::from);
        let name = format!("{:?}", command.get_program());
        Ok(Self { supervisor, socket, streams, input, limits: terms.limits, name })
    }

    /// The memory in its cost is the peak of all the runs so far.
    pub fn run(&mut self, input: &[u8], guard: Duration) -> Result<Run, String> {
        let file = self.input.as_file();
        let written = file.write_all_at(input, 0).and_then(|()| file.set_len(input.len() as u64));
        written.map_err(|error| format!("cannot write a temporary file: {error}"))?;
        self.socket.write_all(b"!").ok(); // If the supervisor has gone, its report says why.

        let mut received = [Vec::new(), Vec::new(), Vec::new()];
        let mut stopwatch = Stopwatch::start();
        let cut_off = self.receive(&mut received, &mut stopwatch, guard);
        let waited = stopwatch.elapsed();
        if cut_off.is_some() {
            self.socket.shutdown(Shutdown::Write).ok();
            self.receive_only_the_report(&mut received[REPORT]);
        }
        let [stdout, stderr, report] = received;
        let Ok(Supervised { raw_status, cost, excess }) = serde_json::from_slice(&report) else {
            self.supervisor.kill().ok();
            let reason = String::from_utf8_lossy(&report);
            return Err(format!("cannot run {}: {}", self.name, reason.trim_end()));
        };
        let ending = cut_off.unwrap_or(match excess {
            None => Ending::Exited(ExitStatus::from_raw(raw_status)),
            Some(Excess::PastTheGuard) => Ending::Hung,
            Some(Excess::FullFile) => Ending::Flooded(A_FILE),
        });
        Ok(Run { ending, stdout, stderr, cost: Some(cost), waited })
    }

    /// A supervisor cannot go on after a run that was cut off, nor after a peak of memory that would
    /// count against every later run.
    pub fn can_go_on_after(&self, run: &Run) -> bool {
        let megabytes = run.cost.unwrap_or_default().megabytes;
        matches!(run.ending, Ending::Exited(_)) && megabytes <= self.limits.megabytes
    }

    /// Reads until the report has come and the pipes are empty, or says why the run is cut off.
    /// By the time of the report, all that could write to the pipes has ended.
    fn receive(
        &mut self,
        received: &mut [Vec<u8>; 3],
        stopwatch: &mut Stopwatch,
        guard: Duration,
    ) -> Option<Ending> {
        let mut has_ended = [false; 3];
        let mut block = [0; 1 << 16];
        loop {
            let is_over = has_ended[REPORT];
            let wait = if is_over { Some(Duration::ZERO) } else { stopwatch.next_wait(guard) };
            let Some(wait) = wait else { return Some(Ending::Hung) };
            let Some(ready) = self.ready_streams(has_ended, wait) else { continue };
            if ready.is_empty() && is_over {
                return None;
            }
            for index in ready {
                let count = self.streams[index].read(&mut block).unwrap_or(0);
                received[index].extend(&block[..count]);
                has_ended[index] =
                    count == 0 || (index == REPORT && received[index].ends_with(b"\n"));
                if received[index].len() > OUTPUT_BYTES {
                    return Some(Ending::Flooded(STREAMS[index]));
                }
            }
        }
    }

    /// The indexes of those that can be read, once any can or the wait is over. It is `None` if a
    /// signal cuts the wait short.
    fn ready_streams(&self, has_ended: [bool; 3], wait: Duration) -> Option<Vec<usize>> {
        let open = (0..3).filter(|&index| !has_ended[index]).collect_vec();
        let watch = |&index: &usize| PollFd::new(self.streams[index].as_fd(), PollFlags::POLLIN);
        let mut watched = open.iter().map(watch).collect_vec();
        poll(&mut watched, PollTimeout::try_from(wait).expect("a wait is short")).ok()?;
        let ready = open.into_iter().zip(watched).filter(|(_, stream)| stream.any() != Some(false));
        Some(ready.map(|(index, _)| index).collect())
    }

    /// After a hang-up the supervisor reports and exits.
    fn receive_only_the_report(&mut self, report: &mut Vec<u8>) {
        self.socket.set_read_timeout(Some(GRACE)).ok();
        io::copy(&mut self.socket, report).ok();
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.socket.shutdown(Shutdown::Both).ok();
        self.supervisor.wait().ok();
    }
}

/// The supervisor gets the command's folder and its variables, which the command then inherits.
fn supervisor_in_the_place_of(command: &Command) -> Command {
    let mut supervisor = second_process();
    if let Some(folder) = command.get_current_dir() {
        supervisor.current_dir(folder);
    }
    for (variable, value) in command.get_envs() {
        match value {
            Some(value) => supervisor.env(variable, value),
            None => supervisor.env_remove(variable),
        };
    }
    supervisor
}
