//! On an invented input, no part of a problem file hangs a command or aborts it.

use std::fs;

use itertools::Itertools;
use referee::catalog::Problem;
use selftest::validators::numbers_in;
use selftest::{alias, assert_has, outcome, wrong_if, Project, Tested, RIGHT};

const FRAGILE: &str = "selftest_fragile";

fn judged_with_a_broken(part: &str, script: &str) -> Tested<(i32, String)> {
    let project = Project::bare(FRAGILE)?;
    let mut command = project.host(alias(&format!("judge {FRAGILE} -- sh -c")));
    command.arg(script).env("BREAKS", part);
    outcome(command)
}

/// The number that follows these words.
fn number_after(words: &str, text: &str) -> Tested<u64> {
    let (_, rest) = text.split_once(words).ok_or(text)?;
    Ok(rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse()?)
}

/// The second output is not the expected one, so only then does the checker look at its table.
#[test]
fn an_input_that_the_checker_cannot_judge_is_only_timed() -> Tested {
    for (part, right) in [("checker", RIGHT), ("table", "read n; echo +$((2 * n))")] {
        let (code, line) = judged_with_a_broken(part, right)?;
        assert!(code == 0 && number_after("came only to ", &line)? < 500, "{line}");
        assert_has(&line, " can be 1000000000000000000, but");
        assert_has(
            &line,
            ", and to 1000000000000000000 without; a faster `checker` would go further",
        );
    }
    Ok(())
}

#[test]
fn the_checker_still_judges_the_other_inputs() -> Tested {
    let (code, line) = judged_with_a_broken("nothing", "read n; echo +$((2 * n))")?;
    assert!(code == 0 && !line.contains("came only to"), "{line}");
    let no_number_from_70 = "read n; [ $n -lt 70 ] && echo $((2 * n)) || echo no";
    for (wrong, reason) in
        [(&*wrong_if("$n -ge 70"), "not the double"), (no_number_from_70, "the checker panicked")]
    {
        let (code, report) = judged_with_a_broken("table", wrong)?;
        assert!(code == 1 && report.starts_with(&format!("wrong answer ({reason})")), "{report}");
        assert_has(&report, "input:\n      1 | 70\n");
        assert_has(&report, "note: `brute_force` gave the expected answer");
    }
    Ok(())
}

#[test]
fn a_second_method_may_fail_where_the_brute_force_does_not() -> Tested {
    let (code, line) = judged_with_a_broken("second_method", RIGHT)?;
    assert!(code == 0 && line.contains(" only timed)"), "{line}");
    Ok(())
}

#[test]
fn a_second_method_that_differs_is_a_fault_of_the_file() -> Tested {
    let (code, message) = judged_with_a_broken("the_second_answer", RIGHT)?;
    assert!(code == 2 && message.contains("`second_method` gives 0, not 14: 7"), "{message}");
    Ok(())
}

#[test]
fn a_validator_that_fails_gets_lower_values() -> Tested {
    let (code, line) = judged_with_a_broken("validator", RIGHT)?;
    assert!(code == 0 && number_after("came only to ", &line)? >= 1_000_000, "{line}");
    for kind in ["random", "large"] {
        assert_has(
            &line,
            &format!("{kind} inputs were fewer or shorter, since the validator failed"),
        );
    }
    Ok(())
}

#[test]
fn a_validator_that_fails_after_some_inputs_is_said_to() -> Tested {
    let (code, line) = judged_with_a_broken("validator_later", RIGHT)?;
    assert!(code == 0 && line.contains("; the random inputs were fewer or shorter"), "{line}");
    Ok(())
}

/// It fails in the trial of the very first plan.
#[test]
fn the_other_random_plans_still_get_their_turn() -> Tested {
    let (project, notes_its_input) = (Project::bare(FRAGILE)?, format!("{RIGHT}; echo $n >> runs"));
    let settings = [("BREAKS", "validator"), ("SOLUTION", &notes_its_input)];
    assert_eq!(project.test(&["selftest_fragile::stress::random"], &settings)?.0, 0);
    let runs = numbers_in(&project.read("runs"));
    assert!(runs.iter().filter(|&&number| number > 1000).count() > 30, "{runs:?}");
    Ok(())
}

/// Both are small inputs and powers of two, and the checker can judge only the first.
#[test]
fn an_input_that_was_only_timed_gets_another_try() -> Tested {
    let project = Project::bare(FRAGILE)?;
    let mut judge = project.host(alias("judge selftest_fragile -- sh -c"));
    judge.arg(format!("{RIGHT}; echo $n >> runs")).env("BREAKS", "checker");
    assert_eq!(outcome(judge)?.0, 0);
    let runs = numbers_in(&project.read("runs")).into_iter().counts();
    assert!(runs[&256] == 1 && runs[&512] > 1, "{runs:?}");
    Ok(())
}

#[test]
fn a_simpler_that_fails_leaves_the_verdict() -> Tested {
    let (code, report) = judged_with_a_broken("simpler", &wrong_if("$n -ge 600"))?;
    assert!(code == 1 && report.contains("input:\n      1 | 600\n"), "{report}");

    let (_, report) = judged_with_a_broken("nothing", &wrong_if("$n -ge 1000000"))?;
    assert_has(&report, "input:\n      1 | 1000000\n");
    Ok(())
}

#[test]
fn a_reason_that_fails_ends_no_test() -> Tested {
    let (code, output) =
        Project::bare(FRAGILE)?.test(&["selftest_fragile::reasons"], &[("BREAKS", "why")])?;
    assert!(code == 0 && output.contains("1 passed"), "{output}");
    Ok(())
}

fn exported_numbers(project: &Project) -> Tested<Vec<i64>> {
    let mut numbers = Vec::new();
    for file in fs::read_dir(project.path("folder"))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "in") {
            numbers.extend(numbers_in(&fs::read_to_string(path)?));
        }
    }
    Ok(numbers)
}

#[test]
fn an_input_that_may_have_several_answers_is_not_exported() -> Tested {
    let project = Project::bare(FRAGILE)?;
    let mut export = project.host(alias("export selftest_fragile folder"));
    export.env("BREAKS", "has_one_answer");
    let (code, line) = outcome(export)?;
    assert!(code == 0 && line.contains("could not answer all"), "{line}");
    let numbers = exported_numbers(&project)?;
    assert!(numbers.len() > 10 && numbers.iter().all(|n| n % 3 != 0 && *n < 500), "{numbers:?}");
    Ok(())
}

#[test]
fn a_validator_may_recurse_along_a_samples_path() -> Tested {
    let project = Project::bare("selftest_deep_tree")?;
    let edges = (1..200_000).map(|vertex| format!("{vertex} {}\n", vertex + 1)).join("");
    project.add_sample("selftest_deep_tree", "path", &format!("200000\n{edges}"), "200000\n")?;
    let settings = [("SOLUTION", "head -n 1")];
    let (code, output) = project.test(&["selftest_deep_tree::samples"], &settings)?;
    assert!(code == 0 && output.contains("1 passed"), "{output}");
    let explained = project.run_on("explain selftest_deep_tree", format!("200000\n{edges}"))?;
    assert_has(&explained.stdout_text(), "answer: 200000\n");
    Ok(())
}

#[test]
#[ignore = "deep"]
fn a_validator_may_recurse_along_an_invented_path() -> Tested {
    let is_a_long_path = |input: &[u8]| {
        let numbers = numbers_in(&String::from_utf8_lossy(input));
        numbers[0] == 200_000 && numbers[1..].iter().counts().values().all(|&degree| degree <= 2)
    };
    let trees = Problem::named("selftest_deep_tree").invented_sizes()?.cases;
    assert!(trees.iter().any(|tree| is_a_long_path(&tree.input)));
    Ok(())
}

#[test]
#[ignore = "deep"]
fn the_manuals_checker_on_a_trillion_stones() -> Tested {
    let (project, problem) = (Project::bare("selftest_many_stones")?, "selftest_many_stones");
    project.add_sample(problem, "1", "2\n", "0\n")?;
    let right = "read n; for t in 4 3 1 0; do \
                 case $((n < t ? 1 : (n - t) % 7)) in 0|2) break;; esac; done; echo $t";
    let (code, line) = project.judge(problem, right)?;
    assert!(code == 0 && line.contains("a faster `checker`"), "{line}");
    let (code, output) = project.test(&["selftest_many_stones::"], &[("SOLUTION", right)])?;
    assert!(code == 0 && output.contains("a faster `checker`"), "{output}");
    assert_eq!(project.run(&format!("export {problem} folder"))?.0, 0);
    Ok(())
}

#[test]
#[ignore = "deep"]
fn a_quadratic_validator_gets_shorter_lists() -> Tested {
    let (code, line) = Project::bare("selftest_twins")?.judge("selftest_twins", "head -n 1")?;
    assert!(code == 0 && line.contains("since the validator was too slow"), "{line}");
    assert!(line.contains(" to 10000"), "{line}");
    Ok(())
}

/// In its 5 s, it can give at most five answers.
#[test]
#[ignore = "deep"]
fn a_slow_second_method_keeps_to_its_time() -> Tested {
    let large = Problem::named("selftest_slow_second").invented_sizes()?.cases;
    let is_slow = |input: &[u8]| input.len() > "1000000\n".len();
    let answered = large.iter().filter(|case| case.answer.is_some() && is_slow(&case.input));
    assert!((1..=5).contains(&answered.count()));

    let (problem, wrong) = ("selftest_slow_second", wrong_if("$n -ge 1234567"));
    let (code, report) = Project::bare(problem)?.judge(problem, &wrong)?;
    assert!(code == 1 && report.contains("`second_method` gave the expected answer"), "{report}");
    Ok(())
}
