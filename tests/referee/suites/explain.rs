//! `cargo explain`, on each of the fourteen and in detail on `nim`.

use libtest_mimic::Trial;

use super::alias::run_alias;
use super::input::{refusal, utf16};
use super::trial::{assert_has, deep, group, Suite, Tested, Tests};
use crate::catalog::Problem;
use crate::judge::{tidy, Case};
use crate::kit::{Score, WIN};

const TESTS_ON_NIM: Tests =
    &[("explanation", explanation), ("input_outside_the_statement", input_outside_the_statement)];

const DEEP_TESTS_ON_NIM: Tests = &[("too_large_to_search", too_large_to_search)];

pub fn trials() -> Vec<Trial> {
    let mut trials = group("explain", &[], TESTS_ON_NIM);
    trials.extend(deep(group("explain", &[], DEEP_TESTS_ON_NIM)));
    trials
}

pub fn add(suite: &mut Suite) {
    let offer = &suite.problem.offer;
    if offer.strict && (offer.game.is_some() || offer.steps.is_some()) {
        suite.add("explain", |problem| explains(problem, shortest_example(problem)?));
        suite.add_deep("explain_samples", explains_the_samples);
        suite.add_deep("explain_largest", |problem| explains(problem, problem.largest(1, 2)?));
    }
}

fn shortest_example(problem: &Problem) -> Result<Vec<Case>, String> {
    Ok(Vec::from_iter(problem.examples(3)?.into_iter().min_by_key(|case| case.input.len())))
}

fn explains_the_samples(problem: &Problem) -> Tested {
    let mut samples = problem.readable_samples();
    samples.retain(|sample| problem.validate(&sample.input).is_ok());
    explains(problem, samples)
}

/// The answer is the case's, and the best first move agrees with it.
fn explains(problem: &Problem, cases: Vec<Case>) -> Tested {
    for case in cases {
        let text =
            run_alias(&format!("explain {}", problem.name), case.input.clone())?.stdout_text();
        let (_, answer) =
            text.split_once("answer:").ok_or(format!("no answer to {}", case.name))?;
        assert_eq!(case.check(answer.trim()), Ok(()), "{text}");
        assert!(problem.offer.why.is_none() || text.contains("why:\n  "), "{text}");
        if let (Some(result), Some(game)) = (best_result(&text), &problem.offer.game) {
            let game = game(&problem.parse(&String::from_utf8_lossy(&case.input))?);
            assert_eq!(
                tidy(&case.answer).lines().next().unwrap(),
                game.answer_for(result),
                "{text}"
            );
        }
    }
    Ok(())
}

/// `None` if no first move is listed.
fn best_result(explanation: &str) -> Option<Score> {
    let (_, moves) = explanation.split_once("first moves:\n")?;
    match moves.split_whitespace().next()? {
        "none" => None,
        "wins" => Some(WIN),
        "draws" => Some(0),
        "loses" => Some(-WIN),
        score => Some(score.parse().unwrap()),
    }
}

fn explanation() -> Tested {
    let expected = "heaps: 1 2\n\nfirst moves:\n  wins   takes 1 from heap 2\n  \
        loses  takes 1 from heap 1\n  loses  takes 2 from heap 2\nbest play:\n  \
        1. First takes 1 from heap 2\n  2. Second takes 1 from heap 1\n  \
        3. First takes 1 from heap 2\n  Second has no move and loses\nwhy:\n  \
        heap 1  1 = 01\n  heap 2  2 = 10\n  xor     3 = 11\n  the xor of the heaps is 3, not 0\n  \
        heap 2 has the xor's top bit, 2, so it can shrink to 2 xor 3 = 1\n  \
        First takes 1 from heap 2, which makes the xor 0\nanswer: 1\n";
    assert_eq!(run_alias("explain nim 2 '1  2'", "")?.stdout_text(), expected);
    let saved = utf16(" 2 +1\r\n\r\n02", u16::to_le_bytes);
    assert_eq!(run_alias("explain nim", saved)?.stdout_text(), expected);

    let twins = run_alias("explain nim 2 12 12", "")?.stdout_text();
    assert_has(&twins, "  loses  takes 1 from heap 2\n");
    assert_has(&twins, "  loses  takes 8 from heap 2\n  ... and 4 more\n");
    Ok(())
}

fn input_outside_the_statement() -> Tested {
    for (input, expected) in [
        ("2 3 100001", "value 3: expected a number from 0 to 100000, found \"100001\""),
        ("1 -1", "value 2: expected a number from 0 to 100000, found \"-1\""),
        ("1 -+", "value 2: expected a number from 0 to 100000, found \"-+\""),
        ("-- 1 -h", "value 2: expected a number from 0 to 100000, found \"-h\""),
        ("2 3", "value 3: expected a number from 0 to 100000, found the end of the input"),
        ("1 3 4", "value 3: expected the end of the input, found \"4\""),
    ] {
        for command in ["explain", "play"] {
            assert_eq!(refusal(&run_alias(&format!("{command} nim {input}"), "")?)?, expected);
        }
    }
    Ok(())
}

fn too_large_to_search() -> Tested {
    let run = run_alias("explain nim 3  100000 70000 5", "")?;
    let expected = "the input is too large to list its moves (over 3 s or 1 GB)\nwhy:\n  \
        heap 1  100000 = 11000011010100000\n  heap 2   70000 = 10001000101110000\n  \
        heap 3       5 = 00000000000000101\n  xor      38869 = 01001011111010101\n  \
        the xor of the heaps is 38869, not 0\n  \
        heap 1 has the xor's top bit, 32768, so it can shrink to 100000 xor 38869 = 70005\n  \
        First takes 29995 from heap 1, which makes the xor 0\nanswer: 1\n";
    assert_eq!((run.exit_code(), run.stdout_text()), (Some(0), expected.into()));
    let refused = refusal(&run_alias("play nim 3  100000 70000 5", "")?)?;
    assert_eq!(refused, "too large to search (over 3 s or 1 GB)");
    Ok(())
}
