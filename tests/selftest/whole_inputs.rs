//! The flag `cases`: the parts are about one case, and a program gets whole inputs.

use itertools::Itertools;
use referee::catalog::{Problem, Stage, TestSet};
use referee::kit::parts::Depth::Quick;
use selftest::validators::{generated_by, invented_texts, numbers_in, Validator};
use selftest::{alias, assert_has, cells_of, outcome, Project, Tested};

const HEAPS: &str = "selftest_heaps";
const SUMMED: &str = "selftest_summed";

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

/// The sample has 2, the stage small 7 and the sweep 2. The input with the most cases repeats one.
#[test]
fn a_pass_counts_the_single_cases() -> Tested {
    let project = Project::bare("selftest_doubles")?;
    project.add_sample("selftest_doubles", "1", "2\n1\n2\n", "2\n4\n")?;
    let right = "read t; while read n; do echo $((2 * n)); done";
    assert_has(&project.judge("selftest_doubles", right)?.1, "passed 11 cases: ");
    Ok(())
}

/// No validator can take the sample apart, and its first word cannot be a count of its cases.
#[test]
fn a_sample_with_no_count_is_one_case() -> Tested {
    let project = Project::bare("selftest_doubles")?;
    project.add_sample("selftest_doubles", "1", "1000000000000000\n2\n", "4\n")?;
    let right = "read t; while read n; do echo $((2 * n)); done";
    assert_has(&project.judge("selftest_doubles", right)?.1, "passed 10 cases: ");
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

/// The numbers of each large input that the validator makes.
fn large_inputs(most_cases: u64, validator: Validator) -> Tested<Vec<Vec<i64>>> {
    let texts = invented_texts(&with_cases(most_cases, validator), Stage::Sizes)?;
    Ok(texts.iter().map(|text| numbers_in(text)).collect())
}

#[test]
fn large_inputs_have_as_many_cases_as_the_sum_allows() -> Tested {
    let inputs = large_inputs(1000, |lines| {
        let [size] = lines.numbers([2..=500])?;
        lines.sum_over_cases(size, 500)
    })?;
    assert!(inputs.iter().all(|input| input[1..].iter().sum::<i64>() <= 500));
    assert!(inputs.contains(&vec![1, 500]) && inputs.contains(&[vec![250], vec![2; 250]].concat()));
    assert!(inputs.iter().any(|input| input[0] >= 3 && input[1..].iter().any(|&n| n > 100)));
    Ok(())
}

/// They catch a flag that is never cleared, too little room for the cases, and a loop up to `n`.
#[test]
fn no_sum_is_guessed() -> Tested {
    let years = large_inputs(100, |lines| lines.numbers([1600..=3000]).map(drop))?;
    assert!(years.iter().any(|input| input[0] == 100 && input.iter().unique().count() > 50));
    let pairs = large_inputs(100_000, |lines| lines.numbers([1..=100, 1..=100]).map(drop))?;
    assert!(pairs.contains(&[vec![100_000], vec![100; 200_000]].concat()));
    let sizes = large_inputs(100_000, |lines| lines.numbers([1..=1_000_000]).map(drop))?;
    assert!(sizes.contains(&[vec![100_000], vec![1_000_000; 100_000]].concat()));
    Ok(())
}

#[test]
fn each_call_is_a_sum_of_its_own() -> Tested {
    let three_sums: Validator = |lines| {
        let [n, m] = lines.numbers([1..=2000, 1..=2000])?;
        lines.sum_over_cases(n * m, 2000)?;
        let [exponent] = lines.numbers([0..=12])?;
        lines.sum_over_cases(1 << exponent, 4096)?;
        let [k] = lines.numbers([1..=2000])?;
        lines.sum_over_cases(k, 2000)
    };
    let mut most = [0; 3];
    for input in large_inputs(100, three_sums)? {
        let cases = || input[1..].chunks(4);
        let sums: [i64; 3] = [
            cases().map(|case| case[0] * case[1]).sum(),
            cases().map(|case| 1 << case[2]).sum(),
            cases().map(|case| case[3]).sum(),
        ];
        most = [0, 1, 2].map(|index| most[index].max(sums[index]));
    }
    assert_eq!(most, [2000, 4096, 2000]);

    let problem = with_cases(100, three_sums);
    problem.validate(b"2\n10 100\n11\n1000\n1000 1\n11\n1000\n")?;
    let refusal = problem.validate(b"2\n10 100\n11\n1000\n1000 1\n11\n1001\n").unwrap_err();
    assert_eq!(refusal, "line 7: expected a sum of at most 2000 over all cases, found 2001");
    Ok(())
}

#[test]
fn without_the_flag_a_sum_bounds_the_one_case() -> Tested {
    let problem = generated_by(|lines| {
        for _ in 0..2 {
            let word = lines.word(1..=9, char::is_alphabetic)?;
            lines.sum_over_cases(word.len() as u64, 5)?;
        }
        Ok(())
    });
    assert!(problem.validate(b"ab\ncde\n").is_ok() && problem.validate(b"abc\ndef\n").is_err());
    Ok(())
}

/// Its small cases and its random ones add up to far more than the bound.
#[test]
fn every_stage_keeps_to_the_sum() -> Tested {
    for stage in [Stage::Small, Stage::Random, Stage::Sizes] {
        let inputs = inputs_in(&Problem::named(SUMMED), stage)?;
        assert!(inputs.iter().all(|input| input[1..].iter().map(|n| 101 - n).sum::<u64>() <= 250));
        assert!(inputs.iter().any(|input| input[0] > 1));
    }
    Ok(())
}

/// Three cases of 1, which would be simplest, break the sum.
#[test]
fn a_shrunk_input_keeps_to_the_sum() -> Tested {
    let wrong_from_3_cases = "read t; while read n; do echo $((t < 3 ? 2 * n : 0)); done";
    let (_, report) = Project::bare(SUMMED)?.judge(SUMMED, wrong_from_3_cases)?;
    let (input, _) = report.split_once("expected:").ok_or(&report)?;
    let numbers = input.lines().filter_map(|line| line.split_once(" | ")?.1.parse::<u64>().ok());
    assert_eq!(numbers.skip(1).map(|n| 101 - n).sum::<u64>(), 250, "{report}");
    assert!(!report.contains("sum_over_cases"), "{report}");
    Ok(())
}

#[test]
fn a_report_on_several_cases_names_the_method_for_a_sum() -> Tested {
    for (wrong_if, names_it) in [("t > 1", true), ("n > 8", false)] {
        let script = format!("read t; while read n; do echo $(({wrong_if} ? 0 : 2 * n)); done");
        let (code, report) =
            Project::bare("selftest_doubles")?.judge("selftest_doubles", &script)?;
        assert_eq!((code, report.contains("sum_over_cases")), (1, names_it), "{report}");
    }
    Ok(())
}

#[test]
fn the_input_with_the_most_cases_gets_its_answer() -> Tested {
    for (problem, answer) in
        [("selftest_doubles", "10\n".repeat(3)), (HEAPS, "first\n".repeat(10_000))]
    {
        let problem = Problem::named(problem);
        let sizes = TestSet::new(&problem, Stage::Sizes, Quick)?;
        let last = sizes.cases().last().ok_or("there is none")??;
        assert!(last.name == "most_cases" && last.answer_bytes() == answer.as_bytes());
    }
    Ok(())
}

/// The brute force gives up on a list of over ten numbers if one is above 50.
#[test]
fn an_input_has_an_answer_only_if_all_its_cases_have() -> Tested {
    let mut problem = Problem::named("selftest_area");
    problem.offer.cases = Some(50);
    let mut partly_answered = 0;
    for whole in problem.invented_sizes()?.cases {
        let answered = whole.singles().iter().filter(|single| single.answer.is_some()).count();
        assert_eq!(whole.answer.is_some(), answered == whole.singles().len());
        partly_answered += usize::from((1..whole.singles().len()).contains(&answered));
    }
    assert!(partly_answered > 0);
    Ok(())
}

#[test]
fn a_pass_says_if_no_input_had_nearly_the_most_cases() -> Tested {
    let right = "read t; while read n; do echo $((2 * n)); done";
    let (code, line) = Project::bare(SUMMED)?.judge(SUMMED, right)?;
    assert!(code == 0 && line.starts_with("passed 100 cases: "), "{line}");
    assert_has(&line, "; the count of cases can be 1000, but came only to 250\n");
    Ok(())
}

/// A thousand cases have up to 75 MB of answers. In the second run most of those are not known.
#[test]
fn no_input_asks_for_more_output_than_the_limit_takes() -> Tested {
    let right = "awk 'BEGIN { a = \"a\"; while (length(a) < 75000) a = a a } \
                 NR > 1 { print substr(a, 1, 25000 * $1) }'";
    for longest in ["75000", "25000"] {
        let project = Project::bare("selftest_long_answers")?;
        let mut judge = project.host(alias("judge selftest_long_answers -- sh -c"));
        judge.arg(right).env("LONGEST", longest);
        let (code, line) = outcome(judge)?;
        assert!(code == 0 && line.contains("the count of cases can be 1000"), "{line}");
    }
    Ok(())
}

#[test]
fn a_flood_on_cases_with_short_answers_is_the_programs() -> Tested {
    let floods = "read t; [ $t = 1 ] || yes; read n; echo $((2 * n))";
    let (code, report) = Project::bare(SUMMED)?.judge(SUMMED, floods)?;
    assert!(code == 1 && report.starts_with("output limit"), "{report:.99}");
    Ok(())
}

#[test]
fn the_stage_small_has_ten_times_as_many_cases() -> Tested {
    let small = Problem::named(HEAPS).invented_stress(Stage::Small, Quick)?;
    assert_eq!(small.cases.len(), 10_000);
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
    assert!(project.read("folder/006_small_1.in").starts_with("3\n"));
    assert_eq!(project.read("folder/006_small_1.out").lines().count(), 3);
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
fn numbered_answers_get_no_verdict_and_no_export() -> Tested {
    let evens = printing_the_evens_by("i=$((i + 1)); echo Case \\#$i: $e");
    let doubles = "read t; while read n; do i=$((i + 1)); echo Case \\#$i: $((2 * n)); done";
    for (problem, input, program) in
        [("selftest_evens", "1\n1 2\n", &*evens), ("selftest_doubles", "1\n1\n", doubles)]
    {
        let project = Project::bare(problem)?;
        project.add_sample(problem, "1", input, "Case #1: 2\n")?;
        let exported = project.run(&format!("export {problem} folder"))?;
        for (code, message) in [project.judge(problem, program)?, exported] {
            assert!(code == 2 && message.contains(r#""Case #1: 2""#), "{message}");
        }
    }
    Ok(())
}
