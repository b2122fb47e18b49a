//! A problem file with no `input`, and the games that are a function of moves.

use std::fmt::Debug;

use itertools::Itertools;
use referee::catalog::Problem;
use referee::judge::guarded;
use referee::kit::registry::{offers, Offering};
use referee::kit::{lists, replaced, Game, Plain, Score, WIN};
use selftest::{assert_has, Project, Tested};

/// The value is written as the text, which is read back exactly and in any spacing.
fn is_plain<I: Plain + PartialEq + Debug + 'static>(
    value: I,
    text: &str,
    refused: &[&str],
) -> Tested {
    let problem = Problem { name: "x".into(), offer: Offering::<I>::plain().finish(&[], "") };
    problem.validate(text.as_bytes())?;
    for typed in [text.to_owned(), format!(" {}", text.replace('\n', " \r\n"))] {
        let input = problem.parse(&typed)?;
        assert_eq!((input.downcast_ref(), problem.text_of(&input)), (Some(&value), text.into()));
    }
    for text in refused {
        assert!(problem.parse(text).is_err(), "{text}");
    }
    Ok(())
}

#[test]
fn each_kind_of_plain_input() -> Tested {
    is_plain(255_u8, "255\n", &["256", "-1", "", "1 2"])?;
    is_plain(i128::MIN, &format!("{}\n", i128::MIN), &["1.5"])?;
    is_plain("a.-".to_owned(), "a.-\n", &["", "a b\n"])?;
    is_plain([3_i32, -4], "3 -4\n", &["3", "3 4 5"])?;
    is_plain(["a".to_owned(), "b".to_owned()], "a b\n", &["a"])?;
    is_plain((1_usize, "ab".to_owned(), -2_i64), "1 ab -2\n", &["ab 1 -2"])?;
    is_plain(vec![7_u64, 0], "2\n7 0\n", &["2 7", "18446744073709551615 1"])?;
    is_plain(Vec::<i8>::new(), "0\n\n", &["0 1"])
}

mod own_validator {
    use referee::kit::{Lines, Valid};

    referee::offer!(validator, brute_force, small);

    fn small(_: referee::kit::parts::Depth) -> Vec<u64> {
        vec![1]
    }

    fn validator(lines: &mut Lines) -> Valid<u64> {
        Ok(lines.numbers([1..=9])?[0])
    }

    fn brute_force(number: &u64) -> String {
        number.to_string()
    }
}

mod input_listed_last {
    use referee::kit::{Lines, Valid};

    referee::offer!(validator, brute_force, input);

    fn input(&fraction: &f64) -> String {
        format!("{fraction:.1}\n")
    }

    fn validator(lines: &mut Lines) -> Valid<f64> {
        Ok(lines.fractions([1.0..=9.0])?[0])
    }

    fn brute_force(_: &f64) -> String {
        String::new()
    }
}

#[test]
fn a_part_of_the_files_own_comes_first() -> Tested {
    for (offer, text) in offers("selftest", "plain").into_iter().zip_eq(["9\n", "9.0\n"]) {
        let problem = Problem { name: "x".into(), offer };
        assert_eq!(problem.text_of(&problem.parse("9")?), text);
        assert_has(&problem.parse("10").unwrap_err(), "from 1 to 9");
    }
    Ok(())
}

#[test]
fn a_game_from_its_moves_is_explained() -> Tested {
    let expected = "position: (1, 1)\n\nfirst moves:\n  wins   moves to (0, 0)\n  \
        loses  moves to (0, 1)\n  loses  moves to (1, 0)\nbest play:\n  1. First moves to (0, 0)\n  \
        Second has no move and loses\nresult: First wins\n";
    let project = Project::bare("selftest_wythoff")?;
    assert_eq!(project.run("explain selftest_wythoff 1 1")?, (0, expected.into()));
    Ok(())
}

/// The word can be turned round for ever, and to erase it hands over a win.
#[test]
fn a_position_may_come_up_again() {
    let game = Game::from_moves("ab".to_owned(), |word| match word.as_str() {
        "" => vec!["end".to_owned()],
        "end" => Vec::new(),
        _ => vec![String::new(), word.chars().rev().collect()],
    });
    let play = game.best_play();
    assert_eq!(play.moves, [r#"First moves to "ba""#, r#"Second moves to "ab""#]);
    assert_has(&play.ending, "a draw");
}

/// Bouton's rule: with no heap above 1 an even count wins, and otherwise the xor decides as usual.
#[test]
fn misere_nim() {
    for heaps in lists(0..=3_u8, 1..=4) {
        let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap);
        let wins = if heaps.iter().all(|&heap| heap <= 1) { xor == 0 } else { xor != 0 };
        let mut game = Game::misere(heaps.clone(), |heaps| {
            let lowered = |at: usize| (0..heaps[at]).map(move |left| replaced(heaps, at, left));
            Vec::from_iter((0..heaps.len()).flat_map(lowered))
        });
        assert_eq!(game.result(), if wins { WIN } else { -WIN }, "{heaps:?}");
    }
    let ending = Game::misere(1_u8, |pile| pile.checked_sub(1)).best_play().ending;
    assert_eq!(ending, "Second has no move and wins");
}

/// A move takes the number at either end of a row. First takes 1, since 5 would lay the 9 open.
#[test]
fn a_game_with_a_score() {
    let row: [usize; 4] = [1, 2, 9, 5];
    let game = Game::scored((0, 4), move |&(from, to)| match to - from {
        0 => Vec::new(),
        _ => vec![(row[from], (from + 1, to)), (row[to - 1], (from, to - 1))],
    });
    let play = game.best_play();
    assert_eq!(play.moves[0], "First gains 1 and moves to (1, 4)");
    assert_eq!(play.ending, "First has no move. In the end First's lead is 3");
}

#[test]
fn a_gain_of_any_integer_type() {
    fn lead<Gain: TryInto<Score> + Copy + 'static>(gain: Gain) -> Option<Score> {
        let mut game = Game::scored(true, move |&is_open| is_open.then_some((gain, false)));
        guarded("game", "x", || game.result()).ok()
    }
    assert_eq!([lead(-3_i8), lead(u64::MAX), lead(7_u128)], [-3, u64::MAX.into(), 7].map(Some));
    assert_eq!([lead(u128::MAX), lead(i128::MIN), lead(WIN)], [None; 3]);
}
