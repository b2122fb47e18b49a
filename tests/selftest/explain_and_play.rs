//! `cargo explain` and `cargo play`, on every problem that offers what they need.

use itertools::Itertools;
use libtest_mimic::Trial;

use super::assert_has;
use crate::catalog::{files::problem_names, Problem};
use crate::judge::{project_root, tidy, Case};
use crate::kit::{Score, WIN};
use crate::suites::alias::run_alias;
use crate::suites::input::{refusal, utf16};
use crate::suites::trial::{deep, group, Suite, Tested, Tests};

const TESTS_ON_NIM: Tests = &[
    ("explanation", explanation),
    ("input_outside_the_statement", input_outside_the_statement),
    ("too_large_to_search", too_large_to_search),
    ("a_whole_game", a_whole_game),
    ("picked_positions", picked_positions),
];

const DEEP_TESTS_ON_NIM: Tests = &[("too_large_to_play", too_large_to_play)];

pub fn trials() -> Vec<Trial> {
    let mut trials = group("selftest::rules", &[], TESTS_ON_NIM);
    trials.extend(deep(group("selftest::rules", &[], DEEP_TESTS_ON_NIM)));
    for name in problem_names(project_root()) {
        let problem = Problem::named(&name);
        let offer = &problem.offer;
        let mut suite = Suite::new(&problem, false);
        if offer.strict && (offer.game.is_some() || offer.steps.is_some()) {
            suite.add("explain", |problem| explains(problem, shortest_example(problem)?));
            suite.add_deep("explain_samples", explains_the_samples);
            suite.add_deep("explain_largest", |problem| explains(problem, problem.largest(1, 2)?));
        }
        if offer.strict && offer.game.is_some() {
            suite.add("play", |problem| {
                nobody_beats_the_search(problem, shortest_example(problem)?, &[false])
            });
            suite.add_deep("play_deep", |problem| {
                nobody_beats_the_search(problem, problem.examples(10)?, &[false, true])
            });
        }
        trials.extend(suite.trials);
    }
    trials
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
        "loses" => Some(-WIN),
        score => Some(score.parse().unwrap()),
    }
}

/// The user types numbers by a fixed script.
fn nobody_beats_the_search(problem: &Problem, cases: Vec<Case>, as_second: &[bool]) -> Tested {
    for (case, &is_second) in cases.iter().cartesian_product(as_second) {
        let text = String::from_utf8_lossy(&case.input);
        let value = problem.offer.game.as_ref().unwrap()(&problem.parse(&text)?).result();
        let flag = if is_second { "--second" } else { "" };
        let run =
            run_alias(&format!("play {} {text} {flag}", problem.name), "3\n2\n1\n".repeat(200))?;
        let transcript = run.stdout_text();
        let for_the_user = |score: Score| if is_second { -score } else { score };
        let achieved = match transcript.lines().last().unwrap_or("") {
            "You win" => WIN,
            "You lose" => -WIN,
            line => {
                assert_has(line, &format!("The best possible for you: {value}."));
                let (_, rest) = line.split_once("): ").unwrap();
                for_the_user(rest.split('.').next().unwrap().parse()?)
            }
        };
        assert!(achieved <= for_the_user(value), "{transcript}");
        assert_eq!(
            transcript.contains("threw it away"),
            achieved < for_the_user(value),
            "{transcript}"
        );
    }
    Ok(())
}

fn explanation() -> Tested {
    let expected = "heaps: 1 2\n\nfirst moves:\n  wins   takes 1 from heap 2\n  \
        loses  takes 1 from heap 1\n  loses  takes 2 from heap 2\nbest play:\n  \
        1. First takes 1 from heap 2\n  2. Second takes 1 from heap 1\n  \
        3. First takes 1 from heap 2\n  Second has no move and loses\nanswer: 1\n";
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
        ("2 3", "value 3: expected a number from 0 to 100000, found the end of the input"),
        ("1 3 4", "value 3: expected the end of the input, found \"4\""),
    ] {
        for command in ["explain", "play"] {
            assert_eq!(refusal(&run_alias(&format!("{command} nim {input}"), "")?)?, expected);
        }
    }
    Ok(())
}

const TOO_LARGE: &str = "too large to search (over 3 s or 1 GB)";

/// Its moves alone would fill the memory, so the test does not wait for the time to run out.
fn too_large_to_search() -> Tested {
    let run = run_alias("explain nim", format!("9999{}", " 100000".repeat(9999)))?;
    let expected = format!("{TOO_LARGE}, so the answer is the second method's\nanswer: 1\n");
    assert_eq!((run.exit_code(), run.stdout_text()), (Some(0), expected));
    Ok(())
}

fn too_large_to_play() -> Tested {
    assert_eq!(refusal(&run_alias("play nim 3 100000 70000 5", "")?)?, TOO_LARGE);
    Ok(())
}

fn a_whole_game() -> Tested {
    let won = run_alias("play nim 2 1 2", "x\n0\n4\n\n2\n1\n")?.stdout_text();
    assert_has(&won, "heaps: 1 2\n\n   1  takes 1 from heap 1\n   2  takes 1 from heap 2\n");
    assert_eq!(won.matches("Your move (1 to 3").count(), 5);
    assert!(won.ends_with("Second has no move and loses.\nYou win\n"), "{won}");

    let lost = run_alias("play nim 2 1 2", "1\n")?.stdout_text();
    let slip =
        "Move 1 threw it away: First takes 1 from heap 1. Better: First takes 1 from heap 2.";
    assert!(lost.ends_with(&format!("{slip}\nYou lose\n")), "{lost}");

    for leaving in ["q\n1\n", ""] {
        let run = run_alias("play nim 2 1 2", leaving)?;
        assert!(run.exit_code() == Some(0) && run.stderr.is_empty());
        assert!(run.stdout_text().ends_with("q to leave): \n"));
    }
    Ok(())
}

fn picked_positions() -> Tested {
    let mut last_heaps = String::new();
    for (flag, answer) in [("", "1"), ("", "1"), ("--second", "2")] {
        let transcript = run_alias(&format!("play nim {flag}"), "")?.stdout_text();
        let heaps = transcript.lines().find_map(|line| line.strip_prefix("heaps: ")).unwrap();
        let nim_sum = heaps.split(' ').fold(0, |sum, heap| sum ^ heap.parse::<u64>().unwrap());
        assert_eq!(if nim_sum == 0 { "2" } else { "1" }, answer, "{transcript}");
        assert_ne!(heaps, last_heaps);
        last_heaps = heaps.to_owned();
    }
    Ok(())
}
