//! The binaries in a shell: at a terminal, in a pipeline and with arguments.

use std::fs::File;
use std::io::Write;

use nix::{pty::openpty, unistd::ttyname};

use super::trial::{Suite, Tested};
use crate::catalog::Problem;
use crate::judge::{Program, Run};

pub fn add(suite: &mut Suite) {
    suite.add("shell::answers_without_ctrl_d", answers_without_ctrl_d);
}

/// Types the keys at a pseudo-terminal, which stays open until the program ends.
pub fn typed(program: &Program, keys: &[u8]) -> Result<Run, String> {
    let terminal = openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys).unwrap();
    let device = ttyname(&terminal.slave).unwrap();
    Program::shell(format!("{program} < {}", device.display())).run(b"")
}

fn answers_without_ctrl_d(problem: &Problem) -> Tested {
    let case = problem.examples(1)?.remove(0);
    let run = typed(&problem.binary(), &case.input)?;
    let hints = run.stderr_text();
    assert_eq!(case.check(run.stdout_text().trim_end()), Ok(()), "{hints}");
    assert!(hints.starts_with("Input: ") && hints.contains("\nwaiting for "), "{hints}");
    Ok(())
}
