//! The flag `cases`: the parts are about one case, and a program gets whole inputs.

use itertools::Itertools;
use referee::catalog::{Problem, Stage, TestSet};
use referee::kit::parts::Depth::Quick;
use selftest::validators::{generated_by, invented_texts, Validator};
use selftest::{assert_has, cells_of, Project, Tested};

const HEAPS: &str = "selftest_heaps";

/// A heap counts as its remainder by 4. `start` runs before each case, and `heap` for each `h`.
fn solution(start: &str, heap: &str) -> String {
    let answer = "[ $x = 0 ] && echo second || echo first";
    format!("read t; x=0; while read n; read a; do {start}; for h in $a; do {heap}; done; {answer}; done")
}

const ADDS_THE_HEAP: &str = "x=$((x ^ h % 4))";

fn project() -> Tested<Project> {
    let project = Project::bare(HEAPS)?;
    project.add_sample(HEAPS, "1", "1\n2\n1 2\n", "first\n")?;
    Ok(project)
}

/// The sample has 2, the stage small 7 and the sweep 2. The input with the most cases has 3.
#[test]
fn a_pass_counts_the_single_cases() -> Tested {
    let project = Project::bare("selftest_doubles")?;
    project.add_sample("selftest_doubles", "1", "2\n1\n2\n", "2\n4\n")?;
    let right = "read t; while read n; do echo $((2 * n)); done";
    assert_has(&project.judge("selftest_doubles", right)?.1, "passed 14 cases (3 only timed): ");
    Ok(())
}

#[test]
fn a_failure_shrinks_to_one_case() -> Tested {
    let wrong_from_7 = solution("x=0", &format!("[ $h -ge 7 ] || {ADDS_THE_HEAP}"));
    let (_, report) = project()?.judge(HEAPS, &wrong_from_7)?;
    assert_has(
        &report,
        "input:\n      1 | 1\n      2 | 1\n      3 | 7\nexpected:\n      1 | first\n",
    );
    let values = "\nwhy:\n  7 has the Grundy value 3\n  the xor of the values is 3, not 0\n";
    assert!(report.contains(values) && !report.contains("best play"), "{report}");
    Ok(())
}

#[test]
fn state_that_is_not_cleared_takes_two_cases() -> Tested {
    let (_, report) = project()?.judge(HEAPS, &solution("true", ADDS_THE_HEAP))?;
    assert_has(&report, "input:\n      1 | 2\n");
    assert_has(&report, "\ncase 2 of this input is wrong\n");
    Ok(())
}

/// `cargo test` shows a sample as it is. The program is wrong on the heap of 7 alone.
#[test]
fn the_wrong_case_of_a_sample_shows_its_game() -> Tested {
    let project = Project::bare(HEAPS)?;
    project.add_sample(HEAPS, "1", "3\n1\n5 \n1\n7\n1\n6", "first\nfirst\nfirst\n")?;
    let wrong = solution("x=0", &format!("[ $h = 7 ] || {ADDS_THE_HEAP}"));
    let (_, report) = project.test(&["selftest_heaps::samples"], &[("SOLUTION", &wrong)])?;
    assert_has(&report, "\ncase 2 of this input is wrong\n");
    assert_has(&report, "First turns 7 into 4");

    project.add(&format!("samples/{HEAPS}/1.out"), "first\nfirst\nsecond\n")?;
    assert_has(&project.judge(HEAPS, &wrong)?.1, "error: the rules contradict the sample");
    Ok(())
}

#[test]
fn the_values_of_many_pieces_fit_in_a_report() -> Tested {
    let project = Project::bare(HEAPS)?;
    project.add_sample(HEAPS, "1", &format!("1\n41\n{}1\n", "1 ".repeat(40)), "first\n")?;
    let (_, output) =
        project.test(&["selftest_heaps::samples"], &[("SOLUTION", "seq 99; seq 99 >&2")])?;
    let (_, report) = output.split_once("wrong answer\n").ok_or(&output)?;
    let (report, _) = report.split_once("case: 1\n").ok_or(&output)?;
    assert!(
        report.lines().count() <= 37 && report.contains("the xor of the values is 1"),
        "{report}"
    );
    Ok(())
}

/// The numbers of each input.
fn inputs_in(problem: &Problem, stage: Stage) -> Tested<Vec<Vec<u64>>> {
    let mut inputs = Vec::new();
    for case in TestSet::new(problem, stage, Quick)?.cases() {
        let text = String::from_utf8(case?.input.clone())?;
        inputs.push(text.split_whitespace().map(str::parse).try_collect()?);
    }
    Ok(inputs)
}

#[test]
fn the_files_own_inputs_are_put_together() -> Tested {
    let doubles = Problem::named("selftest_doubles");
    let mut small = inputs_in(&doubles, Stage::Small)?;
    assert!(!small[..2].iter().all(|input| input[1..].is_sorted()), "they are not shuffled");
    for input in &mut small {
        input[1..].sort();
    }
    assert_eq!(small, [&[3, 5, 6, 7][..], &[3, 8, 9, 10], &[1, 11]]);
    assert_eq!(inputs_in(&doubles, Stage::Sizes)?, [&[1, 500][..], &[1, 1000], &[3, 5, 5, 5]]);

    let wrong_from_9 = "read t; while read n; do echo $((n < 9 ? 2 * n : 0)); done";
    let (_, report) = Project::bare("selftest_doubles")?.judge("selftest_doubles", wrong_from_9)?;
    assert_has(&report, "input:\n      1 | 1\n      2 | 9\nexpected:\n      1 | 18\n");
    Ok(())
}

fn with_cases(most: u64, validator: Validator) -> Problem {
    let mut problem = generated_by(validator);
    problem.offer.cases = Some(most);
    problem
}

#[test]
fn large_inputs_have_as_many_cases_as_the_sum_allows() -> Tested {
    let problem = with_cases(1000, |lines| lines.numbers([2..=500]).map(drop));
    let inputs = inputs_in(&problem, Stage::Sizes)?;
    assert!(inputs.iter().all(|input| input[1..].iter().sum::<u64>() <= 500));
    assert!(inputs.contains(&vec![1, 500]));
    assert_eq!(inputs.last(), Some(&[vec![250], vec![2; 250]].concat()));
    assert!(inputs.iter().any(|input| input[0] >= 3 && input[1..].iter().any(|&n| n > 100)));
    Ok(())
}

#[test]
fn a_value_with_a_low_bound_or_a_high_one_is_no_size() -> Tested {
    let problem = with_cases(300, |lines| lines.numbers([1..=99, 1..=10_000_001]).map(drop));
    let all_highest = [vec![300], [99, 10_000_001].repeat(300)].concat();
    assert!(inputs_in(&problem, Stage::Sizes)?.contains(&all_highest));
    Ok(())
}

#[test]
fn a_count_on_a_later_line_is_a_size_too() -> Tested {
    let problem = with_cases(10, |lines| {
        lines.numbers([0..=1])?;
        let [queries] = lines.numbers([1..=200])?;
        lines.list(queries, 7..=7).map(drop)
    });
    let lengths = inputs_in(&problem, Stage::Sizes)?
        .into_iter()
        .map(|input| input.len() - 2 * input[0] as usize);
    assert_eq!(lengths.max(), Some(1 + 200));
    Ok(())
}

/// The fixture's bound is 1,000. Its small cases and its random ones add up to far more.
#[test]
fn the_inputs_of_stress_keep_to_the_sum() -> Tested {
    let mut problem = Problem::named("selftest_tiring");
    problem.offer.cases = Some(10_000);
    for stage in [Stage::Small, Stage::Random] {
        let inputs = inputs_in(&problem, stage)?;
        assert!(inputs.iter().all(|input| input[1..].iter().sum::<u64>() <= 1000));
        assert!(inputs[0][0] > 1);
    }
    Ok(())
}

#[test]
fn the_stage_small_has_ten_times_as_many_cases() -> Tested {
    let problem = with_cases(100, |lines| lines.numbers([1..=1_000_000_000]).map(drop));
    assert_eq!(invented_texts(&problem, Stage::Small)?.len(), 10_000);
    Ok(())
}

#[test]
fn the_commands_take_one_case_and_export_whole_inputs() -> Tested {
    let project = project()?;
    assert_eq!(cells_of(&project.run("table selftest_heaps 1 1..=5")?.1), "1 2 3 0 1");
    assert!(project.run("explain selftest_heaps 2 1 5")?.1.ends_with("answer: second\n"));
    assert_has(&project.run("explain selftest_heaps 1 2 1 5")?.1, "; give one case, with no count");
    assert_has(&project.run("table selftest_heaps --small")?.1, "2  1 1 ");
    assert_has(&project.run("play selftest_heaps")?.1, "Your move");

    let project = Project::bare("selftest_doubles")?;
    project.add_sample("selftest_doubles", "1", "1\n2\n", "4\n")?;
    assert_eq!(project.run("export selftest_doubles folder")?.0, 0);
    assert_eq!(project.read("folder/001_1.in"), "1\n2\n");
    assert!(project.read("folder/005_small_1.in").starts_with("3\n"));
    assert_eq!(project.read("folder/005_small_1.out").lines().count(), 3);
    Ok(())
}

/// A solution of `selftest_evens`, which prints its line by this command.
fn printing_the_evens_by(command: &str) -> String {
    let evens = "e=; for d in $digits; do [ $((d % 2)) = 0 ] && e=\"$e $d\"; done";
    format!("read t; while read digits; do {evens}; {command}; done")
}

#[test]
fn empty_lines_do_not_count() -> Tested {
    let project = Project::bare("selftest_evens")?;
    for right in ["echo $e", "[ -z \"$e\" ] || echo $e", "echo $e; echo"] {
        let (code, line) = project.judge("selftest_evens", &printing_the_evens_by(right))?;
        assert_eq!(code, 0, "{right}: {line}");
    }
    let (_, report) = project.judge("selftest_evens", &printing_the_evens_by("echo ${e:-0}"))?;
    assert_has(&report, "      2 | 1 1\nexpected: (empty)\nactual:\n      1 | 0\n");

    project.run("export selftest_evens folder")?;
    let answers = project.read("folder/001_small_1.out");
    assert!(answers.lines().count() == 12 && !answers.lines().contains(&""), "{answers}");
    Ok(())
}

/// The second problem has no validator, so its rules cannot answer the sample.
#[test]
fn numbered_answers_get_no_verdict() -> Tested {
    let evens = printing_the_evens_by("i=$((i + 1)); echo Case \\#$i: $e");
    let doubles = "read t; while read n; do i=$((i + 1)); echo Case \\#$i: $((2 * n)); done";
    for (problem, input, program) in
        [("selftest_evens", "1\n1 2\n", &*evens), ("selftest_doubles", "1\n1\n", doubles)]
    {
        let project = Project::bare(problem)?;
        project.add_sample(problem, "1", input, "Case #1: 2\n")?;
        let (code, message) = project.judge(problem, program)?;
        assert!(code == 2 && message.contains(r#""Case #1: 2""#), "{message}");
    }
    Ok(())
}
