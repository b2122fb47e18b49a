//! A binary at a terminal: it says what it waits for, and answers after the last value.

use std::fs::File;
use std::io::Write;

use nix::{pty::openpty, unistd::ttyname};

use super::{Solution, Suite, Tested};
use crate::judge::Program;
use crate::kit::parts::Depth::Quick;

pub(super) fn add(suite: &mut Suite) {
    if suite.problem.is_a_model() {
        suite.add("shell::answers_without_ctrl_d", Quick, answers_without_ctrl_d);
    }
}

/// Gives `run` the program on a pseudo-terminal, at which the keys are typed and which stays open.
pub fn typed<T>(program: &Program, keys: &[u8], run: impl FnOnce(&Program) -> T) -> T {
    let terminal = openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys).unwrap();
    let device = ttyname(&terminal.slave).unwrap();
    run(&Program::shell(format!("{program} < {}", device.display())))
}

fn answers_without_ctrl_d(solution: &Solution) -> Tested {
    let case = solution.problem.examples(1)?.remove(0);
    let run = typed(solution.program, &case.input, |program| solution.check_as(program, &case))?;
    let hints = run.stderr_text();
    assert!(hints.starts_with("Input: ") && hints.contains("\nwaiting for "), "{hints}");
    Ok(())
}
