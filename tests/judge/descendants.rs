//! Finds, measures and ends the processes below this one.
//!
//! Only Linux lists them. Elsewhere the program's process group is ended, and nothing is measured
//! until it exits.

use std::fs;

use itertools::Itertools;
use nix::sys::signal::{self, Signal::SIGKILL};
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::Pid;

const TICKS_IN_A_SECOND: f64 = 100.0;

struct Process {
    id: i32,
    parent: i32,
    /// Its own, and those of the children that it has waited for.
    cpu_ticks: u64,
}

/// A process whose parent dies then stays below this one.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true).ok();
}

fn list() -> Vec<Process> {
    let read = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields = stat.rsplit_once(") ")?.1.split(' ').collect_vec();
        let cpu_ticks =
            fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
        Some(Process { id, parent: fields[1].parse().ok()?, cpu_ticks })
    };
    let mut others =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect_vec();
    let (mut found, mut parents) = (Vec::new(), vec![Pid::this().as_raw()]);
    while let Some(parent) = parents.pop() {
        let children: Vec<_>;
        (children, others) = others.into_iter().partition(|process| process.parent == parent);
        parents.extend(children.iter().map(|child| child.id));
        found.extend(children);
    }
    found
}

/// Their CPU seconds so far, and the megabytes that they hold now, with shared pages counted once.
pub fn usage() -> (f64, f64) {
    let kilobytes = |process: &Process| {
        let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", process.id)).ok()?;
        totals.split_once("\nPss:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let processes = list();
    let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
    (
        ticks as f64 / TICKS_IN_A_SECOND,
        processes.iter().filter_map(kilobytes).sum::<u64>() as f64 / 1024.0,
    )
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
