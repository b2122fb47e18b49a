//! Whatever a user puts in the workspace is found and judged, or fails by name.

use std::fs;

use itertools::Itertools;
use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::catalog::cases::Problem;
use crate::catalog::files;
use crate::judge::compile::Build;
use crate::judge::{judge, Case, Program};
use crate::suites::{input::utf16, listed, paste, samples};

pub const TESTS: super::Tests = &[
    ("nothing_is_skipped", nothing_is_skipped),
    ("samples_as_people_save_them", samples_as_people_save_them),
    ("pastes_of_a_users_file", pastes_of_a_users_file),
];

/// A workspace of empty files.
fn workspace(files: impl IntoIterator<Item = String>) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for file in files.into_iter().map(|file| root.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, "")).unwrap();
    }
    root
}

fn nothing_is_skipped() {
    let elsewhere = "src/bin/a.rs src/bin/bare/main.rs src/bin/.#a.rs samples/README.md \
        samples/orphan/x.in samples/.DS_Store tests/problems/mod.rs tests/problems/unsolved.rs";
    let of_a =
        "good.in good.out no_out.in no_in.out odd.txt #1.in #1.out .dot.in .dot.out 01 01.a \
        kattis.in kattis.ans LOUD.IN LOUD.Out both.in both.out both.ans twice twice.in twice.a \
        .DS_Store good.in~ ._good.in .#good.in #good.in# good.in.save good.in.save.1 Thumbs.db";
    let of_a = of_a.split(' ').map(|file| format!("samples/a/{file}"));
    let root = workspace(elsewhere.split(' ').map(String::from).chain(of_a));
    let expected = [
        ("a", "#1", None),
        ("a", ".dot", None),
        ("a", "01", None),
        ("a", "LOUD", None),
        ("a", "both", Some("two answers, both.ans and both.out")),
        ("a", "good", None),
        ("a", "kattis", None),
        ("a", "no_in", Some("samples/a/no_in.in")),
        ("a", "no_out", Some("samples/a/no_out.out")),
        ("a", "odd.txt", Some("samples/a/odd.txt")),
        ("a", "twice", Some("two inputs")),
        ("bare", "no_samples", Some("samples/bare")),
        ("orphan", "no_binary", Some("src/bin/orphan.rs")),
        ("unsolved", "no_binary", Some("src/bin/unsolved.rs")),
    ];
    let trials_of =
        |name: String| samples::trials(root.path(), &Problem::named(&name), &Program::shell("cat"));
    let trials = files::problems(root.path()).into_iter().flat_map(trials_of);
    for (trial, (problem, name, fault)) in trials.zip_eq(expected) {
        assert_eq!(trial.name(), format!("{problem}::samples::{name}"));
        let mut found = files::samples(root.path(), problem).into_iter();
        let case = found.find(|sample| sample.name == name).unwrap().read();
        assert_eq!(case.err().map(|message| message.contains(fault.unwrap())), fault.map(|_| true));
    }
    let unlisted = listed(&Problem::named("not-listed")).unwrap_err();
    assert!(unlisted.message().unwrap().contains(r#"#[path = "not-listed.rs"] mod not_listed;"#));
}

fn samples_as_people_save_them() {
    let root = workspace(["src/bin/nim.rs", "samples/nim/x.in"].map(String::from));
    let loaded = |input: &[u8], answer: &[u8]| {
        fs::write(root.path().join("samples/nim/x.in"), input).unwrap();
        fs::write(root.path().join("samples/nim/x.out"), answer).unwrap();
        Problem::named("nim").samples(root.path()).next().unwrap().1.unwrap()
    };
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}\u{1a}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for save in forms {
        let case = loaded(&save("2\r\n1 2\r\n"), &save("é\t1 \r\n\r\n"));
        assert_eq!(case.input, b"2\n1 2\n");
        judge(&Program::shell(r"printf 'é\t1\n'"), &case).unwrap();
    }
    for as_it_is in [&b" 2\t1  2"[..], b"\xe9\n"] {
        assert_eq!(loaded(as_it_is, b"").input, as_it_is);
    }
}

fn pastes_of_a_users_file() {
    let mut problem = Problem::named("a_users_file");
    assert!(paste::trials(&problem).iter().all(Trial::has_ignored_flag));
    let fastout = "#[proconio::fastout]\nfn main() { let unused = 0; println!(\"1\"); }\n";
    let program = paste::compiled(&problem, fastout, Build::WithCrates).unwrap();
    judge(&program, &Case::new("", 1)).unwrap();
    let error = paste::compiled(&problem, fastout, Build::NoCrates("2015")).err().unwrap();
    assert!(error.matches("\nerror").count() == 1 && error.contains("stand-ins offer"), "{error}");

    problem = Problem { name: "a_strict_file".into(), ..Problem::named("nim") };
    for (source, fault) in [("// 2·3", "not plain ASCII"), (&" ".repeat(12_000), "bytes")] {
        assert!(paste::compiled(&problem, source, Build::WithCrates)
            .err()
            .unwrap()
            .contains(fault));
    }
    for build in [Build::WithCrates, Build::NoCrates("2015")] {
        let error = paste::compiled(&problem, "fn main() { let unused = 0; }\n", build).err();
        assert!(error.unwrap().contains("unused variable"));
    }
}
