//! Compiles each binary's source as the judges do, and replays its samples.

use super::{Solution, Suite, Tested};
use crate::catalog::Problem;
use crate::judge::paste::{can_read, WAY_OUT};
use crate::judge::rustc::{self, compile, with_all_the_stand_ins, Build};
use crate::judge::{NotBuilt, Program};
use crate::kit::parts::Depth::{self, Deep, Quick};

/// Half of the smallest limit on a judge.
const MAX_PASTE_BYTES: usize = 32_000;

/// The oldest has the most traps, so it is the one that runs by default.
const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

pub(super) fn add(suite: &mut Suite) {
    let by_cat = suite.problem.pastes_by_cat();
    let first_depth = if by_cat { Quick } else { Deep };
    add_one(suite, "with_crates", Build::WithCrates, first_depth);
    for edition in EDITIONS {
        let depth = if edition == EDITIONS[0] { first_depth } else { Deep };
        let build = if by_cat { Build::NoCrates(edition) } else { Build::Paste(edition) };
        add_one(suite, &format!("no_crates_{edition}"), build, depth);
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
    cases.retain(can_read);
    if depth == Deep {
        cases.extend(problem.largest_cases(1, 1)?);
    }
    for case in cases {
        solution.check_as(&program, &case)?;
    }
    Ok(())
}

pub fn compiled(problem: &Problem, source: &str, build: Build) -> Result<Program, String> {
    if problem.pastes_by_cat() {
        fits_any_judge(&with_all_the_stand_ins(source)?)?;
    }
    match (compile(&problem.name, source, build, problem.rustc_flags()), build) {
        (Ok(program), _) => Ok(problem.on_its_terms(program)),
        (Err(NotBuilt::NotRun(reason)), _) => Err(reason),
        (Err(NotBuilt::Refused(error)), Build::NoCrates(_) | Build::Paste(_)) => {
            Err(format!("{error}\n{WAY_OUT}"))
        }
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
