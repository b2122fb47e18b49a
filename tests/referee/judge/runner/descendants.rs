//! Finds, measures and ends the processes below this one.
//!
//! Only Linux lists them. Elsewhere the program's process group is ended, and nothing is measured
//! until it exits.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use itertools::Itertools;
use nix::sys::signal::{self, Signal::SIGKILL};
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::Pid;

const TICKS_IN_A_SECOND: f64 = 100.0;
/// Fields of `/proc/<id>/stat`, counted from the one after the name.
const PARENT_FIELD: usize = 1;
const CPU_FIELDS: Range<usize> = 11..15;
/// The paths of shared memory, which only looks like a file.
const MEMORY: [&str; 2] = ["/memfd:", "/dev/shm/"];

pub struct Process {
    id: i32,
    parent: i32,
    /// The process's own ticks, and those of the children that it has waited for.
    cpu_ticks: u64,
}

/// A process whose parent dies then stays below this one.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true).ok();
}

/// `None` for an entry of `/proc` that is no process, or one that has just gone.
fn read_process(entry: fs::DirEntry) -> Option<Process> {
    let id = entry.file_name().to_str()?.parse().ok()?;
    let stat = fs::read(entry.path().join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let (_name, rest) = stat.rsplit_once(") ")?;
    let fields = rest.split(' ').collect_vec();
    let mut cpu_ticks = 0;
    for ticks in fields.get(CPU_FIELDS)? {
        cpu_ticks += ticks.parse::<u64>().ok()?;
    }
    Some(Process { id, parent: fields[PARENT_FIELD].parse().ok()?, cpu_ticks })
}

pub fn list() -> Vec<Process> {
    let Ok(entries) = fs::read_dir("/proc") else {
        return Vec::new();
    };
    let mut by_parent =
        entries.flatten().filter_map(read_process).into_group_map_by(|process| process.parent);
    let mut found = Vec::new();
    let mut parents = vec![Pid::this().as_raw()];
    while let Some(parent) = parents.pop() {
        for child in by_parent.remove(&parent).unwrap_or_default() {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

/// The process's memory. A page that several processes share is divided among them.
fn kilobytes_held(process: &Process) -> Option<u64> {
    let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
    let (_, rest) = totals.split_once("\nPss:")?;
    rest.split_whitespace().next()?.parse().ok()
}

/// A path to each file that they have open for writing.
pub fn files_being_written(processes: &[Process]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for process in processes {
        let links = fs::read_dir(format!("/proc/{}/fd", process.id));
        for link in links.into_iter().flatten().flatten() {
            // The link's own permissions tell how the file was opened.
            let is_writable = link.metadata().is_ok_and(|link| !link.permissions().readonly());
            let target = fs::read_link(link.path()).unwrap_or_default();
            let is_memory = MEMORY.iter().any(|start| target.to_string_lossy().starts_with(start));
            if is_writable && !is_memory {
                files.push(link.path());
            }
        }
    }
    files
}

/// Their CPU seconds so far, and the megabytes that they hold now.
pub fn usage(processes: &[Process]) -> (f64, f64) {
    let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
    let kilobytes: u64 = processes.iter().filter_map(kilobytes_held).sum();
    (ticks as f64 / TICKS_IN_A_SECOND, kilobytes as f64 / 1024.0)
}

pub fn kill(group: Pid) {
    signal::killpg(group, SIGKILL).ok();
    for process in list() {
        signal::kill(Pid::from_raw(process.id), SIGKILL).ok();
    }
}

/// Returns when no child is left. Reaping one is what adds its cost to the total.
pub fn kill_and_reap(group: Pid) {
    signal::killpg(group, SIGKILL).ok();
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            kill(group);
            waitpid(None, None).ok();
        }
    }
}
