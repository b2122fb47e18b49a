//! Tests of the tests: each verdict fires, nothing is skipped, and `SOLUTION` is obeyed.

use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, io};

use itertools::Itertools;
use libtest_mimic::Trial;
use nix::{sys::signal::kill, unistd::Pid};

use super::{listed, paste, samples, stress::stress, test};
use crate::catalog::Problem;
use crate::compile::Build;
use crate::files;
use crate::judge::{judge, judge_within, run, Case, Ending, Program, Verdict::*, TIME_LIMIT};
use crate::problems::Depth::Quick;

pub fn trials() -> Vec<Trial> {
    vec![
        test("harness::verdicts", verdicts),
        test("harness::time_limit", time_limit),
        test("harness::megabytes_never_block", megabytes_never_block),
        test("harness::report", report),
        test("harness::checker", checker),
        test("harness::nothing_is_skipped", nothing_is_skipped),
        test("harness::pastes_of_a_users_file", pastes_of_a_users_file),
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
    let checker = |input: &str, expected: &str, output: &str| match output.parse().unwrap() {
        1 => Ok(()),
        _ => Err(format!("saw {input:?} {expected:?} {output:?}")),
    };
    let case = Case { checker: Some(Rc::new(checker)), ..Case::new("in\n", "2\n") };
    judge(&shell("echo 1"), &case).unwrap();
    let report = judge(&shell("echo 2"), &case).err().unwrap().to_string();
    assert!(report.starts_with(r#"wrong answer (saw "in\n" "2" "2")"#), "{report}");
}

fn nothing_is_skipped() {
    let root = tempfile::tempdir().unwrap();
    let files = "src/bin/a.rs src/bin/bare/main.rs src/bin/.#a.rs samples/README.md samples/orphan/x.in \
        samples/a/good.in samples/a/good.out samples/a/no_out.in samples/a/no_in.out samples/a/odd.txt \
        samples/.DS_Store samples/a/.DS_Store samples/a/good.in~ samples/a/._good.in samples/a/Thumbs.db \
        tests/problems/mod.rs tests/problems/unsolved.rs";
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
        ("unsolved", "no_binary", Some("src/bin/unsolved.rs")),
    ];
    let trials_of =
        |name: String| samples::trials(root.path(), &Problem::named(&name), &shell("cat"));
    let trials = files::problems(root.path()).into_iter().flat_map(trials_of);
    for (trial, (problem, name, fault)) in trials.zip_eq(expected) {
        assert_eq!(trial.name(), format!("{problem}::samples::{name}"));
        let (_, case) =
            files::samples(root.path(), problem).into_iter().find(|found| found.0 == name).unwrap();
        assert_eq!(case.err().map(|message| message.contains(fault.unwrap())), fault.map(|_| true));
    }
    let unlisted = listed(&Problem::named("not-listed")).unwrap_err();
    assert!(unlisted.message().unwrap().contains(r#"#[path = "not-listed.rs"] mod not_listed;"#));
}

fn pastes_of_a_users_file() {
    let mut problem = Problem::named("a_users_file");
    assert!(paste::trials(&problem).iter().all(Trial::has_ignored_flag));
    let fastout = "#[proconio::fastout]\nfn main() { let unused = 0; println!(\"1\"); }\n";
    let program = paste::compiled(&problem, fastout, Build::WithCrates).unwrap();
    judge(&program, &Case::new("", 1)).unwrap();
    let error = paste::compiled(&problem, fastout, Build::NoCrates("2015")).err().unwrap();
    assert!(error.matches("\nerror").count() == 1 && error.contains("stand-ins offer"), "{error}");

    problem = Problem { name: "a_strict_file".into(), ..Problem::named("nim") };
    for build in [Build::WithCrates, Build::NoCrates("2015")] {
        let error = paste::compiled(&problem, "fn main() { let unused = 0; }\n", build).err();
        assert!(error.unwrap().contains("unused variable"));
    }
}

fn shrinking() {
    // Wrong only where a heap has two digits, which no input in the small list does.
    let nim = Program::built("nim");
    let program = shell(&format!(
        r#"read n; read h; case "$h" in *[0-9][0-9]*) echo 0;; *) echo $n $h | {nim};; esac"#
    ));
    let problem = Problem::named("nim");
    let failed = stress(&problem, &program, problem.random(Quick).collect()).unwrap_err();
    let report = failed.message().unwrap();
    assert!(report.contains("shrunk from seed_"), "{report}");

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
    let (passed, output) = test_with(&Program::built("nim").to_string(), "nim::");
    assert!(passed && !output.contains("paste"), "{output}");

    let (passed, output) = test_with("echo 0", "nim::");
    assert!(!passed && !output.contains("nim_moves"), "{output}");
    for suite in ["samples::sample-1", "stress::small", "stress::random", "sizes"] {
        assert!(output.contains(&format!("---- nim::{suite} ----")), "{output}");
    }

    for filter in ["samples", "", "no_such_problem::"] {
        let (passed, output) = test_with("echo 1", filter);
        assert!(
            !passed && output.starts_with("error: SOLUTION") && output.lines().count() == 1,
            "{output}"
        );
    }
}
