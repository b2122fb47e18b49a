//! An input that fails is shrunk, and its game is told.

use std::fs;
use std::rc::Rc;

use referee::catalog::{Problem, Report, Single, Source, Whole};
use referee::judge::{judge, Case, Limits, Origin, Program};
use selftest::{assert_has, stress, wrong_if, Project, Tested};

fn from_a_sample() -> Origin {
    Origin::Sample { input_file: None, answer_path: "mine.out".into() }
}

/// As `cargo judge` gives it.
fn report_on(problem: &str, program: &Program, single: Single) -> String {
    let (problem, whole) = (Problem::named(problem), Whole::One(single.into()));
    let failure = judge(program, &whole).unwrap().expect("it passed");
    Report::new(&problem, problem.confirm(failure, &whole).unwrap()).shrunk().text()
}

fn sample(case: Case) -> Single {
    let case = Case { name: "mine".into(), origin: from_a_sample(), ..case };
    Single::new(case, Source::Text)
}

fn report_on_16(program: &Program, origin: Origin) -> String {
    let mut single = sample(Case::new("16\n", 32));
    if origin != from_a_sample() {
        (single.case.origin, single.source) = (origin, Source::Value(Rc::new(Box::new(16_u64))));
    }
    report_on("selftest_double", program, single)
}

/// The input and the answer that the report's last command would save.
fn saved_sample(report: &str) -> [String; 2] {
    let (_, command) = report.split_once("save as a sample: ").unwrap();
    let words = shlex::split(command).unwrap();
    let [_cp, input, to_input, _and, _, answer, to_answer] = &words[..] else {
        panic!("{command}");
    };
    assert!(to_input.contains("samples/") && to_input.ends_with("/stress_mine.in"), "{command}");
    assert_eq!(to_input.strip_suffix(".in"), to_answer.strip_suffix(".out"));
    [input, answer].map(|file| fs::read_to_string(file).unwrap())
}

#[test]
fn every_stage_shrinks() -> Tested {
    for origin in [from_a_sample(), Origin::Stress, Origin::Sizes] {
        let report = report_on_16(&Program::shell(wrong_if("$n -ge 7")), origin);
        assert!(report.starts_with("wrong answer\nshrunk from mine\ninput:\n"), "{report}");
        assert_eq!(saved_sample(&report), ["7\n", "14\n"]);
    }
    Ok(())
}

#[test]
fn shrinking_keeps_the_verdict() -> Tested {
    let crashes_below_7 = Program::shell("read n; echo 0; [ $n -ge 7 ]");
    let report = report_on_16(&crashes_below_7, Origin::Stress);
    assert!(report.starts_with("wrong answer\n"), "{report}");
    assert_eq!(saved_sample(&report), ["7\n", "14\n"]);
    Ok(())
}

#[test]
fn only_stress_shrinks_a_broken_limit() -> Tested {
    for limits in [Limits::new(Some(1e-9), None), Limits::new(None, Some(1e-9))] {
        let program = Program::shell("true").within(limits);
        for (origin, input) in [(from_a_sample(), 16), (Origin::Stress, 1), (Origin::Sizes, 16)] {
            assert_has(&report_on_16(&program, origin), &format!("input:\n      1 | {input}\n"));
        }
    }
    Ok(())
}

/// The rules know nothing of it, so its answer stands.
#[test]
fn a_sample_beyond_the_bounds() -> Tested {
    let case = Case::new("1001\n", 7);
    let report = report_on("selftest_double", &Program::shell("echo 2002"), sample(case));
    assert!(report.starts_with("wrong answer\n") && report.contains("case: mine"), "{report}");
    Ok(())
}

#[test]
fn a_failing_sample() -> Tested {
    let case = Case::new(" 3  100000 70000\n5", 1);
    let report = report_on("selftest_nim", &Program::shell("echo 2"), sample(case));
    assert_has(&report, "best play:\n  1. First takes 1 from heap 1\n");
    assert_eq!(saved_sample(&report), ["1\n1\n", "1\n"]);
    Ok(())
}

fn unshrunk_report(script: &str, heaps: &[u64]) -> String {
    let mut nim = Problem::named("selftest_nim");
    nim.offer.simpler = None;
    let generated = nim.generated("mine".into(), Box::new(heaps.to_vec()), Origin::Stress).unwrap();
    stress(&nim, &Program::shell(script), vec![generated]).unwrap_err()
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

#[test]
fn cargo_test_shrinks_only_a_sample_that_is_too_long_to_show() -> Tested {
    let project = Project::bare("selftest_nim")?;
    project.add_sample("selftest_nim", "short", "1\r\n10\r\n", "1")?;
    project.add_sample("selftest_nim", "long", &format!("101\n{}1\n", "1 ".repeat(100)), "1")?;
    let settings = [("SOLUTION", "echo 2")];
    let (_, short) = project.test(&["selftest_nim::samples::short"], &settings)?;
    assert_has(&short, "wrong answer\ninput:\n      1 | 1\n      2 | 10\nexpected:");
    assert!(!short.contains("shrunk") && !short.contains("save as"), "{short}");
    let (_, long) = project.test(&["selftest_nim::samples::long"], &settings)?;
    assert_has(&long, "wrong answer\nshrunk from long\ninput:\n      1 | 1\n      2 | 1\n");
    Ok(())
}

/// The sample 10 gets a wrong answer, and so does every small input. The sizes crash.
#[test]
fn a_verdict_that_a_sample_shows_gets_one_line() -> Tested {
    let project = Project::new("selftest_double")?;
    let script = format!("{}; [ $n -lt 100 ]", wrong_if("$n -ge 2"));
    let (_, output) = project.test(&["selftest_double::"], &[("SOLUTION", &script)])?;
    assert_has(&output, "----\nwrong answer on small_1; see selftest_double::samples::10 first\n");
    assert_has(&output, "sizes ----\nruntime error (exit status: 1)\nshrunk from ");
    assert_has(&output, " < samples/selftest_double/10.in\n");
    let (_, alone) = project.test(&["selftest_double::stress"], &[("SOLUTION", &script)])?;
    assert_has(&alone, "----\nwrong answer\nshrunk from small_1\n");
    Ok(())
}

#[test]
fn the_first_failing_sample_tells_the_game() -> Tested {
    let project = Project::bare("selftest_nim")?;
    for heap in 1..=2 {
        project.add_sample("selftest_nim", &heap.to_string(), &format!("1\n{heap}\n"), "1")?;
    }
    for (filter, heap) in [("selftest_nim::", 1), ("selftest_nim::samples::2", 2)] {
        let (_, output) = project.test(&[filter], &[("SOLUTION", "echo 2")])?;
        assert_eq!(output.matches("best play:").count(), 1, "{output}");
        assert_has(&output, &format!("best play:\n  1. First takes {heap} from heap 1\n"));
    }
    Ok(())
}
