//! `cargo judge` and `cargo export`, and the aliases that lead to the commands.

use std::process::Command;

use libtest_mimic::{Failed, Trial};

use super::{assert_has, command, files_in, outcome};
use crate::catalog::{files::binary_names, Problem};
use crate::judge::{profile_folder, project_root, read, temporary_folder, write};
use crate::kit::parts::Depth::Quick;
use crate::suites::trial::{deep, group, Tested, Tests};

const TESTS_ON_NIM: Tests = &[
    ("a_pass_is_one_line", a_pass_is_one_line),
    ("one_mistake_is_one_report", one_mistake_is_one_report),
    ("limits", limits),
    ("only_the_first_compile_error", only_the_first_compile_error),
    ("mistakes_in_the_call", mistakes_in_the_call),
];

const DEEP_TESTS_ON_NIM: Tests =
    &[("a_class", a_class), ("languages", languages), ("export", export)];

pub fn trials() -> Vec<Trial> {
    let mut trials = group("selftest::judge", &[], TESTS_ON_NIM);
    trials.extend(deep(group("selftest::judge", &[], DEEP_TESTS_ON_NIM)));
    // An alias builds in cargo's usual way, so in any other it would build everything anew.
    let is_usual =
        simple_games::IS_LOCAL && profile_folder() == project_root().join("target/debug");
    trials.push(Trial::test("selftest::aliases", aliases).with_ignored_flag(!is_usual));
    trials
}

fn aliases() -> Tested {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project_root().join("tests")).args(["judge", "--help"]);
    assert_has(&outcome(cargo)?.1, "Usage: cargo judge ");
    let aliases = read(".cargo/config.toml")?;
    let judge = aliases.lines().find(|line| line.starts_with("judge")).unwrap();
    for alias in ["explain", "play", "export"] {
        assert_has(&aliases, &judge.replace("judge", alias));
    }
    Ok(())
}

/// On the problem with the fewest cases.
fn a_pass_is_one_line() -> Tested {
    let problems = binary_names(project_root()).into_iter().map(|name| Problem::named(&name));
    let ours = problems.filter(|problem| problem.offer.strict);
    let quickest = ours.min_by_key(|problem| problem.small_and_random(Quick).len()).unwrap();
    let (code, output) = outcome(command(&format!("judge {}", quickest.name))?)?;
    assert!(code == 0 && output.starts_with("passed ") && output.lines().count() == 1, "{output}");
    assert_has(&output, " cases: longest CPU time 0.");
    assert_has(&output, "), peak memory ");
    Ok(())
}

fn one_mistake_is_one_report() -> Tested {
    let (code, report) = outcome(command("judge nim -- echo 2")?)?;
    assert!(
        code == 1 && report.starts_with("wrong answer\ninput:\n      1 | 1\n      2 | 1\n"),
        "{report}"
    );
    assert_has(&report, "repeat: echo 2 < ");
    assert_has(&report, "best play:\n");
    assert!(report.lines().count() <= 40 && !report.contains('\u{1b}'), "{report}");
    Ok(())
}

fn limits() -> Tested {
    for (flag, verdict) in [("--time-limit", "time limit ("), ("--memory-limit", "memory limit (")]
    {
        let (code, report) = outcome(command(&format!("judge nim {flag} 0.000001 -- true"))?)?;
        assert!(code == 1 && report.starts_with(verdict), "{report}");
    }
    Ok(())
}

/// Judges files in a folder of their own, from that folder.
fn judged(files: &[(&str, &str)]) -> Result<(i32, String), Failed> {
    let folder = temporary_folder()?;
    let mut judge = command("judge nim")?;
    for (name, text) in files {
        write(&folder.path().join(name), text)?;
        judge.arg(name);
    }
    judge.current_dir(&folder);
    Ok(outcome(judge)?)
}

const BROKEN: (&str, &str) = ("bob.rs", "fn main() {\n    one;\n    two;\n}\n");

fn a_class() -> Tested {
    let silent = "fn main() { proconio::input! { _n: u32 } assert!(cfg!(ONLINE_JUDGE)); }";
    let (code, lines) = judged(&[("a.rs", silent), BROKEN])?;
    assert!(code == 1 && lines.starts_with("a.rs    wrong answer on "), "{lines}");
    assert!(lines.ends_with("\nbob.rs  compile error\n") && lines.lines().count() == 2, "{lines}");
    Ok(())
}

fn only_the_first_compile_error() -> Tested {
    let (code, report) = judged(&[BROKEN])?;
    assert!(code == 1 && report.starts_with("compile error\nerror[E0425]"), "{report}");
    assert!(report.contains("bob.rs:2:5") && !report.contains("`two`"), "{report}");
    Ok(())
}

fn mistakes_in_the_call() -> Tested {
    for (words, expected) in [
        ("judge", "<PROBLEM>"),
        ("judge mim", "no problem \"mim\"; the problems are: "),
        ("judge nim no_such.cpp", "cannot read \"no_such.cpp\""),
        ("judge nim /", "is a folder"),
        ("judge nim /dev/null", "cannot run \"/dev/null\": Permission denied"),
        ("judge nim -- no-such-command", "cannot run \"no-such-command\""),
        ("judge nim a.py -- true", "cannot be used with"),
        ("judge nim --time-limit -1", "expected a positive number of seconds"),
        ("export nim", "<FOLDER>"),
    ] {
        let (code, message) = outcome(command(words)?)?;
        assert!(code == 2 && message.starts_with("error: "), "{words}: {message}");
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_has(&message, expected);
    }
    Ok(())
}

const C: &str = r#"#include <stdio.h>
int main(void) {
    int n, heap, x = 0;
    for (scanf("%d", &n); n--; x ^= heap) scanf("%d", &heap);
    printf("%d\n", x ? ONLINE_JUDGE : 2);
}"#;

const JAVA: &str = "// public class Old\npublic final class Solution {
    public static void main(String[] words) { System.out.println(System.getProperty(\"ONLINE_JUDGE\")); }
}";

/// Only Rust is sure to be there, so a language whose compiler is missing must say just that.
fn languages() -> Tested {
    for (file, verdict) in [
        (("a.c", C), "passed "),
        (("a.cpp", C), "passed "),
        (("a.cpp", "int main() { one; }"), "compile error\n"),
        (("a.py", "print('one')"), "| one\n"),
        (("a.py", "print("), "compile error\n"),
        (("a.java", JAVA), "| true\n"),
    ] {
        match judged(&[file])? {
            (2, message) => assert_has(&message, "error: cannot run the compiler "),
            (_, report) => assert_has(&report, verdict),
        }
    }
    Ok(())
}

fn export() -> Tested {
    let folder = temporary_folder()?;
    let mut export = command("export nim set")?;
    export.current_dir(&folder);
    assert_has(&outcome(export)?.1, "exported 100 cases of nim");
    assert_eq!(files_in(&folder.path().join("set")).len(), 200);
    assert_eq!(outcome(command("export nim /dev/null")?)?.0, 2);
    Ok(())
}
