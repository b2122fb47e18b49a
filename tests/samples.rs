//! `cargo test`: replays every sample against the binaries that cargo has just built.
//!
//! A sample is `samples/<problem>/<case>.in` with `<case>.out`, and its binary is built from
//! `src/bin/<problem>.rs`. Both are found on the disk, so there is no list to edit.

use std::process::ExitCode;

// Linking this is what lets the referee find the files in `tests/problems`.
use problems as _;
use referee::catalog::files::{binary_names, problem_names};
use referee::catalog::{samples::Sample, Problem};
use referee::judge::{judge_run, project_root};
use referee::suites::{add_what_the_file_offers, Solution, TestRun, Tested};

pub fn main() -> ExitCode {
    let mut test_run = TestRun::start();
    let binaries = binary_names(project_root());
    for name in problem_names(project_root()) {
        let problem = Problem::named(&name);
        let samples = problem.samples();
        let mut suite = test_run.suite_of(&problem);
        match (binaries.contains(&name), samples.is_empty()) {
            (true, false) => {
                for sample in samples {
                    suite.add_sample(sample, replay);
                }
            }
            (true, true) => suite.fail(
                "samples::no_samples",
                format!("src/bin/{name}.rs has no samples in samples/{name}"),
            ),
            (false, false) => {
                suite.fail("samples::no_binary", format!("{name} has no src/bin/{name}.rs"));
            }
            // A problem's rules may come before its solution.
            (false, true) => suite.wait_for_a_solution("samples"),
        }
        // Stress against the brute force, large inputs, the pastes, bad input and the rest.
        add_what_the_file_offers(&mut suite);
    }
    test_run.finish()
}

/// The test `<problem>::samples::<case>`.
fn replay(solution: &Solution, sample: &Sample) -> Tested {
    let case = solution.problem.read_sample(sample)?;
    // The binary gets the input on stdin, in an empty folder and under the limits.
    let run = solution.program.run(&case.input)?;
    // It must exit with status 0, and its stdout must match the answer or satisfy the checker.
    match judge_run(solution.program, &case, &run)? {
        None => Ok(()),
        Some(failure) => Err(solution.report(failure, &case.into())?),
    }
}
