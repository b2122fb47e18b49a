//! A file that some judge would compile is judged.
//!
//! Compilers are slow, and only rustc is sure to be there. So scripts take their place by default.
//! The tests of the real ones are deep, and are reported as ignored if one is missing.

use std::process::Command;
use std::{env, fs};

use itertools::Itertools;
use libtest_mimic::{Completion, Failed, Trial};

use super::project::Project;
use super::{assert_has, outcome};
use crate::judge::cargo::Profile;
use crate::judge::languages::{program_of, PYTHON};
use crate::judge::{judge, scratch, shell_word, write, Case, Program};
use crate::suites::alias::alias;
use crate::suites::trial::{deep, group, Tested, Tests};

const TESTS: Tests = &[
    ("the_standards_of_each_spelling", the_standards_of_each_spelling),
    ("what_java_is_told", what_java_is_told),
    ("what_rustc_is_told", what_rustc_is_told),
    ("each_run_has_its_own_build", each_run_has_its_own_build),
    ("the_error_that_most_standards_give", the_error_that_most_standards_give),
];

const DEEP_TESTS: Tests = &[
    ("rust_of_an_older_edition", rust_of_an_older_edition),
    ("rust_with_crates", rust_with_crates),
    ("rust_errors", rust_errors),
];

/// A command that succeeds if a compiler is there.
type Probe = &'static [&'static str];

const HAS_CPP_23: Probe = &["g++", "-std=gnu++2b", "-E", "-xc++", "/dev/null"];
const HAS_JAVA_25: Probe = &["javac", "--release", "25", "-version"];
pub const HAS_PYTHON: Probe = &[PYTHON, "--version"];

pub fn trials() -> Vec<Trial> {
    let mut trials = group("selftest::languages", TESTS, &[]);
    trials.extend(deep(group("selftest::languages", DEEP_TESTS, &[])));
    trials.extend([
        needing(&["javac", "-version"], "selftest::languages::java", java),
        needing(&["javac", "-version"], "selftest::languages::java_names", java_names),
        needing(HAS_JAVA_25, "selftest::languages::java_25", java_25),
        needing(&["fpc", "-iV"], "selftest::languages::pascal", pascal),
        needing(&["gcc", "--version"], "selftest::languages::c", c),
        needing(HAS_CPP_23, "selftest::languages::cpp_standards", cpp_standards),
        needing(HAS_CPP_23, "selftest::languages::cpp_spellings", cpp_spellings),
        needing(HAS_CPP_23, "selftest::languages::cpp_errors", cpp_errors),
        needing(HAS_PYTHON, "selftest::languages::python", python),
    ]);
    trials
}

/// A deep test that is reported as ignored, even on request, if its compiler is missing.
pub fn needing(probe: Probe, name: &str, body: fn() -> Tested) -> Trial {
    let trial = Trial::ignorable_test(name, move || {
        let output = Command::new(probe[0]).args(&probe[1..]).output();
        if !output.is_ok_and(|output| output.status.success()) {
            return Ok(Completion::ignored_with(format!("`{}` fails", probe.join(" "))));
        }
        body().map(|()| Completion::Completed)
    });
    trial.with_ignored_flag(true)
}

/// Its problem `x` has one sample, with no input and the answer 1. Its cargo builds no crates.
fn project() -> Result<Project, Failed> {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "1")?;
    project.add_mock_cargo("")?;
    Ok(project)
}

fn judged(file: &str, text: &str) -> Result<(i32, String), Failed> {
    let project = project()?;
    project.add(file, text)?;
    project.run(&format!("judge x {file}"))
}

/// `standard` is the one that the verdict must name, if it is not the newest.
fn passes(file: &str, text: &str, standard: Option<&str>) -> Tested {
    let (code, line) = judged(file, text)?;
    assert_eq!(code, 0, "{file}: {line}");
    assert_eq!(line.trim_end().split("; compiled as ").nth(1), standard, "{file}: {line}");
    Ok(())
}

fn compile_error(file: &str, text: &str) -> Result<String, Failed> {
    let (code, report) = judged(file, text)?;
    assert!(code == 1 && report.starts_with("compile error\n"), "{report}");
    Ok(report)
}

/// Runs an alias with the project's scripts before the system's programs.
fn run_with_mocks(project: &Project, words: &str) -> Result<(i32, String), Failed> {
    let mut command = project.host(alias(words)?);
    command.env_remove("RUSTC");
    command.env("PATH", format!("{}:{}", project.path("").display(), env::var("PATH")?));
    Ok(outcome(command)?)
}

/// Each compiler refuses everything, and so is tried in all of its standards.
fn the_standards_of_each_spelling() -> Tested {
    let project = project()?;
    for compiler in ["gcc", "g++", "fpc", PYTHON] {
        project.add_script(
            compiler,
            &format!("echo {compiler} \"$@\" >> \"${{0%/*}}/log\"; exit 1"),
        )?;
    }
    let gnu = |compiler, standard| format!("{compiler} -std={standard} -O2 -DONLINE_JUDGE -x");
    let cpp = ["2b", "20", "17", "14"].map(|year| gnu("g++", format!("gnu++{year}")) + " c++ ");
    let c = ["2x", "17"].map(|year| gnu("gcc", format!("gnu{year}")) + " c ");
    let python = [format!("{PYTHON} -I -X pycache_prefix=")];
    let pascal = ["delphi", "fpc"].map(|mode| format!("fpc -M{mode} -O2 -XS -dONLINE_JUDGE "));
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

fn what_rustc_is_told() -> Tested {
    let project = project()?;
    project.add_mock_cargo(ONE_CRATE)?;
    project.add_script("rustc", MOCK_RUSTC)?;
    project.add_script("built", "echo 1")?;
    project.add("a.RS", "")?;
    let (code, line) = run_with_mocks(&project, "judge x a.RS")?;
    assert!(code == 0 && line.ends_with("); compiled as Rust edition 2015\n"), "{line}");
    assert_has(&project.read("cargo.log"), "--profile release");
    for (call, edition) in project.read("log").lines().zip_eq([2024, 2021, 2018, 2015]) {
        assert_has(call, &format!("--edition {edition} -O "));
        assert_has(call, "--extern c=/far/c.rlib -L dependency=/far --cfg ONLINE_JUDGE");
    }
    project.add_script("built", "echo 2")?;
    let (_, report) = run_with_mocks(&project, "judge x a.RS")?;
    assert_has(&report, "\ncompiled as Rust edition 2015\nrepeat: ");
    Ok(())
}

/// The first program stays what it was, though its path is compiled again. A pass leaves nothing,
/// and a report's command still runs.
fn each_run_has_its_own_build() -> Tested {
    let project = project()?;
    project.add_script("gcc", r#"for last; do :; done; cp a.c "$last""#)?;
    let judge_again = format!("{} judge x a.c >&2", shell_word(alias("")?.get_program()));
    project.add_script("right", "echo 1")?;
    project.add_script("a.c", &format!("[ -e right ] && mv right a.c && {judge_again}; echo 2"))?;
    let (_, report) = run_with_mocks(&project, "judge x a.c")?;
    assert_has(&report, " | passed 1 case");
    let (_, repeat) = report.split_once("repeat: ").ok_or(&report)?;
    assert_eq!(Program::shell(repeat).run(b"")?.stdout_text(), "2\n");
    assert_eq!(fs::read_dir(project.path("target/tmp/judged"))?.count(), 1);
    Ok(())
}

/// Only the newest standard has the first error. Of the others, just the first is shown.
fn the_error_that_most_standards_give() -> Tested {
    let project = project()?;
    let errors = "[ $5 = 2024 ] && echo error: too old; echo error: mine; echo error: mine too";
    project.add_script("rustc", &format!("({errors}) >&2; exit 1"))?;
    project.add("a.rs", "")?;
    assert_eq!(
        run_with_mocks(&project, "judge x a.rs")?,
        (1, "compile error\nerror: mine\n".into())
    );
    Ok(())
}

/// It asks for the name `Solution`, then keeps the source and makes three classes with a `main`.
const MOCK_JAVAC: &str = r#"case "$*" in *Solution.java) ;; *)
    echo "a.java:1: error: class Solution is public, should be declared in a file named Solution.java" >&2
    exit 1
esac
cp Solution.java "$REFEREE_SELFTEST_ROOT/compiled"
for class in A Main Solution; do printf '\000\004main([Ljava/lang/String;)V' > $class.class; done"#;

const MOCK_JAVA: &str = "echo \"$@\" > log; echo java.lang.OutOfMemoryError; exit 3";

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
        "-Xss256m",
        "-Duser.language=en",
        "-Dstdout.encoding=UTF-8",
        "-DONLINE_JUDGE=true",
    ] {
        assert_has(&call, flag);
    }
    Ok(())
}

/// It prints 1 if it is optimised and `ONLINE_JUDGE` is defined. It is C, and no C++.
const C: &str = r#"#include <math.h>
#include <stdio.h>
int main(void) {
    volatile double new = 0;
    printf("%d\n", (int)cos(new) * ONLINE_JUDGE * __OPTIMIZE__);
}"#;

fn c() -> Tested {
    passes("@a.c", C, None)?;
    passes("a.c", &format!("int prime = 1'000'000'007;\n{C}"), None)?;
    let has_a_prototype_only_in_c23 = "int one(); int two(void) { return 2 * one(1); }";
    let older = format!("{has_a_prototype_only_in_c23}\nint one(a) int a; {{ return a; }}\n{C}");
    assert_eq!(judged("a.c", &older)?.0, 0);
    Ok(())
}

fn cpp(declarations: &str) -> String {
    format!("extern \"C\" int puts(const char *);\n{declarations}\nint main() {{ puts(\"1\"); }}\n")
}

fn cpp_standards() -> Tested {
    passes("a.cpp", &cpp("static_assert(__cplusplus > 202002L);"), None)?;
    passes("a.cpp", &cpp("int concept;"), Some("C++17"))?;
    passes("a.cpp", &cpp("void f() throw(int);"), Some("C++14"))
}

fn cpp_spellings() -> Tested {
    for file in ["a.c++", "a.Cc", "A.CXX", "a.C"] {
        passes(file, &cpp("int *p = new int;"), None)?;
    }
    passes("A.C", C, Some("C23"))
}

/// The first line is an error only in some standards, and the second in all.
fn cpp_errors() -> Tested {
    for first_line in ["int concept;", "consteval int f() { return 1; }"] {
        let report = compile_error("a.cpp", &format!("{first_line}\nint a = one;\nint b = two;"))?;
        assert!(report.contains("a.cpp:2:") && !report.contains("two"), "{report}");
    }
    let warned = "int f() { int a = 1 / 0; }";
    let report = compile_error("a.cpp", &cpp(&format!("{warned}\nint limits[] = {{1e9, 2e9}};")))?;
    assert!(report.contains("narrowing") && !report.contains("1 / 0"), "{report}");
    Ok(())
}

fn python() -> Tested {
    passes("A.PY3", "import os\nprint(os.environ['ONLINE_JUDGE'])", None)?;
    passes("token.py", "print(1)", None)?;
    assert_has(&compile_error("a.py", "print(")?, "SyntaxError");
    Ok(())
}

fn rust_of_an_older_edition() -> Tested {
    let source = "fn main() { let gen = cfg!(ONLINE_JUDGE) as u8; print!(\"{gen}\") }";
    passes("a.rs", source, Some("Rust edition 2021"))
}

/// With the crates that the tests already have, so that none is built in release mode.
fn rust_with_crates() -> Tested {
    let file = scratch().join("with_crates.rs");
    let source = "use itertools::Itertools as _;
        fn main() { proconio::input! { n: u32 } print!(\"{}\", n + 1) }";
    write(&file, source)?;
    let program = program_of(&file, Profile::Own)?;
    judge(&program, &Case::new("1", 2))?;
    assert_eq!(program.note_on_its_standard(), None);
    Ok(())
}

fn rust_errors() -> Tested {
    let report = compile_error("a.rs", "fn main() {\n    let gen = 1;\n    one;\n    two;\n}\n")?;
    assert!(report.starts_with("compile error\nerror[E0425]"), "{report}");
    assert!(report.contains("a.rs:3:5") && !report.contains("`two`"), "{report}");
    Ok(())
}

/// It has a byte-order mark, a comment in code page 1251, and two other classes with a `main`.
/// It makes 600 MB of garbage while it holds so many megabytes as its input says.
const JAVA: &[u8] = b"\xef\xbb\xbf/* \xcf\xf0\xe8\xe2\xe5\xf2
public class Old */
class Main { public static void main(String[] words) {} }
class A { public static void main(String[] words) {} }
public strictfp class Solution {
    public static void main(String[] words) throws Exception {
        byte[][] alive = new byte[100 * Integer.parseInt(new String(System.in.readAllBytes()))][];
        for (int i = 0; i < 60000; i++) alive[i % alive.length] = new byte[10000];
        System.out.printf(\"%.2f %s\", 0.5, System.getProperty(\"ONLINE_JUDGE\"));
    }
}";

/// The first sample passes. The second asks for too much at once, and so never holds it.
fn java() -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "3", "0.50 true")?;
    project.add_sample("x", "2", "2000000", "0.50 true")?;
    project.add("a.Java", JAVA)?;
    let mut judge = project.host(alias("judge x a.Java --memory-limit 128")?);
    judge.env("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE");
    let (_, report) = outcome(judge)?;
    assert!(report.starts_with("memory limit (") && report.ends_with("case: 2\n"), "{report}");
    Ok(())
}

/// The class that runs is the public one, and no name of a file hides a class of the library.
fn java_names() -> Tested {
    let main = "public static void main(String[] words)";
    let body = "{ Stack<Integer> s = new Stack<>(); s.push(1); System.out.println(s.pop()); }";
    for class in ["Main", "Solution"] {
        let source = format!("import java.util.*; public class {class} {{ {main} {body} }}");
        passes("Stack.java", &source, None)?;
    }
    let source = format!("class A {{ {main} {{}} }} public class Main {{ {main} {body} }}");
    passes("A.java", &format!("import java.util.*; {source}"), None)?;
    assert_has(&compile_error("1475A.java", "class A { int a = b; }")?, "\n1475A.java:1: error");
    Ok(())
}

/// It prints a Cyrillic letter where the machine has only ASCII.
fn java_25() -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "\u{436}")?;
    let main = "void main() { IO.println(new Stack<String>().push(\"\u{436}\")); }";
    project.add("1475A.java", main)?;
    project.add("Stack.java", format!("import java.util.*; class Mine {{ {main} }}"))?;
    let mut judge = project.host(alias("judge x 1475A.java Stack.java")?);
    judge.env("LC_ALL", "C");
    let (code, lines) = outcome(judge)?;
    assert_eq!(code, 0, "{lines}");
    Ok(())
}

fn pascal() -> Tested {
    let project = project()?;
    let in_32_bits =
        "uses math; var a: integer; begin a := 65536; writeln(min(a div 65536, 1)) end.";
    project.add("class/math.pas", in_32_bits)?;
    assert_has(&project.run("judge x class/math.pas")?.1, "passed 1 case");
    assert_eq!(fs::read_dir(project.path("class"))?.count(), 1);

    let own_mode = "function f: byte; var result: byte; begin f := 1 end; begin writeln(f) end.";
    passes("a.pp", own_mode, Some("Free Pascal in its own mode"))?;
    let report = compile_error("a.dpr", "begin\none;\ntwo\nend.")?;
    assert_eq!(report, "compile error\na.dpr(2,1) Error: Identifier not found \"one\"\n");
    assert_has(
        &compile_error("a.pas", "unit judged_copy; interface implementation end.")?,
        "a unit",
    );
    Ok(())
}
