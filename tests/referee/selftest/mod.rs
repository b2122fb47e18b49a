//! Tests of the referee: a right program passes, a wrong one fails, and nothing is skipped.

mod budget;
mod discovery;
mod draws;
mod export;
mod generators;
mod heavy;
mod judge_command;
mod kit;
mod languages;
mod manuals;
mod marks;
mod offers;
#[path = "fixtures/problems/mod.rs"]
pub mod problems;
mod project;
mod resources;
mod search;
mod settings;
mod shrinking;
mod staleness;
mod verdicts;

use std::io;
use std::process::Command;

use libtest_mimic::Trial;

use crate::catalog::{Draft, Problem};
use crate::judge::{copy_of_this_process, run, Program, GUARD};
use crate::suites::trial::{assert_has, examine, Tested};

pub fn trials() -> Vec<Trial> {
    let mut trials = languages::trials();
    trials.extend(staleness::trials());
    trials.extend(verdicts::trials());
    trials.extend(resources::trials());
    trials.extend(discovery::trials());
    trials.extend(generators::trials());
    trials.extend(offers::trials());
    trials.extend(heavy::trials());
    trials.extend(search::trials());
    trials.extend(draws::trials());
    trials.extend(kit::trials());
    trials.extend(shrinking::trials());
    trials.extend(settings::trials());
    trials.extend(judge_command::trials());
    trials.extend(marks::trials());
    trials.extend(export::trials());
    trials.extend(budget::trials());
    if simple_games::IS_LOCAL {
        trials.extend(manuals::trials());
    }
    trials
}

/// A second run of this executable, with none of the settings of this one.
fn suites(arguments: &[&str], settings: &[(&str, &str)]) -> Command {
    let mut suites = copy_of_this_process();
    for name in ["SOLUTION", "EXPORT", "TIME_LIMIT", "MEMORY_LIMIT", "RUST_TEST_THREADS"] {
        suites.env_remove(name);
    }
    suites.args(arguments).envs(settings.iter().copied());
    suites
}

/// The exit code, and all that was printed.
fn outcome(command: Command) -> Result<(i32, String), String> {
    let run = run(command, io::empty(), 12 * GUARD)?;
    let code = run.exit_code().ok_or(format!("{:?}", run.ending))?;
    Ok((code, run.stdout_text() + &run.stderr_text()))
}

/// Holds a program against the brute force on these inputs.
fn stress(problem: &Problem, program: &Program, drafts: Vec<Draft>) -> Tested {
    for draft in drafts {
        examine(problem, program, problem.stress_question(draft)?)?;
    }
    Ok(())
}

/// Of a test that had to fail.
#[track_caller]
fn report_of(tested: Tested) -> String {
    tested.expect_err("it passed").message().unwrap().to_owned()
}
