//! Bad input for one problem: it ends in an answer or in one `error:` line.

use fastrand::Rng;

use super::{Solution, Suite, Tested};
use crate::judge::Run;
use crate::kit::parts::Depth::{self, Deep, Quick};

const JUNK: &str = "0 1 -1 - + . o a %20 / %0d %00 %1a %ff%fe %c2 %ef%bb%bf é \
    1000000 4294967296 18446744073709551615";

pub(super) fn add(suite: &mut Suite) {
    if suite.problem.offer.refusals.is_some() {
        suite.add("input::refused", Quick, refused);
        suite.add("input::damaged", Quick, |solution| damaged(solution, Quick));
        suite.add("input::damaged_deep", Deep, |solution| damaged(solution, Deep));
    }
}

/// What follows `error: `, if the run was a proper refusal; or else what happened instead.
pub fn refusal(run: &Run) -> Result<String, String> {
    let stderr = run.stderr_text();
    let message = stderr.strip_prefix("error: ").and_then(|rest| rest.strip_suffix('\n'));
    if let Some(message) = message {
        let is_one_short_line = message.len() < 400 && !message.contains(char::is_control);
        if is_one_short_line && run.exit_code() == Some(2) && run.stdout.is_empty() {
            return Ok(message.to_owned());
        }
    }
    Err(format!("{:?}, {} bytes of stdout, stderr {stderr:?}", run.ending, run.stdout.len()))
}

pub fn refused(Solution { problem, program, .. }: &Solution) -> Tested {
    for (input, expected) in problem.offer.refusals.as_ref().unwrap()() {
        assert_eq!(refusal(&program.run(input.as_bytes())?), Ok(expected.into()), "on {input:?}");
    }
    Ok(())
}

pub fn damaged(Solution { problem, program, .. }: &Solution, depth: Depth) -> Tested {
    for (seed, valid) in (0..).zip(problem.examples(10)?) {
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..depth.pick(4, 60) {
            let mut input = valid.input.clone();
            for _ in 0..rng.usize(1..=2) {
                damage(rng, &mut input);
            }
            let run = program.run(&input)?;
            let has_answered =
                run.exit_code() == Some(0) && run.stdout.ends_with(b"\n") && run.stderr.is_empty();
            if !has_answered {
                let input = input.escape_ascii();
                refusal(&run).map_err(|what| format!("seed {seed}, input \"{input}\": {what}"))?;
            }
        }
    }
    Ok(())
}

/// Drops or doubles a stretch, or puts a stray byte or some junk in its place.
fn damage(rng: &mut Rng, input: &mut Vec<u8>) {
    let from = rng.usize(0..=input.len());
    let to = input.len().min(from + rng.choice([0, 1, 1, 2, 1000]).unwrap());
    let patch = match rng.u8(0..4) {
        0 => vec![rng.u8(..)],
        1 => input[from..to].repeat(rng.choice([0, 2]).unwrap()),
        _ => unescape(rng.choice(Vec::from_iter(JUNK.split(' '))).unwrap()),
    };
    input.splice(from..to, patch);
}

/// `%` and two hex digits is a byte, and `/` a line break.
pub fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace('/', "\n");
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    bytes
}
