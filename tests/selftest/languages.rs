//! A file that some judge would compile is judged.
//!
//! Only rustc is sure to be there, so here scripts take the place of the other compilers.
//! `if_present/compilers.rs` has the tests of the real ones.

use std::{env, fs};

use itertools::Itertools;
use referee::judge::cargo_builds::Profile;
use referee::judge::{expect_pass, program_of, scratch, shell_word, write, Case, Program};
use selftest::sources::{compile_error, passes, project};
use selftest::{alias, assert_has, outcome, script_in, Project, Tested};

/// The beginning of a script that takes a compiler's place. Pascal's is given a copy.
const TAKES_A_MINIMAL_PROGRAM: &str = r#"case "$*" in *minimal.*|*" -V") exit; esac
[ -s judged_copy.pas ] && touch main && exit"#;

/// Runs an alias with the project's scripts before the system's programs.
fn run_with_mocks(project: &Project, words: &str) -> Tested<(i32, String)> {
    let mut command = project.host(alias(words));
    command.env_remove("RUSTC").env_remove("CC").env_remove("CXX");
    command.env("PATH", format!("{}:{}", project.path("").display(), env::var("PATH")?));
    outcome(command)
}

/// Each compiler refuses all but a minimal program, and so is tried in all of its standards.
#[test]
fn the_standards_of_each_spelling() -> Tested {
    let project = project()?;
    for compiler in ["gcc", "g++", "fpc", "python3"] {
        project.add_script(
            compiler,
            &format!(
                "{TAKES_A_MINIMAL_PROGRAM}\necho {compiler} \"$@\" >> \"${{0%/*}}/log\"; exit 1"
            ),
        )?;
    }
    let gnu = |compiler, standard| format!("{compiler} -std={standard} -O2 -DONLINE_JUDGE -x");
    let cpp = ["2b", "20", "17", "14"].map(|year| gnu("g++", format!("gnu++{year}")) + " c++ ");
    let c = ["2x", "17"].map(|year| gnu("gcc", format!("gnu{year}")) + " c ");
    let python = ["python3 -P -X pycache_prefix=".to_owned()];
    let pascal = ["delphi", "fpc"]
        .map(|mode| format!("fpc -M{mode} -O2 -XS -dONLINE_JUDGE -l- -v0 -Cs67107839 "));
    for (files, calls) in [
        ("a.c", &c[..]),
        ("a.cpp a.Cc a.CXX a.c++ a.cp", &cpp),
        ("a.C", &[&cpp[..], &c].concat()),
        ("a.py a.PY3", &python),
        ("a.pas a.PP a.dpr", &pascal),
    ] {
        for file in files.split(' ') {
            project.add(file, "")?;
            project.add("log", "")?;
            let (code, report) = run_with_mocks(&project, &format!("judge x {file}"))?;
            assert!(code == 1 && report.starts_with("compile error"), "{report}");
            for (call, start) in project.read("log").lines().zip_eq(calls) {
                assert!(call.starts_with(start), "{call}");
            }
        }
    }
    Ok(())
}

/// It takes only the oldest edition, and makes a copy of the script `built`.
/// The question that a hyphen in the target folder's name brings is no compilation.
const MOCK_RUSTC: &str = r#"[ $1 = --print ] && exit
echo "$@" >> log; for last; do :; done; [ $5 = 2015 ] && cp built "$last""#;

const ONE_CRATE: &str =
    r#"{"reason": "compiler-artifact", "target": {"name": "c"}, "filenames": ["/far/c.rlib"]}"#;

#[test]
fn what_rustc_is_told() -> Tested {
    let project = project()?;
    project.add_mock_cargo(ONE_CRATE)?;
    project.add_script("rustc", MOCK_RUSTC)?;
    project.add_script("built", "echo 1")?;
    project.add("a.RS", "")?;
    let (code, line) = run_with_mocks(&project, "judge x a.RS")?;
    assert!(code == 0 && line.ends_with("; compiled as Rust edition 2015\n"), "{line}");
    assert_has(&project.read("cargo.log"), "--profile release");
    for (call, edition) in project.read("log").lines().zip_eq([2024, 2021, 2018, 2015]) {
        assert_has(call, &format!("--edition {edition} -Awarnings -O --cfg ONLINE_JUDGE "));
        assert_has(call, "--extern c=/far/c.rlib -L dependency=/far");
    }
    project.add_script("built", "echo 2")?;
    let (_, report) = run_with_mocks(&project, "judge x a.RS")?;
    assert_has(&report, "\ncompiled as Rust edition 2015\nrepeat: ");
    Ok(())
}

/// The first program stays what it was, though its path is compiled again. A pass leaves nothing,
/// and a report's command still runs.
#[test]
fn each_run_has_its_own_build() -> Tested {
    let project = project()?;
    project.add_script("gcc", r#"for last; do :; done; cp a.c "$last""#)?;
    let judge_again = format!("{} judge x a.c >&2", shell_word(alias("").get_program()));
    let replaces_itself = format!("[ -e right ] && mv right a.c && {judge_again}");
    project.add_script("right", "echo 1")?;
    project.add_script("a.c", &format!("cd $REFEREE_SELFTEST_ROOT; {replaces_itself}; echo 2"))?;
    let (_, report) = run_with_mocks(&project, "judge x a.c")?;
    assert_has(&report, " | passed 1 case");
    let (_, repeat) = report.split_once("repeat: ").ok_or(&report)?;
    let repeat = Program::shell(repeat.lines().next().unwrap()).command();
    assert_eq!(outcome(project.host(repeat))?, (0, "2\n".into()));
    assert_eq!(fs::read_dir(project.path("target/tmp/judged"))?.count(), 1);
    Ok(())
}

/// A build with no mark is another judge's, unless it is old.
#[test]
fn only_the_last_ten_failures_keep_their_builds() -> Tested {
    let project = project()?;
    project.add_script("gcc", r#"for last; do :; done; cp a.c "$last""#)?;
    project.add_script("a.c", "echo 2")?;
    project.add("target/tmp/judged/in_use/main", "")?;
    project.add("target/tmp/judged/abandoned/main", "")?;
    script_in(&project.path(""), "touch -t 200001010000 target/tmp/judged/abandoned")?;
    let mut builds = Vec::new();
    for _ in 0..12 {
        let (_, report) = run_with_mocks(&project, "judge x a.c")?;
        let (_, repeat) = report.split_once("repeat: ").ok_or(&report)?;
        builds.push(project.path(repeat.split(' ').next().unwrap()));
    }
    assert_eq!(builds.iter().positions(|build| !build.exists()).collect_vec(), [0, 1]);
    assert!(project.path("target/tmp/judged/in_use").exists());
    assert!(!project.path("target/tmp/judged/abandoned").exists());
    Ok(())
}

/// Only the newest standard has the first error. Of the others, just the first is shown.
#[test]
fn the_error_that_most_standards_give() -> Tested {
    let project = project()?;
    let errors = "[ $5 = 2024 ] && echo error: too old; echo error: mine; echo error: mine too";
    project.add_script("rustc", &format!("{TAKES_A_MINIMAL_PROGRAM}\n({errors}) >&2; exit 1"))?;
    project.add("a.rs", "")?;
    assert_eq!(
        run_with_mocks(&project, "judge x a.rs")?,
        (1, "compile error\nerror: mine\n".into())
    );
    Ok(())
}

/// It asks for the name `Solution`, then keeps the source and makes three classes with a `main`.
///
/// A class file of Java 25 here has six constants: its name, the class of that name, `main`, its
/// signature, its parent's name and that class. Its one method is that `main`, and is native.
const MOCK_JAVAC: &str = r#"case "$*" in *Solution.java) ;; *)
    echo "a.java:1: error: class Solution is public, should be declared in a file named Solution.java" >&2
    exit 1
esac
cp Solution.java "$REFEREE_SELFTEST_ROOT/compiled"
for class in A Main Solution; do {
    printf '\312\376\272\276\0\0\0\105\0\7'
    printf "\\1\\0\\$(printf %o ${#class})$class"
    printf '\7\0\1\1\0\4main\1\0\26([Ljava/lang/String;)V\1\0\20java/lang/Object\7\0\5'
    printf '\0\40\0\2\0\6\0\0\0\0\0\1\1\11\0\3\0\4\0\0\0\0'
} > $class.class; done"#;

const MOCK_JAVA: &str =
    "echo \"$@\" > $REFEREE_SELFTEST_ROOT/log; echo java.lang.OutOfMemoryError; exit 3";

#[test]
fn what_java_is_told() -> Tested {
    let project = project()?;
    project.add_script("javac", MOCK_JAVAC)?;
    project.add_script("java", MOCK_JAVA)?;
    project.add("a.JAVA", b"\xef\xbb\xbf// \xcf")?;
    let (_, report) = run_with_mocks(&project, "judge x a.JAVA --memory-limit 128")?;
    assert!(report.starts_with("memory limit ("), "{report}");
    assert_eq!(project.read("compiled"), "// \u{fffd}");
    let call = project.read("log");
    assert!(
        call.starts_with("-Xmn16m -Xms32m -Xmx128m ") && call.ends_with(" Solution\n"),
        "{call}"
    );
    for flag in [
        "+UseSerialGC",
        "+ExitOnOutOfMemoryError",
        "-Xss256m",
        "-Duser.language=en",
        "-Duser.country=US",
        "-Dfile.encoding=UTF-8",
        "-Dstdin.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-DONLINE_JUDGE=true",
    ] {
        assert_has(&call, flag);
    }
    Ok(())
}

#[test]
fn rust_of_an_older_edition() -> Tested {
    let source = "fn main() { let gen = cfg!(ONLINE_JUDGE) as u8; print!(\"{gen}\") }";
    passes("a.rs", source, Some("Rust edition 2021"))
}

/// With the crates that the tests already have, so that none is built in release mode.
#[test]
fn rust_with_crates() -> Tested {
    let file = scratch().join("with_crates.rs");
    let source = "use itertools::Itertools as _;
        fn main() { proconio::input! { n: u32 } print!(\"{}\", n + 1) }";
    write(&file, source)?;
    let program = program_of(&file, Profile::Own)?;
    expect_pass(&program, &Case::new("1", 2))?;
    assert_eq!(program.note_on_its_standard(), None);
    Ok(())
}

#[test]
fn rust_errors() -> Tested {
    let report = compile_error("a.rs", "fn main() {\n    let gen = 1;\n    one;\n    two;\n}\n")?;
    assert!(report.starts_with("compile error\nerror[E0425]"), "{report}");
    assert!(report.contains("a.rs:3:5") && !report.contains("`two`"), "{report}");
    Ok(())
}

/// As the stub for `python` on Windows does, and that for `javac` on macOS.
#[test]
fn a_compiler_that_cannot_work_gives_no_verdict() -> Tested {
    let project = project()?;
    for compiler in ["gcc", "g++", "rustc", "javac", "fpc", "python3"] {
        project.add_script(compiler, "echo 'Please install'; echo me >&1; exit 9")?;
    }
    let files = ["a.c", "a.C", "a.cpp", "a.rs", "a.java", "a.pas", "a.py"];
    for file in files {
        project.add(file, "")?;
    }
    let (code, lines) = run_with_mocks(&project, &format!("judge x {} --csv m", files.join(" ")))?;
    let reason = "not judged: the compiler fails on a minimal program too: Please install me\n";
    assert!(code == 2 && lines.matches(reason).count() == files.len(), "{lines}");
    assert_eq!(project.read("m").matches(",not judged,,,,,,,\n").count(), files.len());
    Ok(())
}

#[test]
fn a_java_that_cannot_run_gives_no_verdict() -> Tested {
    let project = project()?;
    project.add_script("javac", MOCK_JAVAC)?;
    project.add_script("java", "echo UnsupportedClassVersionError >&2; exit 1")?;
    project.add("a.java", "")?;
    let error = "error: java fails on a minimal program too: UnsupportedClassVersionError\n";
    assert_eq!(run_with_mocks(&project, "judge x a.java")?, (2, error.into()));
    Ok(())
}

#[test]
fn crates_that_do_not_build_give_no_verdict() -> Tested {
    let project = project()?;
    project.add_script("cargo", "[ $1 = metadata ] && exit; echo error: no linker >&2; exit 1")?;
    project.add("a.rs", "fn main() {}")?;
    let error = "error: the project's crates do not build: error: no linker\n";
    for words in ["judge x a.rs", "judge x"] {
        assert_eq!(project.run(words)?, (2, error.into()));
    }
    Ok(())
}

#[test]
fn cc_and_cxx_name_the_compilers() -> Tested {
    let project = project()?;
    project.add_script("built", "echo 1")?;
    project.add_script("my cc", r#"for last; do :; done; cp built "$last""#)?;
    project.add_script("wrapper", r#"[ $1 = clang++ ] && exec "./my cc" "$@""#)?;
    for (file, variable, value) in [("a.c", "CC", "./my cc"), ("a.cpp", "CXX", "./wrapper clang++")]
    {
        project.add(file, "no compiler takes this")?;
        let mut judge = project.host(alias(&format!("judge x {file}")));
        judge.env(variable, value);
        assert_has(&outcome(judge)?.1, "passed 1 case");
    }
    Ok(())
}

#[test]
fn a_compiler_with_no_bits_gives_no_verdict() -> Tested {
    let project = project()?;
    project.add("a.cpp", "")?;
    for (error, status) in [
        ("'bits/stdc++.h' file not found", 2),
        ("bits/stdc++.h: No such file or directory", 2),
        ("'bits/stdc++.hh' file not found", 1),
    ] {
        let refuses = format!("echo \"a.cpp:1:10: fatal error: {error}\"; exit 1");
        project.add_script("g++", &format!("{TAKES_A_MINIMAL_PROGRAM}\n{refuses}"))?;
        let (code, message) = run_with_mocks(&project, "judge x a.cpp")?;
        assert_eq!((code, message.contains("CXX=")), (status, status == 2), "{message}");
    }
    Ok(())
}

/// It takes a file only if it is told all that GCC 14 and Clang 16 need for old C.
#[test]
fn old_c_is_tried_as_older_judges_took_it() -> Tested {
    let project = project()?;
    project.add_script("built", "echo 1")?;
    let flags = "-std=gnu17*-fpermissive*=implicit-int*=implicit-function-declaration\
        *=int-conversion*=incompatible-pointer-types*";
    let copies = r#"for last; do :; done; cp built "$last""#;
    project.add_script("gcc", &format!("case \"$*\" in {flags}) {copies};; *) exit 1; esac"))?;
    project.add("a.c", "")?;
    assert_has(&run_with_mocks(&project, "judge x a.c")?.1, "; compiled as C17\n");
    Ok(())
}

#[test]
fn an_older_python_is_isolated_too() -> Tested {
    let project = project()?;
    project.add_script("python3", "[ $1 = -I ] && echo 1")?;
    project.add("a.py", "")?;
    assert_has(&run_with_mocks(&project, "judge x a.py")?.1, "passed 1 case");
    Ok(())
}
