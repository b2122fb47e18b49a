//! The arguments and the variables of `cargo test`, tried on a second run of this executable.

use std::fs;
use std::rc::Rc;

use itertools::{iproduct, Itertools};
use libtest_mimic::Trial;

use super::{assert_has, files_in, outcome, suites};
use crate::catalog::{export::export, Problem};
use crate::judge::{shell_word, temporary_folder, Program};
use crate::suites::trial::{group, Tested, Tests};

const TESTS: Tests = &[("libtests_arguments", libtests_arguments)];

const TESTS_ON_NIM: Tests = &[
    ("solution_variable", solution_variable),
    ("a_scratch_file_is_safe", a_scratch_file_is_safe),
    ("no_temporary_folder", no_temporary_folder),
    ("limit_variables", limit_variables),
    ("bad_settings", bad_settings),
    ("export_variable", export_variable),
    ("export_changes_no_file", export_changes_no_file),
    ("export_needs_no_checker", export_needs_no_checker),
];

pub fn trials() -> Vec<Trial> {
    group("selftest", TESTS, TESTS_ON_NIM)
}

fn test_with(filter: &str, name: &str, value: &str) -> Result<(i32, String), String> {
    outcome(suites(&[filter], &[(name, value)]))
}

fn libtests_arguments() -> Tested {
    let arguments = ["--no-capture", "selftest::landmarks", "selftest::checker"];
    assert_has(&outcome(suites(&arguments, &[]))?.1, "ok. 2 passed");
    Ok(())
}

fn solution_variable() -> Tested {
    let nim = Program::built("nim").to_string();
    let (code, output) = test_with("nim::samples::sample-1", "SOLUTION", &nim)?;
    let records = output.trim_end().lines().last().unwrap();
    assert!(code == 0 && records.starts_with("longest CPU time 0."), "{output}");
    assert_has(records, " MB (sample-1)");

    let (code, output) = test_with("nim::", "SOLUTION", "echo 0")?;
    assert!(
        code == 101 && !output.contains("test nim_") && !output.contains("::paste"),
        "{output}"
    );
    for suite in ["samples::sample-1", "stress::small", "stress::random", "sizes"] {
        assert_has(&output, &format!("---- nim::{suite} ----"));
    }
    Ok(())
}

/// Its two samples have different answers.
fn a_scratch_file_is_safe() -> Tested {
    let folder = temporary_folder()?;
    let file = shell_word(folder.path().join("input.txt"));
    let script = format!("cat > {file}; sleep 0.1; {} < {file}", Program::built("nim"));
    let (code, output) = test_with("nim::samples::sample-", "SOLUTION", &script)?;
    assert_eq!(code, 0, "{output}");
    Ok(())
}

fn no_temporary_folder() -> Tested {
    let settings = [("SOLUTION", "true"), ("TMPDIR", "/no/such/folder")];
    let (code, output) = outcome(suites(&["nim::samples::sample-1"], &settings))?;
    assert!(code == 101 && !output.contains("panicked"), "{output}");
    assert_has(&output, "cannot make a temporary folder: No such file or directory");
    assert_has(&output, "/no/such/folder");
    Ok(())
}

fn limit_variables() -> Tested {
    for (name, verdict) in [("TIME_LIMIT", "time limit ("), ("MEMORY_LIMIT", "memory limit (")] {
        let (code, output) = test_with("nim::samples::sample-1", name, "0.000001")?;
        assert!(code == 101 && output.contains(verdict), "{output}");
        assert_eq!(test_with("nim::samples::sample-1", name, "1e300")?.0, 0);
    }
    Ok(())
}

fn bad_settings() -> Tested {
    let no_one_problem =
        iproduct!(["selftest", "no_such::"], ["SOLUTION", "EXPORT"], ["/dev/null"]);
    let values = ["0", "-1", "2s", "nan", "inf", "1\n2"];
    let no_limit = iproduct!(["nim::"], ["TIME_LIMIT", "MEMORY_LIMIT"], values);
    for (filter, name, value) in no_one_problem.chain(no_limit) {
        let (code, output) = test_with(filter, name, value)?;
        assert!(code == 2 && output.starts_with(&format!("error: {name}")), "{output}");
        assert_eq!(output.lines().count(), 1);
    }
    Ok(())
}

fn export_variable() -> Tested {
    let folder = temporary_folder()?;
    assert_eq!(test_with("nim::", "EXPORT", folder.path().to_str().unwrap())?.0, 0);
    let files = files_in(folder.path());
    assert!((20..=200).contains(&files.len()));
    assert!(files.iter().step_by(2).map(|input| input.metadata().unwrap().len()).is_sorted());
    for (input, answer) in files.iter().tuples() {
        let run = Program::built("nim").run(&fs::read(input)?)?;
        assert_eq!(run.stdout, fs::read(answer)?, "{input:?}");
    }
    Ok(())
}

fn nim_at_small_sizes() -> Problem {
    let mut problem = Problem::named("nim");
    (problem.offer.sweep, problem.offer.largest, problem.offer.random) = (None, None, None);
    problem
}

fn export_changes_no_file() -> Tested {
    let (folder, problem) = (temporary_folder()?, nim_at_small_sizes());
    export(&problem, folder.path())?;
    export(&problem, folder.path())?;
    let files = files_in(folder.path());
    fs::remove_file(&files[0])?;
    fs::write(&files[9], "mine")?;
    let refusal = export(&problem, folder.path()).unwrap_err();
    assert_has(&refusal, &format!("{:?} would change", files[9]));
    assert_eq!(files_in(folder.path()), files[1..]);
    assert_eq!(fs::read(&files[9])?, b"mine");
    Ok(())
}

fn export_needs_no_checker() -> Tested {
    let (folder, mut problem) = (temporary_folder()?, nim_at_small_sizes());
    problem.offer.checker = Some(Rc::new(|_, _, _| Ok(())));
    assert_has(&export(&problem, folder.path()).unwrap_err(), "has_one_answer");
    problem.offer.has_one_answer = Some(Rc::new(|input| input == "2\n3 4\n"));
    export(&problem, folder.path())?;
    let texts = files_in(folder.path()).into_iter().map(|file| fs::read_to_string(file).unwrap());
    assert_eq!(texts.collect_vec(), ["2\n3 4\n", "1\n"]);
    Ok(())
}
