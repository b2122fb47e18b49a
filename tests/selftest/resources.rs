//! Time, memory and stack, and that no process outlives its run.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use nix::sys::resource::{getrlimit, Resource::RLIMIT_STACK};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::Pid;

use super::settings::suites;
use crate::judge::{judge, shell_word, Case, Limits, Program, GUARD};

pub const TESTS: super::Tests = &[
    ("guard", guard),
    ("time_limit", time_limit),
    ("memory_limit", memory_limit),
    ("stack", stack),
    ("input_is_a_file", input_is_a_file),
    ("no_child_outlives_an_exit", no_child_outlives_an_exit),
    ("no_program_outlives_an_interrupt", no_program_outlives_an_interrupt),
];

/// The first line of the report, or "passed".
fn verdict(script: &str, limits: Limits) -> String {
    let failure = judge(&Program::shell(script).within(limits), &Case::new("", "")).err();
    failure.map_or("passed".into(), |failure| failure.to_string().lines().next().unwrap().into())
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + GUARD;
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

fn assert_gone(pids: &str) {
    for pid in pids.split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap())) {
        wait_until("a process was gone", || kill(pid, None).is_err());
    }
}

fn guard() {
    let limits = Limits { least_guard: Duration::from_millis(200), ..Limits::default() };
    let silent = verdict("exec >&- 2>&-; sleep 60", limits);
    assert_eq!(silent, "time limit (still running after 200ms)");
    let run = Program::shell("sleep 60 & echo $$ $!; wait").within(limits).run(b"");
    assert_gone(&String::from_utf8(run.stdout).unwrap());
    assert_eq!(Limits { cpu_seconds: 20.0, ..limits }.guard(), Duration::from_secs(100));
}

fn time_limit() {
    let within = |cpu_seconds| Limits { cpu_seconds, ..Limits::default() };
    assert_eq!(verdict("sleep 0.15", within(0.1)), "passed");
    let counts = "(i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done); true";
    for script in [counts, "(while :; do :; done) & wait"] {
        let verdict = verdict(script, within(0.001));
        assert!(
            verdict.starts_with("time limit (") && verdict.ends_with(" s of CPU, over 0.001 s)"),
            "{verdict}"
        );
    }
}

fn memory_limit() {
    let within = |megabytes| Limits { megabytes, ..Limits::default() };
    let holds_20 = "dd if=/dev/zero bs=20480k count=1 2>/dev/null";
    let once = format!("{holds_20} >/dev/null; true");
    assert!(verdict(&once, within(16.0)).starts_with("memory limit (2"));

    let _the_judges_own = std::hint::black_box(vec![1_u8; 40 << 20]);
    assert_eq!(verdict(&once, within(32.0)), "passed");
    if cfg!(target_os = "linux") {
        let twice_at_once = format!("({holds_20} & {holds_20}) | sleep 0.5");
        assert!(verdict(&twice_at_once, within(32.0)).starts_with("memory limit (4"));
    }
}

fn stack() {
    let (_, allowed) = getrlimit(RLIMIT_STACK).unwrap();
    for (strict, megabytes) in [(false, 256), (true, 8)] {
        let kilobytes = allowed.min(megabytes << 20) >> 10;
        judge(&Program::shell("ulimit -s").strict(strict), &Case::new("", kilobytes)).unwrap();
    }
}

fn input_is_a_file() {
    judge(&Program::shell("test -f /dev/stdin && cat"), &Case::new("1", 1)).unwrap();
}

fn no_child_outlives_an_exit() {
    let escapee = if cfg!(target_os = "linux") { "setsid sh -c 'sleep 60 & echo $!'" } else { "" };
    let run = Program::shell(format!("sleep 60 & echo $!; {escapee}")).run(b"");
    assert_eq!(run.exit_code(), Some(0));
    assert_gone(&String::from_utf8(run.stdout).unwrap());
}

/// Ctrl-C signals the judge's process group. The signal here is one that no shell can have masked.
fn no_program_outlives_an_interrupt() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script = format!("sleep 60 & echo $$ $! > {}; wait", shell_word(&file));
    let mut command = suites("nim::stress::small", &[("SOLUTION", &script)]);
    let mut judge = command.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let pids = || fs::read_to_string(&file).unwrap();
    wait_until("the program started", || pids().ends_with('\n'));
    killpg(Pid::from_raw(judge.id() as i32), Signal::SIGKILL).unwrap();
    judge.wait().unwrap();
    assert_gone(&pids());
}
