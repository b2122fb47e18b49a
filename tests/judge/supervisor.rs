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
use std::process::{self, Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use itertools::Itertools;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource::RLIMIT_STACK, UsageWho};
use nix::sys::time::TimeValLike;
use nix::unistd::{getgid, write, Pid};

use super::process::{collect, spawn};
use super::{descendants, Cost, Ending, Program, Run};

const FLAG: &str = "--supervise";
const SHELL_STACK_MEGABYTES: f64 = 8.0;
const JUDGE_STACK_MEGABYTES: f64 = 256.0;
const MEGABYTE: f64 = (1 << 20) as f64;
const BYTES_IN_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
const TICK: Duration = Duration::from_millis(50);

impl Program {
    /// The input is a file, as on judges: some programs map it, or ask for its size.
    pub fn supervised(&self, input: &[u8]) -> Run {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        // A program may run well past a limit, so that the verdict can say by how much.
        let stops = [2.0 * self.limits.cpu_seconds + 0.1, self.limits.megabytes + 1024.0];
        let stack = if self.strict { SHELL_STACK_MEGABYTES } else { JUDGE_STACK_MEGABYTES };
        let (mut socket, far_end) = UnixStream::pair().unwrap();
        let (mut supervisor, program) = (Command::new(env::current_exe().unwrap()), self.command());
        supervisor.arg(FLAG).args([stack, stops[0], stops[1]].map(|number| number.to_string()));
        supervisor.arg(file.path()).arg(program.get_program()).args(program.get_args());
        // Ctrl-C does not reach a group of its own, so it lives to clean up.
        supervisor.stdin(OwnedFd::from(far_end)).process_group(0);
        let hang_up = |_: &mut _| drop(socket.shutdown(Shutdown::Write));
        let mut run = collect(spawn(supervisor), self.limits.guard(), hang_up);

        let mut report = String::new();
        socket.read_to_string(&mut report).ok();
        let numbers = report.split(' ').filter_map(|word| word.parse::<f64>().ok()).collect_tuple();
        let Some((status, cpu_seconds, wall_seconds, megabytes)) = numbers else {
            panic!("{self} could not be run: {}", String::from_utf8_lossy(&run.stderr));
        };
        if let Ending::Exited(_) = run.ending {
            run.ending = Ending::Exited(ExitStatus::from_raw(status as i32));
        }
        Run { cost: Some(Cost { cpu_seconds, wall_seconds, megabytes }), ..run }
    }
}

/// The first call in `main`. In a supervisor it does not return; in the judge it sets the stack
/// that our own binaries inherit.
pub fn supervise_if_asked() {
    let arguments = env::args_os().skip(1).collect_vec();
    match &arguments[..] {
        [flag, stack, seconds, megabytes, input, program, rest @ ..] if flag == FLAG => {
            let number = |word: &OsString| word.to_str().unwrap().parse().unwrap();
            set_stack(number(stack));
            let mut command = Command::new(program);
            command.args(rest).stdin(File::open(input).unwrap());
            fs::remove_file(input).ok();
            let (status, cost) = supervise(command, number(seconds), number(megabytes));
            let Cost { cpu_seconds, wall_seconds, megabytes } = cost;
            let report = format!("{} {cpu_seconds} {wall_seconds} {megabytes}", status.into_raw());
            write(io::stdin(), report.as_bytes()).ok();
            process::exit(0)
        }
        _ => set_stack(SHELL_STACK_MEGABYTES),
    }
}

fn set_stack(megabytes: f64) {
    let (_, allowed) = getrlimit(RLIMIT_STACK).unwrap();
    setrlimit(RLIMIT_STACK, allowed.min((megabytes * MEGABYTE) as _), allowed).ok();
}

fn supervise(mut command: Command, stop_seconds: f64, stop_megabytes: f64) -> (ExitStatus, Cost) {
    descendants::adopt_orphans();
    // Naming a group makes std use `fork`. After `vfork` our own memory would count as the child's.
    command.process_group(0).gid(getgid().as_raw());
    let start = Instant::now();
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{error}"));
    let group = Pid::from_raw(child.id() as i32);

    let (exited, events) = mpsc::channel();
    let hung_up = exited.clone();
    thread::spawn(move || exited.send(Some((child.wait().unwrap(), start.elapsed()))));
    thread::spawn(move || io::stdin().read(&mut [0]).map(|_| hung_up.send(None)));

    let (mut seen, mut held_before) = (Cost::default(), 0.0);
    let (status, elapsed) = loop {
        let event = events.recv_timeout(TICK);
        if let Ok(Some(exit)) = event {
            break exit;
        }
        let (cpu_seconds, held) = descendants::usage();
        seen.cpu_seconds = seen.cpu_seconds.max(cpu_seconds);
        // It must last for two looks: a child shares all of its parent's memory for a moment.
        seen.megabytes = seen.megabytes.max(held.min(held_before));
        held_before = held;
        if event.is_ok() || seen.cpu_seconds > stop_seconds || seen.megabytes > stop_megabytes {
            descendants::kill(group);
        }
    };
    descendants::kill_and_reap(group);

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let cpu_seconds = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    let cost = Cost {
        cpu_seconds: cpu_seconds.max(seen.cpu_seconds),
        wall_seconds: elapsed.as_secs_f64(),
        megabytes: (usage.max_rss() as f64 * BYTES_IN_RSS_UNIT / MEGABYTE).max(seen.megabytes),
    };
    (status, cost)
}
