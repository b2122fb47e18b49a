//! `cargo explain`, `cargo play` and a report know a draw, and no game's fault costs a verdict.

use std::fs::File;
use std::io::{Cursor, Write};

use nix::pty::openpty;
use referee::judge::{run, GUARD};
use selftest::{alias, assert_has, wrong_if, Project, Tested};

/// From 1, the move to 2 draws and the move to 3 loses.
const DRAWN: &str = "4 4  1 3  1 2  2 1  3 4";

fn played(graph: &str, keys: &str) -> Tested<String> {
    let project = Project::bare("selftest_token")?;
    let play = project.host(alias(&format!("play selftest_token {graph}")));
    let run = run(play, Cursor::new(keys.to_owned()), GUARD)?;
    Ok(run.stdout_text())
}

#[test]
fn a_drawn_game() -> Tested {
    let transcript = played(DRAWN, "hint\n2\n")?;
    assert_has(&transcript, "With best play, this position is a draw.\n");
    assert_has(&transcript, "A best move is number 2: moves to 2. It draws, and no move wins.\n");
    let end = "The position repeats, and neither player can force a win: a draw.\nYou draw\n";
    assert!(transcript.ends_with(end), "{transcript}");
    Ok(())
}

#[test]
fn a_slip_from_a_win_or_a_draw() -> Tested {
    let lost = "First moves to 3, which loses. Better: First moves to 2, which draws.\nYou lose\n";
    assert_has(&played(DRAWN, "1\n")?, lost);
    let drawn = "First moves to 2, which draws. Better: First moves to 3, which wins.\nYou draw\n";
    assert_has(&played("3 3  1 2  2 2  1 3", "1\n")?, drawn);
    Ok(())
}

/// The move to 2 keeps the win, but only leads back. The user may go round, and the game goes on.
#[test]
fn the_hint_makes_progress() -> Tested {
    let graph = "3 3  1 2  2 1  1 3";
    let transcript = played(graph, "hint\n1\n2\n")?;
    assert_has(&transcript, "A best move is number 2: moves to 3.\n");
    assert!(transcript.ends_with("Second has no move and loses.\nYou win\n"), "{transcript}");
    assert_has(&played(&format!("{graph} --second"), "")?, "Move 1: First moves to 3.\n");
    Ok(())
}

/// The failure on 3 is shrunk to the least input that fails.
#[test]
fn a_broken_game_costs_no_verdict() -> Tested {
    let project = Project::bare("selftest_broken_game")?;
    for (least, part_of_the_report) in [
        (1, ", in `game` on small_1, shrunk: unlucky\n"),
        (2, "\nnote: in `game` on small_1, shrunk, a position repeats with a gain on the way"),
        (3, "  2. Bob turns it over\n  The position repeats, and neither player can force a win"),
        (4, "\nnote: the problem's file crashed on small_2 ("),
    ] {
        let script = wrong_if(&format!("$n -ge {least}"));
        let (code, report) = project.judge("selftest_broken_game", &script)?;
        assert!(code == 1 && report.starts_with("wrong answer\n"), "{report}");
        assert_has(&report, part_of_the_report);
    }
    Ok(())
}

/// In a pipe, 1 would be the move to 3, and 3 no move at all.
#[test]
fn keys_at_a_terminal() -> Tested {
    let project = Project::bare("selftest_token")?;
    let terminal = openpty(None, None)?;
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(b"1\nhint\n3\nq\n")?;
    let mut play = project.host(alias(&format!("play selftest_token {DRAWN}")));
    let transcript = String::from_utf8(play.stdin(terminal.slave).output()?.stdout)?;
    assert_has(
        &transcript,
        "   3  moves to 3\n   2  moves to 2\nYour move (one from the list, or q",
    );
    assert_has(&transcript, "No such move.");
    assert_has(&transcript, "Move 1: First moves to 3.\n");
    Ok(())
}

#[test]
fn the_ending_names_who_is_stuck() -> Tested {
    let project = Project::bare("selftest_misere")?;
    for (stones, ending) in [(1, "Second has no move and wins"), (2, "First has no move and wins")]
    {
        let (_, text) = project.run(&format!("explain selftest_misere {stones}"))?;
        assert_has(&text, &format!("  {ending}\n"));
    }
    let transcript = project.run_on("play selftest_misere 2", "1\n")?.stdout_text();
    assert!(transcript.ends_with("First has no move and wins.\nYou win\n"), "{transcript}");
    Ok(())
}

/// First gains 2, and then neither player would leave the cycle.
#[test]
fn a_score_on_a_cycle() -> Tested {
    let project = Project::bare("selftest_scored")?;
    let (_, text) = project.run("explain selftest_scored 4")?;
    let end = "  3. First moves to 1\n  The position repeats, and the lead stays 2\nanswer: 2\n";
    assert!(text.ends_with(end), "{text}");
    for (keys, end) in [
        ("1\n2\n", "The position repeats, and the lead stays 2.\nFinal score (the lead): 2. "),
        ("1\n1\n", "Second has no move. In the end the lead is -3.\nMove 3 threw it away: "),
    ] {
        let transcript = project.run_on("play selftest_scored 4", keys)?.stdout_text();
        assert!(transcript.starts_with("Nobody has to leave the cycle.\n"), "{transcript}");
        assert_has(&transcript, end);
    }
    Ok(())
}
