//! All that a problem file offers is run or refused by name, and a panic in it is one line.

use std::rc::Rc;

use referee::catalog::unused::{check_needs, check_nothing_is_dropped, check_place};
use referee::catalog::{Problem, Stage};
use referee::judge::Program;
use referee::kit::parts::Depth::Quick;
use referee::kit::parts::Offer;
use referee::kit::registry::{offers, Returned};
use referee::suites::stages::run_stage;
use selftest::{assert_has, solution_of, wrong_if, Project, Tested, RIGHT};

#[test]
fn a_second_offer() -> Tested {
    let project = Project::new("selftest_twice")?;
    project.add("tests/problems/selftest_twice.rs", "")?;
    let refusal =
        "selftest_twice.rs has a second `offer!`, which drops `input`, `brute_force`, `small`;";
    for (expected_code, (code, output)) in [
        (2, project.judge("selftest_twice", RIGHT)?),
        (2, project.run("export selftest_twice folder")?),
        (101, project.test(&["selftest_twice::"], &[("SOLUTION", RIGHT)])?),
    ] {
        assert_eq!(code, expected_code, "{output}");
        assert_has(&output, refusal);
    }
    // Each step in the manual has all the parts of the one before.
    let mut steps = offers("problems", "selftest_take_stones");
    check_nothing_is_dropped(&steps)?;
    steps[0].module = "another";
    assert_has(&check_nothing_is_dropped(&steps).unwrap_err(), "`random`");
    Ok(())
}

#[test]
fn a_file_in_a_folder() -> Tested {
    let project = Project::new("selftest_folder")?;
    assert_has(&project.judge("selftest_folder", &wrong_if("$n = 4"))?.1, "case: small_2\n");

    project.add("src/bin/1a.rs", "")?;
    project.add("tests/problems/mod.rs", "mod common;")?;
    project.add("tests/problems/common.rs", "")?;
    let (_, output) = project.test(&["common::listed"], &[])?;
    assert!(output.contains("goes in a folder") && !output.contains("the line"), "{output}");

    project.add("tests/problems/1a/mod.rs", "")?;
    let (_, output) = project.test(&["1a::listed"], &[])?;
    assert_has(&output, r#"`#[path = "1a/mod.rs"] mod problem_1a;`"#);
    assert!(!output.contains("offer!"), "{output}");
    for astray in ["mod.rs", "x/parts.rs", "contest/x/mod.rs"] {
        let file = format!("tests/problems/{astray}");
        assert_has(&check_place(&file).unwrap_err(), &file);
    }
    Ok(())
}

/// Each change is made to a file that has a validator, both methods, `small`, `simpler` and sizes.
#[test]
fn a_part_that_cannot_run() -> Tested {
    let after = |change: fn(&mut Offer)| {
        let mut problem = Problem::named("selftest_double");
        change(&mut problem.offer);
        problem.check_every_part_runs()
    };
    let refusal = after(|offer| offer.brute_force = None).unwrap_err();
    assert_has(
        &refusal,
        "double.rs offers `small`, which never runs without `brute_force` or `game`",
    );
    let only_a_second_method = after(|offer| {
        offer.random = Problem::named("selftest_random").offer.random;
        (offer.small, offer.brute_force) = (None, None);
    });
    assert_has(
        &only_a_second_method.unwrap_err(),
        "`random`, which never runs without `brute_force`",
    );
    assert_has(&after(|offer| offer.small = None).unwrap_err(), "offers `brute_force`");
    after(keep_what_explain_uses)?;
    let only_checks = after(|offer| {
        keep_what_explain_uses(offer);
        offer.validator_returns = Returned::Nothing;
    });
    assert_has(&only_checks.unwrap_err(), "a `validator` that returns the input");
    Ok(())
}

fn keep_what_explain_uses(offer: &mut Offer) {
    (offer.small, offer.sweep, offer.largest, offer.second_method) = (None, None, None, None);
}

#[test]
fn a_panic_is_one_line() -> Tested {
    let project = Project::new("selftest_panicking")?;
    let judged = project.judge("selftest_panicking", RIGHT)?;
    for (code, line) in [judged, project.run("export selftest_panicking folder")?] {
        assert!(code == 2 && line.starts_with("error: ") && line.lines().count() == 1, "{line}");
        assert_has(&line, "selftest_panicking.rs:8:5, in `brute_force` on small_2: a bug of two");
    }
    Ok(())
}

#[test]
fn a_panic_names_its_part_and_case() -> Tested {
    type Change = fn(&mut Offer);
    let changes: [(Change, Stage, &str); 6] = [
        (|offer| offer.small = Some(Rc::new(|_| panic!())), Stage::Small, "`small` on its list"),
        (
            |offer| offer.random = Some(Rc::new(|_, _| panic!())),
            Stage::Random,
            "`random` on seed_0",
        ),
        (|offer| offer.sweep = Some(Rc::new(|_| panic!())), Stage::Sizes, "`sweep` on its list"),
        (|offer| offer.input = Some(Rc::new(|_| panic!())), Stage::Small, "`input` on small_1"),
        (
            |offer| offer.validator = Some(Rc::new(|_| panic!())),
            Stage::Small,
            "`validator` on small_1",
        ),
        (
            |offer| offer.second_method = Some(Rc::new(|_| panic!())),
            Stage::Sizes,
            "`second_method` on high_1",
        ),
    ];
    for (change, stage, expected) in changes {
        let mut problem = Problem::named("selftest_double");
        change(&mut problem.offer);
        assert_has(
            &run_stage(&solution_of(&problem, &Program::shell(RIGHT)), stage, Quick).unwrap_err(),
            expected,
        );
    }
    Ok(())
}

/// Each part is refused with no partner but `input`, and taken with any one of them.
#[test]
fn every_part_and_its_partners() {
    let inputs = "random small sweep largest validator";
    for (part, partners, others) in [
        ("small", "brute_force game", ""),
        ("random", "brute_force", ""),
        ("sweep", "brute_force second_method", ""),
        ("brute_force", inputs, ""),
        ("second_method", "sweep largest validator", ""),
        ("simpler", "largest validator", "second_method"),
        ("simpler", "brute_force second_method", "largest"),
        ("outcomes", "random small sweep", "brute_force validator"),
        ("outcomes", "brute_force second_method", "game small"),
        ("outcome", "outcomes", "brute_force small"),
        ("game", "validator practice largest", ""),
        ("steps", "validator", ""),
        ("why", "validator largest", ""),
        ("practice", "game", ""),
        ("headline", "largest", "strict"),
        ("headline", "strict", "largest"),
    ] {
        assert!(check_needs(&offer_of(&format!("input {part} {others}"))).is_err(), "{part}");
        let refusal = check_needs(&offer_of(&format!("input {part}"))).unwrap_err();
        assert_has(&refusal, &format!("offers `{part}`, which never runs"));
        for partner in partners.split(' ') {
            assert_eq!(check_needs(&offer_of(&format!("{part} {others} {partner}"))), Ok(()));
        }
    }
    for part in ["simpler", "game", "why"] {
        for partner in ["random", "small", "sweep"] {
            assert_eq!(check_needs(&offer_of(&format!("{part} {partner} brute_force"))), Ok(()));
        }
    }
    assert_has(&check_needs(&offer_of("validator game steps")).unwrap_err(), "call it `why`");
}

/// Its parts are never called.
fn offer_of(parts: &str) -> Offer {
    let mut offer = Offer::default();
    for part in parts.split_whitespace() {
        match part {
            "brute_force" => offer.brute_force = Some(Rc::new(|_| panic!())),
            "game" => offer.game = Some(Rc::new(|_| panic!())),
            "headline" => offer.headline = Some(Rc::new(|| panic!())),
            "input" => offer.input = Some(Rc::new(|_| panic!())),
            "largest" => offer.largest = Some(Rc::new(|_, _| panic!())),
            "outcome" => offer.outcome = Some(Rc::new(|_, _| panic!())),
            "outcomes" => offer.outcomes = Some(Rc::new(|| panic!())),
            "practice" => offer.practice = Some(Rc::new(|_| panic!())),
            "random" => offer.random = Some(Rc::new(|_, _| panic!())),
            "second_method" => offer.second_method = Some(Rc::new(|_| panic!())),
            "simpler" => offer.simpler = Some(Rc::new(|_| panic!())),
            "small" => offer.small = Some(Rc::new(|_| panic!())),
            "steps" => offer.steps = Some(Rc::new(|_| panic!())),
            "strict" => offer.strict = true,
            "sweep" => offer.sweep = Some(Rc::new(|_| panic!())),
            "validator" => offer.validator_returns = Returned::TheInput,
            "why" => offer.why = Some(Rc::new(|_| panic!())),
            _ => panic!("no part {part}"),
        }
    }
    offer
}
