//! A class is judged whole, on cases that are made once, and its marks go to a table.

use itertools::Itertools;
use selftest::{assert_has, wrong_if, Project, Tested, RIGHT};

/// The problem has no stage `random`. Samples are 1 and 2, small inputs 3 and 4, and sizes 500 up.
#[test]
fn each_stage_is_a_subtask() -> Tested {
    let project = Project::new("selftest_double")?;
    project.add_sample("selftest_double", "=A1", "9\n", "18\n")?;
    project.add_script("right", RIGHT)?;
    project.add_script("=1+1", &wrong_if("$n = 1000"))?;
    project.add_script("a,\"b\"", &wrong_if("$n = 9 -o $n = 500"))?;
    project.add_script("c;=d", &format!("{RIGHT}; [ $n != 3 ]"))?;
    project.add("typo.rs", "fn")?;
    project.add_mock_cargo("")?;
    let files = r#"right =1+1 gone.py 'a,"b"' 'c;=d' typo.rs"#;
    let (code, lines) = project.run(&format!("judge selftest_double {files} --csv marks.csv"))?;
    assert_eq!(code, 2, "{lines}");
    assert_has(&lines, "gone.py  not judged: cannot read \"gone.py\"");
    assert_has(&lines, "a,\"b\"    wrong answer on =A1\n");

    let table = project.read("marks.csv");
    let (header, rows) = table.split_once('\n').unwrap();
    assert_eq!(
        header,
        "\u{feff}file,verdict,samples,small,random,sizes,case,milliseconds,megabytes"
    );
    let expected = [
        ("right,passed,1,1,,1,,", true),
        ("./=1+1,wrong answer,1,1,,0,high_1,", true),
        ("gone.py,not judged,,,,,,", false),
        (r#""a,""b""",wrong answer,0,1,,0,./=A1,"#, true),
        (r#""c;=d",runtime error,1,0,,1,small_1,"#, true),
        ("typo.rs,compile error,0,0,,0,,", false),
    ];
    for (row, (start, has_run)) in rows.lines().zip_eq(expected) {
        let (milliseconds, megabytes) =
            row.strip_prefix(start).ok_or(row)?.split_once(',').unwrap();
        for figure in [milliseconds, megabytes] {
            assert_eq!(figure.parse::<u32>().is_ok_and(|whole| whole > 0), has_run, "{row}");
        }
    }
    Ok(())
}

#[test]
fn no_file_is_lost() -> Tested {
    let project = Project::new("x")?;
    project.add("ann.cpp", "her work")?;
    project.add_script("bob", &format!("{RIGHT}; echo run >> $REFEREE_SELFTEST_ROOT/log"))?;
    project.add("blank.c", "")?;
    for (table, refusal) in [
        ("ann.cpp", "is no table of marks"),
        ("blank.c", "is no table of marks"),
        ("no/such.csv", "cannot write"),
    ] {
        let (code, message) = project.run(&format!("judge x --csv {table} bob"))?;
        assert!(code == 2 && message.contains(refusal), "{message}");
    }
    assert_eq!((project.read("ann.cpp"), project.read("log")), ("her work".into(), String::new()));
    assert_eq!(project.read("blank.c"), "");
    for _ in 0..2 {
        assert_eq!(project.run("judge x bob --csv table")?.0, 0);
        assert_eq!(project.read("table").matches("\nbob,passed,1,,,,,").count(), 1);
    }
    Ok(())
}

/// The first program spoils a sample that has been read already.
#[test]
fn the_cases_are_made_once() -> Tested {
    let project = Project::new("x")?;
    project.add_script(
        "spoiler",
        &format!("{RIGHT}; echo 0 > $REFEREE_SELFTEST_ROOT/samples/x/9.out"),
    )?;
    assert_eq!(project.run("judge x spoiler spoiler")?.0, 0);
    assert_eq!(project.read("samples/x/9.out"), "0\n");
    Ok(())
}

const HEADER: &str = "file,verdict,samples,small,random,sizes,case,milliseconds,megabytes";

#[test]
fn only_our_own_table_is_replaced() -> Tested {
    let project = Project::new("x")?;
    project.add_script("bob", RIGHT)?;
    for (table, is_ours) in [
        ("name,grade\nann,5\n".to_owned(), false),
        (format!("\u{feff}{HEADER},grade\nann,passed,1,,,,,1,1,5\n"), false),
        (format!("{HEADER}\nbob,passed,1,,,,,1,1\nann,passed,1,,,,,1,1\n"), false),
        (format!("{HEADER}\nbob,passed,1,,,,,1,1,came late\n"), false),
        (format!("{HEADER}\n,,a note\n"), false),
        (format!("{HEADER}\r\n{},,,\r\n", "\"bob\",passed,1,,,,,1,1\r\n".repeat(9)), true),
        (String::new(), true),
    ] {
        project.add("grades.csv", &table)?;
        let (code, output) = project.run("judge x bob --csv grades.csv")?;
        let now = project.read("grades.csv");
        if is_ours {
            assert!(code == 0 && now.contains("\nbob,") && now.lines().count() == 2, "{now}");
        } else {
            assert_eq!((code, now), (2, table), "{output}");
        }
    }
    Ok(())
}

#[test]
fn earlier_marks_stay_until_a_file_has_a_verdict() -> Tested {
    let (project, earlier) = (Project::new("x")?, format!("{HEADER}\n./=a,passed,1,,,,,1,1\n"));
    project.add("marks.csv", &earlier)?;
    for files in ["=a", "=a *.c"] {
        let (code, output) = project.run(&format!("judge x {files} --csv marks.csv"))?;
        assert!(code == 2 && output.contains("cannot read \"=a\""), "{output}");
        assert_eq!(project.read("marks.csv"), earlier);
    }
    project.add_script("bob", RIGHT)?;
    project.run("judge x =a bob --csv marks.csv")?;
    assert_has(&project.read("marks.csv"), "megabytes\n./=a,not judged,,,,,,,\nbob,passed,");
    Ok(())
}

#[test]
fn no_name_is_a_formula() -> Tested {
    let project = Project::new("x")?;
    for sign in ["=", "+", "-", "@"] {
        project.add_sample("x", &format!("{sign}1"), "1\n", "3\n")?;
        project.add_script("bob", RIGHT)?;
        project.run("judge x bob --csv marks.csv")?;
        assert_has(&project.read("marks.csv"), &format!(",./{sign}1,"));
        project.add_sample("x", &format!("{sign}1"), "1\n", "2\n")?;
    }
    Ok(())
}

/// Two names in code page 866, which macOS would not let a file have.
#[cfg(target_os = "linux")]
#[test]
fn names_in_a_legacy_code_page() -> Tested {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

    use referee::judge::{shell_word, Program};

    let project = Project::bare("x")?;
    project.add_mock_cargo("")?;
    project.add_sample("x", "1", "", "1")?;
    let path = |name: &[u8]| project.path("").join(OsStr::from_bytes(name));
    for (name, text) in [
        (&b"\x80\xad.rs"[..], "fn main() { print!(\"1\") }"),
        (b"\x9f\xad.rs", "fn main() { print!(\"2\") }"),
        (b"samples/x/\x80.in", "a"),
        (b"samples/x/\x80.out", "1"),
        (b"samples/x/\x81.in", "b"),
        (b"samples/x/\x81.out", "1"),
    ] {
        fs::write(path(name), text)?;
    }
    let mut judge = project.host(selftest::alias("judge x --csv marks.csv"));
    judge.args([b"\x80\xad.rs", b"\x9f\xad.rs"].map(|name| OsStr::from_bytes(name)));
    assert_has(&selftest::outcome(judge)?.1, r"\x80\xAD.rs  passed 3 cases");
    assert_has(&project.read("marks.csv"), "\n\\x80\\xAD.rs,passed,");
    assert_has(&project.read("marks.csv"), "\n\\x9F\\xAD.rs,wrong answer,");
    let reads = Program::shell(format!("cat {}", shell_word(path(b"samples/x/\x81.in"))));
    assert_eq!(reads.run(b"")?.stdout, b"b");
    Ok(())
}
