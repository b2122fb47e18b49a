//! Time, memory and stack, and that no process outlives its run.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::resource::{getrlimit, Resource::RLIMIT_STACK};
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::Pid;
use referee::catalog::Problem;
use referee::judge::{expect_pass, judge, judge_run, run, Case, Compilation, Cost};
use referee::judge::{shell_word, Ending, Limits, Program, GUARD};
use selftest::{alias, assert_has, suites, Project, Tested, RIGHT};

const HOLDS_20_MB: &str = "dd if=/dev/zero bs=20480k count=1 2>/dev/null";

fn verdict(script: &str, limits: Limits) -> Result<String, String> {
    match judge(&Program::shell(script).within(limits), &Case::new("", ""))? {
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

/// What a run tells of its processes within the time that it is given. A busy machine may not have
/// started them by then, so the time is doubled until it has.
fn pids_from(run_within: impl Fn(Duration) -> Tested<String>) -> Tested<String> {
    for doublings in 0..8 {
        let pids = run_within(Duration::from_millis(200 << doublings))?;
        if !pids.is_empty() {
            return Ok(pids);
        }
    }
    Err("the run never told of its processes".into())
}

fn assert_gone(pids: &str) {
    assert!(!pids.trim().is_empty(), "there is no process to look for");
    for pid in pids.split_whitespace() {
        let pid = Pid::from_raw(pid.parse().unwrap());
        wait_until("a process was gone", || kill(pid, None).is_err());
    }
}

#[test]
fn guard() -> Tested {
    let limits = Limits { least_guard: Duration::from_millis(200), ..Limits::default() };
    assert_eq!(
        verdict("exec >&- 2>&-; sleep 60", limits)?,
        "time limit (still running after 200ms)"
    );
    assert_gone(&pids_from(|least_guard| {
        let waits = Program::shell("sleep 60 & echo $$ $!; wait");
        Ok(waits.within(Limits { least_guard, ..limits }).run(b"")?.stdout_text())
    })?);
    assert_eq!(Limits { seconds: 20.0, ..limits }.guard(), Duration::from_secs(100));
    assert_eq!(Limits::new(Some(1.0), None).guard(), Duration::from_secs(10));
    Ok(())
}

/// The end of another test's program may interrupt any thread. Here the script does that to ours.
#[cfg(target_os = "linux")]
#[test]
fn signals_do_not_put_off_the_guard() -> Tested {
    selftest::outcome(Program::shell("true").command())?; // After such a run the signal has a handler.
    let our_thread = nix::unistd::gettid();
    let script = format!("for i in $(seq 200); do kill -s CHLD {our_thread}; sleep 0.01; done");
    let limits = Limits { least_guard: Duration::from_millis(80), ..Limits::default() };
    assert_eq!(verdict(&script, limits)?, "time limit (still running after 80ms)");
    Ok(())
}

#[test]
fn time_limit() -> Tested {
    let within = |seconds| Limits::new(Some(seconds), None);
    assert_eq!(verdict("sleep 0.15", within(0.1))?, "passed");
    let counts = "(i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done); true";
    let over = verdict(counts, within(0.001))?;
    assert!(over.starts_with("time limit (") && over.ends_with(" s of CPU, over 0.001 s)"));
    if cfg!(target_os = "linux") {
        // It is stopped long before the guard, so the script never gets to its file.
        let project = Project::bare("x")?;
        let ended = shell_word(project.path("ended"));
        let endless = format!("(while :; do :; done) & sleep 30; touch {ended}");
        let limits = Limits { least_guard: 6 * GUARD, ..within(0.001) };
        assert_has(&verdict(&endless, limits)?, "time limit (at least ");
        assert!(!project.path("ended").exists());
    }
    Ok(())
}

/// Gives the limit by its flag and by its variable. `verdict` is `None` for a pass.
fn judge_within(flag: &str, limit: &str, script: &str, verdict: Option<&str>) -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "1\n", "2\n")?;
    let script = format!("{script}; {RIGHT}");
    let variable = flag.to_uppercase().replace('-', "_");
    let by_the_flag = project.judge(&format!("x --{flag} {limit}"), &script)?;
    let by_the_variable = project.test(&["x::"], &[(&variable, limit), ("SOLUTION", &script)])?;
    for (code, output) in [by_the_flag, by_the_variable] {
        assert_eq!(code == 0, verdict.is_none(), "{output}");
        assert_has(&output, verdict.unwrap_or("passed"));
    }
    Ok(())
}

/// The script spins until the system has charged it 0.3 s, however busy the machine.
#[cfg(target_os = "linux")]
#[test]
fn the_time_limit_is_as_given() -> Tested {
    let spins =
        "until read s < /proc/$$/stat; set -- $s; [ $((${14} + ${15})) -ge 30 ]; do :; done";
    judge_within("time-limit", "0.25", spins, Some(" s of CPU, over 0.25 s)"))?;
    judge_within("time-limit", "0.58", spins, None)?;
    judge_within("time-limit", "1e300", "true", None)
}

#[test]
fn the_memory_limit_is_as_given() -> Tested {
    let script = format!("{HOLDS_20_MB} >/dev/null");
    judge_within("memory-limit", "18", &script, Some(" MB, over 18 MB)"))?;
    judge_within("memory-limit", "32", &script, None)?;
    judge_within("memory-limit", "1e300", "true", None)
}

#[test]
fn memory_limit() -> Tested {
    let within = |megabytes| Limits::new(None, Some(megabytes));
    let once = format!("{HOLDS_20_MB} >/dev/null; true");
    let _the_judges_own = std::hint::black_box(vec![1_u8; 40 << 20]);
    assert_eq!(verdict(&once, within(32.0))?, "passed");
    if cfg!(target_os = "linux") {
        // Each `dd` has filled its buffer by its first byte, and then waits on the pipe. Only after
        // both does the script spin, until the time limit has it stopped.
        let holds = |then: &str| format!("{HOLDS_20_MB} | {{ head -c 1; {then}; }}");
        let twice_at_once = holds(&holds("while :; do :; done"));
        let limits = Limits { least_guard: 6 * GUARD, ..Limits::new(Some(0.3), Some(32.0)) };
        assert_has(&verdict(&twice_at_once, limits)?, "memory limit (at least 4");
    }
    Ok(())
}

/// At a gigabyte, before it can take the machine's memory.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "deep"]
fn a_glutton_is_stopped() -> Tested {
    let holds_1200 = "dd if=/dev/zero bs=1200M count=1 | sleep 8";
    assert_has(&verdict(holds_1200, Limits::new(None, Some(1.0)))?, "memory limit (at least 1");
    Ok(())
}

/// The runs share a supervisor for as long as they can. Each gets its own input and output.
#[test]
fn one_run_does_not_count_for_the_next() -> Tested {
    let spins = "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done";
    let script =
        format!("n=$(cat); case $n in slow) {spins};; fat) {HOLDS_20_MB} >&2;; esac; echo $n");
    let program = Program::shell(script).within(Limits::new(None, Some(18.0)));
    let slow = expect_pass(&program, &Case::new("slow", "slow"))?.cost.unwrap();
    let quick = expect_pass(&program, &Case::new("1", 1))?.cost.unwrap();
    assert!(quick.cpu_seconds < slow.cpu_seconds);
    assert!(judge(&program, &Case::new("fat", "fat"))?.is_some());
    assert!(expect_pass(&program, &Case::new("2", 2))?.stderr.is_empty());
    Ok(())
}

/// The time is for all the tries together, and what the compiler has started ends too.
#[test]
fn a_compiler_is_stopped() -> Tested {
    let project = Project::bare("x")?;
    assert_gone(&pids_from(|time| {
        // Each of the two alone would be in time.
        let pause = format!("sleep {}", 0.6 * time.as_secs_f64());
        let scripts = [format!("sleep 60 & echo $! > pid; {pause}; false"), pause];
        let compilers = scripts.map(|script| project.host(Program::shell(script).command()));
        let compiled = Compilation::start(time)?.first_to_succeed(compilers.into());
        let stopped =
            format!("compile error\nthe compiler was stopped after {} s", time.as_secs_f64());
        assert_eq!(compiled.err().ok_or("it compiled")?.to_string(), stopped);
        Ok(project.read("pid"))
    })?);
    Ok(())
}

#[test]
fn stack() -> Tested {
    let (_, allowed) = getrlimit(RLIMIT_STACK)?;
    for (problem, megabytes) in [("selftest_double", 256), ("selftest_strict", 8)] {
        let kilobytes = allowed.min(megabytes << 20) >> 10;
        expect_pass(
            &Problem::named(problem).on_its_terms(Program::shell("ulimit -s")),
            &Case::new("", kilobytes),
        )?;
    }
    Ok(())
}

#[test]
fn input_is_a_file() -> Tested {
    expect_pass(&Program::shell("test -f /dev/stdin && cat"), &Case::new("1", 1))?;
    Ok(())
}

#[test]
fn no_child_outlives_an_exit() -> Tested {
    let escapee = if cfg!(target_os = "linux") { "setsid sh -c 'sleep 60 & echo $!'" } else { "" };
    let run = Program::shell(format!("sleep 60 & echo $!; {escapee}")).run(b"")?;
    assert_eq!(run.exit_code(), Some(0));
    assert_gone(&run.stdout_text());
    Ok(())
}

/// Ctrl-C signals the judge's process group. The signal here is one that no shell can have masked.
#[test]
fn no_program_outlives_an_interrupt() -> Tested {
    let project = Project::new("x")?;
    let script = "sleep 60 & echo $$ $! > pids; wait";
    let mut command = project.host(suites(&["x::"], &[("SOLUTION", script)]));
    let mut judge = command.process_group(0).stdout(Stdio::null()).spawn()?;
    let pids = || project.read("pids");
    wait_until("the program started", || pids().ends_with('\n'));
    killpg(Pid::from_raw(judge.id() as i32), Signal::SIGKILL)?;
    judge.wait()?;
    assert_gone(&pids());
    Ok(())
}

/// The run is only said to have taken so much.
#[test]
fn memory_has_a_limit_by_default() -> Tested {
    let (program, case) = (Program::shell("true"), Case::new("", ""));
    let mut run = program.run(b"")?;
    run.cost = Some(Cost { megabytes: 2047.0, ..Cost::default() });
    assert!(judge_run(&program, &case, &run)?.is_none());
    run.cost = Some(Cost { megabytes: 2049.0, ..Cost::default() });
    let verdict = judge_run(&program, &case, &run)?.ok_or("it passed")?.headline();
    assert_has(&verdict, "over 2048 MB; raise the limit with --memory-limit, or MEMORY_LIMIT");
    Ok(())
}

/// As after Ctrl-Z and `fg`. The judge is stopped for longer than its guard, and the program waits
/// until it goes on.
#[test]
fn a_stopped_judge_is_no_time_limit() -> Tested {
    let project = Project::new("x")?;
    let script = format!("touch started; until [ -e go ]; do sleep 0.05; done; {RIGHT}");
    let mut judge = project.host(alias("judge x -- sh -c"));
    let mut judge = judge.arg(script).process_group(0).stdout(Stdio::null()).spawn()?;
    let group = Pid::from_raw(judge.id() as i32);
    wait_until("the program started", || project.path("started").exists());
    killpg(group, Signal::SIGSTOP)?;
    thread::sleep(GUARD + Duration::from_millis(200));
    killpg(group, Signal::SIGCONT)?;
    project.add("go", "")?;
    assert!(judge.wait()?.success());
    Ok(())
}

/// A child that is left behind holds the pipes open.
#[test]
fn a_run_that_ends_at_once_still_has_a_deadline() -> Tested {
    let leaves_a_child = Program::shell("sleep 3 & exit").command();
    let run = run(leaves_a_child, std::io::empty(), Duration::from_millis(100))?;
    assert!(matches!(run.ending, Ending::Hung));
    Ok(())
}

/// The full file then stays in the user's folder, and does not count against a program that adds to
/// it. The flood pauses now and then, so that it cannot fill the disk if it is not stopped.
#[cfg(target_os = "linux")]
#[test]
fn a_flood_in_any_file_is_stopped() -> Tested {
    let project = Project::new("x")?;
    let floods = "while :; do head -c 4000000 /dev/zero; sleep 0.02; done > log";
    let (code, report) = project.judge("x --time-limit 20", floods)?;
    assert!(code == 1 && report.starts_with("output limit (over 32 MB in a file)"), "{report}");

    let length = || std::fs::metadata(project.path("log")).map(|log| log.len());
    let flooded = length()?;
    assert_eq!(project.judge("x", &format!("exec 3>> log; echo >&3; sleep 0.2; {RIGHT}"))?.0, 0);
    assert_eq!(length()?, flooded + 2);
    Ok(())
}

/// As the runtimes of .NET and Erlang do with their memory.
#[test]
fn a_file_may_be_given_any_length() -> Tested {
    let lengthens = "dd if=/dev/null of=sparse bs=1048576 seek=100 2> /dev/null";
    let script = format!("set -e; exec 3> sparse; sleep 0.1; {lengthens}; sleep 0.1; {RIGHT}");
    let project = Project::new("x")?;
    project.add_script("in_the_empty_folder", &script)?;
    assert_eq!(project.judge("x", &script)?.0, 0);
    assert_has(&project.run("judge x in_the_empty_folder")?.1, "passed 2 cases");
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn shared_memory_is_no_output() -> Tested {
    let opens = "set -e; exec 3> /dev/shm/selftest_$$; rm /dev/shm/selftest_$$";
    let fills = "sleep 0.1; head -c 36000000 /dev/zero >&3; sleep 0.1";
    assert_has(
        &Project::new("x")?.judge("x", &format!("{opens}; {fills}; {RIGHT}"))?.1,
        "passed 2",
    );
    Ok(())
}

/// As after Ctrl-Z. The program ends while the judge is still stopped.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "deep"]
fn a_loop_does_not_last_for_a_whole_pause() -> Tested {
    let project = Project::new("x")?;
    let mut judge = project.host(alias("judge x -- sh -c 'echo $$ > pid; while :; do :; done'"));
    let judge = judge.process_group(0).stdout(Stdio::piped()).spawn()?;
    let group = Pid::from_raw(judge.id() as i32);
    wait_until("the program started", || project.read("pid").ends_with('\n'));
    killpg(group, Signal::SIGSTOP)?;
    let program = Pid::from_raw(project.read("pid").trim().parse()?);
    let deadline = Instant::now() + 12 * GUARD;
    while kill(program, None).is_ok() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(100));
    }
    let has_ended = kill(program, None).is_err();
    killpg(group, Signal::SIGCONT)?;
    let report = String::from_utf8(judge.wait_with_output()?.stdout)?;
    assert!(has_ended && report.starts_with("time limit (still running after 10s)"), "{report}");
    Ok(())
}
