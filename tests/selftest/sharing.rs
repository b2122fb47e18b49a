//! The cells of a table share their search where that is right, and only there.

use referee::judge::read;
use selftest::{cells_of, launcher, outcome, Project, Tested};

/// The cells, by a real build of this problem file. `parameter` is the text of a shared module.
fn cells(file: &str, parameter: &str, ranges: &str) -> Tested<String> {
    Ok(cells_of(&table(file, parameter, ranges)?))
}

fn table(file: &str, parameter: &str, ranges: &str) -> Tested<String> {
    table_in(&Project::bare("x")?, file, parameter, ranges)
}

fn table_in(project: &Project, file: &str, parameter: &str, ranges: &str) -> Tested<String> {
    project.add("Cargo.toml", "[package]\nname = 'x'\nedition = '2021'\n[workspace]")?;
    project.add("tests/problems/mod.rs", read("tests/problems/mod.rs")? + "mod parameter;")?;
    project.add("tests/problems/parameter/mod.rs", parameter)?;
    project
        .add("tests/problems/x.rs", format!("use crate::kit::*; super::offer!(game); {file}"))?;
    let (code, table) = outcome(project.host(launcher(&format!("table x {ranges}"))))?;
    assert_eq!(code, 0, "{table}");
    Ok(table)
}

/// A move takes up to a third of the first pile, so the value is the pile modulo one more than that.
#[test]
fn a_parameter_in_a_static() -> Tested {
    let parameter = "thread_local!(pub static MOST: std::cell::Cell<u64> = Default::default());";
    let file = "use super::parameter::MOST;
        fn game(&n: &u64) -> Game {
            MOST.set(n / 3);
            Game::sum([n], |&pile: &u64| (1..=pile.min(MOST.get())).map(move |take| [pile - take]))
        }";
    let expected = Vec::from_iter((50..=59).map(|n| (n % (n / 3 + 1)).to_string()));
    assert_eq!(cells(file, parameter, "50..=59")?, expected.join(" "));
    Ok(())
}

/// The lock file has a crate that no package of the workspace names, as it has one that lies two path
/// crates away. The function of moves notes each call in a file.
#[test]
fn nothing_is_shared_beside_an_unseen_crate() -> Tested {
    let file = "fn game(&n: &u64) -> Game {
            Game::sum([n], |&pile: &u64| {
                let calls = std::fs::read_to_string(\"calls\").unwrap_or_default();
                std::fs::write(\"calls\", calls + &pile.to_string()).unwrap();
                pile.checked_sub(1).map(|left| [left])
            })
        }";
    for (source, is_shared) in
        [("source = \"registry+x\"", true), ("source = \"git+x\"", false), ("", false)]
    {
        let project = Project::bare("x")?;
        project.add("Cargo.lock", format!("[[package]]\nname = \"far\"\n{source}\n"))?;
        assert_eq!(cells_of(&table_in(&project, file, "", "0..4")?), "0 1 0 1");
        assert_eq!(project.read("calls").len() == 4, is_shared, "{source}");
    }
    Ok(())
}

/// The rules here are two functions that capture nothing, two pointers of one type, and a closure
/// that captures a single byte. Taking 1 to `most` of 50 has the value 50 mod (`most` + 1).
#[test]
fn other_rules_have_other_values() -> Tested {
    let file = "fn taking<const MOST: u8>(&pile: &u8) -> Vec<[u8; 1]> {
            (1..=pile.min(MOST)).map(|take| [pile - take]).collect()
        }
        fn game(&(kind, most): &(u8, u8)) -> Game {
            match (kind, most) {
                (0, 5) => Game::sum([50], taking::<5>),
                (0, _) => Game::sum([50], taking::<6>),
                (1, _) => Game::sum([50], [taking::<5>, taking::<6>][most as usize - 5]),
                _ => Game::sum([50], move |&n: &u8| (1..=n.min(most)).map(move |take| [n - take])),
            }
        }";
    assert_eq!(cells(file, "", "0..=2 5..=6")?, "2 1 2 1 2 1");
    Ok(())
}

/// The function of moves leaves a file for each piece, and refuses to be asked about one twice. The
/// word `static` in a comment or in a lifetime declares nothing.
#[test]
fn a_piece_is_worked_out_once() -> Tested {
    let file = "fn game(&n: &u64) -> Game {
            Game::sum([n], |&pile: &u64| {
                std::fs::File::create_new(pile.to_string()).unwrap();
                pile.checked_sub(1).map(|left| [left])
            })
        }";
    let parameter = "/// No static.\npub const WORD: &'static str = \"static\";";
    assert_eq!(cells(file, parameter, "0..4")?, "0 1 0 1");
    Ok(())
}

/// One function serves normal play in the first row, and misère play in the second. In the other rows
/// the function refuses to be asked twice, as above.
#[test]
fn a_position_is_searched_once_for_each_kind_of_play() -> Tested {
    let file = "fn taking(&(row, pile): &(u8, u8)) -> Option<(u8, u8)> {
            std::fs::File::create_new(format!(\"{row} {pile}\")).unwrap();
            Some((row, pile.checked_sub(1)?))
        }
        fn game(&(row, pile): &(u8, u8)) -> Game {
            let plain = |pile: &u8| pile.checked_sub(1);
            match row {
                0 => Game::from_moves(pile, plain),
                1 => Game::misere(pile, plain),
                2 => Game::from_moves((row, pile), taking),
                3 => Game::misere((row, pile), taking),
                _ => Game::scored((row, pile), |now| taking(now).map(|next| (now.1, next))),
            }
        }";
    assert_eq!(cells(file, "", "0..5 0..4")?, "L W L W W L W L L W L W W L W L 0 1 1 2");
    Ok(())
}

/// The search of 3 is cut short at 2, and leaves 3 with no score. The game of 4 leads there too.
#[test]
fn a_search_that_is_cut_short_is_not_kept() -> Tested {
    let file = "fn game(&n: &u8) -> Game {
            Game::from_moves(n, |&pile| match pile {
                2 => too_large(\"two\"),
                _ => pile.checked_sub(1),
            })
        }";
    assert_eq!(cells(file, "", "0..5")?, "L W ? ? ?");
    Ok(())
}

/// The cell for 1 fills the memory.
#[cfg(target_os = "linux")]
#[test]
fn a_table_that_stops_says_why_nothing_was_shared() -> Tested {
    let fills = "fn moves(&n: &usize) -> Vec<usize> { std::hint::black_box(vec![0; n << 28]) }";
    for (game, parameter, reason) in [
        ("Game::misere(n, moves)", "", "\n"),
        (
            "Game::misere(0, move |_| moves(&n))",
            "",
            "captures a variable: put that in the position",
        ),
        ("Game::misere(n, moves)", "static ONE: u8 = 1;", "mod.rs declares a `static`: make that"),
    ] {
        let file = format!("{fills} fn game(&n: &usize) -> Game {{ {game} }}");
        let table = table(&file, parameter, "0..2")?;
        let (_, end) = table.split_once("stopped at 1, after 1 GB").ok_or(&table)?;
        assert!(end.contains(reason) && (end.len() == 1) == (reason == "\n"), "{table}");
    }
    Ok(())
}
