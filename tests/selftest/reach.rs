//! The flag `generate`: which inputs get answers, and what a pass says of the others.
//!
//! How many get one depends on the machine, so no test here counts them.

use referee::catalog::{Problem, Stage, TestSet, Whole};
use referee::kit::invent::{Order, Shortfall};
use referee::kit::parts::Depth::Quick;
use selftest::validators::{generated_by, inventions, numbers_in};
use selftest::{alias, assert_has, outcome, wrong_if, Project, Tested, RIGHT};

/// The numbers of each input that has an answer, but for its count. The answer must be their sum.
fn answered_lists(problem: &str, stage: Stage) -> Tested<Vec<Vec<i64>>> {
    let (problem, mut lists) = (Problem::named(problem), Vec::new());
    for case in TestSet::new(&problem, stage, Quick)?.cases() {
        let case = case?;
        if let Some(answer) = &case.answer {
            let list = numbers_in(std::str::from_utf8(&case.input)?).split_off(1);
            assert_eq!(*answer, list.iter().sum::<i64>().to_string().as_bytes());
            lists.push(list);
        }
    }
    Ok(lists)
}

/// The first has a brute force that is instant, and the second has a second method.
#[test]
fn a_sum_in_32_bits_is_caught() -> Tested {
    for problem in ["selftest_total", "selftest_short_lists"] {
        let lists = answered_lists(problem, Stage::Sizes)?;
        let overflows = |list: &Vec<i64>| i32::try_from(list.iter().sum::<i64>()).is_err();
        assert!(lists.iter().any(overflows), "{problem}");
    }
    Ok(())
}

#[test]
fn a_logarithm_in_floating_point_is_caught() -> Tested {
    let (problem, mut wrong_answers) = (Problem::named("selftest_logarithm"), 0);
    for case in TestSet::new(&problem, Stage::Sizes, Quick)?.cases() {
        let case = case?;
        let numbers = numbers_in(std::str::from_utf8(&case.input)?).split_off(1);
        let answers = numbers_in(std::str::from_utf8(case.answer_bytes())?);
        for (number, answer) in numbers.into_iter().zip(answers) {
            assert_eq!(number >> answer, 1);
            wrong_answers += usize::from((number as f64).log2().floor() as i64 != answer);
        }
    }
    assert!(wrong_answers >= 5, "{wrong_answers}");
    Ok(())
}

/// Lists of over ten come four steps before the largest values do.
#[test]
fn an_input_with_no_answer_ends_only_its_own_climb() -> Tested {
    let lists = answered_lists("selftest_short_lists", Stage::Random)?;
    assert!(lists.iter().flatten().any(|&number| number > 100_000));
    Ok(())
}

/// The plan `highest` passes through the middle on its way to 1000. The numbers just below 1000 are
/// plans of their own, and come last.
#[test]
fn a_plan_with_no_answer_is_asked_about_no_more() -> Tested {
    let cases = Problem::named("selftest_middle").invented_stress(Stage::Random, Quick)?.cases;
    let highest = cases.iter().find(|case| case.input == b"1000\n").ok_or("there is no 1000")?;
    assert!(highest.answer.is_none() && cases.last().is_some_and(|last| last.answer.is_some()));
    Ok(())
}

#[test]
fn a_power_with_no_answer_is_still_timed() -> Tested {
    let sizes = Problem::named("selftest_middle").invented_sizes()?.cases;
    let is_that_power = |case: &Whole| case.name.starts_with("power_") && case.input == b"127\n";
    assert!(sizes.iter().any(|case| is_that_power(case) && case.answer.is_none()));
    Ok(())
}

fn judged_while_tiring(how: &str, script: &str) -> Tested<(i32, String)> {
    let project = Project::bare("selftest_tiring")?;
    let mut command = project.host(alias("judge selftest_tiring -- sh -c"));
    command.arg(script).env("TIRES_BY", how);
    outcome(command)
}

#[test]
fn a_pass_says_how_far_the_answers_came() -> Tested {
    for how in ["time", "stack", "overflow", "parse", "length"] {
        let (code, line) = judged_while_tiring(how, &wrong_if("$n -ge 20"))?;
        assert!(code == 0 && line.contains(" only timed)"), "{line}");
        let clause = "selftest_tiring.rs:13 can be 1000, but came only to ";
        let (_, reach) = line.split_once(clause).ok_or(&line)?;
        assert!(reach.split(' ').next().unwrap().parse::<u64>()? < 20, "{line}");
        assert_has(
            &line,
            " with an answer, and to 1000 without; `second_method` or `heavy` would go further\n",
        );
    }
    Ok(())
}

/// The rules cannot answer the sample, which is at the bound.
#[test]
fn cargo_test_says_the_same_whatever_the_samples_are() -> Tested {
    let project = Project::bare("selftest_tiring")?;
    project.add_sample("selftest_tiring", "1", "1000\n", "2000\n")?;
    let mut judge = project.host(alias("judge selftest_tiring -- sh -c"));
    judge.arg(RIGHT).env("TIRES_BY", "overflow");
    let settings = [("SOLUTION", RIGHT), ("TIRES_BY", "overflow")];
    for (code, output) in [outcome(judge)?, project.test(&["selftest_tiring::"], &settings)?] {
        assert!(code == 0 && output.contains(" can be 1000, but came only to 1"), "{output}");
    }
    let (_, output) = project.test(&["selftest_tiring::stress::small"], &settings)?;
    assert!(!output.contains("came only to"), "{output}");
    Ok(())
}

/// A right solution of `selftest_area`.
const ADDS_A_LIST: &str = "read n; read a; s=0; for x in $a; do s=$((s + x)); done; echo $s";

#[test]
fn a_pass_says_if_the_bounds_had_answers_only_one_at_a_time() -> Tested {
    let (code, line) = Project::bare("selftest_area")?.judge("selftest_area", ADDS_A_LIST)?;
    assert!(code == 0 && !line.contains("came only to"), "{line}");
    assert_has(&line, "bounds together were only timed, for want of a faster method\n");
    Ok(())
}

/// Its validator takes numbers up to a fifth of the first bound, and up to the second.
#[test]
fn a_second_method_is_no_advice_where_all_had_answers() -> Tested {
    let sum = "read a b; echo $((a + b))";
    let (code, line) = Project::bare("selftest_fifth")?.judge("selftest_fifth", sum)?;
    assert!(code == 0 && !line.contains("only timed"), "{line}");
    assert_has(&line, "; value 1 at ");
    assert_has(&line, " can be 10, but came only to 2; `sweep` or `heavy` would go further\n");
    Ok(())
}

/// All three stages make some of the same 20 inputs.
#[test]
fn an_invented_input_is_run_and_counted_once() -> Tested {
    let project = Project::bare("selftest_fifth")?;
    let (_, line) = project.judge("selftest_fifth", "read a b; echo >> runs; echo $((a + b))")?;
    assert!(line.starts_with("passed 20 cases: ") && project.read("runs").len() == 20, "{line}");
    Ok(())
}

#[test]
fn a_pass_that_came_to_the_bounds_says_no_more() -> Tested {
    let evens = "read t; while read digits; do for d in $digits; do \
                 [ $((d % 2)) = 1 ] || printf \"$d \"; done; echo; done";
    let (code, line) = Project::bare("selftest_evens")?.judge("selftest_evens", evens)?;
    assert!(code == 0 && !line.contains(';'), "{line}");
    Ok(())
}

#[test]
fn a_fault_of_the_brute_force_is_not_taken_for_size() -> Tested {
    let (code, message) = judged_while_tiring("a bug", RIGHT)?;
    assert!(code == 2 && message.contains(r#"a bug; on "20\n": the validator made"#), "{message}");

    let project = Project::bare("selftest_tiring")?;
    let settings = [("SOLUTION", RIGHT), ("TIRES_BY", "recursion")];
    let (code, output) = project.test(&["selftest_tiring::stress::small"], &settings)?;
    assert!(code != 0 && output.contains(r#"; on "2\n": the validator made"#), "{output}");
    Ok(())
}

#[test]
fn a_stage_with_hardly_any_answer_is_no_pass() -> Tested {
    let settings = [("SOLUTION", RIGHT), ("TIRES_BY", "loop")];
    let (code, output) =
        Project::bare("selftest_tiring")?.test(&["selftest_tiring::stress::small"], &settings)?;
    assert!(code == 0 && output.contains("0 passed; 0 failed; 1 ignored"), "{output}");
    assert_has(&output, "the brute force answered 1 of the small inputs");
    Ok(())
}

#[test]
fn a_validator_that_refuses_all_is_said_to() -> Tested {
    let project = Project::bare("selftest_picky")?;
    project.add_sample("selftest_picky", "1", "123456789012\n", "246913578024\n")?;
    let (code, line) = project.judge("selftest_picky", RIGHT)?;
    assert!(code == 0 && line.starts_with("passed 1 case: "), "{line}");
    for stage in ["small", "random", "large"] {
        assert_has(&line, &format!("; no {stage} input ran, since the validator refused each"));
    }
    let (code, output) = project.test(&["selftest_picky::sizes"], &[("SOLUTION", RIGHT)])?;
    assert!(code == 0 && output.contains("0 passed; 0 failed; 1 ignored"), "{output}");
    Ok(())
}

#[test]
#[ignore = "deep"]
fn the_largest_input_that_fits_is_run() -> Tested {
    let problem = generated_by(|lines| {
        let [count] = lines.numbers([1..=10_000_000])?;
        lines.list(count, 0..=1).map(drop)
    });
    let (made, shortfall) = inventions(&problem, Order::Large { most_cases: 1 });
    let longest = made.iter().map(|input| input.different[0].text.len()).max().unwrap_or(0);
    assert!((9_000_000..=10_000_000).contains(&longest) && shortfall == Some(Shortfall::CutDown));
    Ok(())
}
