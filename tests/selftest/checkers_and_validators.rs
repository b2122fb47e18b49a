//! The ready checkers, and what a validator can read.

use referee::kit::checkers::{any_case, any_spacing, within, within_1e6};
use referee::kit::{ends_early, validate, validate_typed, Lines, Valid};
use selftest::{assert_has, Project, Tested};

#[test]
fn checkers_of_words() -> Tested {
    for (output, in_any_spacing, in_any_case) in [
        (" Yes  2", true, true),
        ("YES\n2", false, true),
        ("Yes", false, false),
        ("Yes 2 2", false, false),
        ("Yes2", false, false),
        ("Yes nan", false, false),
    ] {
        assert_eq!(any_spacing("", "Yes\n2", output).is_ok(), in_any_spacing, "{output}");
        assert_eq!(any_case("", "Yes\n2", output).is_ok(), in_any_case, "{output}");
    }
    Ok(())
}

#[test]
fn checkers_of_numbers() -> Tested {
    for (expected, output, passes) in [
        ("0.100000000", "0.100001000", true),
        ("0.100000000", "0.099999000", true),
        ("0.100000000", "0.100001001", false),
        ("-3000.0", "-3000.003", true),
        ("-3000.0", "-3000.00301", false),
        ("Case 1: 0.5\n2", "Case 1: 5e-1 2.0000001", true),
        ("Case 0.5", "case 0.5", false),
        ("0.5 0.5", "0.5", false),
        ("0.5", "0.5 0.5", false),
        ("0", "-0", true),
        ("1000000000", "1000000001", false),
        ("100000000000000000000", "100000000000000016384", true),
        ("0.5", "nan", false),
        ("nan", "nan", false),
        ("0.5", "inf", false),
        ("inf", "0.5", false),
        ("INF", "INF", true),
        ("INF", "inf", false),
        ("infinity", "inf", false),
        ("1e999", "2e999", false),
    ] {
        assert_eq!(within_1e6("", expected, output).is_ok(), passes, "{expected} {output}");
    }
    assert_eq!(within(1e-9, "7.3", "7.3000000073"), Ok(()));
    assert_eq!(within(1e-9, "7.3", "7.3000000074"), Err("not within 1e-9 of the answer".into()));
    Ok(())
}

fn of_every_kind(lines: &mut Lines) -> Valid<String> {
    let [integer] = lines.integers([-5..=5])?;
    let integers = lines.integer_list(2, -5..=5)?;
    let [fraction] = lines.fractions([-1.0..=1.0])?;
    let fractions = lines.fraction_list(2, 0.0..=9.0)?;
    let mixed = lines.mixed(|line| {
        let word = line.word(1..=3, char::is_alphabetic)?;
        Ok((word, line.number(0..=9)?, line.integer(-9..=9)?, line.fraction(0.0..=1.0)?))
    })?;
    Ok(format!("{integer} {integers:?} {fraction} {fractions:?} {mixed:?}"))
}

#[test]
fn signs_fractions_and_mixed_lines() -> Tested {
    let exact = "-5\n0 -3\n-0.25\n9 1.50\nadd 7 -8 0.5\n";
    let read = Ok(r#"-5 [0, -3] -0.25 [9.0, 1.5] ("add", 7, -8, 0.5)"#.to_owned());
    assert_eq!(validate(exact.as_bytes(), &of_every_kind), read);
    let loose = [
        ("-5", "-05"),
        ("0 -3", "-0 -3"),
        ("-0.25", "-.25"),
        ("1.50", "15e-1"),
        ("9 ", "9. "),
        ("add ", "add  "),
        ("add ", "add\n"),
    ];
    for (plain, typed) in loose {
        let text = exact.replace(plain, typed);
        assert!(validate(text.as_bytes(), &of_every_kind).is_err(), "{text}");
        assert_eq!(validate_typed(&text, &of_every_kind), read);
    }
    let wrong = [
        ("-5", "-6"),
        ("-3", "1.5"),
        ("-0.25", "nan"),
        ("1.50", "9.01"),
        ("add", "a1"),
        ("7", "-7"),
        ("0.5\n", "0.5 1\n"),
    ];
    for (right, wrong) in wrong {
        let text = exact.replace(right, wrong);
        assert!(validate(text.as_bytes(), &of_every_kind).is_err(), "{text}");
        assert!(validate_typed(&text, &of_every_kind).is_err(), "{text}");
    }
    assert!(ends_early("0 0 0 0 0 0", &of_every_kind));
    assert!(!ends_early("0 0 6", &of_every_kind) && !ends_early(exact, &of_every_kind));
    Ok(())
}

#[test]
fn both_ends_of_every_bound() -> Tested {
    type Validator = fn(&mut Lines) -> Valid;
    let of_numbers: [Validator; 4] = [
        |lines| lines.numbers([2..=4]).map(drop),
        |lines| lines.list(1, 2..=4).map(drop),
        |lines| lines.integers([2..=4]).map(drop),
        |lines| lines.fractions([2.0..=4.0]).map(drop),
    ];
    let of_words: [Validator; 2] = [
        |lines| lines.word(2..=4, char::is_alphabetic).map(drop),
        |lines| lines.mixed(|line| line.word(2..=4, char::is_alphabetic).map(drop)),
    ];
    for (size, is_valid) in [(1, false), (2, true), (4, true), (5, false)] {
        for (validators, text) in
            [(&of_numbers[..], size.to_string()), (&of_words, "a".repeat(size))]
        {
            for validator in validators {
                assert_eq!(validate(format!("{text}\n").as_bytes(), validator).is_ok(), is_valid);
                assert_eq!(validate_typed(&text, validator).is_ok(), is_valid, "{text}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_validator_of_the_wrong_type() -> Tested {
    let project = Project::new("selftest_mistyped")?;
    let explained = project.run("explain selftest_mistyped 1")?;
    let tested = project.test(&["selftest_mistyped::validator"], &[])?;
    assert_eq!((explained.0, tested.0), (2, 101));
    for output in [explained.1, tested.1] {
        assert_has(&output, "returns `[u64; 1]`, but its input is `u64`");
    }
    Ok(())
}
