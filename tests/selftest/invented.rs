//! The flag `generate`: the inputs that a validator makes, and what becomes of them.

use std::rc::Rc;

use itertools::{iproduct, Itertools};
use referee::catalog::unused::check_needs;
use referee::catalog::{Problem, Stage, TestSet};
use referee::kit::parts::Depth::Quick;
use referee::kit::parts::Offer;
use referee::kit::registry::Returned;
use referee::kit::{ensure, lists, Lines, Valid};
use selftest::{alias, assert_has, outcome, Project, Tested, RIGHT};

type Validator = fn(&mut Lines) -> Valid;

/// The texts of a stage, each of which the validator must take as it reads.
fn invented(validator: Validator, stage: Stage) -> Tested<Vec<String>> {
    let offer = Offer {
        validator: Some(Rc::new(move |lines| validator(lines).map(|()| Some(Box::new(()) as _)))),
        validator_returns: Returned::TheInput,
        generate: true,
        listed: &["validator"],
        ..Offer::default()
    };
    let (problem, mut texts) = (Problem { name: "x".into(), offer }, Vec::new());
    if stage == Stage::Sizes {
        for case in TestSet::new(&problem, stage, Quick)?.cases() {
            texts.push(String::from_utf8(case?.input.clone())?);
        }
    } else {
        texts.extend(
            problem.invented(stage, Quick)?.into_iter().flat_map(|made| made.invented_text),
        );
    }
    for text in &texts {
        problem.validate(text.as_bytes())?;
    }
    Ok(texts)
}

fn numbers_in(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn a_list(lines: &mut Lines) -> Valid {
    let [count] = lines.numbers([1..=100_000])?;
    lines.integer_list(count, -1_000_000_000..=1_000_000_000).map(drop)
}

/// All the lists up to the size 5 are listed here in another way.
#[test]
fn the_small_inputs_are_the_first_in_order_of_size() -> Tested {
    let size = |list: &[i64]| list.len() as i64 - 1 + list.iter().map(|n| n.abs()).sum::<i64>();
    let texts = invented(a_list, Stage::Small)?;
    let made = texts.iter().map(|text| numbers_in(text)[1..].to_vec()).collect_vec();
    assert!(
        made.len() == 1000 && made.iter().all_unique() && made.is_sorted_by_key(|list| size(list))
    );
    let mut expected = lists(-5..=5, 1..=5);
    expected.push(vec![0; 6]);
    expected.retain(|list| size(list) <= 5);
    assert_eq!(
        made[..expected.len()].iter().sorted().collect_vec(),
        expected.iter().sorted().collect_vec()
    );
    Ok(())
}

#[test]
fn the_simplest_value_of_each_kind() -> Tested {
    let of_every_kind: Validator = |lines| {
        lines.integers([-9..=-3, 5..=9])?;
        lines.word(0..=3, |letter| "xy".contains(letter))?;
        lines.mixed(|line| {
            line.word(0..=3, |letter| letter.is_ascii_lowercase())?;
            line.fraction(0.125..=2.0)?;
            line.fraction(-1e9..=1e9).map(drop)
        })
    };
    let texts = invented(of_every_kind, Stage::Small)?;
    assert_eq!(texts[0], "-3 5\n\na 0.13 0.0\n");
    for next in ["-4 5\n\na 0.13 0.0\n", "-3 5\nx\na 0.13 0.0\n", "-3 5\n\nb 0.13 -0.1\n"] {
        assert!(texts.iter().contains(&next.to_owned()), "{next}");
    }
    for stage in [Stage::Random, Stage::Sizes] {
        let texts = invented(of_every_kind, stage)?;
        assert!(texts.len() >= 10 && texts == invented(of_every_kind, stage)?);
    }
    Ok(())
}

#[test]
fn a_refused_input_is_dropped() -> Tested {
    let unequal: Validator = |lines| {
        let [one, other] = lines.numbers([1..=9, 1..=9])?;
        ensure(one != other, "two numbers")
    };
    let expected = iproduct!(1..=9, 1..=9).filter(|(one, other)| one != other);
    let expected = expected.map(|(one, other)| format!("{one} {other}\n")).collect_vec();
    assert_eq!(invented(unequal, Stage::Small)?.into_iter().sorted().collect_vec(), expected);
    Ok(())
}

#[test]
fn random_inputs_grow_in_two_ways() -> Tested {
    let mut shapes = Vec::new();
    for text in invented(a_list, Stage::Random)? {
        let list = numbers_in(&text).split_off(1);
        shapes.push((list.len(), list.iter().map(|number| number.abs()).max().unwrap()));
    }
    assert_eq!(shapes.len(), 200);
    assert!(shapes[..20].iter().all(|&(length, largest)| length <= 6 && largest <= 6));
    assert!(shapes.iter().any(|&(length, largest)| length <= 3 && largest > 100_000_000));
    assert!(shapes.iter().any(|&(length, largest)| length > 300 && largest <= 10));
    Ok(())
}

/// Both counts are read by loops, the second after a list, and the values have the same bounds as
/// they.
#[test]
fn large_inputs_have_their_counts_at_the_bounds() -> Tested {
    let with_queries: Validator = |lines| {
        let [count, _] = lines.numbers([2..=500, 2..=500])?;
        ensure(count % 2 == 0, "an even count")?;
        for _ in 0..count {
            lines.numbers([2..=500])?;
        }
        let [queries] = lines.numbers([2..=500])?;
        (0..queries).try_for_each(|_| lines.numbers([2..=500]).map(drop))
    };
    let mut spreads = Vec::new();
    for text in invented(with_queries, Stage::Sizes)? {
        let mut numbers = numbers_in(&text);
        assert_eq!((numbers.remove(502), numbers.remove(0)), (500, 500));
        numbers.sort();
        spreads.push([numbers[0], numbers[500], numbers[1000]]);
    }
    assert_eq!((spreads.len(), &spreads[..2]), (10, &[[2; 3], [500; 3]][..]));
    assert!(spreads[2..6].iter().all(|[_, median, _]| (200..300).contains(median)));
    assert!(spreads[6..].iter().all(|&[_, median, highest]| median < 50 && highest > 400));
    Ok(())
}

/// Only the graph of one vertex could be made by chance, and that is no large input.
#[test]
fn a_tiny_input_is_not_taken_for_a_large_one() -> Tested {
    let a_graph: Validator = |lines| {
        let (vertices, edges) = lines.mixed(|line| {
            let vertices = line.number(1..=1000)?;
            Ok((vertices, line.number(0..=vertices * (vertices - 1) / 2)?))
        })?;
        for _ in 0..edges {
            let [from, to] = lines.numbers([1..=vertices, 1..=vertices])?;
            ensure(from < to, "the lower end first")?;
        }
        Ok(())
    };
    assert_eq!(invented(a_graph, Stage::Sizes)?, [""; 0]);
    Ok(())
}

/// It reads until the input ends, and so would be given values for ever.
#[test]
fn an_endless_validator_makes_nothing() -> Tested {
    let endless: Validator = |lines| {
        while lines.list(1000, 0..=9).is_ok() {}
        Ok(())
    };
    assert_eq!(invented(endless, Stage::Small)?, [""; 0]);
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

fn judged_while_tiring(how: &str) -> Tested<(i32, String)> {
    let project = Project::bare("selftest_tiring")?;
    let mut command = project.host(alias("judge selftest_tiring -- sh -c"));
    command.arg(RIGHT).env("TIRES_BY", how);
    outcome(command)
}

#[test]
fn a_brute_force_that_cannot_go_on_ends_its_stage() -> Tested {
    for how in ["time", "stack", "length"] {
        let (code, line) = judged_while_tiring(how)?;
        assert!(code == 0 && line.contains(" only timed)"), "{line}");
        assert_has(&line, "; the brute force could answer 3 of 1000 small inputs");
    }
    let (code, message) = judged_while_tiring("a bug")?;
    assert!(code == 2 && message.contains(r#"a bug; on "4\n": the validator made"#), "{message}");
    Ok(())
}

/// The report on a right program with this flaw, which may change the sum `s` or exit.
fn report_on_a_total(project: &Project, flaw: &str) -> Tested<String> {
    let adds = "s=0; for x in $a $b; do s=$((s + x)); done";
    let script = format!("read n; read a; read b; {adds}; {flaw}; echo $s");
    let (code, report) = project.judge("selftest_total", &script)?;
    assert_eq!(code, 1, "{report}");
    assert_has(&report, "\nnote: the validator made this input, and needs one more check if");
    Ok(report)
}

/// The program is wrong where a pair has a number of at least 70 and one of at most -5. The sample
/// has such a pair in the middle.
#[test]
fn a_failure_is_shrunk_with_no_simpler() -> Tested {
    let project = Project::bare("selftest_total")?;
    project.add_sample("selftest_total", "1", "4\n-3 8 900  2\n1 2 -66 9\n", "853\n")?;
    let flaw = "set -- $b; for x in $a; do [ $x -ge 70 -a $1 -le -5 ] && s=no; shift; done";
    let report = report_on_a_total(&project, flaw)?;
    assert_has(
        &report,
        "\ninput:\n      1 | 1\n      2 | 70\n      3 | -5\nexpected:\n      1 | 65\n",
    );
    Ok(())
}

#[test]
fn a_crash_on_a_large_input_is_shrunk_and_has_no_answer() -> Tested {
    let report = report_on_a_total(&Project::bare("selftest_total")?, "[ $n -lt 1500 ] || exit 1")?;
    assert_has(&report, "\nshrunk from lowest\ninput:\n      1 | 1500\n      2 | 0 0 0 ");
    assert!(!report.contains("expected") && !report.contains("save as"), "{report}");
    Ok(())
}

#[test]
fn a_part_of_the_files_own_keeps_its_stage() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.generate = true;
    let count_in = |stage| TestSet::new(&problem, stage, Quick).map(|set| set.cases().len());
    assert_eq!([count_in(Stage::Small)?, count_in(Stage::Sizes)?], [2, 3]);
    assert!(count_in(Stage::Random)? > 3);
    Ok(())
}

#[test]
fn what_the_flags_need() {
    let refusal = |change: fn(&mut Offer)| {
        let mut offer = Problem::named("selftest_heaps").offer;
        assert_eq!(check_needs(&offer), Ok(()));
        change(&mut offer);
        check_needs(&offer).unwrap_err()
    };
    assert_has(&refusal(|offer| offer.listed = &["game"]), "with the statement's bounds");
    assert_has(&refusal(|offer| offer.validator_returns = Returned::Nothing), "returns the input");
    assert_has(&refusal(|offer| offer.cases = Some(0)), "`cases = 0`");
    assert_has(&refusal(|offer| offer.strict = true), "`cases` and `strict`");
}

/// How many files there are depends on the machine, but not what any of them holds.
#[test]
fn an_export_can_be_run_again() -> Tested {
    let project = Project::bare("selftest_total")?;
    for _ in 0..2 {
        let (code, line) = project.run("export selftest_total folder")?;
        assert_eq!(code, 0, "{line}");
    }
    assert_eq!(project.read("folder/001_small_1.in"), "1\n0\n0\n");
    let random = numbers_in(&project.read("folder/012_random_4.in"));
    let total: i64 = random[1..].iter().sum();
    assert_eq!(project.read("folder/012_random_4.out"), format!("{total}\n"));
    Ok(())
}
