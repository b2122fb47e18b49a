//! The cells of a table share their search where that is right, and only there.

use referee::judge::read;
use selftest::{cells_of, launcher, outcome, Project, Tested};

/// The cells, by a real build of this problem file. `parameter` is the text of a shared module.
fn cells(file: &str, parameter: &str, ranges: &str) -> Tested<String> {
    let project = Project::bare("x")?;
    project.add("Cargo.toml", "[package]\nname = 'x'\nedition = '2021'\n[workspace]")?;
    project.add("tests/problems/mod.rs", read("tests/problems/mod.rs")? + "mod parameter;")?;
    project.add("tests/problems/parameter/mod.rs", parameter)?;
    project
        .add("tests/problems/x.rs", format!("use crate::kit::*; super::offer!(game); {file}"))?;
    let (code, table) = outcome(project.host(launcher(&format!("table x {ranges}"))))?;
    assert_eq!(code, 0, "{table}");
    Ok(cells_of(&table))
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
