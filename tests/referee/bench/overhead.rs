//! What a tiny case costs in `cargo judge`, beside a shell loop that only runs the same binary.

use std::process::Command;
use std::time::Instant;

use libtest_mimic::Failed;

use crate::catalog::Problem;
use crate::judge::{expect_pass, temporary_folder, write, Program};

const CASES: usize = 1000;
const ROUNDS: usize = 7;

/// The median of the rounds' ratios.
pub fn ratio_to_a_shell_loop(problem: &Problem) -> Result<f64, Failed> {
    let case = problem.examples(1)?.remove(0);
    let folder = temporary_folder()?;
    write(&folder.path().join("in"), &case.input)?;
    let program = Program::built(&problem.name);
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).arg("-c");
    shell.arg(format!("for i in $(seq {CASES}); do {program} < in > /dev/null; done"));

    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        assert!(shell.status()?.success());
        let in_the_shell = start.elapsed();
        let start = Instant::now();
        for _ in 0..CASES {
            expect_pass(&program, &case)?;
        }
        ratios.push(start.elapsed().div_duration_f64(in_the_shell));
    }
    ratios.sort_by(f64::total_cmp);
    Ok(ratios[ROUNDS / 2])
}
