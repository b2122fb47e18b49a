//! An input that is too large to search is told apart from a bug in the problem's file.

use libtest_mimic::Trial;

use super::project::Project;
use super::{assert_has, report_of};
use crate::catalog::Problem;
use crate::kit::parts::Depth::Quick;
use crate::suites::trial::{group, Tested, Tests};
use crate::suites::why::reasons_hold;

const FAULTY: &str = "selftest_faulty";

const TESTS: Tests = &[
    ("too_large", too_large),
    ("a_panic_is_named", a_panic_is_named),
    ("the_file_may_print", the_file_may_print),
    ("another_way_is_said_to_be_one", another_way_is_said_to_be_one),
    ("a_named_move_must_be_best", a_named_move_must_be_best),
];

pub fn trials() -> Vec<Trial> {
    group("selftest::budget", TESTS, &[])
}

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

fn the_file_may_print() -> Tested {
    let (_, text) = Project::bare(FAULTY)?.run(&format!("explain {FAULTY} 16"))?;
    assert_has(&text, "first moves:\n  wins   takes 1\n");
    Ok(())
}

/// The reason always takes 2. From 3 stones every move loses, from 4 only that one, and from 5
/// only that one wins.
fn another_way_is_said_to_be_one() -> Tested {
    let project = Project::bare(FAULTY)?;
    for (stones, is_another_way) in [(3, true), (4, false), (5, false)] {
        let (_, text) = project.run(&format!("explain {FAULTY} {stones}"))?;
        assert_eq!(text.contains("another way than the best play"), is_another_way, "{text}");
    }
    Ok(())
}

fn a_named_move_must_be_best() -> Tested {
    let report = report_of(reasons_hold(&Problem::named(FAULTY), Quick));
    assert_has(&report, "on small_2, `why` names \"First takes 2\", which is not a best move");
    Ok(())
}
