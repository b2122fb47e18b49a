//! The local reader, on input as people type, paste and save it.

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::{thread, time::Duration};

use itertools::Itertools;
use referee::catalog::files::binary_names;
use referee::catalog::Problem;
use referee::judge::{expect_pass, project_root, read, run, Case, Program, GUARD};
use referee::suites::input::{refusal, unescape};
use selftest::{fixture, nim, utf16, Reader, Tested};

/// A strict binary and a case for each shape of input: digits or letters, on one line or several.
/// All the binaries share the reader, so these stand for the rest.
pub fn one_of_each_shape() -> Tested<Vec<(Problem, Case)>> {
    let mut shapes = HashSet::new();
    let mut chosen = Vec::new();
    for name in binary_names(project_root()) {
        let problem = Problem::named(&name);
        if !problem.is_a_model() {
            continue;
        }
        let case = problem.examples(1)?.pop().ok_or(format!("{name} has no example"))?;
        let has_digits = case.input.iter().any(u8::is_ascii_digit);
        let has_letters = case.input.iter().any(u8::is_ascii_alphabetic);
        let is_one_line = !case.input.trim_ascii_end().contains(&b'\n');
        if shapes.insert((has_digits, has_letters, is_one_line)) {
            chosen.push((problem, Case::clone(&case)));
        }
    }
    assert!(!chosen.is_empty(), "no solution is marked `strict`");
    Ok(chosen)
}

fn streamed(program: &Program, input: impl Read + Send + 'static) -> Result<String, String> {
    refusal(&run(program.command(), input, GUARD)?)
}

#[test]
fn forgiven() -> Tested {
    for (problem, clean) in one_of_each_shape()? {
        for input in respellings(&String::from_utf8_lossy(&clean.input)) {
            let run = expect_pass(&problem.binary(), &Case { input, ..clean.clone() })?;
            assert_eq!(run.stderr_text(), "");
        }
    }
    Ok(())
}

fn respellings(text: &str) -> Vec<Vec<u8>> {
    let spaced = |space| text.split_whitespace().join(space);
    let crlf = text.replace('\n', "\r\n");
    let in_utf8 = [
        crlf.clone(),
        text.replace('\n', "\r"),
        format!("\n\n {} \n\n", spaced(" \n\n")),
        spaced(" "),
        spaced("\t"),
        spaced("\u{a0}"),
        spaced("\u{3000}"),
        format!("\u{feff}{text}"),
        format!("\u{feff}\u{feff}{text}"),
        format!("{crlf}\u{1a}"),
        format!("{}\u{1a}\r\n", text.trim_end()),
        with_numbers_after("+", text),
        with_numbers_after("00", text),
    ];
    let in_utf16 = [utf16(&crlf, u16::to_le_bytes), utf16(&crlf, u16::to_be_bytes)];
    in_utf8.map(String::into_bytes).into_iter().chain(in_utf16).collect()
}

fn with_numbers_after(prefix: &str, text: &str) -> String {
    let mut respelled = String::new();
    for word in text.split_whitespace() {
        if word.parse::<u64>().is_ok() {
            respelled += prefix;
        }
        respelled += &format!("{word} ");
    }
    respelled
}

#[test]
fn common_slips() -> Tested {
    for (problem, Case { input: valid, .. }) in one_of_each_shape()? {
        let unmarked_utf16 = valid.iter().flat_map(|&byte| [byte, 0]).collect();
        for (input, expected) in [
            (Vec::new(), "found the end of the input"),
            ([&valid[..], b"7\n"].concat(), "found an extra \"7\""),
            ([b"\x89\xff", &valid[..]].concat(), "not text"),
            (unmarked_utf16, "UTF-16"),
        ] {
            let message = refusal(&problem.binary().run(&input)?)?;
            assert!(message.contains(expected), "{}: {message}", problem.name);
        }
        let endless_word = streamed(&problem.binary(), io::repeat(b'a'))?;
        assert!(endless_word.contains("expected at most 2000000 bytes"), "{endless_word}");
    }
    Ok(())
}

#[test]
fn messages() -> Tested {
    for row in read("tests/selftest/fixtures/programs/refusals.txt")?.lines() {
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        let (input, expected) = row.split('|').map(str::trim).collect_tuple().unwrap();
        let run = nim()?.run(&unescape(input))?;
        assert_eq!(refusal(&run), Ok(expected.into()), "on {input:?}");
    }
    Ok(())
}

/// Gives a byte at a time.
struct Drip(Cursor<Vec<u8>>);

impl Read for Drip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        thread::sleep(Duration::from_millis(3));
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn characters_split_between_reads() -> Tested {
    let text = "3\r\n10\u{3000}20\r\n😀\r\n";
    let utf8 = format!("\u{feff}\u{feff}{text}").into_bytes();
    for input in [utf8, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        let message = streamed(&nim()?, Drip(Cursor::new(input)))?;
        assert_eq!(message, "line 3: heaps: expected a non-negative integer, found \"😀\"");
    }
    Ok(())
}

/// Gives nothing, and does not end before the guard.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        thread::sleep(2 * GUARD);
        Ok(0)
    }
}

#[test]
fn a_pipe_that_stays_open() -> Tested {
    let nim = nim()?;
    let run = run(nim.command(), b"3\n1 2 3\n".chain(Silence), GUARD)?;
    assert_eq!((run.exit_code(), run.stdout_text()), (Some(0), "2\n".into()));
    // The leftover comes many reads after the last value, and has no line end.
    let far_leftover = format!("1 1{}7", " ".repeat(300_000));
    let from_a_file = refusal(&nim.run(far_leftover.as_bytes())?)?;
    for message in [from_a_file, streamed(&nim, Cursor::new(far_leftover).chain(Silence))?] {
        assert!(message.ends_with("found an extra \"7\""), "{message}");
    }
    Ok(())
}

#[test]
fn endless_streams() -> Tested {
    for (start, byte, expected) in [
        ("", b'0', "expected at most 2000000 bytes"),
        ("", b'\0', "not text"),
        ("1 1 ", b'1', "expected the end of the input"),
    ] {
        let message = streamed(&nim()?, start.as_bytes().chain(io::repeat(byte)))?;
        assert!(message.contains(expected), "{message}");
    }
    Ok(())
}

/// What is passed over may still never end.
#[test]
#[ignore = "deep"]
fn endless_spaces() -> Tested {
    for (start, byte) in [("", b'\n'), ("1 1", b' '), ("1 1", b'\x1a')] {
        let message = streamed(&nim()?, start.as_bytes().chain(io::repeat(byte)))?;
        assert!(message.contains("expected at most 100 MB of input"), "{message}");
    }
    Ok(())
}

#[test]
fn longest_allowed() -> Tested {
    expect_pass(&nim()?, &Case::new(format!("2000000{}", " 1".repeat(2_000_000)), 2))?;
    Ok(())
}

#[test]
fn a_bug_still_panics() -> Tested {
    let run = fixture("bug", &read("tests/selftest/fixtures/programs/bug.rs")?, Reader::Local)?
        .run(b"1 5")?;
    let stderr = run.stderr_text();
    assert_eq!(run.exit_code(), Some(101));
    assert!(stderr.contains("panicked") && !stderr.contains("error:"), "{stderr}");
    Ok(())
}
