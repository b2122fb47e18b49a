//! `cargo play`, on Nim.

use itertools::Itertools;
use selftest::{assert_has, run_on_nim, Project, Tested};

fn played(words: &str, keys: &str) -> Tested<String> {
    let run = run_on_nim("play", words, keys)?;
    assert!(run.exit_code() == Some(0) && run.stderr.is_empty(), "{}", run.stderr_text());
    Ok(run.stdout_text())
}

#[test]
fn a_whole_game() -> Tested {
    let won = run_on_nim("play", "2 1 2", "x\n0\n4\n\n2\n1\n")?.stdout_text();
    assert_has(&won, "heaps: 1 2\n\n   1  takes 1 from heap 1\n   2  takes 1 from heap 2\n");
    assert_eq!(won.matches("Your move (1 to 3").count(), 5);
    assert!(won.ends_with("Second has no move and loses.\nYou win\n"), "{won}");

    let lost = run_on_nim("play", "2 1 2", "1\n")?.stdout_text();
    let slip =
        "Move 1 threw it away: First takes 1 from heap 1. Better: First takes 1 from heap 2.";
    assert!(lost.ends_with(&format!("{slip}\nYou lose\n")), "{lost}");

    for leaving in ["q\n1\n", ""] {
        let run = run_on_nim("play", "2 1 2", leaving)?;
        assert!(run.exit_code() == Some(0) && run.stderr.is_empty());
        assert!(run.stdout_text().ends_with("q to leave): \n"));
    }
    Ok(())
}

/// From 1 2 5 only one move wins, and it is not the first.
#[test]
fn the_search_takes_a_best_move() -> Tested {
    assert_has(&played("3  1 2 5 --second", "")?, "Move 1: First takes 2 from heap 3.\n");
    assert_has(&played("3  1 2 6", "4\n")?, "Move 2: Second takes 2 from heap 3.\n");
    Ok(())
}

/// What is printed between the first prompt and the next.
fn reply_to(words: &str, line: &str) -> Tested<String> {
    let transcript = played(words, &format!("{line}\n"))?;
    let (_, reply) = transcript.split_once("q to leave): \n").ok_or(&transcript)?;
    Ok(reply.split("Your move").next().unwrap().to_owned())
}

#[test]
fn words_make_a_move() -> Tested {
    for line in ["3 from heap 2", "Take 3 from heap 2.", "takes 3 2", " 6 "] {
        assert_has(&reply_to("3  3 3 4", line)?, "Move 1: First takes 3 from heap 2.\n");
    }
    let several = "   2  takes 1 from heap 2\n   3  takes 2 from heap 2\n";
    assert_eq!(reply_to("3  1 2 3", "heap 2")?, several);
    let takes_one = reply_to("1  2", "takes 1")?;
    assert_has(&takes_one, "Move 1: First takes 1 from heap 1.\n");
    for line in ["3 from heap 2", "7", "0", "-1", "", "?!", "left"] {
        let reply = reply_to("3  1 2 3", line)?;
        assert!(reply.starts_with("No such move. Type ") && reply.lines().count() == 1, "{reply}");
    }
    Ok(())
}

#[test]
fn help_and_hint() -> Tested {
    let help = reply_to("2  1 2", "help")?;
    assert_has(&help, "A move takes any positive number of matches from one heap.");
    assert!(help.contains("`undo`") && !help.contains("Input:") && !help.contains("xor"), "{help}");
    assert_eq!(reply_to("2  1 2", "hint")?, "A best move is number 2: takes 1 from heap 2.\n");
    assert_eq!(reply_to("2  2 2", "HINT")?, "Against best play, every move loses.\n");
    assert_has(&reply_to("2  2 2 --second", "hint")?, ": takes 1 from heap 2.\n");
    Ok(())
}

/// The slip that is taken back does not count against the user.
#[test]
fn undo() -> Tested {
    let transcript = played("2  2 3", "undo\n1\nundo\n3\n2\n1\n")?;
    assert_has(&transcript, "You have no move to take back.\n");
    assert_has(&transcript, "are taken back.\n\nheaps: 2 3\n");
    assert_has(&transcript, "Move 1: First takes 1 from heap 2.\n");
    assert!(transcript.ends_with("loses.\nYou win\n"), "{transcript}");
    assert_eq!(reply_to("2  2 3 --second", "undo")?, "You have no move to take back.\n");
    Ok(())
}

#[test]
fn the_position_stays_in_sight() -> Tested {
    let keys = format!("takes\nhelp\n{}heap 3\n60\n", "hint\nx\n".repeat(10));
    let transcript = played("3  15 20 25", &keys)?;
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

#[test]
fn picked_positions() -> Tested {
    let (project, mut last_heaps) = (Project::bare("selftest_nim")?, String::new());
    for (flag, answer) in [("", "1"), ("", "1"), ("--second", "2")] {
        let transcript = project.run(&format!("play selftest_nim {flag}"))?.1;
        let heaps = transcript.lines().find_map(|line| line.strip_prefix("heaps: ")).unwrap();
        let nim_sum = heaps.split(' ').fold(0, |sum, heap| sum ^ heap.parse::<u64>().unwrap());
        assert_eq!(if nim_sum == 0 { "2" } else { "1" }, answer, "{transcript}");
        assert!(heaps.split(' ').all(|heap| heap.len() == 1), "{heaps}");
        assert_ne!(heaps, last_heaps);
        last_heaps = heaps.to_owned();
    }
    Ok(())
}
