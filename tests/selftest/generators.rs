//! Generated inputs are valid and answered truly, and one that fails is shrunk.

use std::fs;

use itertools::Itertools;

use crate::catalog::cases::Problem;
use crate::judge::Program;
use crate::kit::landmarks;
use crate::problems::Depth::Quick;
use crate::suites::{sizes::sizes, stress::stress, Tested};

pub const TESTS: super::Tests = &[
    ("validator", validator),
    ("landmarks", || assert_eq!(landmarks(5..=20), [5, 6, 7, 8, 9, 15, 16, 17, 19, 20])),
    ("stress_shrinks", stress_shrinks),
    ("best_play_is_told", best_play_is_told),
    ("the_sweep_shrinks", the_sweep_shrinks),
];

fn validator() {
    let nim = Problem::named("nim");
    assert_eq!(nim.validate(b"2\n0 100000\n"), Ok(()));
    let layouts =
        ["2 1 1\n", "2\n1\n1\n", "2\n1  1\n", "2\n1 1 \n", "2\n1 1", "2\n1 1\n\n", "2\r\n1 1\r\n"];
    let values = ["0\n\n", "1\n100001\n", "2\n1\n", "1\n1 1\n", "1\n01\n", "1\n+1\n"];
    for input in layouts.iter().chain(&values) {
        assert!(nim.validate(input.as_bytes()).is_err(), "{input:?}");
    }
}

/// `nim`, but wrong where a heap has this many digits.
fn wrong_from_digits(digits: usize) -> Program {
    let (pattern, nim) = ("[0-9]".repeat(digits), Program::built("nim"));
    Program::shell(format!(
        r#"read n; read h; case "$h" in *{pattern}*) echo 0;; *) echo $n $h | {nim};; esac"#
    ))
}

/// The input and the answer that the report's last command saves.
fn saved_sample(tested: Tested, origin: &str) -> Vec<String> {
    let failed = tested.unwrap_err();
    let report = failed.message().unwrap();
    assert!(report.contains(&format!("shrunk from {origin}")), "{report}");
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("samples/nim");
    fs::create_dir_all(&folder).unwrap();
    let save = Program::shell(report.split_once("save as a sample: ").unwrap().1);
    save.command().current_dir(&root).status().unwrap();
    let saved = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    saved.map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn stress_shrinks() {
    let nim = Problem::named("nim");
    let tested = stress(&nim, &wrong_from_digits(2), nim.random(Quick).collect());
    assert_eq!(saved_sample(tested, "seed_"), ["1\n10\n", "1\n"]);
}

fn best_play_is_told() {
    let mut nim = Problem::named("nim");
    nim.offer.simpler = None;
    let report = |script, heaps: &[u64]| {
        let inputs = vec![("mine".to_owned(), Box::new(heaps.to_vec()) as _)];
        stress(&nim, &Program::shell(script), inputs).unwrap_err().message().unwrap().to_owned()
    };
    let whole = "best play:\n  1. First takes 2 from heap 2\n  2. Second takes 1 from heap 1\n  \
        3. First takes 1 from heap 2\n  Second has no move and loses\n";
    assert!(report("echo 2", &[1, 3]).contains(whole));
    let middle = "  8. Second takes 1 from heap 2\n  ...\n  13. First takes 1 from heap 1\n";
    assert!(report("echo 1", &[10, 10]).contains(middle));
    assert!(!report("false", &[1, 3]).contains("best play"));
}

fn the_sweep_shrinks() {
    let tested = sizes(&Problem::named("nim"), &wrong_from_digits(5));
    assert_eq!(saved_sample(tested, ""), ["1\n10000\n", "1\n"]);
}
