//! Compiles each binary's source as the judges do, and replays its samples.

use super::{Solution, Suite, Tested};
use crate::catalog::files::{self, solution_path};
use crate::catalog::{Problem, Whole};
use crate::judge::rustc::RustText;
use crate::judge::{NotBuilt, Program};
use crate::kit::parts::Depth::{self, Deep, Quick};
use crate::paste::{can_read, with_advice, with_all_the_stand_ins, Form, MOST_BYTES};

const MOST_BYTES_OF_A_MODEL: usize = MOST_BYTES / 2;

/// A paste is likeliest to break in the oldest edition, so only that one is tested by default.
const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

pub(super) fn add(suite: &mut Suite) {
    let by_cat = suite.problem.pastes_by_cat();
    let first_depth = if by_cat { Quick } else { Deep };
    add_one(suite, "with_crates", Form::WithCrates, "2024", first_depth);
    for edition in EDITIONS {
        let depth = if edition == EDITIONS[0] { first_depth } else { Deep };
        add_one(suite, &format!("no_crates_{edition}"), Form::Printed, edition, depth);
        if by_cat {
            add_one(suite, &format!("by_cat_{edition}"), Form::Appended, edition, Deep);
        }
    }
}

fn add_one(suite: &mut Suite, name: &str, form: Form, edition: &'static str, depth: Depth) {
    suite.add(&format!("paste::{name}"), depth, move |solution| {
        let problem = solution.problem;
        let program = compiled(problem, &files::solution(&problem.name)?, form, edition)?;
        replay(solution, &program, depth)
    });
}

/// On the samples, and in a deep test on a largest input too.
fn replay(solution: &Solution, paste: &Program, depth: Depth) -> Tested {
    let samples = solution.problem.readable_samples().into_iter().filter(can_read);
    let mut cases = Vec::from_iter(samples.map(Whole::from));
    if depth == Deep {
        cases.extend(solution.problem.largest_cases(1, 1)?);
    }
    for case in cases {
        solution.check_as(paste, &case)?;
    }
    Ok(())
}

pub fn compiled(
    problem: &Problem,
    source: &str,
    form: Form,
    edition: &'static str,
) -> Result<Program, String> {
    if problem.pastes_by_cat() {
        fits_any_judge(&with_all_the_stand_ins(source)?)?;
    }
    let (path, editions) = (solution_path(&problem.name), [edition]);
    let paste =
        RustText { warnings: problem.warnings(), ..form.for_rustc(&path, source, &editions)? };
    match paste.compile() {
        Ok(compiled) => Ok(problem.on_its_terms(compiled.program)),
        Err(NotBuilt::Refused(error)) if form != Form::WithCrates => Err(with_advice(&error)),
        Err(not_built) => Err(not_built.into()),
    }
}

/// A judge's page may send the text in a legacy code page, and rustc takes only UTF-8.
fn fits_any_judge(paste: &str) -> Result<(), String> {
    if let Some(line) = paste.lines().find(|line| !line.is_ascii()) {
        return Err(format!("the paste is not plain ASCII: {line}"));
    }
    let bytes = paste.len();
    if bytes >= MOST_BYTES_OF_A_MODEL {
        return Err(format!("the paste has {bytes} bytes, not under {MOST_BYTES_OF_A_MODEL}"));
    }
    Ok(())
}
