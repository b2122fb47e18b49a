//! Generated inputs are valid and answered truly, and a fault of the problem's file is named.

use std::rc::Rc;

use referee::catalog::samples::samples_of;
use referee::catalog::{Problem, Stage};
use referee::judge::Program;
use referee::kit::parts::Depth::{Deep, Quick};
use referee::kit::parts::Large;
use referee::kit::{landmarks, strings};
use referee::suites::problem_file::{
    best_play_reaches_the_answer, generators_reach_every_answer, validator_returns_what_it_read,
};
use referee::suites::sizes::sizes;
use referee::suites::stages::run_stage;
use referee::suites::why::reasons_hold;
use selftest::{assert_has, case_names, solution_of, stress, Project, Tested, RIGHT};

#[test]
fn landmarks_of_a_range() -> Tested {
    assert_eq!(landmarks(5..=20), [5, 6, 7, 8, 9, 15, 16, 17, 19, 20]);
    Ok(())
}

#[test]
fn validator() -> Tested {
    let nim = Problem::named("selftest_nim");
    nim.validate(b"2\n0 100000\n")?;
    let layouts =
        ["2 1 1\n", "2\n1\n1\n", "2\n1  1\n", "2\n1 1 \n", "2\n1 1", "2\n1 1\n\n", "2\r\n1 1\r\n"];
    let values = ["0\n\n", "1\n100001\n", "2\n1\n", "1\n1 1\n", "1\n01\n", "1\n+1\n"];
    for input in layouts.iter().chain(&values) {
        assert!(nim.validate(input.as_bytes()).is_err(), "{input:?}");
    }
    Ok(())
}

#[test]
fn a_twin_input_is_run_once() -> Tested {
    let mut problem = Problem::named("selftest_double");
    let twins_apart = [300_u64, 400, 5, 300];
    problem.offer.largest = None;
    problem.offer.sweep =
        Some(Rc::new(move |_| twins_apart.map(|number| ("n", Box::new(number) as _)).into()));
    assert_eq!(case_names(&problem, Stage::Sizes)?, ["n_3", "n_1", "n_2"]);
    problem.offer.small =
        Some(Rc::new(move |_| twins_apart.map(|number| Box::new(number) as _).into()));
    assert_eq!(case_names(&problem, Stage::Small)?, ["small_1", "small_2", "small_3"]);
    Ok(())
}

/// The sweep gives 500 too, with no answer.
#[test]
fn a_twin_input_brings_its_answer() -> Tested {
    let mut problem = Problem::named("selftest_double");
    let known = || Large { name: "x", input: Box::new(500_u64) as _, answer: Some("7".into()) };
    problem.offer.largest = Some(Rc::new(move |_, _| vec![known()]));
    assert_has(&fault_in(&problem, Stage::Sizes), "`second_method` gives 1000, not 7");
    Ok(())
}

/// With no line end, the shell's `read` fails.
#[test]
fn an_input_gets_its_last_line_end() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.input = Some(Rc::new(|input| input.downcast_ref::<u64>().unwrap().to_string()));
    let program = Program::shell("read n && echo $((2 * n))");
    run_stage(&solution_of(&problem, &program), Stage::Small, Quick)?;
    Ok(())
}

/// What a right program is told in this stage.
fn fault_in(problem: &Problem, stage: Stage) -> String {
    run_stage(&solution_of(problem, &Program::shell(RIGHT)), stage, Quick).unwrap_err()
}

#[test]
fn generated_inputs_are_validated() -> Tested {
    let mut problem = Problem::named("selftest_random");
    problem.offer.validator = Some(Rc::new(|_| Err("more".into())));
    for (stage, case) in
        [(Stage::Small, "small_1"), (Stage::Random, "seed_0"), (Stage::Sizes, "high_1")]
    {
        assert_has(
            &fault_in(&problem, stage),
            &format!("generates {case}, which its validator refuses: "),
        );
    }
    let mut problem = Problem::named("selftest_double");
    let too_high =
        || Large { name: "x", input: Box::new(1001_u64) as _, answer: Some("2002".into()) };
    problem.offer.largest = Some(Rc::new(move |_, _| vec![too_high()]));
    assert_has(&fault_in(&problem, Stage::Sizes), "generates x, which its validator refuses: ");
    Ok(())
}

/// Against the brute force, and against the answer that comes with a largest input.
#[test]
fn the_second_method_is_checked() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.second_method = Some(Rc::new(|_| "0".into()));
    assert_has(
        &fault_in(&problem, Stage::Small),
        "on small_1 the problem's `second_method` gives 0, not 6",
    );
    assert_has(
        &fault_in(&problem, Stage::Sizes),
        "on known the problem's `second_method` gives 0, not 1998",
    );
    Ok(())
}

#[test]
fn the_checker_judges_every_stage() -> Tested {
    let mut problem = Problem::named("selftest_random");
    problem.offer.checker = Some(Rc::new(|_, _, _| Err("never".into())));
    for stage in [Stage::Small, Stage::Random, Stage::Sizes] {
        assert_has(&fault_in(&problem, stage), "`checker` refuses the expected answer of ");
    }
    let project = Project::new("x")?;
    let sample = problem.read_sample(&samples_of(&project.path(""), "x")[0])?;
    assert_has(&sample.check(b"2").unwrap_err().to_string(), "of 9, \"2\": never");
    Ok(())
}

#[test]
fn every_outcome_is_reached() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.outcomes = Some(Rc::new(|| strings([6, 8, 2000])));
    assert_has(&generators_reach_every_answer(&problem).unwrap_err(), "2000");
    let report = sizes(&solution_of(&problem, &Program::shell(RIGHT))).unwrap_err();
    assert_eq!(report, r#"no large input gives ["6", "8"]"#);
    Ok(())
}

#[test]
fn a_validator_must_return_its_input() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.strict = true;
    validator_returns_what_it_read(&problem)?;
    problem.offer.validator = Some(Rc::new(|lines| lines.numbers([1..=9]).map(|_| None)));
    assert_has(&validator_returns_what_it_read(&problem).unwrap_err(), "validator");
    Ok(())
}

#[test]
fn a_game_whose_validator_only_checks() -> Tested {
    let mut problem = Problem::named("selftest_line");
    best_play_reaches_the_answer(&problem)?;
    assert_eq!(case_names(&problem, Stage::Sizes)?.len(), 2);
    assert!(problem.validate(b"100\n").is_err());
    assert_has(&problem.parse("3").unwrap_err(), "no `validator` that returns the input");
    let report = stress(&problem, &Program::shell("echo 1"), problem.small(Quick)?).unwrap_err();
    assert_has(&report, "  1. First takes 1\n  2. Second takes 2\n  First has no move and loses\n");

    problem.offer.brute_force = Some(Rc::new(|_| "2".into()));
    assert_has(&best_play_reaches_the_answer(&problem).unwrap_err(), "small_1 gives 2");
    Ok(())
}

/// A test is named for what it can check, and one that could check nothing is not there.
#[test]
fn no_test_is_listed_that_cannot_fail() -> Tested {
    for (problem, listed, not_listed) in [
        ("selftest_line", "::best_play_reaches_the_answer:", "games_end"),
        ("selftest_misere", "::games_end:", "best_play"),
        ("selftest_faulty", "::best_play_reaches_the_answer:", "games_end"),
        ("selftest_faulty", "::why:", "reasons_do_not_panic"),
        ("selftest_line", "::stress::small:", "validator_returns"),
        ("selftest_why", "::reasons_do_not_panic:", "::why"),
    ] {
        let (_, list) = Project::new(problem)?.test(&["--list"], &[])?;
        assert!(list.contains(listed) && !list.contains(not_listed), "{list}");
    }
    let nothing_to_compare = best_play_reaches_the_answer(&Problem::named("selftest_misere"));
    assert_has(&nothing_to_compare.unwrap_err(), "give no `answer`");
    let panic = reasons_hold(&Problem::named("selftest_why"), Deep).unwrap_err();
    assert_has(&panic, "in `why` on small_3: no reason");
    Ok(())
}

/// The program is right: it reads `most` and then `stones`, as the samples have them.
#[test]
fn input_and_validator_must_agree() -> Tested {
    let project = Project::bare("selftest_swapped")?;
    project.add_sample("selftest_swapped", "1", "1 1\n", "First\n")?;
    let disagreement = r#"disagree: "3 2\n" is read, and then written as "2 3\n""#;
    let (code, output) = project.test(&["selftest_swapped::validator_returns"], &[])?;
    assert!(code == 101 && output.contains(disagreement), "{output}");

    let right = "read k n; [ $((n % (k + 1))) = 0 ] && echo Second || echo First";
    let exported = project.run("export selftest_swapped folder")?;
    for (code, message) in [project.judge("selftest_swapped", right)?, exported] {
        assert!(code == 2 && message.contains(disagreement), "{message}");
    }

    // With no generator, a sample shows it.
    let project = Project::bare("selftest_subtraction")?;
    project.add_sample("selftest_subtraction", "1", "2 3\n", "Second\n")?;
    assert_has(&project.test(&["::validator_returns"], &[])?.1, "ok. 1 passed");
    Ok(())
}

/// The sample has its two numbers on two lines, and the right program reads them by lines.
#[test]
fn no_verdict_on_other_lines_than_the_samples_have() -> Tested {
    let project = Project::bare("selftest_pair")?;
    project.add_sample("selftest_pair", "1", "5\n6\n", "11\n")?;
    let by_lines = "read a; read b; echo $((a + b))";
    for (expected_code, (code, message)) in [
        (2, project.judge("selftest_pair", by_lines)?),
        (2, project.run("export selftest_pair folder")?),
        (101, project.test(&["selftest_pair::stress"], &[("SOLUTION", by_lines)])?),
    ] {
        assert_eq!(code, expected_code, "{message}");
        assert_has(&message, "no sample has the lines that tests/problems/selftest_pair.rs reads");
    }
    assert!(!project.path("folder").exists());
    // A sample still gives a verdict, but is not shrunk to inputs of our own.
    let (code, report) = project.judge("selftest_pair", "echo 0")?;
    assert!(code == 1 && report.contains("      1 | 5\n      2 | 6\n"), "{report}");

    // One sample on the right lines is enough, however it is spaced.
    project.add_sample("selftest_pair", "2", " 5 \t6 \r\n\r\n", "11\n")?;
    assert_eq!(project.judge("selftest_pair", "set -- $(cat); echo $(($1 + $2))")?.0, 0);
    let (_, line) = project.run("export selftest_pair folder")?;
    assert_has(&line, "; left out 2 samples that the validator refuses, such as 1");
    Ok(())
}

/// A right program still passes. A failure might come from the form of the input, for all we know.
#[test]
fn samples_that_are_all_beyond_the_bounds() -> Tested {
    let project = Project::bare("selftest_double")?;
    project.add_sample("selftest_double", "1", "5000\n", "10000\n")?;
    assert_eq!(project.judge("selftest_double", RIGHT)?.0, 0);
    let (code, message) = project.judge("selftest_double", "echo 10000")?;
    assert!(
        code == 2 && message.contains("takes none of the samples (in 1, line 1: "),
        "{message}"
    );
    assert_has(&message, r#"fails on small_1, which is "3\n" and is saved as "#);
    Ok(())
}

/// The rules agree with the sample that fails, but not with the other.
#[test]
fn no_shrinking_by_rules_that_contradict_a_sample() -> Tested {
    let project = Project::bare("selftest_double")?;
    project.add_sample("selftest_double", "1", "16\n", "32\n")?;
    project.add_sample("selftest_double", "2", "4\n", "12\n")?;
    let (code, report) = project.judge("selftest_double", "echo 0")?;
    assert!(code == 1 && !report.contains("shrunk"), "{report}");
    assert_has(&report, "\nnote: the rules contradict the sample: ");
    Ok(())
}

/// The statement asks for three times the number, which the program prints. It is the rules that
/// are wrong. The second problem has no validator, but generates the sample's input.
#[test]
fn no_verdict_by_rules_that_contradict_a_sample() -> Tested {
    let triples = "read n; echo $((3 * n))";
    for problem in ["selftest_double", "selftest_folder"] {
        let project = Project::bare(problem)?;
        project.add_sample(problem, "1", "0\n", "0\n")?;
        project.add_sample(problem, "2", "4\n", "12\n")?;
        let contradiction = r#"2.out has "12", but they give "8" for its input "4\n""#;
        let (code, message) = project.judge(problem, triples)?;
        assert!(code == 2 && message.contains(contradiction), "{message}");
        let (_, output) = project.test(&["::stress::small"], &[("SOLUTION", triples)])?;
        assert!(output.contains(contradiction) && !output.contains("wrong answer"), "{output}");
    }
    Ok(())
}
