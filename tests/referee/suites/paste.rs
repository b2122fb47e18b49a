//! Compiles each binary's source as the judges do, and replays its samples.

use super::{Solution, Suite, Tested};
use crate::catalog::Problem;
use crate::judge::rustc::{self, compile, paste, Build};
use crate::judge::{Case, NotBuilt, Program};
use crate::kit::parts::Depth::{self, Deep, Quick};

const MAX_PASTE_BYTES: usize = 12_000;

/// The oldest has the most traps, so it is the one that runs by default.
pub const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

const STAND_INS: &str =
    "note: src/no_crates.rs has only `input!` with its markers, and itertools' \
    `join` and `tuple_windows` for pairs; no `#[fastout]`";

pub(super) fn add(suite: &mut Suite) {
    let first_depth = if suite.problem.pastes_by_cat() { Quick } else { Deep };
    add_one(suite, "with_crates", Build::WithCrates, first_depth);
    for edition in EDITIONS {
        let depth = if edition == EDITIONS[0] { first_depth } else { Deep };
        add_one(suite, &format!("no_crates_{edition}"), Build::NoCrates(edition), depth);
    }
}

fn add_one(suite: &mut Suite, name: &str, build: Build, depth: Depth) {
    suite
        .add(&format!("paste::{name}"), depth, move |solution| judge_paste(solution, build, depth));
}

/// On the samples, and in a deep test on a largest input too.
fn judge_paste(solution: &Solution, build: Build, depth: Depth) -> Tested {
    let problem = solution.problem;
    let program = compiled(problem, &rustc::solution(&problem.name)?, build)?;
    let mut cases = problem.readable_samples();
    cases.retain(|case| !has_unusual_spaces(case));
    if depth == Deep {
        cases.extend(problem.largest_cases(1, 1)?);
    }
    for case in cases {
        solution.check_as(&program, &case)?;
    }
    Ok(())
}

/// The stand-in splits words only at ASCII spaces. No judge sends another.
fn has_unusual_spaces(case: &Case) -> bool {
    String::from_utf8_lossy(&case.input).contains(|c: char| c.is_whitespace() && !c.is_ascii())
}

pub fn compiled(problem: &Problem, source: &str, build: Build) -> Result<Program, String> {
    if problem.pastes_by_cat() {
        fits_any_judge(&paste(source)?)?;
    }
    match (compile(&problem.name, source, build, problem.rustc_flags()), build) {
        (Ok(program), _) => Ok(problem.on_its_terms(program)),
        (Err(NotBuilt::NotRun(reason)), _) => Err(reason),
        (Err(NotBuilt::Refused(error)), Build::NoCrates(_)) => Err(format!("{error}\n{STAND_INS}")),
        (Err(NotBuilt::Refused(error)), _) => Err(error.to_string()),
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
