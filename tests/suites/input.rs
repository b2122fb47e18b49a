//! Input as people type, paste and damage it: it ends in the answer or in one `error:` line.

use std::io::{self, Cursor, Read};
use std::{thread, time::Duration};

use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::Trial;
use simple_games::{reading, Reading};

use super::{of, test, Tested};
use crate::catalog::cases::Problem;
use crate::judge::compile::{fixture, read, Build};
use crate::judge::{judge, project_root, run, Case, Program, Run, GUARD};
use crate::problems::Depth::{self, Deep, Quick};

pub fn trials(problem: &Problem) -> Vec<Trial> {
    let mut trials = Vec::new();
    if problem.offer.refusals.is_some() {
        trials.push(of(problem, "input::refused", |it| refused(it, &it.binary())));
        trials.push(of(problem, "input::damaged", |it| damaged(it, &it.binary(), Quick)));
        let deep = of(problem, "input::damaged_deep", |it| damaged(it, &it.binary(), Deep));
        trials.push(deep.with_ignored_flag(true));
    }
    if problem.offer.strict {
        trials.push(of(problem, "input::forgiven", forgiven));
        trials.push(of(problem, "input::common_slips", common_slips));
    }
    trials
}

pub fn of_the_reader() -> Vec<Trial> {
    vec![
        test("input::messages", messages),
        test("input::characters_split_between_reads", characters_split_between_reads),
        test("input::only_a_single_read_is_checked_for_leftovers", leftover_rule),
        test("input::endless_streams", endless_streams),
        test("input::longest_allowed", longest_allowed),
        test("input::a_bug_still_panics", a_bug_still_panics),
    ]
}

/// What follows `error: `, if the run was a proper refusal; or else what happened instead.
pub fn refusal(run: &Run) -> Result<String, String> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let message = stderr.strip_prefix("error: ").and_then(|rest| rest.strip_suffix('\n'));
    let one_short_line =
        message.filter(|text| text.len() < 400 && !text.contains(char::is_control));
    match (one_short_line, run.exit_code()) {
        (Some(message), Some(2)) if run.stdout.is_empty() => Ok(message.to_owned()),
        _ => Err(format!(
            "{:?}, {} bytes of stdout, stderr {stderr:?}",
            run.ending,
            run.stdout.len()
        )),
    }
}

fn streamed(program: &Program, input: impl Read + Send + 'static) -> Result<String, String> {
    refusal(&run(program.command(), input, GUARD))
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

fn forgiven(problem: &Problem) -> Tested {
    let clean = problem.examples(project_root()).remove(0);
    let text = String::from_utf8(clean.input.clone()).unwrap();
    let spaced = |space| text.split_whitespace().join(space);
    let numbers_after = |prefix| {
        let respell =
            |word: &str| format!("{}{word}", if word.parse::<u64>().is_ok() { prefix } else { "" });
        text.split_whitespace().map(respell).join(" ")
    };
    let crlf = text.replace('\n', "\r\n");
    let forms = [
        text.clone(),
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
        numbers_after("+"),
        numbers_after("00"),
    ];
    let wide = [utf16(&crlf, u16::to_le_bytes), utf16(&crlf, u16::to_be_bytes)];
    for input in forms.map(String::into_bytes).into_iter().chain(wide) {
        let run = judge(&problem.binary(), &Case { input, ..clean.clone() })?;
        assert_eq!(String::from_utf8_lossy(&run.stderr), "");
    }
    Ok(())
}

pub fn refused(problem: &Problem, program: &Program) -> Tested {
    for (input, expected) in problem.offer.refusals.iter().flat_map(|refusals| refusals()) {
        assert_eq!(refusal(&program.run(input.as_bytes())), Ok(expected.into()), "on {input:?}");
    }
    Ok(())
}

fn common_slips(problem: &Problem) -> Tested {
    let message = |input: Vec<u8>| refusal(&problem.binary().run(&input));
    let valid = problem.examples(project_root()).remove(0).input;
    assert!(message(Vec::new())?.contains("found the end of the input"));
    assert!(message([&valid[..], b"7\n"].concat())?.ends_with("found an extra \"7\""));
    assert!(message([b"\x89\xff", &valid[..]].concat())?.contains("not text"));
    assert!(message(valid.iter().flat_map(|&byte| [byte, 0]).collect())?.contains("UTF-16"));
    let endless_word = streamed(&problem.binary(), io::repeat(b'a'))?;
    assert!(endless_word.contains("expected at most 2000000 bytes"));
    Ok(())
}

fn messages() {
    let table = read("tests/suites/refusals.txt");
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (input, expected) = row.split('|').map(str::trim).collect_tuple().unwrap();
        let run = Program::built("nim").run(&unescape(input));
        assert_eq!(refusal(&run), Ok(expected.into()), "on {input:?}");
    }
}

/// `%` and two hex digits is a byte, and `/` a line break.
fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace('/', "\n");
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    bytes
}

pub fn damaged(problem: &Problem, program: &Program, depth: Depth) -> Tested {
    let junk = "0 1 -1 - + . o a %20 / %0d %00 %1a %ff%fe %c2 %ef%bb%bf é \
        1000000 4294967296 18446744073709551615";
    let junk = junk.split(' ').map(unescape).collect_vec();
    for (seed, Case { input: valid, .. }) in (0..).zip(problem.examples(project_root())) {
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..depth.pick(6, 60) {
            let mut input = valid.clone();
            for _ in 0..rng.usize(1..=2) {
                let from = rng.usize(0..=input.len());
                let to = input.len().min(from + rng.choice([0, 1, 1, 2, 1000]).unwrap());
                let patch = match rng.u8(0..4) {
                    0 => vec![rng.u8(..)],
                    1 => input[from..to].repeat(rng.choice([0, 2]).unwrap()),
                    _ => rng.choice(&junk).unwrap().clone(),
                };
                input.splice(from..to, patch);
            }
            let run = program.run(&input);
            let succeeded = run.exit_code() == Some(0);
            if !(succeeded && run.stdout.ends_with(b"\n") && run.stderr.is_empty()) {
                let input = input.escape_ascii();
                refusal(&run).map_err(|what| format!("seed {seed}, input \"{input}\": {what}"))?;
            }
        }
    }
    Ok(())
}

fn characters_split_between_reads() {
    struct Drip(Cursor<Vec<u8>>);
    impl Read for Drip {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            thread::sleep(Duration::from_millis(3));
            self.0.read(&mut buffer[..1])
        }
    }
    let text = "3\r\n10\u{3000}20\r\n😀\r\n";
    let utf8 = format!("\u{feff}{text}").into_bytes();
    for input in [utf8, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        let message = streamed(&Program::built("nim"), Drip(Cursor::new(input))).unwrap();
        assert_eq!(message, "line 3: heaps: expected a non-negative integer, found \"😀\"");
    }
}

fn leftover_rule() {
    use Reading::{AtOnce, BesideProconio, InStages};
    for (source, expected) in [
        ("fn main() { input! { n: u8 } }", AtOnce),
        ("fn f() { if x {} } #[fastout] fn main() { for _ in 0..1 {} simple_games::input!(n: u8); }", AtOnce),
        ("//! input! {\n/* /* input! { */ { */ fn main() { input! {} // input! {}\n }", AtOnce),
        (r##"fn main() { ("input! {\"", r#"" {"#, '{', '\'', '"', 'é'); input! {} }"##, AtOnce),
        ("fn f<'a>(x: &'a u8) {} fn main() { input! {} if input != (1) {} }", AtOnce),
        ("use proconio::input; fn read_value() {} fn main() { input! {} read_value(); }", AtOnce),
        ("fn main() { input! { read_value: u8 } }", AtOnce),
        ("fn main() { input! {} input! {} }", InStages),
        ("fn main() { loop { input! {} } }", InStages),
        ("fn next() { input! {} } fn main() { next(); next(); }", InStages),
        ("fn main() { input! {} main(); }", InStages),
        ("macro_rules! read { () => { input! {} } } fn main() { read!(); }", InStages),
        ("mod solve; fn main() { input! {} }", InStages),
        ("use simple_games::{input, input as read}; fn main() { input! {} read! {} }", InStages),
        ("use proconio::{input, read_value}; fn main() { input! {} read_value!(u8); }", BesideProconio),
        ("use proconio::*; fn main() { input! {} is_stdin_empty(); }", BesideProconio),
        ("fn main() { input! {} proconio::input! { n: u8 } }", BesideProconio),
    ] {
        assert_eq!(reading(source), expected, "{source}");
    }
}

fn endless_streams() {
    for (start, byte, expected) in [
        ("", b'0', "expected at most 2000000 bytes"),
        ("", b'\0', "not text"),
        ("", b'\n', "expected at most 100 MB of input"),
        ("1 1", b' ', "expected at most 100 MB of input"),
        ("1 1 ", b'1', "expected the end of the input"),
        ("1 1", b'\x1a', "expected at most 100 MB of input"),
    ] {
        let message =
            streamed(&Program::built("nim"), start.as_bytes().chain(io::repeat(byte))).unwrap();
        assert!(message.contains(expected), "{message}");
    }
}

fn longest_allowed() {
    let heaps = Case::new(format!("2000000{}", " 1".repeat(2_000_000)), 2);
    judge(&Program::built("nim"), &heaps).unwrap();
}

fn a_bug_still_panics() {
    let program = fixture("bug", &read("tests/programs/bug.rs"), Build::Local);
    let run = program.run("1 5".as_bytes());
    let stderr = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.exit_code(), Some(101));
    assert!(stderr.contains("panicked") && !stderr.contains("error:"), "{stderr}");
}
