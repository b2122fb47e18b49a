//! Generated inputs are valid and answered truly, and a fault of the problem's file is named.

use std::rc::Rc;

use libtest_mimic::Trial;

use super::project::{Project, RIGHT};
use super::{assert_has, report_of, stress};
use crate::catalog::{samples::samples_of, Problem, Stage};
use crate::judge::Program;
use crate::kit::parts::{Depth::Quick, Large};
use crate::kit::{landmarks, strings};
use crate::suites::problem_file::{
    best_play_reaches_the_answer, generators_reach_every_answer, validator_returns_what_it_read,
};
use crate::suites::trial::{group, Tested, Tests};
use crate::suites::{sizes::sizes, stages::run_stage};

const TESTS: Tests = &[
    ("landmarks", landmarks_of_a_range),
    ("generated_inputs_are_validated", generated_inputs_are_validated),
    ("a_twin_input_is_run_once", a_twin_input_is_run_once),
    ("the_second_method_is_checked", the_second_method_is_checked),
    ("the_checker_judges_every_stage", the_checker_judges_every_stage),
    ("every_outcome_is_reached", every_outcome_is_reached),
    ("a_validator_must_return_its_input", a_validator_must_return_its_input),
    ("a_file_with_no_game", a_file_with_no_game),
];

const TESTS_ON_NIM: Tests = &[("validator", validator)];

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

fn a_twin_input_is_run_once() -> Tested {
    let mut problem = Problem::named("selftest_double");
    let twins_apart = [300_u64, 400, 5, 300];
    problem.offer.largest = None;
    problem.offer.sweep =
        Some(Rc::new(move |_| twins_apart.map(|number| ("n", Box::new(number) as _)).into()));
    let names = Vec::from_iter(problem.sizes()?.into_iter().map(|question| question.case.name));
    assert_eq!(names, ["n_3", "n_1", "n_2"]);
    Ok(())
}

/// What a right program is told in this stage.
fn fault_in(problem: &Problem, stage: Stage) -> String {
    report_of(run_stage(problem, &Program::shell(RIGHT), stage, Quick))
}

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

fn the_checker_judges_every_stage() -> Tested {
    let mut problem = Problem::named("selftest_random");
    problem.offer.checker = Some(Rc::new(|_, _, _| Err("never".into())));
    for stage in [Stage::Small, Stage::Random, Stage::Sizes] {
        assert_has(&fault_in(&problem, stage), "wrong answer (never)");
    }
    let project = Project::new("x")?;
    let sample = problem.sample_question(&samples_of(&project.path(""), "x")[0])?.case;
    assert_eq!(sample.check("2"), Err(Some("never".into())));
    Ok(())
}

fn every_outcome_is_reached() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.outcomes = Some(Rc::new(|| strings([6, 8, 2000])));
    assert_has(&report_of(generators_reach_every_answer(&problem)), "2000");
    let report = report_of(sizes(&problem, &Program::shell(RIGHT)));
    assert_eq!(report, r#"no large input gives ["6", "8"]"#);
    Ok(())
}

fn a_validator_must_return_its_input() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.strict = true;
    validator_returns_what_it_read(&problem)?;
    problem.offer.validator = Some(Rc::new(|lines| lines.numbers([1..=9]).map(|_| None)));
    assert_has(&report_of(validator_returns_what_it_read(&problem)), "validator");
    Ok(())
}

/// It offers `best_play`, and a validator that only checks.
fn a_file_with_no_game() -> Tested {
    let mut problem = Problem::named("selftest_line");
    best_play_reaches_the_answer(&problem)?;
    assert_eq!(problem.sizes()?.len(), 2);
    assert!(problem.validate(b"100\n").is_err());
    assert_has(&problem.parse("3").unwrap_err(), "no `validator` that returns the input");
    let report = report_of(stress(&problem, &Program::shell("echo 1"), problem.small(Quick)?));
    assert_has(&report, "  1. First takes 1\n  2. Second takes 2\n  First has no move and loses\n");

    problem.offer.brute_force = Some(Rc::new(|_| "2".into()));
    assert_has(&report_of(best_play_reaches_the_answer(&problem)), "small_1 gives 2");
    Ok(())
}
