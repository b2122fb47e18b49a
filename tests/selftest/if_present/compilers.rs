//! A file that some judge would compile is judged, with the real compilers.

use std::fs;

use libtest_mimic::Trial;
use referee::judge::ROOT_VARIABLE;
use selftest::sources::{compile_error, judged, passes, project};
use selftest::{alias, assert_has, outcome, script_in, Project, Tested};

use crate::{needing, Need};

const GCC: Need = Need::Tool(&["gcc", "--version"]);
const CPP_23: Need = Need::Tool(&["g++", "-std=gnu++2b", "-E", "-xc++", "/dev/null"]);
const JAVAC: Need = Need::Tool(&["javac", "-version"]);
const JAVA_21: Need = Need::Tool(&["javac", "--release", "21", "-version"]);
const JAVA_25: Need = Need::Tool(&["javac", "--release", "25", "-version"]);
const FREE_PASCAL: Need = Need::Tool(&["fpc", "-iV"]);
const PYTHON_3_11: Need = Need::Tool(&["python3", "-P", "--version"]);
pub const PYTHON: Need = Need::Tool(&["python3", "--version"]);

pub fn trials() -> Vec<Trial> {
    vec![
        needing(&[JAVAC], "compilers::java", java),
        needing(&[JAVAC], "compilers::java_names", java_names),
        needing(&[JAVAC], "compilers::java_with_no_locale", java_with_no_locale),
        needing(&[JAVAC], "compilers::java_with_a_library", java_with_a_library),
        needing(&[JAVAC], "compilers::java_beside_another_main", java_beside_another_main),
        needing(&[JAVA_21], "compilers::java_beyond_the_parser", java_beyond_the_parser),
        needing(&[JAVA_25], "compilers::java_25", java_25),
        needing(&[FREE_PASCAL], "compilers::pascal", pascal),
        needing(&[GCC], "compilers::c", c),
        needing(&[CPP_23], "compilers::cpp_standards", cpp_standards),
        needing(&[CPP_23], "compilers::cpp_spellings", cpp_spellings),
        needing(&[CPP_23], "compilers::cpp_errors", cpp_errors),
        needing(&[PYTHON], "compilers::python", python),
        needing(&[PYTHON_3_11], "compilers::python_with_a_library", python_with_a_library),
        needing(&[PYTHON], "compilers::python_beside_a_classmate", python_beside_a_classmate),
    ]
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
    assert_eq!(judged("a.c", r#"main() { int *p = 0L + 1; puts("1"); }"#)?.0, 0);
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
    let mut judge = project.host(alias("judge x a.Java --memory-limit 128"));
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
    let idle = format!("class A {{ {main} {{}} }}");
    let heir =
        format!("abstract class Base {{ {main} {body} }} public class Heir extends Base {{}}");
    passes("a.java", &format!("import java.util.*; {idle} {heir}"), None)?;
    assert_has(&compile_error("1475A.java", "class A { int a = b; }")?, "\n1475A.java:1: error");
    Ok(())
}

fn java_with_a_library() -> Tested {
    let project = project()?;
    project.add("One.java", "public class One { public static int get() { return 1; } }")?;
    script_in(&project.path(""), "javac -d library One.java")?;
    let main = "public static void main(String[] words) { System.out.println(One.get()); }";
    project.add("a.java", format!("class Main {{ {main} }}"))?;
    for library in [project.path("library"), "missing:library".into()] {
        let mut judge = project.host(alias("judge x a.java"));
        judge.env("CLASSPATH", library);
        assert_has(&outcome(judge)?.1, "passed 1 case");
    }
    Ok(())
}

/// The library's class has the shorter name, and prints the right answer.
fn java_beside_another_main() -> Tested {
    let (project, main) = (project()?, "public static void main(String[] words)");
    let library = format!("static int two() {{ return 2; }} {main} {{ System.out.println(1); }}");
    project.add("library/L.java", format!("public class L {{ {library} }}"))?;
    let prints = |number| format!("{main} {{ System.out.println({number}); }}");
    for (members, verdict) in [
        (prints("L.two() - 1"), "passed 1 case"),
        (prints("L.two()"), "wrong answer"),
        ("int two = L.two();".into(), "no class has a `main"),
    ] {
        project.add("a.java", format!("class Solution {{ {members} }}"))?;
        let mut judge = project.host(alias("judge x a.java"));
        judge.env("CLASSPATH", "library");
        assert_has(&outcome(judge)?.1, verdict);
    }
    Ok(())
}

/// The empty entry must not bring in the classmate's file.
fn python_with_a_library() -> Tested {
    let project = project()?;
    project.add("library/one.py", "import heapq\nONE = heapq.nsmallest(1, [2, 1])[0]")?;
    project.add("heapq.py", "")?;
    project.add("a.py", "import one\nprint(one.ONE)")?;
    let mut judge = project.host(alias("judge x a.py"));
    judge.env("PYTHONPATH", ":library");
    assert_has(&outcome(judge)?.1, "passed 1 case");
    Ok(())
}

/// This `switch` compiles to a dynamic constant, in the class that runs, in its base, or in neither.
fn java_beyond_the_parser() -> Tested {
    let types = "sealed interface S {} enum A implements S { X } record B() implements S {}";
    let one = "static int one(S s) { return switch (s) { case A.X -> 1; case B b -> 2; }; }";
    let main = "public static void main(String[] words) { System.out.println(Main.one(A.X)); }";
    for classes in [
        format!("public class Main {{ {one} {main} }}"),
        format!("abstract class Main {{ {one} {main} }} public class Heir extends Main {{}}"),
        format!("public class Main {{ {one} }} class Other {{ {main} }}"),
    ] {
        passes("a.java", &format!("{types} {classes}"), None)?;
    }
    Ok(())
}

/// It prints a Cyrillic letter where the machine has only ASCII.
fn java_25() -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "\u{436}")?;
    let main = "void main() { IO.println(new Stack<String>().push(\"\u{436}\")); }";
    project.add("1475A.java", main)?;
    project.add("Stack.java", format!("import java.util.*; class Mine {{ {main} }}"))?;
    let other = "class A { public static void main(String[] words) {} }";
    project.add("A.java", format!("import java.util.*; {other} public class Mine {{ {main} }}"))?;
    let holds_the_word = "record B(String word) { B() { this(\"main\"); } }";
    project
        .add("b.java", format!("import java.util.*; {holds_the_word} class Sol {{ {main} }}"))?;
    let heir = format!("abstract class C {{ {main} }} public class Heir extends C {{}}");
    project.add("c.java", format!("import java.util.*; {heir}"))?;
    let cannot_be_made =
        "class D { D(int n) {} void main() {} } class E { private E() {} void main() {} }";
    project
        .add("d.java", format!("import java.util.*; {cannot_be_made} class Sol {{ {main} }}"))?;
    let mut judge =
        project.host(alias("judge x 1475A.java Stack.java A.java b.java c.java d.java"));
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

fn python_beside_a_classmate() -> Tested {
    let project = project()?;
    project.add("heapq.py", "print(1)")?;
    project.add("ann.py", "import heapq\nprint(heapq.nsmallest(1, [2, 1])[0])")?;
    project.add("idle.py", "import heapq")?;
    project.add("copies.py", "import ann")?;
    let (_, lines) = project.run("judge x ann.py heapq.py idle.py copies.py")?;
    let verdicts = lines.lines().map(|line| line.split_whitespace().nth(1).unwrap());
    assert!(verdicts.eq(["passed", "passed", "wrong", "runtime"]), "{lines}");
    Ok(())
}

/// The build folder has a letter that the locale lacks.
fn java_with_no_locale() -> Tested {
    let (project, folder) = (project()?, "\u{436}");
    project.add(&format!("{folder}/samples/x/1.in"), "")?;
    project.add(&format!("{folder}/samples/x/1.out"), "1")?;
    let main = "public static void main(String[] words) { System.out.println(1); }";
    project.add("a.java", format!("class Main {{ {main} }}"))?;
    let mut judge = project.host(alias("judge x a.java"));
    judge.env(ROOT_VARIABLE, project.path(folder));
    judge.env_remove("LANG").env_remove("LC_ALL").env_remove("LC_CTYPE");
    assert_has(&outcome(judge)?.1, "passed 1 case");
    Ok(())
}
