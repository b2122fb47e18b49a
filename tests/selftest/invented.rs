//! The flag `generate`: the inputs that a validator makes, and what becomes of them.

use std::fs;
use std::rc::Rc;

use itertools::{iproduct, Itertools};
use referee::catalog::unused::check_needs;
use referee::catalog::{Problem, Stage};
use referee::kit::invent::{Order, Shortfall};
use referee::kit::parts::Offer;
use referee::kit::registry::Returned;
use referee::kit::{ensure, lists, Lines, Valid};
use selftest::validators::{generated_by, invented_texts, inventions, numbers_in, Validator};
use selftest::{alias, assert_has, case_names, outcome, Project, Tested};

fn invented(validator: Validator, stage: Stage) -> Tested<Vec<String>> {
    invented_texts(&generated_by(validator), stage)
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
    assert_eq!(texts[0], "-3 5\n\na 0.125 0.0\n");
    for next in ["-4 5\n\na 0.125 0.0\n", "-3 5\nx\na 0.125 0.0\n", "-3 5\n\nb 0.125 -0.1\n"] {
        assert!(texts.iter().contains(&next.to_owned()), "{next}");
    }
    for stage in [Stage::Random, Stage::Sizes] {
        let texts = invented(of_every_kind, stage)?;
        assert!(texts.len() >= 10 && texts == invented(of_every_kind, stage)?);
    }
    Ok(())
}

/// The bounds of the last three depend on the first fraction.
#[test]
fn the_fractions_of_a_site_have_the_same_digits() -> Tested {
    let prices: Validator = |lines| {
        let [price, ..] = lines.fractions([0.0..=9.99, 0.01..=0.99, 0.0..=1.0, 1e-9..=1e18])?;
        lines
            .fractions([0.0..=std::f64::consts::PI, price..=10.0, 0.0..=10.0 - price, 0.0..=price])
            .map(drop)
    };
    for stage in [Stage::Small, Stage::Random, Stage::Sizes] {
        for text in invented(prices, stage)? {
            let digits = text.split_whitespace().map(|word| word.split_once('.').unwrap().1.len());
            assert_eq!(digits.collect_vec(), [2, 2, 2, 9, 2, 2, 2, 2], "{text}");
        }
    }
    let highest = "9.99 0.99 1.00 1000000000000000000.000000000\n3.14 10.00 ";
    assert!(invented(prices, Stage::Sizes)?.iter().any(|text| text.starts_with(highest)));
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
    let inputs = invented(with_queries, Stage::Sizes)?;
    let mut inputs = inputs.iter().map(|text| numbers_in(text)).collect_vec();
    inputs.retain(|numbers| numbers[0] == 500 && numbers[502] == 500);
    assert!(inputs.len() > 50 && inputs.iter().any(|numbers| numbers[1..502] == [2; 501]));
    Ok(())
}

/// It reads until the input ends, and so would be given values for ever.
#[test]
fn an_endless_validator_makes_nothing() -> Tested {
    let endless: Validator = |lines| {
        while lines.list(1000, 0..=9).is_ok() {}
        Ok(())
    };
    let (made, shortfall) = inventions(&generated_by(endless), Order::Small { count: 1 });
    assert!(made.is_empty() && shortfall == Some(Shortfall::AllTooLong));
    Ok(())
}

/// The report on a right program with this flaw, which may change the sum `s` or exit.
fn report_on_a_total(project: &Project, flaw: &str) -> Tested<String> {
    let adds = "s=0; for x in $a $b; do s=$((s + x)); done";
    let script = format!("read n; read a; read b; {adds}; {flaw}; echo $s");
    let (code, report) = project.judge("selftest_total", &script)?;
    assert_eq!(code, 1, "{report}");
    assert_has(&report, "\nnote: the validator made this input, and needs one more check if");
    assert_has(&report, "\nnote: `brute_force` gave the expected answer; if it is right only on");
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
fn a_crash_on_an_input_with_no_answer_is_shrunk() -> Tested {
    let crashes = "read n; [ $n -lt 500 ] && echo $((2 * n))";
    let mut command = alias("judge selftest_tiring -- sh -c");
    command.arg(crashes).env("TIRES_BY", "overflow");
    let (_, report) = outcome(Project::bare("selftest_tiring")?.host(command))?;
    assert_has(&report, "\ninput:\n      1 | 500\n");
    assert!(!report.contains("expected") && !report.contains("save as"), "{report}");
    Ok(())
}

#[test]
fn a_part_of_the_files_own_keeps_its_stage() -> Tested {
    let mut problem = Problem::named("selftest_double");
    let own_sizes = case_names(&problem, Stage::Sizes)?;
    problem.offer.generate = true;
    assert_eq!(case_names(&problem, Stage::Small)?.len(), 2);
    assert_eq!(case_names(&problem, Stage::Sizes)?, own_sizes);
    assert_eq!(case_names(&problem, Stage::Random)?[0], "random_1");
    Ok(())
}

#[test]
fn heavy_inputs_come_after_the_validators() -> Tested {
    let mut problem = Problem::named("selftest_double");
    (problem.offer.sweep, problem.offer.largest) = (None, None);
    problem.offer.generate = true;
    problem.offer.heavy = Some(Rc::new(|_| vec![("light", Box::new(1_u64))]));
    let names = case_names(&problem, Stage::Sizes)?;
    assert!(names.contains(&"highest_1".into()) && names.ends_with(&["light_1".into()]));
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

/// The names of the `.in` files in the folder, which must be numbered with no gap.
fn exported_inputs(project: &Project) -> Tested<Vec<String>> {
    let mut names = Vec::new();
    for file in fs::read_dir(project.path("folder"))? {
        names.extend(file?.file_name().to_string_lossy().strip_suffix(".in").map(String::from));
    }
    names.sort();
    assert!((1..).zip(&names).all(|(number, name)| name.starts_with(&format!("{number:03}_"))));
    Ok(names)
}

/// The brute force answers all in the second run, and only numbers below 20 in the others.
#[test]
fn an_export_can_be_run_again_with_more_answers_or_fewer() -> Tested {
    let project = Project::bare("selftest_tiring")?;
    let (mut sets, mut lines) = (Vec::new(), Vec::new());
    for how in ["overflow", "nothing", "overflow"] {
        let mut export = project.host(alias("export selftest_tiring folder"));
        export.env("TIRES_BY", how);
        let (code, line) = outcome(export)?;
        assert!(code == 0 && !line.contains("mixed"), "{line}");
        sets.push(exported_inputs(&project)?);
        lines.push(line);
    }
    assert!(sets[1].starts_with(&sets[0]) && sets[2].starts_with(&sets[1]), "{sets:?}");
    let mut numbers = Vec::new();
    for name in &sets[1] {
        let number = numbers_in(&project.read(&format!("folder/{name}.in")))[0];
        assert_eq!(project.read(&format!("folder/{name}.out")), format!("{}\n", 2 * number));
        numbers.push(number);
    }
    assert!(numbers.iter().all_unique() && numbers.iter().any(|&number| number > 900));

    let checked = numbers.iter().filter(|&&number| number < 20).count();
    assert!(!lines[0].contains("not checked") && !lines[1].contains("not checked"), "{lines:?}");
    assert_has(&lines[2], &format!("exported {checked} cases"));
    assert_has(&lines[2], &format!("kept but not checked: {} pairs", sets[2].len() - checked));
    Ok(())
}
