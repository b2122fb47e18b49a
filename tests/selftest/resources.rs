//! Time, memory and stack, and that no process outlives its run.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use libtest_mimic::Trial;
use nix::sys::resource::{getrlimit, Resource::RLIMIT_STACK};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::Pid;

use super::{assert_has, suites, verdicts::failure_of};
use crate::judge::{judge, shell_word, temporary_folder, Case, Limits, Program, GUARD};
use crate::suites::trial::{group, Tested, Tests};

const TESTS: Tests = &[
    ("guard", guard),
    ("time_limit", time_limit),
    ("memory_limit", memory_limit),
    ("stack", stack),
    ("input_is_a_file", input_is_a_file),
    ("no_child_outlives_an_exit", no_child_outlives_an_exit),
];

const TESTS_ON_NIM: Tests =
    &[("no_program_outlives_an_interrupt", no_program_outlives_an_interrupt)];

pub fn trials() -> Vec<Trial> {
    group("selftest", TESTS, TESTS_ON_NIM)
}

fn verdict(script: &str, limits: Limits) -> Result<String, String> {
    match failure_of(&Program::shell(script).within(limits), &Case::new("", ""))? {
        Some(failure) => Ok(failure.headline()),
        None => Ok("passed".into()),
    }
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + GUARD;
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

fn assert_gone(pids: &str) {
    for pid in pids.split_whitespace() {
        let pid = Pid::from_raw(pid.parse().unwrap());
        wait_until("a process was gone", || kill(pid, None).is_err());
    }
}

fn guard() -> Tested {
    let limits = Limits { least_guard: Duration::from_millis(200), ..Limits::default() };
    assert_eq!(
        verdict("exec >&- 2>&-; sleep 60", limits)?,
        "time limit (still running after 200ms)"
    );
    let run = Program::shell("sleep 60 & echo $$ $!; wait").within(limits).run(b"")?;
    assert_gone(&run.stdout_text());
    assert_eq!(Limits { cpu_seconds: 20.0, ..limits }.guard(), Duration::from_secs(100));
    Ok(())
}

fn time_limit() -> Tested {
    let within = |seconds| Limits::new(Some(seconds), None);
    assert_eq!(verdict("sleep 0.15", within(0.1))?, "passed");
    let counts = "(i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done); true";
    for script in [counts, "(while :; do :; done) & wait"] {
        let verdict = verdict(script, within(0.001))?;
        assert_has(&verdict, "time limit (");
        assert_has(&verdict, " s of CPU, over 0.001 s)");
    }
    Ok(())
}

fn memory_limit() -> Tested {
    let within = |megabytes| Limits::new(None, Some(megabytes));
    let holds_20 = "dd if=/dev/zero bs=20480k count=1 2>/dev/null";
    let once = format!("{holds_20} >/dev/null; true");
    assert_has(&verdict(&once, within(16.0))?, "memory limit (2");

    let _the_judges_own = std::hint::black_box(vec![1_u8; 40 << 20]);
    assert_eq!(verdict(&once, within(32.0))?, "passed");
    if cfg!(target_os = "linux") {
        let twice_at_once = format!("({holds_20} & {holds_20}) | sleep 0.5");
        assert_has(&verdict(&twice_at_once, within(32.0))?, "memory limit (4");
    }
    Ok(())
}

fn stack() -> Tested {
    let (_, allowed) = getrlimit(RLIMIT_STACK)?;
    for (strict, megabytes) in [(false, 256), (true, 8)] {
        let kilobytes = allowed.min(megabytes << 20) >> 10;
        judge(&Program::shell("ulimit -s").strict(strict), &Case::new("", kilobytes))?;
    }
    Ok(())
}

fn input_is_a_file() -> Tested {
    judge(&Program::shell("test -f /dev/stdin && cat"), &Case::new("1", 1))?;
    Ok(())
}

fn no_child_outlives_an_exit() -> Tested {
    let escapee = if cfg!(target_os = "linux") { "setsid sh -c 'sleep 60 & echo $!'" } else { "" };
    let run = Program::shell(format!("sleep 60 & echo $!; {escapee}")).run(b"")?;
    assert_eq!(run.exit_code(), Some(0));
    assert_gone(&run.stdout_text());
    Ok(())
}

/// Ctrl-C signals the judge's process group. The signal here is one that no shell can have masked.
fn no_program_outlives_an_interrupt() -> Tested {
    let folder = temporary_folder()?;
    let file = folder.path().join("pids");
    let script = format!("sleep 60 & echo $$ $! > {}; wait", shell_word(&file));
    let mut command = suites(&["nim::stress::small"], &[("SOLUTION", &script)]);
    let mut judge = command.process_group(0).stdout(Stdio::null()).spawn()?;
    let pids = || fs::read_to_string(&file).unwrap_or_default();
    wait_until("the program started", || pids().ends_with('\n'));
    killpg(Pid::from_raw(judge.id() as i32), Signal::SIGKILL)?;
    judge.wait()?;
    assert_gone(&pids());
    Ok(())
}
