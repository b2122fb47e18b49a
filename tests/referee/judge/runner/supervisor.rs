//! The supervisor: a second process that runs one program whenever the judge says.
//!
//! Being the program's only ancestor that does nothing else, it can give it a large stack, measure
//! it apart from the judge, and end all that it starts. Its stdin is a socket to the judge, whose
//! side is in `unix.rs`. Each byte from there starts a run, and is answered with a line: the
//! status and the cost. If the judge hangs up, whether at the guard or by Ctrl-C, the run is ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

use itertools::Itertools;
use nix::poll::{poll, PollFd, PollFlags, PollTimeout};
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource::RLIMIT_STACK, UsageWho};
use nix::sys::time::TimeValLike;
use nix::unistd::{self, getgid, Pid};
use tempfile::TempDir;

use super::descendants;
use crate::judge::places::new_folder;
use crate::judge::Cost;

pub(super) const FLAG: &str = "--supervise";
const MEGABYTE: f64 = (1 << 20) as f64;
const BYTES_IN_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
const TICK: Duration = Duration::from_millis(50);

/// A run, as the thread that watches it knows it.
struct Watched {
    group: Pid,
    next_look: Instant,
    /// The most that any look has seen.
    seen: Cost,
    megabytes_at_the_last_look: f64,
}

static UNDER_WAY: Mutex<Option<Watched>> = Mutex::new(None);

/// In a supervisor it does not return.
pub fn supervise_if_asked() {
    let arguments = env::args_os().skip(1).collect_vec();
    if arguments.first().is_none_or(|first| first != FLAG) {
        return;
    }
    if let Err(error) = obey(&arguments[1..]) {
        report(&error.to_string());
    }
    process::exit(0)
}

fn report(line: &str) {
    unistd::write(io::stdin(), format!("{line}\n").as_bytes()).ok();
}

/// `folders` is where to make the program's empty folder, or else an empty word.
fn obey(orders: &[OsString]) -> io::Result<()> {
    let [stack, stop_seconds, stop_megabytes, input_path, folders, program, arguments @ ..] =
        orders
    else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let number = |word: &OsString| word.to_string_lossy().parse().map_err(io::Error::other);
    let (stop_seconds, stop_megabytes) = (number(stop_seconds)?, number(stop_megabytes)?);
    set_stack(number(stack)?);
    let mut input = File::open(input_path)?;
    fs::remove_file(input_path)?; // The judge may not live to remove it.
    descendants::adopt_orphans();
    thread::spawn(move || watch(stop_seconds, stop_megabytes));

    let mut command = Command::new(program);
    command.args(arguments).stdin(input.try_clone()?);
    // Naming a group makes std use `fork`. After `vfork` our own memory would count as the child's.
    command.process_group(0).gid(getgid().as_raw());
    let mut folder: Option<TempDir> = None;
    while unistd::read(io::stdin(), &mut [0])? > 0 {
        input.rewind()?;
        let is_clean = folder.as_ref().is_some_and(|folder| clear(folder.path()).is_ok());
        if !is_clean && !folders.is_empty() {
            let new = new_folder(Path::new(folders)).map_err(io::Error::other)?;
            command.current_dir(folder.insert(new));
        }
        let (status, Cost { cpu_seconds, wall_seconds, megabytes }) = run_once(&mut command)?;
        report(&format!("{} {cpu_seconds} {wall_seconds} {megabytes}", status.into_raw()));
    }
    Ok(())
}

/// Removes what the last run left there, which is quicker than to make a new folder.
fn clear(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        fs::remove_file(entry?.path())?;
    }
    Ok(())
}

fn set_stack(megabytes: f64) {
    let (_, allowed) = getrlimit(RLIMIT_STACK).expect("the stack has a limit");
    setrlimit(RLIMIT_STACK, allowed.min((megabytes * MEGABYTE) as _), allowed).ok();
}

/// The system keeps one peak for all of a process's children, so the memory is that of the
/// greatest run so far.
fn run_once(command: &mut Command) -> io::Result<(ExitStatus, Cost)> {
    let (microseconds_before, _) = usage_of_all_runs()?;
    let start = Instant::now();
    let mut child = command.spawn()?;
    let group = Pid::from_raw(child.id() as i32);
    let (next_look, seen) = (start + TICK, Cost::default());
    *UNDER_WAY.lock().unwrap() =
        Some(Watched { group, next_look, seen, megabytes_at_the_last_look: 0.0 });
    let status = child.wait()?;
    let wall_seconds = start.elapsed().as_secs_f64();
    let seen = UNDER_WAY.lock().unwrap().take().expect("only this thread takes it").seen;
    descendants::kill_and_reap(group);

    let (microseconds, megabytes) = usage_of_all_runs()?;
    let cpu_seconds = seen.cpu_seconds.max((microseconds - microseconds_before) as f64 / 1e6);
    Ok((status, Cost { cpu_seconds, wall_seconds, megabytes: megabytes.max(seen.megabytes) }))
}

/// The microseconds of CPU, and the peak in megabytes.
fn usage_of_all_runs() -> io::Result<(i64, f64)> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok((microseconds, usage.max_rss() as f64 * BYTES_IN_RSS_UNIT / MEGABYTE))
}

/// Looks at a run at every tick of its life, and ends one that has gone too far.
fn watch(stop_seconds: f64, stop_megabytes: f64) {
    loop {
        let mut wake = Instant::now() + TICK;
        if let Some(run) = &mut *UNDER_WAY.lock().unwrap() {
            if Instant::now() >= run.next_look {
                run.look();
                let Cost { cpu_seconds, megabytes, .. } = run.seen;
                if cpu_seconds > stop_seconds || megabytes > stop_megabytes || judge_has_hung_up() {
                    descendants::kill(run.group);
                }
            }
            wake = run.next_look;
        }
        thread::sleep(wake.saturating_duration_since(Instant::now()));
    }
}

impl Watched {
    fn look(&mut self) {
        let (cpu_seconds, held) = descendants::usage();
        self.seen.cpu_seconds = self.seen.cpu_seconds.max(cpu_seconds);
        // It must last for two looks: a child shares all of its parent's memory for a moment.
        self.seen.megabytes = self.seen.megabytes.max(held.min(self.megabytes_at_the_last_look));
        self.megabytes_at_the_last_look = held;
        self.next_look = Instant::now() + TICK;
    }
}

/// The judge sends nothing during a run, so only the socket's end can make it ready.
fn judge_has_hung_up() -> bool {
    let socket = io::stdin();
    poll(&mut [PollFd::new(socket.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO) == Ok(1)
}
