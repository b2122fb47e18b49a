//! The binaries in a shell: at a terminal, in a pipeline and with arguments.

use std::fs::File;
use std::io::Write;

use libtest_mimic::Trial;
use nix::{pty::openpty, unistd::ttyname};

use super::{input::refusal, of, test, Tested};
use crate::catalog::cases::Problem;
use crate::judge::{judge, project_root, Case, Program};

pub fn trials(problem: &Problem) -> [Trial; 3] {
    [
        of(problem, "shell::answers_without_ctrl_d", answers_without_ctrl_d),
        of(problem, "shell::arguments", arguments),
        of(problem, "shell::closed_pipe", closed_pipe),
    ]
}

pub fn of_the_reader() -> [Trial; 3] {
    [
        test("shell::hints_at_a_terminal", hints_at_a_terminal),
        test("shell::long_line_at_a_terminal", long_line_at_a_terminal),
        test("shell::unusable_streams", unusable_streams),
    ]
}

/// Runs `body` on a program whose stdin is a pseudo-terminal, which stays open throughout.
fn at_a_terminal<T>(problem: &str, keys: &[u8], body: impl FnOnce(&Program) -> T) -> T {
    let terminal = openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys).unwrap();
    let device = ttyname(&terminal.slave).unwrap();
    body(&Program::shell(format!("{} < {}", Program::built(problem), device.display())))
}

fn answers_without_ctrl_d(problem: &Problem) -> Tested {
    let case = problem.examples(project_root()).remove(0);
    let run = at_a_terminal(&problem.name, &case.input, |program| judge(program, &case))?;
    let hints = String::from_utf8(run.stderr)?;
    assert!(hints.starts_with("Input: ") && hints.contains("\nwaiting for "), "{hints}");
    Ok(())
}

fn hints_at_a_terminal() {
    let opening = "Input: `N`, then the sizes of the N heaps. 1 <= N <= 100000, 0 <= size <= 100000.\nwaiting for heap_count\n";
    for (keys, stdout, stderr) in [
        ("3\n1 2\n3\n", "2\n", "waiting for heaps (item 1 of 3)\nwaiting for heaps (item 3 of 3)\n"),
        ("1 5 6\n", "", "error: line 1: heaps: expected the end of the input, found an extra \"6\"\n"),
        ("\u{4}", "", "error: line 1: heap_count: expected a non-negative integer, found the end of the input\n"),
    ] {
        let run = at_a_terminal("nim", keys.as_bytes(), |program| program.run(b""));
        assert_eq!(String::from_utf8_lossy(&run.stdout), stdout);
        assert_eq!(String::from_utf8_lossy(&run.stderr), format!("{opening}{stderr}"));
    }
}

fn long_line_at_a_terminal() {
    if !cfg!(target_os = "linux") {
        return; // Elsewhere the terminal may refuse the keys.
    }
    let typed = |length: usize| {
        let keys = format!("2\n{:0>1$}\n", "1 12", length);
        at_a_terminal("nim", keys.as_bytes(), |program| program.run(b""))
    };
    assert_eq!(typed(4094).stdout, b"1\n");
    for length in [4095, 4096, 5001] {
        let (run, error) = (
            typed(length),
            "\nerror: line 2: a terminal cuts a line at 4095 bytes; use a file or a pipe\n",
        );
        assert!(
            run.exit_code() == Some(2)
                && run.stdout.is_empty()
                && run.stderr.ends_with(error.as_bytes())
        );
    }
}

fn arguments(problem: &Problem) -> Tested {
    for arguments in ["input.txt", "3 1 2", "--help me", "$(printf '\\377\\033')"] {
        let script = format!("{} {arguments}", problem.binary());
        let message = refusal(&Program::shell(script).run(b""))?;
        assert!(message.contains(&format!("{} < input.txt", problem.name)), "{message}");
    }
    Ok(())
}

/// `yes` returns only once nobody reads the pipe.
fn closed_pipe(problem: &Problem) -> Tested {
    let script = format!("(yes 2>&-; {}; echo status $? >&2) | true", problem.binary());
    let input = problem.examples(project_root()).remove(0).input;
    let run = judge(&Program::shell(script), &Case::new(input, ""))?;
    assert_eq!(String::from_utf8_lossy(&run.stderr), "status 0\n");
    Ok(())
}

fn unusable_streams() {
    let nim = Program::built("nim");
    let message = refusal(&Program::shell(format!("{nim} < /")).run(b"")).unwrap();
    assert!(message.starts_with("cannot read the input: "), "{message}");
    if cfg!(target_os = "linux") {
        let full = Program::shell(format!("{nim} > /dev/full; echo $?"));
        let stderr = String::from_utf8(judge(&full, &Case::new("1 1", 1)).unwrap().stderr).unwrap();
        assert!(
            stderr.starts_with("error: cannot write the answer: ") && stderr.lines().count() == 1,
            "{stderr}"
        );
    }
}
