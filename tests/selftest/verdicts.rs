//! What the judge forgives, what it does not, and how it says so.

use std::rc::Rc;

use itertools::Itertools;

use crate::judge::{judge, Case, Program, Verdict::*};

pub const TESTS: super::Tests = &[
    ("verdicts", verdicts),
    ("strict_means_exact_bytes", strict_means_exact_bytes),
    ("checker", checker),
    ("megabytes_never_block", megabytes_never_block),
    ("report", report),
    ("report_shows_both_ends", report_shows_both_ends),
];

fn verdicts() {
    for (script, verdict) in [
        (r"printf 'a b\nc\n'", None),
        (r"printf 'a b\r\nc\r\n'", None),
        (r"printf 'a b\nc'; echo note >&2", None),
        (r"printf 'a b\nd\n'", Some(WrongAnswer)),
        (r"printf 'a b \nc\t \r\n'", None),
        (r"printf 'a  b\nc\n'", Some(WrongAnswer)),
        (r"printf ' a b\nc\n'", Some(WrongAnswer)),
        (r"printf 'a b\n\nc\n'", Some(WrongAnswer)),
        (r"printf '\na b\nc\n'", Some(WrongAnswer)),
        (r"printf 'a b c\n'", Some(WrongAnswer)),
        (r"printf 'a b\nc\n\n \n'", None),
        (r"printf 'a b\nc\r'", Some(WrongAnswer)),
        (r"true", Some(WrongAnswer)),
        (r"printf 'a b\nc\n'; exit 3", Some(RuntimeError)),
        (r"printf 'a b\nc\n'; kill -9 $$", Some(RuntimeError)),
        (r"yes", Some(OutputLimit)),
        (r"yes >&2", Some(OutputLimit)),
    ] {
        let failure = judge(&Program::shell(script), &Case::new("", "a b\nc\n")).err();
        assert_eq!(failure.map(|failure| failure.verdict), verdict, "{script}");
    }
}

fn strict_means_exact_bytes() {
    for (output, passes) in
        [(r"1\n", true), ("1", false), (r"1 \n", false), (r"1\r\n", false), (r"1\n\n", false)]
    {
        let program = Program::shell(format!("printf '{output}'")).strict(true);
        assert_eq!(judge(&program, &Case::new("", "1 \r\n\r\n")).is_ok(), passes, "{output}");
    }
}

fn checker() {
    let checker = |input: &str, expected: &str, output: &str| match output.parse().unwrap() {
        1 => Ok(()),
        _ => Err(format!("saw {input:?} {expected:?} {output:?}")),
    };
    let case = Case { checker: Some(Rc::new(checker)), ..Case::new("in\n", "2\n") };
    judge(&Program::shell("echo 1"), &case).unwrap();
    let report = judge(&Program::shell("echo 2"), &case).err().unwrap().to_string();
    assert!(report.starts_with(r#"wrong answer (saw "in\n" "2" "2")"#), "{report}");
}

fn megabytes_never_block() {
    let text = "0123456789\n".repeat(300_000);
    judge(&Program::shell("yes | head -c 3000000 >&2; cat"), &Case::new(text.clone(), &text))
        .unwrap();
    judge(&Program::shell("echo unread"), &Case::new(text, "unread")).unwrap();
}

fn report() {
    let lines = (1..=1000).join("\n");
    let program = Program::shell("echo 'a note' >&2; sed 's/^500$/500 x/'");
    let report = judge(&program, &Case::new(lines.clone(), lines)).err().unwrap().to_string();
    for part in [
        "wrong answer\ninput: (1000 lines, shortened)\n      1 | 1\n",
        "    500 | 500\n        |    ^ first difference\n",
        "    500 | 500·x\n        |    ^ first difference\n",
        "stderr:\n      1 | a note\n",
    ] {
        assert!(report.contains(part) && report.len() < 2000, "{report}");
    }
    let repeated =
        Program::shell(report.split_once("repeat: ").unwrap().1).command().output().unwrap();
    assert!(String::from_utf8(repeated.stdout).unwrap().contains("\n499\n500 x\n501\n"));

    let long = "x".repeat(5000);
    let report = judge(&Program::shell("cat"), &Case::new(format!("{long}\t{long}"), &long))
        .err()
        .unwrap()
        .to_string();
    assert!(report.contains(r"xx\txx") && report.len() < 2000, "{report}");
}

fn report_shows_both_ends() {
    let line = format!("start{}end", " 1".repeat(500));
    let input = format!("{line}\n{}last\n", "2\n".repeat(500));
    let report = judge(&Program::shell("true"), &Case::new(input, 1)).err().unwrap().to_string();
    for part in ["      1 | start 1 1", " …", "1 1end\n", "    502 | last\n"] {
        assert!(report.contains(part) && report.len() < 1000, "{report}");
    }
}
