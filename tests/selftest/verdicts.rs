//! What the judge forgives, what it does not, and how it says so.

use std::rc::Rc;

use itertools::Itertools;
use referee::judge::Verdict::{RuntimeError, WrongAnswer};
use referee::judge::{expect_pass, judge, Case, Output, Program};
use referee::kit::checkers::any_spacing;
use referee::kit::ensure;
use selftest::{assert_has, Tested};

fn report_on(script: &str, case: &Case) -> Result<String, String> {
    Ok(judge(&Program::shell(script), case)?.ok_or("it passed")?.to_string())
}

#[test]
fn verdicts() -> Tested {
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
    ] {
        let failure = judge(&Program::shell(script), &Case::new("", "a b\nc\n"))?;
        assert_eq!(failure.map(|failure| failure.verdict), verdict, "{script}");
    }
    Ok(())
}

#[test]
fn puzzling_verdicts_say_more() -> Tested {
    let hint = |difference, checker| {
        format!("wrong answer ({difference}; the checker `{checker}` would take it)")
    };
    let close = &hint("the numbers agree within 1e-6", "within_1e6");
    for (script, answer, headline) in [
        ("echo 1 2", "1\n2", hint("differs only in spacing", "any_spacing").as_str()),
        ("echo yes", "YES", &hint("differs only in letter case", "any_case")),
        ("echo a b", "A\nB", &hint("differs only in letter case and spacing", "any_case")),
        ("echo x 0.33333333", "x 0.333333", close),
        ("echo 2.0", "2", close),
        ("echo 999999999999999999", "1000000000000000000", "wrong answer"),
        ("echo 0.3334", "0.3333", "wrong answer"),
        ("echo 0.5 1", "0.50", "wrong answer"),
        ("echo 999999999", "1000000000", "wrong answer"),
        ("head -c 33554433 /dev/zero", "", "output limit (over 32 MB on stdout)"),
        ("echo 1; yes >&2", "", "output limit (over 32 MB on stderr)"),
    ] {
        let failure = judge(&Program::shell(script), &Case::new("", answer))?;
        assert_eq!(failure.unwrap().headline(), headline, "{script}");
    }
    Ok(())
}

#[test]
fn strict_means_exact_bytes() -> Tested {
    for output in [r"1\n", "1", r"1 \n", r"1\r\n", r"1\n\n"] {
        let program = Program::shell(format!("printf '{output}'")).printing_exact_bytes();
        let failure = judge(&program, &Case::new("", "1 \r\n\r\n"))?;
        assert_eq!(failure.is_none(), output == r"1\n", "{output}");
    }
    Ok(())
}

fn takes_only_one(input: &str, expected: &str, output: &str) -> Result<(), String> {
    if output == "1" {
        return Ok(());
    }
    Err(format!("saw {input:?} {expected:?} {output:?}"))
}

#[test]
fn checker() -> Tested {
    let case = Case { checker: Some(Rc::new(takes_only_one)), ..Case::new("in\n", "1\n") };
    expect_pass(&Program::shell("echo 1"), &case)?;
    assert_has(&report_on("echo 2", &case)?, r#"wrong answer (saw "in\n" "1" "2")"#);
    Ok(())
}

#[test]
fn a_checker_that_refuses_the_expected_answer() -> Tested {
    let case =
        Case { name: "mine".into(), checker: Some(Rc::new(takes_only_one)), ..Case::new("", 2) };
    expect_pass(&Program::shell("echo 1"), &case)?;
    for script in ["echo 2", "echo 3"] {
        let error = judge(&Program::shell(script), &case).err().ok_or("it got a verdict")?;
        assert_has(&error, r#"`checker` refuses the expected answer of mine, "2": saw "" "2" "2""#);
    }
    Ok(())
}

/// It may `unwrap` what it parses, but must at least get through the expected answer.
#[test]
fn a_checker_that_panics() -> Tested {
    let parses =
        |_: &str, _: &str, output: &str| ensure(output.parse::<u8>().unwrap() == 1, "no 1");
    let case = Case { name: "mine".into(), checker: Some(Rc::new(parses)), ..Case::new("", 1) };
    assert_has(&report_on("echo x", &case)?, "wrong answer (the checker panicked)");
    let case = Case { answer: Some("one".into()), ..case };
    let error = judge(&Program::shell("echo one"), &case).err().ok_or("it got a verdict")?;
    assert_has(&error, "in `checker` on the expected answer of mine: ");
    Ok(())
}

#[test]
fn a_checker_tells_bytes_apart_that_are_not_text() -> Tested {
    let case =
        Case { answer: Some(vec![0xc2]), checker: Some(Rc::new(any_spacing)), ..Case::default() };
    assert_eq!(case.check(b" \xc2")?, Output::Right);
    assert_ne!(case.check(b"\xcf")?, Output::Right);
    Ok(())
}

#[test]
fn megabytes_never_block() -> Tested {
    let text = "0123456789\n".repeat(300_000);
    expect_pass(
        &Program::shell("yes | head -c 3000000 >&2; cat"),
        &Case::new(text.clone(), &text),
    )?;
    expect_pass(&Program::shell("echo unread"), &Case::new(text, "unread"))?;
    let all_that_is_allowed = Program::shell("head -c 33554432 /dev/zero >&2");
    expect_pass(&all_that_is_allowed, &Case::new("", ""))?;
    Ok(())
}

#[test]
fn output_may_go_to_dev_stdout() -> Tested {
    let program = Program::shell("echo 1; echo 2 > /dev/stdout; echo 3");
    expect_pass(&program, &Case::new("", "1\n2\n3"))?;
    Ok(())
}

#[test]
fn report() -> Tested {
    let lines = (1..=1000).join("\n");
    let script = "seq 99 >&2; sed 's/^500$/500 x/'";
    let report = report_on(script, &Case::new(lines.clone(), lines))?;
    assert_has(&report, "wrong answer\ninput: (1000 lines, shortened)\n      1 | 1\n");
    assert_has(&report, "    500 | 500\n        |    ^ first difference\n");
    assert_has(&report, "    500 | 500·x\n        |    ^ first difference\n");
    assert_has(&report, "stderr: (99 lines, shortened)\n      1 | 1\n");
    assert!(report.lines().count() < 40, "{report}");
    let (_, repeat) = report.split_once("repeat: ").unwrap();
    assert_has(&Program::shell(repeat).run(b"")?.stdout_text(), "\n499\n500 x\n501\n");

    let long = "x".repeat(5000);
    let report = report_on("cat", &Case::new(format!("{long}\t{long}"), &long))?;
    assert!(report.contains(r"xx\txx") && report.len() < 2000, "{report}");
    Ok(())
}

#[test]
fn report_shows_both_ends() -> Tested {
    let input = format!("start{}end\n{}last\n", " 1".repeat(500), "2\n".repeat(500));
    let report = report_on("true", &Case::new(input, 1))?;
    for part in ["      1 | start 1 1", " …", "1 1end\n", "    502 | last\n"] {
        assert_has(&report, part);
    }
    assert!(report.len() < 1000, "{report}");
    Ok(())
}

#[test]
fn lone_words_get_no_pointer() -> Tested {
    let report = report_on("echo First", &Case::new("", "Second"))?;
    assert_has(&report, "expected:\n      1 | Second\nactual:\n      1 | First\nrepeat: ");
    Ok(())
}
