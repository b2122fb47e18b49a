//! `cargo paste`, and the text that it makes.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use referee::judge::rustc::Warnings;
use referee::judge::{project_root, read, Run, GUARD};
use referee::paste::{paste_of, WHAT_A_PASTE_HAS};
use referee::suites::input::refusal;
use selftest::{assert_has, compile, Project, Reader, Tested};
use simple_games::lexer;

/// The paste prints what the file does with the real crates, byte for byte, in every edition.
fn agrees(name: &str, source: &str, inputs: &[&str]) -> Tested {
    let built = |reader| compile(name, source, reader, Warnings::Allowed);
    let real = built(Reader::Real)?;
    for edition in ["2015", "2021", "2024"] {
        let paste = built(Reader::Printed(edition))?;
        for input in inputs {
            let (expected, run) = (real.run(input.as_bytes())?, paste.run(input.as_bytes())?);
            assert_eq!((expected.exit_code(), run.exit_code()), (Some(0), Some(0)));
            assert!(run.stdout == expected.stdout, "{edition}, {input}:\n{}", run.stdout_text());
        }
    }
    Ok(())
}

/// The longer output fills the buffer, and an exit loses what is in it.
#[test]
fn fastout_and_modules() -> Tested {
    let source = read("tests/selftest/fixtures/programs/fastout.rs")?;
    agrees("paste_fastout", &source, &["2 0 abc 3", "5000 0 a 1", "5000 1 a 1"])
}

/// The outer module goes on after the inner one has ended.
#[test]
fn a_module_inside_a_module() -> Tested {
    let source = "mod outer {
            mod inner { pub fn read() -> u8 { proconio::input! { n: u8 } n } }
            pub fn read() -> u8 { proconio::input! { n: u8 } n + inner::read() }
        }
        fn main() { println!(\"{}\", outer::read()); }";
    agrees("paste_nested", source, &["3 4"])
}

#[test]
fn extern_crates() -> Tested {
    let source = "#[macro_use] #[allow(unused_imports)] extern crate proconio;
        #[macro_use(iproduct)] extern crate itertools;
        use proconio::marker::Usize1;
        mod a { pub fn read() -> u8 { input! { n: u8 } n } }
        mod b { use ::proconio::input; pub fn read() -> u8 { input!(n: u8); n } }
        #[fastout]
        fn main() {
            input! { n: Usize1, mut m: u8 }
            m += a::read() + b::read();
            println!(\"{:?}\", iproduct!(0..n, 0..m).last());
        } // no line end";
    agrees("paste_macro_use", source, &["3 1 2 4"])?;
    let source = "#[cfg(any())] extern crate itertools; fn one() -> u8 { 1 }
        extern crate proconio;
        fn main() { crate::proconio::input! { n: u8 } println!(\"{}\", n + one()); }";
    agrees("paste_extern", source, &["3"])
}

#[test]
fn the_crates_themselves_can_be_imported() -> Tested {
    let main =
        "fn main() { proconio::input! { n: u8 } println!(\"{}\", m::list(n).iter().join(\"\")); }
        mod m { use {itertools, proconio}; use itertools::{self as tools, Itertools};
            pub fn list(n: u8) -> Vec<u8> { tools::izip!(0..n).collect_vec() } }";
    let imports = "use proconio; use itertools::{self, Itertools}; use proconio::derive_readable;";
    agrees("paste_imports", &format!("{imports} {main}"), &["3"])?;
    let imports =
        "use {::itertools, proconio::{marker::{self, Chars}, self}, itertools::Itertools};";
    agrees("paste_grouped_imports", &format!("{imports} {main}"), &["3"])
}

/// Each line is sent only once the one before has come back, and the pipe stays open.
#[test]
fn an_interactive_program_does_not_wait_for_more() -> Tested {
    let source = "#[macro_use] extern crate proconio;
        fn main() { loop { input_interactive! { n: i64, s: String } println!(\"{} {}\", n, s); } }";
    for reader in [Reader::Real, Reader::Printed("2015")] {
        let mut program = compile("interactive", source, reader, Warnings::Allowed)?.command();
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line))
        });
        let mut echoed = Vec::new();
        for line in ["1 a\n", "-1234567890123456\r\nb\r\n", "12345678901234 c\n"] {
            stdin.write_all(line.as_bytes())?;
            echoed.push(replies.recv_timeout(GUARD).ok().and_then(Result::ok).unwrap_or_default());
        }
        child.kill()?;
        child.wait()?;
        assert_eq!(echoed, ["1 a", "-1234567890123456 b", "12345678901234 c"]);
    }
    Ok(())
}

/// The methods and the macros of the stand-ins are those that the note and the manual name.
#[test]
fn one_list_of_what_a_paste_has() -> Tested {
    let stand_ins = read("src/no_crates.rs")?;
    let words = lexer::words(&stand_ins);
    let start = lexer::position_of(&words, &["trait", "Itertools"]).unwrap();
    let body = start + lexer::position_of(&words[start..], &["{"]).unwrap();
    let methods = body..lexer::end_of_group(&words, body);
    let mut defined = BTreeSet::from(["#[fastout]".to_owned()]);
    for at in 0..words.len() {
        match words[at..] {
            ["fn", method, ..] if methods.contains(&at) => defined.insert(method.to_owned()),
            ["pub", "use", _, "as", its_macro, ..] => defined.insert(format!("{its_macro}!")),
            _ => continue,
        };
    }
    let manual = read("tests/manual/paste.md")?;
    let rows = manual
        .lines()
        .filter(|row| row.starts_with("| proconio") || row.starts_with("| itertools"));
    let in_the_manual = String::from_iter(rows.filter_map(|row| row.split('|').nth(2)));
    for list in [WHAT_A_PASTE_HAS, &in_the_manual] {
        let named = list.split('`').skip(1).step_by(2).map(String::from);
        assert_eq!(BTreeSet::from_iter(named), defined);
    }
    Ok(())
}

#[test]
fn an_unresolved_import_may_be_unused() -> Tested {
    for (main, is_an_import) in [
        ("use rand::Rng;", true),
        ("use rand::prelude::*;", true),
        ("extern crate no_such;", true),
        ("rand::random();", false),
        ("HashMap::new();", false),
    ] {
        let report = pasted(main)?.stderr_text();
        let first_note = report.lines().find(|line| line.starts_with("note: ")).ok_or(&report)?;
        assert_eq!(first_note.contains("if nothing uses this import"), is_an_import, "{report}");
    }
    Ok(())
}

#[test]
fn all_else_stays_as_it_is() -> Tested {
    let text =
        "\u{feff}//! \u{436} #[fastout]\r\nconst A: &str = r#\"\" #[fastout] fn f() {} \"#;\r\n\
        mod m { /* use proconio::input; */ const B: [&str; 2] = [\"itertools::a\", \"}\"]; }\t\n";
    assert_eq!(paste_of(text)?, text);

    let plain = format!("{text}use proconio::input;\n");
    let paste = paste_of(&plain)?;
    assert!(paste.starts_with(&plain) && paste.contains("\nmod proconio {"));
    assert!(!paste.contains("mod itertools"));
    assert_eq!(paste_of(&paste)?, paste);

    let paste = paste_of("use itertools::Itertools;\n#[fastout]\nfn main() {\n    a(); // b\n}\n")?;
    assert!(paste.contains("\nmod itertools {") && !paste.contains("mod proconio"));
    assert_eq!(paste.lines().nth(3), Some("    a(); // b"));
    Ok(())
}

#[test]
fn a_broken_file_is_left_to_the_compiler() -> Tested {
    for source in ["#[fastout]", "#[fastout] fn f(", "#[fastout] fn f() {", "\"", "::proconio"] {
        paste_of(source)?;
    }
    let in_a_macro = "macro_rules! m { ($b:block) => { #[fastout] fn f() $b fn g() {} } }";
    assert_eq!(paste_of(in_a_macro)?, in_a_macro);
    Ok(())
}

/// On a problem that doubles a number, and has two samples.
fn pasted(main: &str) -> Tested<Run> {
    let project = Project::new("x")?;
    project.add("src/no_crates.rs", read("src/no_crates.rs")?)?;
    project.add("src/bin/x.rs", format!("use proconio::input;\nfn main() {{\n{main}\n}}\n"))?;
    project.run_on("paste x", "")
}

#[test]
fn the_text_is_printed_once_it_has_passed() -> Tested {
    for (more, edition) in [
        ("", 2021),
        ("let _: Option<&dyn Future<Output = ()>> = None;", 2024),
        ("let async = ();", 2015),
    ] {
        let main = format!("input! {{ n: u8 }} println!(\"{{}}\", 2 * n); {more}");
        let run = pasted(&main)?;
        let text = run.stdout_text();
        assert!(text.starts_with(&format!("use proconio::input;\nfn main() {{\n{main}\n}}\n")));
        let line = format!("passed 2 samples; edition {edition}; {} bytes\n", text.len());
        assert_eq!((run.exit_code(), run.stderr_text()), (Some(0), line));
    }
    Ok(())
}

#[test]
fn nothing_is_printed_after_a_failure() -> Tested {
    let elsewhere = Project::bare("x")?;
    elsewhere.add("my lib.rs", "")?;
    let (other, empty) = (project_root().join("src/lexer.rs"), elsewhere.path("my lib.rs"));
    for (main, parts) in [
        ("input! { n: u8 } println!(\"{}\", n + 1);", ["wrong answer\ninput:", "case: 10\n"]),
        (
            "use itertools::Itertools; (0..1).powerset();",
            ["`powerset`", "write that part with std"],
        ),
        ("use rand::Rng;", ["`rand`", " src/bin/x.rs:3:"]),
        ("env!(\"CARGO_MANIFEST_DIR\");", ["compile error\n", "CARGO_MANIFEST_DIR"]),
        ("#[cfg(ONLINE_JUDGE)] missing();", ["compile error\n", "`missing`"]),
        ("println!(\"1\");", ["wrong answer\n", "--no-samples"]),
        (&format!("include_str!({other:?});"), ["no judge has that file", "lexer.rs"]),
        (&format!("#[path = {empty:?}] mod other;"), ["no judge has that file", "my lib.rs"]),
    ] {
        let run = pasted(main)?;
        assert_eq!((run.exit_code(), run.stdout_text()), (Some(1), String::new()), "{main}");
        for part in parts {
            assert_has(&run.stderr_text(), part);
        }
    }
    Ok(())
}

/// The program fails both samples, and a third has no partner.
#[test]
fn with_no_samples_it_is_only_compiled() -> Tested {
    let project = Project::new("x")?;
    project.add("samples/x/lone.in", "")?;
    for (length, remark) in
        [(64_000, ""), (64_001, ", but some judges take only 64000, as Codeforces does")]
    {
        let text = "fn main() {}".to_owned() + &" ".repeat(length - 12);
        project.add("src/bin/x.rs", &text)?;
        let run = project.run_on("paste x --no-samples", "")?;
        assert_eq!((run.exit_code(), run.stdout_text()), (Some(0), text));
        assert_eq!(
            run.stderr_text(),
            format!("only compiled; edition 2021; {length} bytes{remark}\n")
        );
    }
    project.add("src/bin/x.rs", "fn main() { missing() }")?;
    assert_eq!(project.run_on("paste x --no-samples", "")?.exit_code(), Some(1));
    Ok(())
}

#[test]
fn mistakes_in_the_call() -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("y", "1", "", "")?;
    project.add("src/bin/z.rs", "fn main() {}")?;
    project.add("samples/x/1.in", "")?;
    for (words, expected) in [
        ("paste", "<PROBLEM>"),
        ("paste w", "no problem \"w\""),
        ("paste x", "1.in has no partner"),
        ("paste y", "there is no src/bin/y.rs"),
    ] {
        assert_has(&refusal(&project.run_on(words, "")?)?, expected);
    }
    let unchecked = "only compiled, with 0 samples to run; edition 2021; 12 bytes\n";
    assert_eq!(project.run_on("paste z", "")?.stderr_text(), unchecked);
    Ok(())
}
