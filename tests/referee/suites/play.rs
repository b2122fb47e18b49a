//! `cargo play`, on each game of the fourteen.

use fastrand::Rng;
use itertools::Itertools;
use simple_games::Header;

use super::alias::run_alias;
use super::{assert_has, Suite, Tested};
use crate::catalog::{files::solution, Problem, Whole};
use crate::kit::parts::Depth::{Deep, Quick};
use crate::kit::{Score, WIN};

pub(super) fn add(suite: &mut Suite) {
    let offer = &suite.problem.offer;
    if !suite.problem.is_a_model() || offer.game.is_none() {
        return;
    }
    if offer.practice.is_some() {
        suite.add_for_the_file("play", Quick, plays_a_practice_game);
    }
    suite.add_for_the_file("play_deep", Deep, |problem| {
        nobody_beats_the_search(problem, problem.examples(10)?)
    });
}

/// The positions of `practice` are small. The user types 1 until the picked game is over.
fn plays_a_practice_game(problem: &Problem) -> Tested {
    let (practice, rng) = (problem.offer.practice.as_ref().unwrap(), &mut Rng::with_seed(0));
    for _ in 0..30 {
        let game = problem.game(&practice(rng))?;
        let picture = game.picture();
        let longest_number = picture.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
        assert!(longest_number <= Some(2) && picture.lines().count() <= 12, "{picture}");
        assert!(game.best_play().moves.len() <= 16, "{picture}");
    }
    let transcript = played(&problem.name, &"1\n".repeat(30))?;
    let last_line = transcript.lines().last().unwrap_or("");
    assert!(last_line.starts_with("You ") || last_line.starts_with("Final score"), "{transcript}");
    // Not every game has a note, but each has the rules from its solution's header.
    let rules = Header::of(&solution(&problem.name)?).rules().join(" ");
    assert!(!rules.is_empty(), "the solution's header gives no rules");
    let note = problem.game(&practice(rng))?.note;
    assert_has(&transcript.replace('\n', " "), format!("{rules} {note}").trim_end());
    Ok(())
}

fn played(words: &str, keys: &str) -> Result<String, String> {
    let run = run_alias(&format!("play {words}"), keys)?;
    assert!(run.exit_code() == Some(0) && run.stderr.is_empty(), "{}", run.stderr_text());
    Ok(run.stdout_text())
}

/// The user types numbers by a fixed script.
fn nobody_beats_the_search(problem: &Problem, cases: Vec<Whole>) -> Tested {
    for (case, is_second) in cases.iter().cartesian_product([false, true]) {
        let text = case.input_text();
        let value = problem.offer.game.as_ref().unwrap()(&problem.parse(&text)?).result();
        let flag = if is_second { "--second" } else { "" };
        let run =
            run_alias(&format!("play {} {text} {flag}", problem.name), "3\n2\n1\n".repeat(200))?;
        let transcript = run.stdout_text();
        let for_the_user = |score: Score| if is_second { -score } else { score };
        let achieved = match transcript.lines().last().unwrap_or("") {
            "You win" => WIN,
            "You draw" => 0,
            "You lose" => -WIN,
            line => {
                assert_has(line, &format!("The best possible for you: {value}."));
                let (_, rest) = line.split_once("): ").unwrap();
                for_the_user(rest.split('.').next().unwrap().parse().unwrap())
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
