//! The supervisor: a second process that runs one program whenever the judge says.
//!
//! Being the program's only ancestor that does nothing else, it can give it a large stack, measure
//! it apart from the judge, and end all that it starts. Its stdin is a socket to the judge, whose
//! side is in `unix.rs`. Each byte from there starts a run, and is answered with a line of JSON
//! that says how it went. If the judge hangs up, whether at the guard or by Ctrl-C, the run is ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

use itertools::Itertools;
use nix::poll::{poll, PollFd, PollFlags, PollTimeout};
use nix::sys::resource::{getrlimit, getrusage, rlim_t, setrlimit, Resource, UsageWho};
use nix::sys::time::TimeValLike;
use nix::unistd::{self, getgid, Pid};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::files::{has_a_flooded_file, WrittenFiles};
use super::{descendants, Terms};
use crate::judge::places::new_folder;
use crate::judge::Cost;

pub(super) const FLAG: &str = "--supervise";
const MEGABYTE: f64 = (1 << 20) as f64;
const BYTES_IN_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
const TICK: Duration = Duration::from_millis(50);

/// No run that is over sooner than this can have filled a file.
const TIME_TO_FILL_A_FILE: Duration = Duration::from_millis(3);

/// What the supervisor tells the judge of one run.
#[derive(Serialize, Deserialize)]
pub(super) struct Supervised {
    pub raw_status: i32,
    pub cost: Cost,
    pub excess: Option<Excess>,
}

/// A limit that the cost alone does not show.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Excess {
    /// The run was busy past the guard, which a judge that is paused by Ctrl-Z cannot keep.
    PastTheGuard,
    FullFile,
}

/// A run, as the thread that watches it knows it.
struct Watched {
    group: Pid,
    start: Instant,
    next_look: Instant,
    /// The most that any look has seen.
    seen: Cost,
    megabytes_at_the_last_look: f64,
    /// The folder that was empty at its start, if it has one.
    folder: Option<PathBuf>,
    written: WrittenFiles,
    excess: Option<Excess>,
}

static UNDER_WAY: Mutex<Option<Watched>> = Mutex::new(None);

/// If this process was started as a supervisor, this function serves the judge and never returns.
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

/// `folders` is where to make the program's empty folder.
fn obey(orders: &[OsString]) -> io::Result<()> {
    let [terms, input_path, folders, program, arguments @ ..] = orders else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let terms: Terms = serde_json::from_slice(terms.as_encoded_bytes())?;
    set_the_stack(terms.stack_megabytes);
    let mut input = File::open(input_path)?;
    fs::remove_file(input_path)?; // The judge may not live to remove it.
    descendants::adopt_orphans();
    thread::spawn(move || watch(terms));

    let mut command = Command::new(program);
    command.args(arguments).stdin(input.try_clone()?);
    // The call of `gid` changes no right, but makes std start the child by `fork`. After its usual
    // `vfork`, our own memory would count as the child's.
    command.process_group(0).gid(getgid().as_raw());
    let mut folder: Option<TempDir> = None;
    while unistd::read(io::stdin(), &mut [0])? > 0 {
        input.rewind()?;
        let is_clean = folder.as_ref().is_some_and(|folder| clear(folder.path()).is_ok());
        if !is_clean && terms.has_an_empty_folder {
            let new = new_folder(Path::new(folders)).map_err(io::Error::other)?;
            command.current_dir(folder.insert(new));
        }
        report(&serde_json::to_string(&run_once(&mut command, terms)?)?);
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

/// For this process and all that it starts, as far as the system allows.
fn set_the_stack(megabytes: u32) {
    let stack = Resource::RLIMIT_STACK;
    let (_, allowed) = getrlimit(stack).expect("it is a limit that every system has");
    setrlimit(stack, allowed.min(rlim_t::from(megabytes) << 20), allowed).ok();
}

/// The system keeps one peak for all of a process's children, so the memory is that of the
/// greatest run so far.
fn run_once(command: &mut Command, terms: Terms) -> io::Result<Supervised> {
    let (microseconds_before, _) = usage_of_all_runs()?;
    let start = Instant::now();
    let mut child = command.spawn()?;
    let group = Pid::from_raw(child.id() as i32);
    *UNDER_WAY.lock().unwrap() = Some(Watched {
        group,
        start,
        next_look: start + TICK,
        seen: Cost::default(),
        megabytes_at_the_last_look: 0.0,
        folder: command.get_current_dir().map(PathBuf::from),
        written: WrittenFiles::default(),
        excess: None,
    });
    let status = child.wait()?;
    let wall_seconds = start.elapsed().as_secs_f64();
    let mut run = UNDER_WAY.lock().unwrap().take().expect("only this thread takes it");
    descendants::kill_and_reap(group);
    if terms.has_a_limit_on_files && run.has_flooded_its_folder() {
        run.excess = Some(Excess::FullFile);
    }

    let (microseconds, megabytes) = usage_of_all_runs()?;
    let cpu_seconds = run.seen.cpu_seconds.max((microseconds - microseconds_before) as f64 / 1e6);
    let cost = Cost { cpu_seconds, wall_seconds, megabytes: megabytes.max(run.seen.megabytes) };
    Ok(Supervised { raw_status: status.into_raw(), cost, excess: run.excess })
}

/// The microseconds of CPU, and the peak in megabytes.
fn usage_of_all_runs() -> io::Result<(i64, f64)> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok((microseconds, usage.max_rss() as f64 * BYTES_IN_RSS_UNIT / MEGABYTE))
}

/// Looks at a run at every tick of its life, and ends one that has gone too far.
fn watch(terms: Terms) {
    let limits = terms.limits;
    loop {
        let mut wake = Instant::now() + TICK;
        if let Some(run) = &mut *UNDER_WAY.lock().unwrap() {
            if Instant::now() >= run.next_look {
                run.look(terms);
                let Cost { cpu_seconds, megabytes, .. } = run.seen;
                let is_over =
                    cpu_seconds > limits.stop_seconds() || megabytes > limits.stop_megabytes();
                if is_over || run.excess.is_some() || judge_has_hung_up() {
                    descendants::kill(run.group);
                }
            }
            wake = run.next_look;
        }
        thread::sleep(wake.saturating_duration_since(Instant::now()));
    }
}

impl Watched {
    fn look(&mut self, terms: Terms) {
        let (processes, guard) = (descendants::list(), terms.limits.guard());
        let (cpu_seconds, held) = descendants::usage(&processes);
        self.seen.cpu_seconds = self.seen.cpu_seconds.max(cpu_seconds);
        // Only memory that two looks in a row have seen counts. Just after a child is started, its
        // parent's memory is counted for it too.
        self.seen.megabytes = self.seen.megabytes.max(held.min(self.megabytes_at_the_last_look));
        self.megabytes_at_the_last_look = held;
        if terms.has_a_limit_on_files && self.has_flooded_a_file(&processes) {
            self.excess = Some(Excess::FullFile);
        } else if self.start.elapsed() > guard && cpu_seconds > guard.as_secs_f64() {
            self.excess = Some(Excess::PastTheGuard);
        }
        self.next_look = Instant::now() + TICK;
    }

    fn has_flooded_a_file(&mut self, processes: &[descendants::Process]) -> bool {
        self.has_flooded_its_folder()
            || self.written.has_one_grown_too_much(descendants::files_being_written(processes))
    }

    fn has_flooded_its_folder(&self) -> bool {
        self.start.elapsed() > TIME_TO_FILL_A_FILE
            && self.folder.as_deref().is_some_and(has_a_flooded_file)
    }
}

/// The judge sends nothing during a run, so only the socket's end can make it ready.
fn judge_has_hung_up() -> bool {
    let socket = io::stdin();
    poll(&mut [PollFd::new(socket.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO) == Ok(1)
}
