//! The settings, tried on a second run of this executable.

use std::process::Command;
use std::rc::Rc;
use std::{env, fs, io};

use itertools::Itertools;

use crate::cases::Problem;
use crate::export::export;
use crate::judge::{run, Program, GUARD};
use crate::settings::NAMES;

pub const TESTS: super::Tests = &[
    ("solution_variable", solution_variable),
    ("limit_variables", limit_variables),
    ("bad_settings", bad_settings),
    ("export_variable", export_variable),
    ("export_needs_no_checker", export_needs_no_checker),
];

pub fn suites(filter: &str, settings: &[(&str, &str)]) -> Command {
    let mut suites = Command::new(env::current_exe().unwrap());
    suites.arg(filter).envs(NAMES.map(|name| (name, ""))).envs(settings.iter().copied());
    suites
}

/// The exit code, and all that was printed.
fn test_with(filter: &str, settings: &[(&str, &str)]) -> (i32, String) {
    let run = run(suites(filter, settings), io::empty(), 6 * GUARD);
    (run.exit_code().unwrap(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
}

fn solution_variable() {
    let (code, output) =
        test_with("nim::samples", &[("SOLUTION", &Program::built("nim").to_string())]);
    let records = output.trim_end().lines().last().unwrap();
    assert!(
        code == 0 && records.starts_with("longest CPU time 0.") && records.contains(" MB ("),
        "{output}"
    );

    let (code, output) = test_with("nim::", &[("SOLUTION", "echo 0")]);
    assert!(code == 101 && !output.contains("nim_") && !output.contains("paste"), "{output}");
    for suite in ["samples::sample-1", "stress::small", "stress::random", "sizes"] {
        assert!(output.contains(&format!("---- nim::{suite} ----")), "{output}");
    }
}

fn limit_variables() {
    for (name, verdict) in [("TIME_LIMIT", "time limit ("), ("MEMORY_LIMIT", "memory limit (")] {
        let (code, output) = test_with("nim::samples::sample-1", &[(name, "0.000001")]);
        assert!(code == 101 && output.contains(verdict), "{output}");
        assert_eq!(test_with("nim::samples::sample-1", &[(name, "1e300")]).0, 0);
    }
}

fn bad_settings() {
    let filters = ["samples", "", "no_such_problem::"];
    let needs_one =
        ["SOLUTION", "EXPORT"].map(|name| filters.map(|filter| (filter, name, "/dev/null")));
    let values = ["0", "-1", "2s", "nan", "inf", "1\n2"];
    let numbers =
        ["TIME_LIMIT", "MEMORY_LIMIT"].map(|name| values.map(|value| ("nim::", name, value)));
    for (filter, name, value) in [needs_one.concat(), numbers.concat()].concat() {
        let (code, output) = test_with(filter, &[(name, value)]);
        assert!(
            code == 2
                && output.starts_with(&format!("error: {name}"))
                && output.lines().count() == 1,
            "{output}"
        );
    }
}

fn export_variable() {
    let folder = tempfile::tempdir().unwrap();
    let export = || test_with("nim::", &[("EXPORT", folder.path().to_str().unwrap())]);
    let files =
        || fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).sorted().collect_vec();
    assert_eq!(export().0, 0);
    let written = files();
    assert!((20..=200).contains(&written.len()));
    assert!(written.iter().step_by(2).map(|input| input.metadata().unwrap().len()).is_sorted());
    for (input, answer) in written.iter().tuples() {
        let run = Program::built("nim").run(&fs::read(input).unwrap());
        assert_eq!(run.stdout, fs::read(answer).unwrap(), "{input:?}");
    }

    // The last file is the only one that it objects to, so the others came out the same.
    let last = written.last().unwrap();
    fs::remove_file(&written[0]).and_then(|()| fs::write(last, "mine")).unwrap();
    let (code, output) = export();
    assert!(code == 2 && output.contains(&format!("{last:?} would change")), "{output}");
    assert!(files() == written[1..] && fs::read(last).unwrap() == b"mine");
}

fn export_needs_no_checker() {
    let (folder, mut problem) = (tempfile::tempdir().unwrap(), Problem::named("nim"));
    (problem.offer.sweep, problem.offer.largest, problem.offer.random) = (None, None, None);
    problem.offer.checker = Some(Rc::new(|_, _, _| Ok(())));
    assert!(export(&problem, folder.path()).unwrap_err().contains("has_one_answer"));
    problem.offer.has_one_answer = Some(Rc::new(|input| input == "2\n3 4\n"));
    for _ in 0..2 {
        assert!(export(&problem, folder.path()).unwrap().starts_with("exported 1 cases"));
    }
}
