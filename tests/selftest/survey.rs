//! The local reader takes over only where that is plainly safe, in this package or in another.

use std::fs;

use referee::catalog::files::{binary_names, solution};
use referee::catalog::Problem;
use referee::judge::rustc::Warnings;
use referee::judge::{expect_pass, project_root, read, scratch, write, Case};
use referee::suites::input::refusal;
use selftest::{assert_has, compile, compile_as_a_member, fixture, Reader, Tested};
use simple_games::reader::survey::{survey, Reading, Survey};

#[test]
fn the_survey() -> Tested {
    let mut expected = Reading::Once;
    for row in read("tests/selftest/fixtures/programs/readings.txt")?.lines() {
        match row {
            "" | "[once]" => {}
            "[in stages]" => expected = Reading::InStages,
            "[doubtful]" => expected = Reading::Doubtful,
            _ => assert_eq!(survey(&row.replace('¶', "\n"), "x", true).reading, expected, "{row}"),
        }
    }
    let starter = r#"#[cfg(not(feature = "local"))] use proconio::input; fn main() { input! {} }"#;
    assert_eq!(survey(starter, "x", false).reading, Reading::Doubtful);
    assert_eq!(survey(starter, "x::another_file", true).reading, Reading::Doubtful);
    for (source, may_use_them) in [
        ("fn main() { input! {} format_args!(\"\"); proconio::read_value!(u8); }", false),
        ("fn main() { input! {} std::env::args().nth(1); }", true),
        ("mod options; fn main() { input! {} }", true),
        ("fn main() { input! {} clap::parse(); }", true),
    ] {
        assert_eq!(survey(source, "x", true).may_use_its_arguments, may_use_them, "{source}");
    }
    Ok(())
}

#[test]
fn ours_read_once() -> Tested {
    for name in binary_names(project_root()) {
        if Problem::named(&name).is_a_model() {
            let source = solution(&name)? + "// \"main\" has one `input! {}`, and no stdin.\n";
            let plain = Survey { reading: Reading::Once, may_use_its_arguments: false };
            assert_eq!(survey(&source, &name, true), plain, "{name}");
        }
    }
    Ok(())
}

#[test]
fn another_reader() -> Tested {
    let program =
        fixture("doubt", &read("tests/selftest/fixtures/programs/doubt.rs")?, Reader::Local)?;
    let program = program.argument("42");
    expect_pass(&program, &Case::new("2\n1\n5\n1 3\n0\nleft over", "1\n5\n4 42"))?;
    let message = refusal(&program.run(b"x")?)?;
    assert_eq!(message, "count: expected a non-negative integer, found \"x\"");
    Ok(())
}

/// `file!()` counts from that workspace's root, and not from the package that calls `input!`.
#[test]
fn another_workspace() -> Tested {
    let root = scratch().join("another_workspace");
    let source =
        "\u{feff}//! My header.\nfn main() { simple_games::input! { n: u8 } println!(\"{n}\"); }\n";
    write(&root.join("mine/src/bin/x.rs"), source)?;
    let program = compile_as_a_member(&root, "mine", "x")?;
    expect_pass(&program, &Case::new("7", 7))?;
    assert!(refusal(&program.run(b"7 8")?)?.ends_with("an extra \"8\""));
    assert!(program.clone().argument("--help").run(b"")?.stdout_text().starts_with("My header.\n"));
    fs::remove_file(root.join("mine/src/bin/x.rs"))?;
    expect_pass(&program, &Case::new("7 8", 7))?;
    Ok(())
}

#[test]
fn every_entry_of_the_lists() {
    let of = |code: &str| survey(&format!("fn main() {{ input! {{}} {code} }}"), "x", true);
    for word in ["stdin", "Stdin", "fd", "Command", "unsafe"] {
        assert_eq!(of(word).reading, Reading::Doubtful);
        assert_eq!(of(&format!("open(\"/dev/{word}\")")).reading, Reading::Doubtful);
    }
    for word in ["args", "args_os", "cmdline"] {
        assert!(of(word).may_use_its_arguments && !of("").may_use_its_arguments);
    }
    let roots = "std core alloc itertools crate self super clippy rustfmt bool char str f32 f64 \
        u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";
    for root in roots.split(' ') {
        assert_eq!(of(&format!("{root}::x();")).reading, Reading::Once, "{root}");
    }
    for name in ["marker", "Bytes", "Chars", "Usize1", "Isize1", "fastout"] {
        assert_eq!(of(&format!("use proconio::{name};")).reading, Reading::Once, "{name}");
    }
}

/// A judge has none of these, though cargo builds them along with those that it has.
#[test]
fn the_readers_own_crates_are_not_on_a_judge() {
    for name in ["simple_games", "encoding_rs", "rustc_lexer"] {
        let source = format!("use {name} as _; fn main() {{}}");
        let refusal = compile(name, &source, Reader::Real, Warnings::Allowed).err();
        assert_has(&refusal.expect("it compiled").to_string(), "unresolved import");
    }
}
