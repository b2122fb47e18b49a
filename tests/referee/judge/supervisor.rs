//! Runs a program under a supervisor: a fresh, small copy of this executable, one for each run.
//!
//! Being the program's only ancestor that does nothing else, it can give it a large stack, measure
//! it apart from the judge, and end all that it starts. Its stdin is a socket to the judge. It
//! reports there, and it ends the run if the judge hangs up, whether at the guard or by Ctrl-C.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use itertools::Itertools;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource::RLIMIT_STACK, UsageWho};
use nix::sys::time::TimeValLike;
use nix::unistd::{self, getgid, Pid};

use super::places::temporary_file;
use super::process::{collect, spawn};
use super::{copy_of_this_process, descendants, Cost, Ending, Program, Run};

const FLAG: &str = "--supervise";
const SHELL_STACK_MEGABYTES: f64 = 8.0;
const JUDGE_STACK_MEGABYTES: f64 = 256.0;
const MEGABYTE: f64 = (1 << 20) as f64;
const BYTES_IN_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
const TICK: Duration = Duration::from_millis(50);

impl Program {
    /// The input is a file, as on judges: some programs map it, or ask for its size.
    pub(super) fn supervised(&self, input: &[u8]) -> Result<Run, String> {
        let file = temporary_file(input)?;
        let (socket, far_end) = UnixStream::pair().map_err(|error| error.to_string())?;
        let supervisor = spawn(self.supervisor(file.path()).stdin(OwnedFd::from(far_end)))?;
        let hang_up = |_: &mut Child| drop(socket.shutdown(Shutdown::Write));
        let mut run = collect(supervisor, self.limits.guard(), &hang_up);

        let report = io::read_to_string(&socket).unwrap_or_default();
        let numbers = report.split(' ').filter_map(|word| word.parse::<f64>().ok()).collect_tuple();
        let Some((status, cpu_seconds, wall_seconds, megabytes)) = numbers else {
            let program = self.command().get_program().to_owned();
            return Err(format!("cannot run {program:?}: {report}"));
        };
        if let Ending::Exited(_) = run.ending {
            run.ending = Ending::Exited(ExitStatus::from_raw(status as i32));
        }
        run.cost = Some(Cost { cpu_seconds, wall_seconds, megabytes });
        Ok(run)
    }

    fn supervisor(&self, input: &Path) -> Command {
        let stack = if self.strict { SHELL_STACK_MEGABYTES } else { JUDGE_STACK_MEGABYTES };
        // A program may run well past a limit, so that the verdict can say by how much.
        let stop_seconds = 2.0 * self.limits.cpu_seconds + 0.1;
        let stop_megabytes = self.limits.megabytes + 1024.0;
        let program = self.command();
        let mut supervisor = copy_of_this_process();
        supervisor.arg(FLAG);
        supervisor.args([stack, stop_seconds, stop_megabytes].map(|number| number.to_string()));
        supervisor.arg(input).arg(program.get_program()).args(program.get_args());
        // Ctrl-C does not reach a group of its own, so it lives to clean up.
        supervisor.process_group(0);
        supervisor
    }
}

/// The first call in `main`. In a supervisor it does not return; in the judge it sets the stack
/// that our own binaries inherit.
pub fn supervise_if_asked() {
    let arguments = env::args_os().skip(1).collect_vec();
    if arguments.first().is_none_or(|first| first != FLAG) {
        return set_stack(SHELL_STACK_MEGABYTES);
    }
    let report = match obey(&arguments[1..]) {
        Ok((status, Cost { cpu_seconds, wall_seconds, megabytes })) => {
            format!("{} {cpu_seconds} {wall_seconds} {megabytes}", status.into_raw())
        }
        Err(error) => error.to_string(),
    };
    unistd::write(io::stdin(), report.as_bytes()).ok();
    process::exit(0)
}

fn obey(orders: &[OsString]) -> io::Result<(ExitStatus, Cost)> {
    let [stack, stop_seconds, stop_megabytes, input, program, arguments @ ..] = orders else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let number = |word: &OsString| word.to_string_lossy().parse().map_err(io::Error::other);
    set_stack(number(stack)?);
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?);
    fs::remove_file(input)?; // The judge may not live to remove it.
    supervise(command, number(stop_seconds)?, number(stop_megabytes)?)
}

fn set_stack(megabytes: f64) {
    let (_, allowed) = getrlimit(RLIMIT_STACK).expect("the stack has a limit");
    setrlimit(RLIMIT_STACK, allowed.min((megabytes * MEGABYTE) as _), allowed).ok();
}

enum Event {
    Exited(ExitStatus, Duration),
    JudgeHungUp,
}

fn supervise(
    mut command: Command,
    stop_seconds: f64,
    stop_megabytes: f64,
) -> io::Result<(ExitStatus, Cost)> {
    descendants::adopt_orphans();
    // Naming a group makes std use `fork`. After `vfork` our own memory would count as the child's.
    command.process_group(0).gid(getgid().as_raw());
    let start = Instant::now();
    let mut child = command.spawn()?;
    let group = Pid::from_raw(child.id() as i32);

    let (on_exit, events) = mpsc::channel();
    let on_hang_up = on_exit.clone();
    thread::spawn(move || on_exit.send(Event::Exited(child.wait().unwrap(), start.elapsed())));
    thread::spawn(move || io::stdin().read(&mut [0]).map(|_| on_hang_up.send(Event::JudgeHungUp)));

    let mut seen = Cost::default();
    let mut held_before = 0.0;
    let (status, elapsed) = loop {
        let has_hung_up = match events.recv_timeout(TICK) {
            Ok(Event::Exited(status, elapsed)) => break (status, elapsed),
            Ok(Event::JudgeHungUp) => true,
            Err(_) => false,
        };
        let (cpu_seconds, held) = descendants::usage();
        seen.cpu_seconds = seen.cpu_seconds.max(cpu_seconds);
        // It must last for two looks: a child shares all of its parent's memory for a moment.
        seen.megabytes = seen.megabytes.max(held.min(held_before));
        held_before = held;
        if has_hung_up || seen.cpu_seconds > stop_seconds || seen.megabytes > stop_megabytes {
            descendants::kill(group);
        }
    };
    descendants::kill_and_reap(group);

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu_seconds = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    let cost = Cost {
        cpu_seconds: cpu_seconds.max(seen.cpu_seconds),
        wall_seconds: elapsed.as_secs_f64(),
        megabytes: (usage.max_rss() as f64 * BYTES_IN_RSS_UNIT / MEGABYTE).max(seen.megabytes),
    };
    Ok((status, cost))
}
