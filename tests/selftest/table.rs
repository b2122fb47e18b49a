//! `cargo table`. The expected cells come from each game's known rule.

use referee::suites::input::refusal;
use selftest::{assert_has, cells_of, Project, Tested};

/// The words begin with the problem's name.
fn table(words: &str) -> Tested<String> {
    let run = project_for(words)?.run_on(&format!("table {words}"), "")?;
    assert_eq!((run.exit_code(), run.stderr_text()), (Some(0), String::new()));
    Ok(run.stdout_text())
}

fn error_of(words: &str) -> Tested<String> {
    Ok(refusal(&project_for(words)?.run_on(&format!("table {words}"), "")?)?)
}

fn project_for(words: &str) -> Tested<Project> {
    Ok(Project::bare(words.split(' ').next().unwrap())?)
}

#[test]
fn one_range() -> Tested {
    let expected = "     0  1  2  3  4  5  6  7  8  9\n \
        0 |                2  0  1  2  0\n\
        10 | 1  2  0  1  2  0  1\n\
        0 at: 6 9 12 15\n\
        repeats every 3 from 5 to 16\n";
    assert_eq!(table("selftest_subtraction 2 5..17")?, expected);
    assert_eq!(table("selftest_subtraction 2 5..=16")?, expected);
    let project = Project::bare("selftest_subtraction")?;
    let piped = project.run_on("table selftest_subtraction", "2\r\n5..17\r\n")?;
    assert_eq!(piped.stdout_text(), expected);
    Ok(())
}

/// Each row has other rules than the one before, and must not take its values.
#[test]
fn two_ranges() -> Tested {
    let expected = "    2  3  4  5\n\
        0 | -  -  -  -\n\
        1 | 0  1  0  1\n\
        2 | 2  0  1  2\n\
        3 | 2  3  0  1\n\
        lost at: (1, 2) (1, 4) (2, 3) (3, 4)\n";
    assert_eq!(table("selftest_subtraction 0..=3 2..=5")?, expected);
    Ok(())
}

#[test]
fn rows_start_at_multiples_of_ten() -> Tested {
    let rows =
        "      0  1  2  3  4  5  6  7  8  9\n-10 |                         -  -\n  0 | -  2  4\n";
    assert!(table("selftest_double -2..=2")?.starts_with(rows));
    assert!(table("selftest_double 21..=22")?.starts_with("      0   1   2\n20 |     42  44\n"));
    Ok(())
}

/// Wythoff's game is lost at the pairs of Beatty's sequences for the golden ratio. In
/// `selftest_misere` only the search can tell what an answer means.
#[test]
fn lost_positions() -> Tested {
    for (words, line) in [
        ("selftest_wythoff 0..=7 0..=7", "(0, 0) (1, 2) (2, 1) (3, 5) (4, 7) (5, 3) (7, 4)"),
        ("selftest_wythoff 6 0..=30", "10"),
        ("selftest_wythoff 6 0..=9", "none"),
        ("selftest_misere 1..=8", "1 4 7"),
        ("selftest_nim 2 3 0..=5", "3"),
        ("selftest_searched 1..=4", "1; not known for 1 cell"),
        ("selftest_unsearchable 1..=7", "1; not known for 4 cells"),
        ("selftest_no_win 1..=3", "1"),
        ("selftest_tie 0 -1..=1", "-1 0"),
        ("selftest_tie 1 -1..=1", "-1"),
        ("selftest_tie 2 -1..=1", "-1; a tie in 1 cell"),
        ("selftest_tie 3 -1..=1", "-1; a tie in 1 cell"),
    ] {
        assert_has(&table(words)?, &format!("\nlost at: {line}\n"));
    }
    assert!(!table("selftest_double 1..=8")?.contains("lost at"));
    Ok(())
}

#[test]
fn small_inputs() -> Tested {
    assert_has(&error_of("selftest_swapped --small")?, r#""3 2\n" is read, and then written as"#);
    assert_has(&error_of("selftest_spaced --small")?, r#""x \n" is read, and then written as"#);
    // Its third input is its first again.
    assert_eq!(table("selftest_pair --small")?, "31 1 | 32\n2 2  | 4\n");
    assert_has(&table("selftest_nim --small")?, "\n2  1 1 ");
    // This problem has no validator.
    assert_eq!(table("selftest_folder --small")?, "3 | 6\n4 | 8\n");
    assert_has(&error_of("selftest_wythoff --small")?, "no `small`");
    assert_has(&error_of("selftest_words --small 1..5")?, "cannot be used with");
    Ok(())
}

/// With no brute force its inputs have no answers, so they are no cases.
#[cfg(unix)]
#[test]
fn small_beside_a_game_alone_judges_nothing() -> Tested {
    let project = Project::bare("selftest_words")?;
    project.add_sample("selftest_words", "1", "aa\n", "First\n")?;
    let (code, line) = project.judge("selftest_words", "echo First")?;
    assert!(code == 0 && line.starts_with("passed 1 case: "), "{line}");
    assert_has(&line, "only the samples ran");
    assert_has(&project.run("export selftest_words folder")?.1, "exported 1 case");
    let (code, output) = project.test(&["selftest_words::", "--skip", "samples"], &[])?;
    assert!(code == 0 && output.contains("games_end"), "{output}");
    Ok(())
}

#[test]
fn periods() -> Tested {
    for (words, last_line) in [
        ("selftest_dawson 0..=300", "repeats every 34 from 52 to 300"),
        // Three rounds, and one cell short of them.
        ("selftest_dawson 0..=153", "repeats every 34 from 52 to 153"),
        ("selftest_dawson 0..=152", "no period seen in 153 cells; a longer range may show one"),
        // Half of the table, and one cell short of it.
        ("selftest_kayles 0..=141", "repeats every 12 from 71 to 141"),
        ("selftest_kayles 0..=140", "no period seen in 141 cells; a longer range may show one"),
        ("selftest_dawson 800..=1010", "repeats every 34 from 800 to 1000"),
        ("selftest_double -5..=30", "no period seen in 30 cells; a longer range may show one"),
    ] {
        assert_eq!(table(words)?.lines().last(), Some(last_line), "{words}");
    }
    Ok(())
}

#[test]
fn zeros_fill_at_most_a_screen() -> Tested {
    assert_has(&table("selftest_subtraction 1 0..=204")?, " 196 198 ... and 3 more\n");
    assert_has(&table("selftest_subtraction 9 1..=9")?, "\n0 at: none\n");
    Ok(())
}

#[test]
fn cells_of_other_problems() -> Tested {
    for (words, cells) in [
        ("selftest_double -1..=3", "- - 2 4 6"),
        ("selftest_misere 1..=4", "Second First First Second"),
        ("selftest_nim 2 0..=1 0..=2", "2 1 1 1 2 1"),
        ("selftest_searched 1..=4", "L W D ?"),
    ] {
        assert_eq!(cells_of(&table(words)?), cells, "{words}");
    }
    Ok(())
}

#[test]
fn mistakes() -> Tested {
    for (input, expected) in [
        ("2 5", "expected a range in the place of a number"),
        ("1..3 1..3 1..3", "expected one or two ranges, found 3"),
        ("2 5..5", "the range 5..5 is empty"),
        ("2 0..=100_000", "expected at most 100000 cells"),
        ("0..400 0..400", "expected at most 100000 cells"),
        ("2 3000..3010", "no cell has a valid input; at 3000, value 2: expected a number from 0"),
        ("2 1001..=1002", "the piece 1001 can come back to itself"),
    ] {
        assert_has(&error_of(&format!("selftest_subtraction {input}"))?, expected);
    }
    assert_has(&error_of("selftest_slow 1..5")?, "offers no `validator`");
    assert_has(&error_of("selftest_crashing 5..=7")?, "crashed on the cell at 7 (");
    Ok(())
}

const HOW_TO_SHARE: &str = "the cells share no values, since the function of moves captures a \
    variable: put that in the piece, as in `(most, pile)`";

#[cfg(target_os = "linux")]
#[test]
fn out_of_memory() -> Tested {
    let table = table("selftest_subtraction 2 1002..=1004")?;
    assert_eq!(cells_of(&table), "0");
    assert!(
        table.ends_with(&format!("\nstopped at 1003, after 1 GB; {HOW_TO_SHARE}\n")),
        "{table}"
    );
    assert_has(&self::table("selftest_searched 7..=8")?, "since the game has `Rules` of its own");
    Ok(())
}

#[test]
#[ignore = "deep"]
fn out_of_time() -> Tested {
    let table = table("selftest_subtraction 2 1004..=1006")?;
    assert_eq!(cells_of(&table), "0");
    assert!(
        table.ends_with(&format!("\nstopped at 1005, after 30 s; {HOW_TO_SHARE}\n")),
        "{table}"
    );
    Ok(())
}

#[test]
fn a_slow_cell_stops_no_other() -> Tested {
    assert_eq!(cells_of(&table("selftest_searched 5..=7")?), "? 2 L");
    Ok(())
}

#[cfg(unix)]
#[test]
fn losing_cells_are_coloured() -> Tested {
    let red = |cell: &str| format!("\u{1b}[31m\u{1b}[1m{cell}\u{1b}[0m");
    for (words, row) in [
        ("selftest_subtraction 2 2..=4", format!("0 |       2  {}  1", red("0"))),
        ("selftest_nim 2 1 0..=2", format!("0 | 1  {}  1", red("2"))),
        ("selftest_misere 3..=4", format!("  First  {}", red("Second"))),
    ] {
        let project = project_for(words)?;
        let drawn_with = |settings: &[(&str, &str)]| {
            let mut table = project.host(selftest::alias(&format!("table {words}")));
            table.env_remove("NO_COLOR").envs(settings.iter().copied());
            selftest::terminal::drawn_by(table)
        };
        assert_has(&drawn_with(&[])?, &row);
        assert!(!drawn_with(&[("NO_COLOR", "1")])?.contains("\u{1b}[31m"));
    }
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_slow_search_costs_only_the_colour() -> Tested {
    let words = "selftest_unsearchable 5..=7";
    assert_eq!(cells_of(&table(words)?), "No No No");
    let project = project_for(words)?;
    let mut at_a_terminal = project.host(selftest::alias(&format!("table {words}")));
    at_a_terminal.env_remove("NO_COLOR");
    assert_has(&selftest::terminal::drawn_by(at_a_terminal)?, " No  No  No\r\n");
    Ok(())
}

/// A `?` at an end is no part of a period, and two of them in the middle are not alike.
#[test]
fn a_period_never_rests_on_a_question_mark() -> Tested {
    for (range, last_line) in [
        ("1..=12", "repeats every 1 from 5 to 12"),
        ("100..=130", "no period seen in 31 cells; a longer range may show one"),
        ("201..=210", "repeats every 1 from 202 to 209"),
    ] {
        let table = table(&format!("selftest_gaps {range}"))?;
        assert!(cells_of(&table).contains('?'), "{table}");
        assert_eq!(table.lines().last(), Some(last_line), "{table}");
    }
    Ok(())
}
