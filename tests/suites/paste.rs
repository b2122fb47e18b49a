//! Compiles each binary's source as the judges do, and replays its samples.

use libtest_mimic::Trial;

use super::{of, sizes::replay, Tested};
use crate::catalog::cases::Problem;
use crate::judge::compile::{compile, paste, solution, Build, Standard};
use crate::judge::{project_root, Program};

const MAX_PASTE_BYTES: usize = 12_000;

/// The oldest has the most traps, so it is the one that runs by default.
pub const EDITIONS: [&str; 3] = ["2015", "2021", "2024"];

const STAND_INS: &str = "note: the stand-ins offer only `input!` with its markers, and itertools' \
    `join` and `tuple_windows` for pairs; no `#[fastout]`";

pub fn trials(problem: &Problem) -> Vec<Trial> {
    let trial = |build| {
        let (name, by_default) = match build {
            Build::NoCrates(edition) => (format!("no_crates_{edition}"), edition == EDITIONS[0]),
            _ => ("with_crates".to_owned(), true),
        };
        of(problem, &format!("paste::{name}"), move |problem| judge_paste(problem, build))
            .with_ignored_flag(!(by_default && problem.offer.strict))
    };
    [Build::WithCrates].into_iter().chain(EDITIONS.map(Build::NoCrates)).map(trial).collect()
}

fn judge_paste(problem: &Problem, build: Build) -> Tested {
    let program = compiled(problem, &solution(&problem.name), build)?;
    // Only the local reader forgives a no-break space. No judge sends one.
    let is_unusual_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let samples = problem.samples(project_root()).filter_map(|(_, case)| case.ok());
    let samples =
        samples.filter(|it| !String::from_utf8_lossy(&it.input).contains(is_unusual_space));
    replay(&program, samples.chain(problem.largest(1).take(1)))
}

pub fn compiled(problem: &Problem, source: &str, build: Build) -> Result<Program, String> {
    if problem.offer.strict {
        fits_any_judge(&paste(source))?;
    }
    let standard = if problem.offer.strict { Standard::Strict } else { Standard::Lenient };
    compile(&problem.name, source, build, standard).map_err(|error| match build {
        Build::NoCrates(_) => format!("the paste does not compile:\n{error}\n{STAND_INS}"),
        _ => format!("the paste does not compile:\n{error}"),
    })
}

/// A judge's page may send the text in a legacy code page, and rustc takes only UTF-8.
fn fits_any_judge(paste: &str) -> Result<(), String> {
    match (paste.lines().find(|line| !line.is_ascii()), paste.len()) {
        (Some(line), _) => Err(format!("the paste is not plain ASCII: {line}")),
        (_, size @ MAX_PASTE_BYTES..) => {
            Err(format!("the paste has {size} bytes, not under {MAX_PASTE_BYTES}"))
        }
        _ => Ok(()),
    }
}
