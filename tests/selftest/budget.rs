//! An input that is too large to search is told apart from a bug in the problem's file.

use std::time::Duration;

use referee::catalog::helper::{Answer, Helper, NoReply, Subject};
use referee::catalog::{Method::Fastest, Problem};
use referee::judge::{Stopwatch, GUARD};
use referee::kit::parts::Depth::Quick;
use referee::suites::why::reasons_hold;
use selftest::{assert_has, Project, Tested};

const FAULTY: &str = "selftest_faulty";

#[test]
fn too_large() -> Tested {
    let project = Project::bare(FAULTY)?;
    let mut piles = vec![(14, "fourteen", 1)];
    if cfg!(target_os = "linux") {
        piles.push((15, "over 3 s or 1 GB", 2));
    }
    for (stones, limit, answer) in piles {
        let expected = format!(
            "the input is too large to list its moves ({limit})\n\
             why:\n  First takes 2\nanswer: {answer}\n"
        );
        assert_eq!(project.run(&format!("explain {FAULTY} {stones}"))?, (0, expected));
        let refusal = format!("error: too large to search ({limit})\n");
        assert_eq!(project.run(&format!("play {FAULTY} {stones}"))?, (2, refusal));
    }
    Ok(())
}

#[test]
fn a_panic_is_named() -> Tested {
    let project = Project::bare(FAULTY)?;
    for command in ["explain", "play"] {
        let (code, message) = project.run(&format!("{command} {FAULTY} 13"))?;
        assert!(code == 2 && message.starts_with("error: the problem's file panicked at "));
        assert!(
            message.contains("selftest_faulty.rs:")
                && message.ends_with(", in `game` on this input: unlucky\n")
        );
    }
    project.add_sample(FAULTY, "1", "13\n", "1\n")?;
    let (code, report) = project.judge(FAULTY, "echo 2")?;
    assert!(code == 1 && report.contains("\nnote: the problem's file panicked at "), "{report}");
    Ok(())
}

#[test]
fn the_file_may_print() -> Tested {
    let (_, text) = Project::bare(FAULTY)?.run(&format!("explain {FAULTY} 16"))?;
    assert_has(&text, "first moves:\n  wins   takes 1\n");
    Ok(())
}

/// The reason always takes 2. From 3 stones every move loses, from 4 only that one, and from 5
/// only that one wins.
#[test]
fn another_way_is_said_to_be_one() -> Tested {
    let project = Project::bare(FAULTY)?;
    for (stones, is_another_way) in [(3, true), (4, false), (5, false)] {
        let (_, text) = project.run(&format!("explain {FAULTY} {stones}"))?;
        assert_eq!(text.contains("another way than the best play"), is_another_way, "{text}");
    }
    Ok(())
}

#[test]
fn a_named_move_must_be_best() -> Tested {
    let report = reasons_hold(&Problem::named(FAULTY), Quick).unwrap_err();
    assert_has(&report, "on small_2, `why` names \"First takes 2\", which is not a best move");
    Ok(())
}

/// Only what is over the budget may go unchecked.
#[test]
fn a_crash_is_not_too_large() -> Tested {
    for (number, how) in [(7, "(signal: 6"), (8, "(exit status: 0)"), (9, "stack overflow")] {
        let project = Project::bare("selftest_crashing")?;
        project.add_sample("selftest_crashing", "mine", &format!("{number}\n"), "1\n")?;
        let (code, message) = project.run("export selftest_crashing folder")?;
        assert!(code == 2 && !project.path("folder").exists(), "{message}");
        assert_has(&message, "error: the problem's file crashed on mine (");
        assert_has(&message, how);
    }
    Ok(())
}

/// The asker leaves a reply unread in two ways: it loses interest, and it runs out of time.
#[test]
fn a_late_reply_answers_no_other_question() -> Tested {
    let mut helper = Helper::new(&Problem::named("selftest_double"));
    let about = |number: u8| Subject::new("a number", number.to_string());
    for time_for_the_first in [6 * GUARD, Duration::ZERO] {
        let mut replies = helper.ask_about_each(&Answer(Fastest), [1, 2].into_iter().map(about));
        let first = replies.next(&mut Stopwatch::start(), time_for_the_first);
        assert_eq!(matches!(first, Err(NoReply::OutOfTime)), time_for_the_first.is_zero());
        drop(replies);
        assert_eq!(helper.ask(Answer(Fastest), &about(7))?, "14");
    }
    let mut only_one = helper.ask_about_each(&Answer(Fastest), [about(3)].into_iter());
    assert!(only_one.next(&mut Stopwatch::start(), Duration::ZERO).is_err());
    drop(only_one);
    assert_eq!(helper.ask(Answer(Fastest), &about(7))?, "14");
    Ok(())
}
