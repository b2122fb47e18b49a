//! Compiles each binary's source as the judges do, and replays its samples.

use super::sizes::replay;
use super::trial::{Suite, Tested};
use crate::catalog::Problem;
use crate::judge::rustc::{compile, paste, solution, Build, Standard};
use crate::judge::{Case, NotBuilt, Program};

const MAX_PASTE_BYTES: usize = 12_000;

/// The oldest has the most traps, so it is the one that runs by default.
pub const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

const STAND_INS: &str =
    "note: src/no_crates.rs has only `input!` with its markers, and itertools' \
    `join` and `tuple_windows` for pairs; no `#[fastout]`";

pub fn add(suite: &mut Suite) {
    let is_ours = suite.problem.offer.strict;
    add_one(suite, "with_crates", Build::WithCrates, is_ours);
    for edition in EDITIONS {
        let name = format!("no_crates_{edition}");
        add_one(suite, &name, Build::NoCrates(edition), is_ours && edition == EDITIONS[0]);
    }
}

fn add_one(suite: &mut Suite, name: &str, build: Build, by_default: bool) {
    let name = format!("paste::{name}");
    if by_default {
        suite.add(&name, move |problem| judge_paste(problem, build, Vec::new()));
    } else {
        suite.add_deep(&name, move |problem| judge_paste(problem, build, problem.largest(1, 1)?));
    }
}

/// On the samples, and on these.
fn judge_paste(problem: &Problem, build: Build, more_cases: Vec<Case>) -> Tested {
    let program = compiled(problem, &solution(&problem.name)?, build)?;
    let mut cases = problem.readable_samples();
    cases.retain(|case| !has_unusual_spaces(case));
    replay(&program, [cases, more_cases].concat())
}

/// The stand-in splits words only at ASCII spaces. No judge sends another.
fn has_unusual_spaces(case: &Case) -> bool {
    String::from_utf8_lossy(&case.input).contains(|c: char| c.is_whitespace() && !c.is_ascii())
}

pub fn compiled(problem: &Problem, source: &str, build: Build) -> Result<Program, String> {
    if problem.offer.strict {
        fits_any_judge(&paste(source)?)?;
    }
    let standard = if problem.offer.strict { Standard::Strict } else { Standard::Lenient };
    match (compile(&problem.name, source, build, standard), build) {
        (Ok(program), _) => Ok(program),
        (Err(NotBuilt::NotRun(reason)), _) => Err(reason),
        (Err(NotBuilt::CompileError(error)), Build::NoCrates(_)) => {
            Err(format!("the paste does not compile:\n{error}\n{STAND_INS}"))
        }
        (Err(NotBuilt::CompileError(error)), _) => {
            Err(format!("the paste does not compile:\n{error}"))
        }
    }
}

/// A judge's page may send the text in a legacy code page, and rustc takes only UTF-8.
fn fits_any_judge(paste: &str) -> Result<(), String> {
    if let Some(line) = paste.lines().find(|line| !line.is_ascii()) {
        return Err(format!("the paste is not plain ASCII: {line}"));
    }
    if paste.len() >= MAX_PASTE_BYTES {
        return Err(format!("the paste has {} bytes, not under {MAX_PASTE_BYTES}", paste.len()));
    }
    Ok(())
}
