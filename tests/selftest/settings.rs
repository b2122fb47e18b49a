//! The settings, tried on a second run of this executable.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::{env, fs, io};

use itertools::Itertools;

use crate::catalog::cases::Problem;
use crate::catalog::export::export;
use crate::judge::{run, Program, GUARD};
use crate::suites::settings::NAMES;

pub const TESTS: super::Tests = &[
    ("solution_variable", solution_variable),
    ("limit_variables", limit_variables),
    ("bad_settings", bad_settings),
    ("export_variable", export_variable),
    ("export_changes_no_file", export_changes_no_file),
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
    let filters = ["nim", "", "no_such_problem::"];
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

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted().collect()
}

fn export_variable() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(test_with("nim::", &[("EXPORT", folder.path().to_str().unwrap())]).0, 0);
    let files = files_in(folder.path());
    assert!((20..=200).contains(&files.len()));
    assert!(files.iter().step_by(2).map(|input| input.metadata().unwrap().len()).is_sorted());
    for (input, answer) in files.iter().tuples() {
        let run = Program::built("nim").run(&fs::read(input).unwrap());
        assert_eq!(run.stdout, fs::read(answer).unwrap(), "{input:?}");
    }
}

fn nim_at_small_sizes() -> Problem {
    let mut problem = Problem::named("nim");
    (problem.offer.sweep, problem.offer.largest, problem.offer.random) = (None, None, None);
    problem
}

fn export_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let export = || export(&nim_at_small_sizes(), folder.path());
    export().and_then(|_| export()).unwrap();
    let files = files_in(folder.path());
    fs::remove_file(&files[0]).and_then(|()| fs::write(&files[9], "mine")).unwrap();
    assert!(export().unwrap_err().starts_with(&format!("{:?} would change", files[9])));
    assert!(files_in(folder.path()) == files[1..] && fs::read(&files[9]).unwrap() == b"mine");
}

fn export_needs_no_checker() {
    let (folder, mut problem) = (tempfile::tempdir().unwrap(), nim_at_small_sizes());
    problem.offer.checker = Some(Rc::new(|_, _, _| Ok(())));
    assert!(export(&problem, folder.path()).unwrap_err().contains("has_one_answer"));
    problem.offer.has_one_answer = Some(Rc::new(|input| input == "2\n3 4\n"));
    export(&problem, folder.path()).unwrap();
    let texts = files_in(folder.path()).into_iter().map(|file| fs::read_to_string(file).unwrap());
    assert_eq!(texts.collect_vec(), ["2\n3 4\n", "1\n"]);
}
