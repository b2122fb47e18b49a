//! Compiles each solution as the judges do, and holds our two readers against the real crates.

use std::io::Cursor;

use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::{Failed, Trial};

use super::{samples, test, PROBLEMS};
use crate::compile::{compile, paste, read, solution, Build};
use crate::judge::{judge, project_root, Case, Ending, Program};

const MAX_PASTE_BYTES: usize = 12_000;
const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for problem in PROBLEMS.map(|problem| problem.name) {
        trials.push(Trial::test(format!("{problem}::paste::with_crates"), move || {
            replay(problem, Build::WithCrates)
        }));
    }
    for edition in EDITIONS {
        let pastes = PROBLEMS.map(|problem| {
            Trial::test(format!("{}::paste::no_crates_{edition}", problem.name), move || {
                let size = paste(&solution(problem.name)).len();
                assert!(size < MAX_PASTE_BYTES, "the paste has {size} bytes");
                replay(problem.name, Build::NoCrates(edition))
            })
        });
        let stand_ins = test(format!("paste::stand_ins_{edition}"), move || {
            agrees_with_the_crates(Build::NoCrates(edition))
        });
        // The oldest edition has the most traps, so it is the one that always runs.
        let ignored = edition != EDITIONS[0];
        trials.extend(
            pastes.into_iter().chain([stand_ins]).map(|trial| trial.with_ignored_flag(ignored)),
        );
    }
    trials.push(test("paste::local_reader", || agrees_with_the_crates(Build::Local)));
    trials
}

/// Samples that only the local reader would forgive, such as UTF-16, are not a judge's input.
fn replay(problem: &str, build: Build) -> Result<(), Failed> {
    let program = compile(problem, &solution(problem), build);
    let samples =
        samples::find(project_root(), problem).into_iter().filter_map(|(_, case)| case.ok());
    let samples = samples.filter(|case| case.input.is_ascii() && !case.input.contains(&0x1a));
    for case in samples.map(|case| samples::with_checker(problem, case)) {
        judge(&program, &case)?;
    }
    for (_, case) in crate::largest::cases(problem, 1).into_iter().take(1) {
        judge(&program, &case)?;
    }
    Ok(())
}

fn agrees_with_the_crates(build: Build) {
    let source = read("tests/programs/forms.rs");
    let ours = compile("forms", &source, build);
    let real = compile(
        &format!("forms_{}", if let Build::NoCrates(edition) = build { edition } else { "local" }),
        &source,
        Build::WithCrates,
    );
    let output = |program: &Program, input: &str| {
        let run = program.run(Cursor::new(input.to_owned()));
        let Ending::Exited(status) = run.ending else { panic!("{:?} on {input:?}", run.ending) };
        status.success().then(|| String::from_utf8(run.stdout).unwrap())
    };
    for seed in 0..20 {
        let input = every_form(&mut Rng::with_seed(seed), 1 << (seed % 14));
        let expected = output(&real, &input).expect("proconio reads every form");
        judge(&ours, &Case::new(input, expected)).unwrap();
    }
    let valid = every_form(&mut Rng::with_seed(0), 1);
    let (_, after_the_byte) = valid.trim_start().split_once(char::is_whitespace).unwrap();
    for slip in ["256", "-1", "1.5", "1x", "x", "+", "1:", "99999999999999999999"] {
        let input = format!("{slip} {after_the_byte}");
        assert_eq!((output(&real, &input), output(&ours, &input)), (None, None), "{slip}");
    }
    assert_eq!((output(&real, "1 2"), output(&ours, "1 2")), (None, None), "too few values");
}

/// An input for `forms.rs`, with numbers of every length and uneven spacing.
fn every_form(rng: &mut Rng, count: usize) -> String {
    let mut words = format!(
        "{} {} {} +5 007 -2.5 é añb xyz héllo 1 0 {count}",
        rng.u8(..),
        i128::MIN,
        u128::MAX
    );
    for _ in 0..count {
        let (unsigned, signed) = (rng.u64(..) >> rng.u32(..64), rng.i64(..) >> rng.u32(..64));
        words += &format!(" {unsigned} {signed} {}", rng.usize(1..=count));
    }
    words += &format!(" 1 2 3 4 5 6 2 8 9 {} 42", "w".repeat(8 * count));
    let spaces = [" ", " ", "\n", "\r\n", "\t", "  \n\n"];
    let text =
        words.split(' ').map(|word| format!("{}{word}", rng.choice(spaces).unwrap())).join("");
    text + if rng.bool() { "\n" } else { "" }
}
