//! What `cargo explain` and `cargo play` say is true, in whatever order the rules list their moves.
//!
//! In `selftest_shuffled` a move takes 1 to 4 stones, and wins if it leaves a multiple of 5.

use itertools::Itertools;
use selftest::{assert_has, Project, Tested};

/// A sum, and a game with `Rules`. An order is right by chance once in 24 times, so each is repeated.
const PILES: [u64; 6] = [12, 13, 14, 22, 23, 24];

/// The two numbers of each "turns 7 into 5".
fn moves_in(text: &str) -> Vec<(u64, u64)> {
    let words = text.split([' ', '\n', '.', ',']).collect_vec();
    let moves = words.windows(4).filter(|words| words[0] == "turns");
    moves.map(|words| (words[1].parse().unwrap(), words[3].parse().unwrap())).collect()
}

#[test]
fn explained() -> Tested {
    let project = Project::bare("selftest_shuffled")?;
    for pile in PILES {
        let (code, text) = project.run(&format!("explain selftest_shuffled {pile}"))?;
        assert!(code == 0 && text.ends_with("result: First wins\n"), "{text}");
        for left in pile - 4..pile {
            let label = if left % 5 == 0 { "wins " } else { "loses" };
            assert_has(&text, &format!("  {label}  turns {pile} into {left}\n"));
        }
        let (_, best_play) = text.split_once("best play:").unwrap();
        let (best_play, why) = best_play.split_once("has no move").unwrap();
        let line = moves_in(best_play);
        assert!(line.iter().tuple_windows().all(|(one, next)| one.1 == next.0), "{text}");
        assert!(line.iter().step_by(2).all(|(_, left)| left % 5 == 0), "{text}");
        assert!(moves_in(why).iter().all(|(_, left)| left % 5 == 0), "{text}");
    }
    Ok(())
}

/// The user slips, takes that back, and slips again.
#[test]
fn played() -> Tested {
    let project = Project::bare("selftest_shuffled")?;
    for pile in PILES {
        let (best, slip) = (pile / 5 * 5, pile - 1);
        let keys = format!("hint\ninto {slip}\nundo\nhint\ninto {slip}\n{}", "1\n".repeat(9));
        let text = project.run_on(&format!("play selftest_shuffled {pile}"), keys)?.stdout_text();
        for (part, count) in [
            (format!(": turns {pile} into {best}.\n"), 2),
            (format!("Move 1: First turns {pile} into {slip}.\n"), 2),
            (format!("Move 2: Second turns {slip} into {best}.\n"), 2),
            (format!("{slip}. Better: First turns {pile} into {best}.\nYou lose\n"), 1),
        ] {
            assert_eq!(text.matches(&part).count(), count, "{part}\n{text}");
        }
    }
    Ok(())
}
