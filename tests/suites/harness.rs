//! Tests of the tests: each verdict fires, nothing is skipped, and `SOLUTION` is obeyed.

use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use itertools::Itertools;
use libtest_mimic::Trial;
use nix::{sys::signal::kill, unistd::Pid};

use super::{samples, stress::stress, test};
use crate::judge::{judge, judge_within, run, Case, Ending, Program, Verdict::*, TIME_LIMIT};
use crate::rules::{nim::Nim, row_ends::Row, Depth, Game};

pub fn trials() -> Vec<Trial> {
    vec![
        test("harness::verdicts", verdicts),
        test("harness::time_limit", time_limit),
        test("harness::megabytes_never_block", megabytes_never_block),
        test("harness::report", report),
        test("harness::checker", checker),
        test("harness::nothing_is_skipped", nothing_is_skipped),
        test("harness::shrinking", shrinking),
        test("harness::solution_variable", solution_variable),
    ]
}

fn shell(script: &str) -> Program {
    Program::Shell(script.to_owned())
}

fn verdicts() {
    for (script, verdict) in [
        (r"printf 'a b\nc\n'", None),
        (r"printf 'a b\r\nc\r\n'", None),
        (r"printf 'a b\nc'; echo note >&2", None),
        (r"printf 'a b\nd\n'", Some(WrongAnswer)),
        (r"printf 'a b \nc\n'", Some(WrongAnswer)),
        (r"printf 'a b c\n'", Some(WrongAnswer)),
        (r"printf 'a b\nc\n\n'", Some(WrongAnswer)),
        (r"printf 'a b\nc\r'", Some(WrongAnswer)),
        (r"true", Some(WrongAnswer)),
        (r"printf 'a b\nc\n'; exit 3", Some(RuntimeError)),
        (r"printf 'a b\nc\n'; kill -9 $$", Some(RuntimeError)),
        (r"yes", Some(OutputLimit)),
        (r"yes >&2", Some(OutputLimit)),
    ] {
        let failure = judge(&shell(script), &Case::new("", "a b\nc\n")).err();
        assert_eq!(failure.map(|failure| failure.verdict), verdict, "{script}");
    }
}

fn time_limit() {
    let limit = Duration::from_millis(500);
    let silent = judge_within(limit, &shell("exec >&- 2>&-; sleep 60"), &Case::new("", ""));
    assert_eq!(silent.err().unwrap().verdict, TimeLimit);

    // The pid arrives only if the pipe closes, which needs the grandchild dead as well.
    let run = run(shell("echo $$; sleep 60 & wait").command(), io::empty(), limit);
    assert!(matches!(run.ending, Ending::TimeLimit));
    let pid = String::from_utf8(run.stdout).unwrap().trim().parse().unwrap();
    assert!(kill(Pid::from_raw(pid), None).is_err(), "the child was not reaped");
}

fn megabytes_never_block() {
    let text = "0123456789\n".repeat(300_000);
    judge(&shell("yes | head -c 3000000 >&2; cat"), &Case::new(text.clone(), &text)).unwrap();
    judge(&shell("echo unread"), &Case::new(text, "unread")).unwrap();
}

fn report() {
    let lines = (1..=1000).join("\n");
    let program = shell("echo 'a note' >&2; sed 's/^500$/500 /'");
    let report = judge(&program, &Case::new(lines.clone(), lines)).err().unwrap().to_string();
    for part in [
        "wrong answer\ninput: (1000 lines, shortened)\n      1 | 1\n",
        "    500 | 500\n        |    ^ first difference\n",
        "    500 | 500·\n        |    ^ first difference\n",
        "stderr:\n      1 | a note\n",
    ] {
        assert!(report.contains(part) && report.len() < 2000, "{report}");
    }
    let repeated = shell(report.split_once("repeat: ").unwrap().1).command().output().unwrap();
    assert!(String::from_utf8(repeated.stdout).unwrap().contains("\n499\n500 \n501\n"));

    let long = "x".repeat(5000);
    let report = judge(&shell("cat"), &Case::new(format!("{long}\t{long}"), &long))
        .err()
        .unwrap()
        .to_string();
    assert!(report.contains(r"xx\txx") && report.len() < 2000, "{report}");
}

fn checker() {
    for (last, stored, output, passes) in [
        (1, "left", "left", true),
        (1, "left", "right", true),
        (1, "left", "up", false),
        (1, "left", r"left\nright", false),
        (1, "junk", "left", false),
        (2, "right", "right", true),
        (2, "right", "left", false),
    ] {
        let case =
            Case::new(format!("{}{last}", "1 ".repeat(99)), format!("Matroskin\n{stored}\n"));
        let program = shell(&format!(r"printf 'Matroskin\n{output}\n'"));
        let result = judge(&program, &samples::with_checker(Row::PROBLEM, case));
        assert_eq!(result.is_ok(), passes, "{last} {stored} {output}");
    }
}

fn nothing_is_skipped() {
    let root = tempfile::tempdir().unwrap();
    let files = "src/bin/a.rs src/bin/bare/main.rs src/bin/.#a.rs samples/README.md samples/orphan/x.in \
        samples/a/good.in samples/a/good.out samples/a/no_out.in samples/a/no_in.out samples/a/odd.txt \
        samples/.DS_Store samples/a/.DS_Store samples/a/good.in~ samples/a/._good.in samples/a/Thumbs.db";
    for file in files.split(' ').map(|file| root.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, "")).unwrap();
    }
    let expected = [
        ("a", "good", None),
        ("a", "no_in", Some("samples/a/no_in.in")),
        ("a", "no_out", Some("samples/a/no_out.out")),
        ("a", "odd.txt", Some("samples/a/odd.txt")),
        ("bare", "no_samples", Some("samples/bare")),
        ("orphan", "no_binary", Some("src/bin/orphan.rs")),
    ];
    let trials = samples::trials(root.path(), &|_| shell("cat"));
    for (trial, (problem, name, fault)) in trials.iter().zip_eq(expected) {
        assert_eq!(trial.name(), format!("{problem}::samples::{name}"));
        let (_, case) =
            samples::find(root.path(), problem).into_iter().find(|found| found.0 == name).unwrap();
        assert_eq!(case.err().map(|message| message.contains(fault.unwrap())), fault.map(|_| true));
    }
}

fn shrinking() {
    // Wrong only where a heap has two digits, which no input in the small list does.
    let nim = Program::built(Nim::PROBLEM);
    let program = shell(&format!(
        r#"read n; read h; case "$h" in *[0-9][0-9]*) echo 0;; *) echo $n $h | {nim};; esac"#
    ));
    let report = stress::<Nim>(&program, Depth::Quick).unwrap_err();
    assert!(report.contains("shrunk from seed "), "{report}");

    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("samples/nim");
    fs::create_dir_all(&folder).unwrap();
    shell(report.split_once("save as a sample: ").unwrap().1)
        .command()
        .current_dir(&root)
        .status()
        .unwrap();
    let saved = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    assert_eq!(
        saved.map(|file| fs::read_to_string(file).unwrap()).collect_vec(),
        ["1\n10\n", "1\n"]
    );
}

fn solution_variable() {
    let test_with = |solution: &str, filter: &str| {
        let mut suites = Command::new(env::current_exe().unwrap());
        suites.env("SOLUTION", solution).arg(filter);
        let run = run(suites, io::empty(), 6 * TIME_LIMIT);
        let passed = run.exit_code() == Some(0);
        (passed, String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
    };
    let (passed, output) = test_with("echo 1", "chocolate_break::");
    assert!(passed && !output.contains("paste"), "{output}");

    let (passed, output) = test_with("echo 0", "nim::");
    assert!(!passed && !output.contains("nim_moves"), "{output}");
    for suite in ["samples::sample-1", "stress::quick", "limits"] {
        assert!(output.contains(&format!("---- nim::{suite} ----")), "{output}");
    }

    for filter in ["nim", "", "no_such_problem::"] {
        let (passed, output) = test_with("echo 1", filter);
        assert!(
            !passed && output.starts_with("error: SOLUTION") && output.lines().count() == 1,
            "{output}"
        );
    }
}
