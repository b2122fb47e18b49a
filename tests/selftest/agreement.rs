//! Compares our two readers and the itertools stand-in with the real crates.

use std::io::Cursor;
use std::sync::LazyLock;

use fastrand::Rng;
use referee::judge::rustc::Warnings;
use referee::judge::{expect_pass, read, run, Case, Program, GUARD};
use selftest::{compile, fixture, Reader, Tested};

const FORMS: &str = "tests/selftest/fixtures/programs/forms.rs";
const OTHER_FORMS: &str = include_str!("fixtures/programs/other_forms.txt");

/// All our builds are compared with the same readings.
static REAL_READINGS: LazyLock<Result<Vec<Reading>, String>> = LazyLock::new(real_readings);

/// What `FORMS` makes of an input.
struct Reading {
    input: String,
    /// `None` if the input is refused.
    output: Option<String>,
}

#[test]
fn stand_ins_2015() -> Tested {
    agrees_with_the_crates(Reader::Appended("2015"))
}

#[test]
fn stand_ins_2021() -> Tested {
    agrees_with_the_crates(Reader::Appended("2021"))
}

#[test]
fn stand_ins_2024() -> Tested {
    agrees_with_the_crates(Reader::Appended("2024"))
}

/// The program prints each item, and how much was drawn from the source by then.
#[test]
fn itertools_stand_in() -> Tested {
    let source = read("tests/selftest/fixtures/programs/itertools.rs")?;
    let real = fixture("itertools", &source, Reader::Real)?.run(b"")?;
    assert_eq!(real.exit_code(), Some(0), "{}", real.stderr_text());
    for edition in ["2015", "2021", "2024"] {
        let ours = fixture("itertools", &source, Reader::Appended(edition))?;
        expect_pass(&ours, &Case::new("", real.stdout_text()))?;
    }
    Ok(())
}

#[test]
fn local_reader() -> Tested {
    agrees_with_the_crates(Reader::Local)
}

#[test]
fn other_forms_together() -> Tested {
    other_forms()[..1].iter().try_for_each(|form| agrees_or_does_not_compile(form))
}

/// The first form has most of these in it, so they can wait for the deep run.
#[test]
#[ignore = "deep"]
fn other_forms_one_by_one() -> Tested {
    other_forms()[1..].iter().try_for_each(|form| agrees_or_does_not_compile(form))
}

fn other_forms() -> Vec<String> {
    OTHER_FORMS.replace("\r\n", "\n").split("\n\n").skip(1).map(String::from).collect()
}

fn agrees_or_does_not_compile(form: &str) -> Tested {
    let (heading, body) = form.split_once('\n').unwrap();
    let (name, taken_by) = heading.split_once(' ').unwrap();
    let is_local = taken_by == "local";
    let source = format!(
        "#[cfg(feature = \"local\")] use simple_games::input;
        #[cfg(not(feature = \"local\"))] use proconio::input;
        fn main() {{ input! {{ first: u8 }} println!(\"{{}}\", first); {body} }}\n"
    );
    let input = "1 2 3 4 5 6\n";
    let real = fixture(name, &source, Reader::Real)?.run(input.as_bytes())?;
    assert_eq!(real.exit_code(), Some(0));
    let case = Case::new(input, real.stdout_text());
    for (reader, is_taken) in [(Reader::Local, is_local), (Reader::Appended("2021"), false)] {
        match compile(&format!("form_{name}"), &source, reader, Warnings::Denied) {
            Ok(ours) if is_taken => drop(expect_pass(&ours, &case)?),
            Ok(_) => return Err(format!("{reader:?} compiles it").into()),
            Err(error) => assert!(!is_taken, "{reader:?}: {error}"),
        }
    }
    Ok(())
}

fn agrees_with_the_crates(reader: Reader) -> Tested {
    let ours = fixture("forms", &read(FORMS)?, reader)?;
    for real in REAL_READINGS.as_ref()? {
        if let Some(expected) = &real.output {
            expect_pass(&ours, &Case::new(real.input.clone(), expected))?;
        } else {
            assert_eq!(output(&ours, &real.input)?, None, "{:?}", real.input);
        }
    }
    if reader == Reader::Local {
        let run = ours.run(b"1 2 3 4 5 6 a b c d 1 1\n1\n\n7 x")?;
        assert_eq!(run.exit_code(), Some(2));
        assert_eq!(run.stderr_text(), "error: line 4: triples: expected an integer, found \"x\"\n");
    }
    Ok(())
}

fn real_readings() -> Result<Vec<Reading>, String> {
    let real = fixture("forms", &read(FORMS)?, Reader::Real)?;
    let mut readings = Vec::new();
    for seed in 0..20 {
        let input = every_form(&mut Rng::with_seed(seed), 1 << (seed % 14));
        let output = output(&real, &input)?.ok_or("proconio does not read every form")?;
        readings.push(Reading { input, output: Some(output) });
    }
    for input in slips() {
        if output(&real, &input)?.is_some() {
            return Err(format!("proconio takes {input:?}"));
        }
        readings.push(Reading { input, output: None });
    }
    Ok(readings)
}

/// Too few values, and what is no byte in the place of the first.
fn slips() -> Vec<String> {
    let valid = every_form(&mut Rng::with_seed(0), 1);
    let (_, after_the_byte) = valid.trim_start().split_once(char::is_whitespace).unwrap();
    let mut inputs = vec!["1 2".to_owned()];
    for slip in ["256", "-1", "1.5", "1x", "x", "+", "1:", "99999999999999999999"] {
        inputs.push(format!("{slip} {after_the_byte}"));
    }
    inputs
}

/// `None` if the program refuses the input.
fn output(program: &Program, input: &str) -> Result<Option<String>, String> {
    let mut command = program.command();
    command.env("RUST_BACKTRACE", "0"); // A slip is a panic, and a backtrace is slow.
    let run = run(command, Cursor::new(input.to_owned()), GUARD)?;
    match run.exit_code() {
        Some(0) => Ok(Some(run.stdout_text())),
        Some(_) => Ok(None),
        None => Err(format!("{:?} on {input:?}", run.ending)),
    }
}

/// An input for `forms.rs`, with numbers of every length and uneven spacing.
fn every_form(rng: &mut Rng, count: usize) -> String {
    let mut words = format!("{} {} {}", rng.u8(..), i128::MIN, u128::MAX);
    words += &format!(" +5 007 -2.5 é añb xyz héllo 1 0 {count}");
    for _ in 0..count {
        let (unsigned, signed) = (rng.u64(..) >> rng.u32(..64), rng.i64(..) >> rng.u32(..64));
        words += &format!(" {unsigned} {signed} {}", rng.usize(1..=count));
    }
    words += &format!(" 1 -2 3 -4 5 6 -7 1 2 3 4 5 6 2 8 9 0 1 2 c 0 {} 42", "w".repeat(8 * count));
    let mut text = String::new();
    for word in words.split(' ') {
        text += rng.choice([" ", " ", "\n", "\r\n", "\t", "\u{b}", "  \n\n"]).unwrap();
        text += word;
    }
    text + if rng.bool() { "\n" } else { "" }
}
