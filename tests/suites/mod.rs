//! The suites. Each is written once, and runs for the problems that offer what it needs.

mod docs;
mod front;
pub(crate) mod input;
pub(crate) mod paste;
mod readers;
pub(crate) mod samples;
pub(crate) mod settings;
#[cfg(unix)]
mod shell;
mod shrink;
pub(crate) mod sizes;
pub(crate) mod stress;

use libtest_mimic::{Failed, Trial};

use crate::catalog::cases::Problem;
use crate::catalog::files;
use crate::catalog::registry::offers;
use crate::judge::project_root;
use crate::suites::settings::Settings;

pub use front::main;

pub(crate) type Tested = Result<(), Failed>;

/// With a `SOLUTION`, only the tests that keep to the statements, and so can judge any program.
fn trials(settings: &Settings) -> Vec<Trial> {
    let root = project_root();
    let (binaries, problem_files) = (files::binaries(root), files::problem_files(root));
    let mut trials = Vec::new();
    for problem in files::problems(root).iter().map(|name| Problem::named(name)) {
        if problem_files.contains(&problem.name) {
            trials.push(of(&problem, "listed", listed));
        }
        let program = settings.program(&problem);
        trials.extend(samples::trials(root, &problem, &program));
        if binaries.contains(&problem.name) {
            trials.extend(stress::trials(&problem, &program));
            trials.extend(sizes::trials(&problem, &program));
            if settings.solution.is_none() {
                trials.extend(of_our_files(&problem));
            }
        }
    }
    if settings.solution.is_none() {
        trials.extend(of_the_workspace());
    }
    trials
}

pub(crate) fn listed(Problem { name, .. }: &Problem) -> Tested {
    let module = name.replace('-', "_");
    let path = if *name == module { String::new() } else { format!("#[path = \"{name}.rs\"] ") };
    offers("problems", name).next().ok_or(format!(
        "tests/problems/{name}.rs needs an `offer!(...)`, and the line `{path}mod {module};` \
         in tests/problems/mod.rs"
    ))?;
    Ok(())
}

fn of_our_files(problem: &Problem) -> Vec<Trial> {
    let mut trials = paste::trials(problem);
    trials.extend(stress::of_the_generators(problem));
    trials.extend(stress::of_the_best_play(problem));
    trials.extend(samples::of_our_own(problem));
    trials.extend(sizes::past_the_bounds(problem));
    for (name, theorem) in problem.offer.theorems.iter().flat_map(|theorems| theorems()) {
        trials.push(test(format!("{}::{name}", problem.name), theorem));
    }
    if simple_games::IS_LOCAL {
        trials.extend(input::trials(problem));
        if problem.offer.strict {
            trials.push(of(problem, "help", docs::help));
            #[cfg(unix)]
            trials.extend(shell::trials(problem));
        }
    }
    trials
}

fn of_the_workspace() -> Vec<Trial> {
    let mut trials = readers::trials();
    #[cfg(unix)]
    trials.extend(crate::selftest::trials());
    if simple_games::IS_LOCAL {
        trials.extend(docs::trials());
        trials.extend(input::of_the_reader());
        #[cfg(unix)]
        trials.extend(shell::of_the_reader());
    }
    trials
}

/// A test named `<problem>::<name>`.
fn of(
    problem: &Problem,
    name: &str,
    body: impl FnOnce(&Problem) -> Tested + Send + 'static,
) -> Trial {
    let problem = problem.name.clone();
    Trial::test(format!("{problem}::{name}"), move || body(&Problem::named(&problem)))
}

/// A test that fails by panicking.
pub(crate) fn test(name: impl Into<String>, body: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        body();
        Ok(())
    })
}
