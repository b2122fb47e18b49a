//! Inputs are valid and answered truly, and one that fails is shrunk and played.

#[path = "fixtures/line_of_play.rs"]
mod line_of_play;

use std::fs;

use libtest_mimic::Trial;

use super::assert_has;
use crate::catalog::{Draft, Origin, Problem, Question};
use crate::judge::{Case, Program};
use crate::kit::{landmarks, parts::Depth::Quick, registry::offers};
use crate::suites::stress::{best_play_reaches_the_answer, stress};
use crate::suites::trial::{examine, group, Tested, Tests};

const TESTS: Tests =
    &[("landmarks", landmarks_of_a_range), ("a_file_with_no_game", a_file_with_no_game)];

const TESTS_ON_NIM: Tests = &[
    ("validator", validator),
    ("stress_shrinks", stress_shrinks),
    ("best_play_is_told", best_play_is_told),
    ("a_failing_sample", a_failing_sample),
    ("the_sweep_shrinks", the_sweep_shrinks),
];

pub fn trials() -> Vec<Trial> {
    group("selftest", TESTS, TESTS_ON_NIM)
}

fn landmarks_of_a_range() -> Tested {
    assert_eq!(landmarks(5..=20), [5, 6, 7, 8, 9, 15, 16, 17, 19, 20]);
    Ok(())
}

fn validator() -> Tested {
    let nim = Problem::named("nim");
    nim.validate(b"2\n0 100000\n")?;
    let layouts =
        ["2 1 1\n", "2\n1\n1\n", "2\n1  1\n", "2\n1 1 \n", "2\n1 1", "2\n1 1\n\n", "2\r\n1 1\r\n"];
    let values = ["0\n\n", "1\n100001\n", "2\n1\n", "1\n1 1\n", "1\n01\n", "1\n+1\n"];
    for input in layouts.iter().chain(&values) {
        assert!(nim.validate(input.as_bytes()).is_err(), "{input:?}");
    }
    Ok(())
}

fn report_of(tested: Tested) -> String {
    tested.unwrap_err().message().unwrap().to_owned()
}

/// `nim`, but wrong where a heap has this many digits.
fn wrong_from_digits(digits: usize) -> Program {
    let (pattern, nim) = ("[0-9]".repeat(digits), Program::built("nim"));
    Program::shell(format!(
        r#"read n; read h; case "$h" in *{pattern}*) echo 0;; *) echo $n $h | {nim};; esac"#
    ))
}

/// The input and the answer that the report's last command would save.
fn saved_sample(report: &str) -> [String; 2] {
    let (_, command) = report.split_once("save as a sample: ").unwrap();
    let words = shlex::split(command).unwrap();
    let [_cp, input, to_input, _and, _, answer, to_answer] = &words[..] else {
        panic!("{command}");
    };
    assert_has(to_input, "/samples/nim/stress_");
    assert_eq!(to_input.strip_suffix(".in"), to_answer.strip_suffix(".out"));
    [input, answer].map(|file| fs::read_to_string(file).unwrap())
}

fn stress_shrinks() -> Tested {
    let nim = Problem::named("nim");
    let report = report_of(stress(&nim, &wrong_from_digits(2), nim.random(Quick)));
    assert_has(&report, "shrunk from seed_");
    assert_eq!(saved_sample(&report), ["1\n10\n", "1\n"]);
    Ok(())
}

fn the_sweep_shrinks() -> Tested {
    let mut nim = Problem::named("nim");
    nim.offer.game = None; // Its search would use up the whole budget.
    let heaps: Vec<u64> = vec![7, 10_400, 9_999];
    let question = Question {
        case: Case::new("3\n7 10400 9999\n", 1),
        origin: Origin::Sizes(Box::new(heaps)),
    };
    let report = report_of(examine(&nim, &wrong_from_digits(5), question));
    assert_eq!(saved_sample(&report), ["1\n10000\n", "1\n"]);
    Ok(())
}

fn report_on_a_sample(script: &str, input: &str, answer: &str) -> String {
    let case = Case { name: "mine".into(), ..Case::new(input, answer) };
    let question = Question { case, origin: Origin::Sample { answer_path: "mine.out".into() } };
    report_of(examine(&Problem::named("nim"), &Program::shell(script), question))
}

fn a_failing_sample() -> Tested {
    let report = report_on_a_sample("echo 2", " 3  100000 70000\n5", "1");
    assert_has(&report, "best play:\n  1. First takes 1 from heap 1\n");
    assert_has(&report, "shrunk from mine");
    assert_eq!(saved_sample(&report), ["1\n1\n", "1\n"]);

    let contradicted = "the rules contradict the sample: mine.out has \"2\", but they give \"1\"";
    assert_eq!(report_on_a_sample("echo 1", "2\n3 5\n", "2"), contradicted);
    let beyond_the_bounds = report_on_a_sample("echo 1", "1\n100001\n", "2");
    assert!(
        beyond_the_bounds.starts_with("wrong answer") && !beyond_the_bounds.contains("best play")
    );
    Ok(())
}

fn unshrunk_report(script: &str, heaps: &[u64]) -> String {
    let mut nim = Problem::named("nim");
    nim.offer.simpler = None;
    let draft = Draft { name: "mine".into(), input: Box::new(heaps.to_vec()) };
    report_of(stress(&nim, &Program::shell(script), vec![draft]))
}

fn best_play_is_told() -> Tested {
    let whole = "best play:\n  1. First takes 2 from heap 2\n  2. Second takes 1 from heap 1\n  \
        3. First takes 1 from heap 2\n  Second has no move and loses\n";
    assert_has(&unshrunk_report("echo 2", &[1, 3]), whole);
    let middle = "  8. Second takes 1 from heap 2\n  ...\n  13. First takes 1 from heap 1\n";
    assert_has(&unshrunk_report("echo 1", &[10, 10]), middle);
    assert!(!unshrunk_report("false", &[1, 3]).contains("best play"));
    let noisy = unshrunk_report("seq 99; seq 99 >&2", &[10, 10]);
    assert!(noisy.contains("best play") && noisy.lines().count() < 40, "{noisy}");
    Ok(())
}

/// It offers `best_play`, and a validator that only checks.
fn a_file_with_no_game() -> Tested {
    let problem = Problem { name: "x".into(), offer: offers("fixtures", "line_of_play").remove(0) };
    best_play_reaches_the_answer(&problem)?;
    assert_eq!(problem.sizes()?.len(), 2);
    assert!(problem.validate(b"100\n").is_err());
    assert_has(&problem.parse("3").unwrap_err(), "no `validator` that returns the input");
    let report = report_of(stress(&problem, &Program::shell("echo 1"), problem.small(Quick)));
    assert_has(&report, "  1. First takes 1\n  2. Second takes 2\n  First has no move and loses\n");
    Ok(())
}
