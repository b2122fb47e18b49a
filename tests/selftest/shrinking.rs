//! An input that fails is shrunk, and its game is told.

use std::fs;
use std::rc::Rc;

use referee::catalog::{Draft, Origin, Problem, Question};
use referee::judge::{Case, Limits, Program};
use referee::suites::trial::examine;
use selftest::{assert_has, stress, wrong_if, Tested};

fn from_a_sample() -> Origin {
    Origin::Sample { answer_path: "mine.out".into() }
}

fn from_stress() -> Origin {
    Origin::Stress(Rc::new(Box::new(16_u64)))
}

fn from_the_sizes() -> Origin {
    Origin::Sizes(Rc::new(Box::new(16_u64)))
}

fn report_on(problem: &str, program: &Program, case: Case, origin: Origin) -> String {
    let question = Question { case: Case { name: "mine".into(), ..case }, origin };
    examine(&Problem::named(problem), program, question).unwrap_err()
}

fn report_on_16(program: &Program, origin: Origin) -> String {
    report_on("selftest_double", program, Case::new("16\n", 32), origin)
}

/// The input and the answer that the report's last command would save.
fn saved_sample(report: &str) -> [String; 2] {
    let (_, command) = report.split_once("save as a sample: ").unwrap();
    let words = shlex::split(command).unwrap();
    let [_cp, input, to_input, _and, _, answer, to_answer] = &words[..] else {
        panic!("{command}");
    };
    assert!(to_input.contains("/samples/") && to_input.ends_with("/stress_mine.in"), "{command}");
    assert_eq!(to_input.strip_suffix(".in"), to_answer.strip_suffix(".out"));
    [input, answer].map(|file| fs::read_to_string(file).unwrap())
}

#[test]
fn every_stage_shrinks() -> Tested {
    for origin in [from_a_sample(), from_stress(), from_the_sizes()] {
        let report = report_on_16(&Program::shell(wrong_if("$n -ge 7")), origin);
        assert_has(&report, "shrunk from mine");
        assert_eq!(saved_sample(&report), ["7\n", "14\n"]);
    }
    Ok(())
}

#[test]
fn shrinking_keeps_the_verdict() -> Tested {
    let crashes_below_7 = Program::shell("read n; echo 0; [ $n -ge 7 ]");
    let report = report_on_16(&crashes_below_7, from_stress());
    assert!(report.starts_with("wrong answer\n"), "{report}");
    assert_eq!(saved_sample(&report), ["7\n", "14\n"]);
    Ok(())
}

#[test]
fn only_stress_shrinks_a_broken_limit() -> Tested {
    for limits in [Limits::new(Some(1e-9), None), Limits::new(None, Some(1e-9))] {
        let program = Program::shell("true").within(limits);
        for (origin, input) in [(from_a_sample(), 16), (from_stress(), 1), (from_the_sizes(), 16)] {
            assert_eq!(saved_sample(&report_on_16(&program, origin))[0], format!("{input}\n"));
        }
    }
    Ok(())
}

/// The rules know nothing of it, so its answer stands.
#[test]
fn a_sample_beyond_the_bounds() -> Tested {
    let case = Case::new("1001\n", 7);
    let report = report_on("selftest_double", &Program::shell("echo 2002"), case, from_a_sample());
    assert!(report.starts_with("wrong answer\n") && report.contains("case: mine"), "{report}");
    Ok(())
}

#[test]
fn a_failing_sample() -> Tested {
    let case = Case::new(" 3  100000 70000\n5", 1);
    let report = report_on("selftest_nim", &Program::shell("echo 2"), case, from_a_sample());
    assert_has(&report, "best play:\n  1. First takes 1 from heap 1\n");
    assert_eq!(saved_sample(&report), ["1\n1\n", "1\n"]);
    Ok(())
}

fn unshrunk_report(script: &str, heaps: &[u64]) -> String {
    let mut nim = Problem::named("selftest_nim");
    nim.offer.simpler = None;
    let draft = Draft { name: "mine".into(), input: Box::new(heaps.to_vec()) };
    stress(&nim, &Program::shell(script), vec![draft]).unwrap_err()
}

#[test]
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
