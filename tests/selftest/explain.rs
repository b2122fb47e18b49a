//! `cargo explain`, on Nim.

use referee::suites::input::refusal;
use selftest::{assert_has, run_on_nim, utf16, Project, Tested};

#[test]
fn explanation() -> Tested {
    let expected = "heaps: 1 2\n\nfirst moves:\n  wins   takes 1 from heap 2\n  \
        loses  takes 1 from heap 1\n  loses  takes 2 from heap 2\nbest play:\n  \
        1. First takes 1 from heap 2\n  2. Second takes 1 from heap 1\n  \
        3. First takes 1 from heap 2\n  Second has no move and loses\nwhy:\n  \
        heap 1  1 = 01\n  heap 2  2 = 10\n  xor     3 = 11\n  the xor of the heaps is 3, not 0\n  \
        heap 2 has the xor's top bit, 2, so it can shrink to 2 xor 3 = 1\n  \
        First takes 1 from heap 2, which makes the xor 0\nanswer: 1\n";
    assert_eq!(run_on_nim("explain", "2 '1  2'", "")?.stdout_text(), expected);
    let saved = utf16(" 2 +1\r\n\r\n02", u16::to_le_bytes);
    assert_eq!(run_on_nim("explain", "", saved)?.stdout_text(), expected);

    let twins = run_on_nim("explain", "2 12 12", "")?.stdout_text();
    assert_has(&twins, "  loses  takes 1 from heap 2\n");
    assert_has(&twins, "  loses  takes 8 from heap 2\n  ... and 4 more\n");
    Ok(())
}

#[test]
fn input_outside_the_statement() -> Tested {
    for (input, expected) in [
        ("2 3 100001", "value 3: expected a number from 0 to 100000, found \"100001\""),
        ("1 -1", "value 2: expected a number from 0 to 100000, found \"-1\""),
        ("1 -+", "value 2: expected a number from 0 to 100000, found \"-+\""),
        ("-- 1 -h", "value 2: expected a number from 0 to 100000, found \"-h\""),
        ("2 3", "value 3: expected a number from 0 to 100000, found the end of the input"),
        ("1 3 4", "value 3: expected the end of the input, found \"4\""),
    ] {
        for command in ["explain", "play"] {
            assert_eq!(refusal(&run_on_nim(command, input, "")?)?, expected);
        }
    }
    Ok(())
}

#[test]
#[ignore = "deep"]
fn too_large_to_search() -> Tested {
    let run = run_on_nim("explain", "3  100000 70000 5", "")?;
    let expected = "the input is too large to list its moves (over 3 s or 1 GB)\nwhy:\n  \
        heap 1  100000 = 11000011010100000\n  heap 2   70000 = 10001000101110000\n  \
        heap 3       5 = 00000000000000101\n  xor      38869 = 01001011111010101\n  \
        the xor of the heaps is 38869, not 0\n  \
        heap 1 has the xor's top bit, 32768, so it can shrink to 100000 xor 38869 = 70005\n  \
        First takes 29995 from heap 1, which makes the xor 0\nanswer: 1\n";
    assert_eq!((run.exit_code(), run.stdout_text()), (Some(0), expected.into()));
    let refused = refusal(&run_on_nim("play", "3  100000 70000 5", "")?)?;
    assert_eq!(refused, "too large to search (over 3 s or 1 GB)");
    Ok(())
}

/// Of 3 stones a move takes 1 or 2, which loses. With the numbers swapped it would win.
#[test]
fn the_typed_text_is_what_is_solved() -> Tested {
    let project = Project::bare("selftest_swapped")?;
    let (_, text) = project.run("explain selftest_swapped 2 3")?;
    assert!(text.starts_with("pieces: 3\n") && text.ends_with("answer: Second\n"), "{text}");
    let (_, transcript) = project.run("play selftest_swapped 2 3")?;
    assert_has(&transcript, "this position is lost.\n\npieces: 3\n");
    Ok(())
}
