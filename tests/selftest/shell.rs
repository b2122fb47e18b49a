//! The binaries in a shell: at a terminal, in a pipeline and with arguments.

use referee::judge::{expect_pass, Case, Program, Run};
use referee::suites::input::refusal;
use referee::suites::shell::typed;
use selftest::{nim, Tested};

use crate::reader::one_of_each_shape;

#[test]
fn hints_at_a_terminal() -> Tested {
    let opening = "Input: `N`, then the sizes of the N heaps. \
        1 <= N <= 100000, 0 <= size <= 100000.\nwaiting for heap_count\n";
    let waiting = "waiting for heaps (item 1 of 3)\nwaiting for heaps (item 3 of 3)\n";
    let extra = "error: line 1: heaps: expected the end of the input, found an extra \"6\"\n";
    let ended = "error: line 1: heap_count: expected a non-negative integer, \
        found the end of the input\n";
    for (keys, stdout, stderr) in
        [("3\n1 2\n3\n", "2\n", waiting), ("1 5 6\n", "", extra), ("\u{4}", "", ended)]
    {
        let run = typed_into_nim(keys.as_bytes())?;
        assert_eq!(run.stdout_text(), stdout);
        assert_eq!(run.stderr_text(), format!("{opening}{stderr}"));
    }
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn long_line_at_a_terminal() -> Tested {
    let keys = |length: usize| format!("2\n{:0>length$}\n", "1 12").into_bytes();
    assert_eq!(typed_into_nim(&keys(4094))?.stdout_text(), "1\n");
    for length in [4095, 4096, 5001] {
        let run = typed_into_nim(&keys(length))?;
        let error = "\nerror: line 2: a terminal cuts a line at 4095 bytes; use a file or a pipe\n";
        assert_eq!((run.exit_code(), run.stdout.len()), (Some(2), 0));
        assert!(run.stderr_text().ends_with(error));
    }
    Ok(())
}

#[test]
fn arguments() -> Tested {
    for (problem, _) in one_of_each_shape()? {
        for arguments in ["input.txt", "3 1 2", "--help me", "$(printf '\\377\\033')"] {
            let script = format!("{} {arguments}", problem.binary());
            let message = refusal(&Program::shell(script).run(b"")?)?;
            assert!(message.contains(&format!("{} < input.txt", problem.name)), "{message}");
        }
    }
    Ok(())
}

/// `yes` returns only once nobody reads the pipe.
#[test]
fn closed_pipe() -> Tested {
    for (problem, case) in one_of_each_shape()? {
        let script = format!("(yes 2>&-; {}; echo status $? >&2) | true", problem.binary());
        let run = expect_pass(&Program::shell(script), &Case::new(case.input, ""))?;
        assert_eq!(run.stderr_text(), "status 0\n");
    }
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn unusable_streams() -> Tested {
    let nim = nim()?;
    let message = refusal(&Program::shell(format!("{nim} < /")).run(b"")?)?;
    assert!(message.starts_with("cannot read the input: "), "{message}");
    let full = Program::shell(format!("{nim} > /dev/full; echo $?"));
    let stderr = expect_pass(&full, &Case::new("1 1", 1))?.stderr_text();
    assert!(stderr.starts_with("error: cannot write the answer: "), "{stderr}");
    assert_eq!(stderr.lines().count(), 1);
    Ok(())
}

fn typed_into_nim(keys: &[u8]) -> Result<Run, String> {
    typed(&nim()?, keys, |program| program.run(b""))
}
