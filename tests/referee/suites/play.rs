//! `cargo play`, on each game of the fourteen and in detail on `nim`.

use fastrand::Rng;
use itertools::Itertools;
use libtest_mimic::{Failed, Trial};

use super::alias::run_alias;
use super::trial::{assert_has, group, Suite, Tested, Tests};
use crate::catalog::Problem;
use crate::judge::Case;
use crate::kit::{Score, WIN};

const TESTS_ON_NIM: Tests = &[
    ("a_whole_game", a_whole_game),
    ("the_search_takes_a_best_move", the_search_takes_a_best_move),
    ("words_make_a_move", words_make_a_move),
    ("help_and_hint", help_and_hint),
    ("undo", undo),
    ("the_position_stays_in_sight", the_position_stays_in_sight),
    ("picked_positions", picked_positions),
];

pub fn trials() -> Vec<Trial> {
    group("play", &[], TESTS_ON_NIM)
}

pub fn add(suite: &mut Suite) {
    let offer = &suite.problem.offer;
    if !offer.strict || offer.game.is_none() {
        return;
    }
    if offer.practice.is_some() {
        suite.add("play", plays_a_practice_game);
    }
    suite.add_deep("play_deep", |problem| nobody_beats_the_search(problem, problem.examples(10)?));
}

/// The positions of `practice` are small. The user types 1 until the picked game is over.
fn plays_a_practice_game(problem: &Problem) -> Tested {
    let (practice, rng) = (problem.offer.practice.as_ref().unwrap(), &mut Rng::with_seed(0));
    for _ in 0..30 {
        let game = problem.game_after(&practice(rng), &[])?;
        let picture = game.picture();
        let longest_number = picture.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
        assert!(longest_number <= Some(2) && picture.lines().count() <= 12, "{picture}");
        assert!(game.best_play().moves.len() <= 16, "{picture}");
    }
    let transcript = played(&problem.name, &"1\n".repeat(30))?;
    let last_line = transcript.lines().last().unwrap_or("");
    assert!(last_line.starts_with("You ") || last_line.starts_with("Final score"), "{transcript}");
    assert_has(&transcript.replace('\n', " "), problem.game_after(&practice(rng), &[])?.note);
    Ok(())
}

fn played(words: &str, keys: &str) -> Result<String, Failed> {
    let run = run_alias(&format!("play {words}"), keys)?;
    assert!(run.exit_code() == Some(0) && run.stderr.is_empty(), "{}", run.stderr_text());
    Ok(run.stdout_text())
}

/// The user types numbers by a fixed script.
fn nobody_beats_the_search(problem: &Problem, cases: Vec<Case>) -> Tested {
    for (case, is_second) in cases.iter().cartesian_product([false, true]) {
        let text = String::from_utf8_lossy(&case.input);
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

/// From 1 2 5 only one move wins, and it is not the first.
fn the_search_takes_a_best_move() -> Tested {
    assert_has(&played("nim 3  1 2 5 --second", "")?, "Move 1: First takes 2 from heap 3.\n");
    assert_has(&played("nim 3  1 2 6", "4\n")?, "Move 2: Second takes 2 from heap 3.\n");
    Ok(())
}

/// What is printed between the first prompt and the next.
fn reply_to(words: &str, line: &str) -> Result<String, Failed> {
    let transcript = played(words, &format!("{line}\n"))?;
    let (_, reply) = transcript.split_once("q to leave): \n").ok_or(&transcript)?;
    Ok(reply.split("Your move").next().unwrap().to_owned())
}

fn words_make_a_move() -> Tested {
    for line in ["3 from heap 2", "Take 3 from heap 2.", "takes 3 2", " 6 "] {
        assert_has(&reply_to("nim 3  3 3 4", line)?, "Move 1: First takes 3 from heap 2.\n");
    }
    let several = "   2  takes 1 from heap 2\n   3  takes 2 from heap 2\n";
    assert_eq!(reply_to("nim 3  1 2 3", "heap 2")?, several);
    let takes_one = reply_to("nim 1  2", "takes 1")?;
    assert_has(&takes_one, "Move 1: First takes 1 from heap 1.\n");
    for line in ["3 from heap 2", "7", "0", "-1", "", "?!", "left"] {
        let reply = reply_to("nim 3  1 2 3", line)?;
        assert!(reply.starts_with("No such move. Type ") && reply.lines().count() == 1, "{reply}");
    }
    Ok(())
}

fn help_and_hint() -> Tested {
    let help = reply_to("nim 2  1 2", "help")?;
    assert_has(&help, "A move takes any positive number of matches from one heap.");
    assert!(help.contains("`undo`") && !help.contains("Input:") && !help.contains("xor"), "{help}");
    assert_eq!(reply_to("nim 2  1 2", "hint")?, "A best move is number 2: takes 1 from heap 2.\n");
    assert_eq!(reply_to("nim 2  2 2", "HINT")?, "Against best play, every move loses.\n");
    assert_has(&reply_to("nim 2  2 2 --second", "hint")?, ": takes 1 from heap 2.\n");
    Ok(())
}

/// The slip that is taken back is not held against the user.
fn undo() -> Tested {
    let transcript = played("nim 2  2 3", "undo\n1\nundo\n3\n2\n1\n")?;
    assert_has(&transcript, "You have no move to take back.\n");
    assert_has(&transcript, "are taken back.\n\nheaps: 2 3\n");
    assert_has(&transcript, "Move 1: First takes 1 from heap 2.\n");
    assert!(transcript.ends_with("loses.\nYou win\n"), "{transcript}");
    assert_eq!(reply_to("nim 2  2 3 --second", "undo")?, "You have no move to take back.\n");
    Ok(())
}

fn the_position_stays_in_sight() -> Tested {
    let keys = format!("takes\nhelp\n{}heap 3\n60\n", "hint\nx\n".repeat(10));
    let transcript = played("nim 3  15 20 25", &keys)?;
    let lines = transcript.lines().collect_vec();
    let prompts = lines.iter().positions(|line| line.starts_with("Your move")).collect_vec();
    assert!(prompts[0] < 24 && lines.iter().all(|line| line.len() <= 80), "{transcript}");
    for prompt in prompts {
        let screen = &lines[prompt.saturating_sub(23)..=prompt];
        assert!(screen.iter().any(|line| line.starts_with("heaps: ")), "{}", screen.join("\n"));
    }
    assert_has(&transcript, "Move 1: First takes 25 from heap 3.\n");
    Ok(())
}

fn picked_positions() -> Tested {
    let mut last_heaps = String::new();
    for (flag, answer) in [("", "1"), ("", "1"), ("--second", "2")] {
        let transcript = run_alias(&format!("play nim {flag}"), "")?.stdout_text();
        let heaps = transcript.lines().find_map(|line| line.strip_prefix("heaps: ")).unwrap();
        let nim_sum = heaps.split(' ').fold(0, |sum, heap| sum ^ heap.parse::<u64>().unwrap());
        assert_eq!(if nim_sum == 0 { "2" } else { "1" }, answer, "{transcript}");
        assert!(heaps.split(' ').all(|heap| heap.len() == 1), "{heaps}");
        assert_ne!(heaps, last_heaps);
        last_heaps = heaps.to_owned();
    }
    Ok(())
}
