//! Whatever a user puts in the workspace is found and judged, or fails by name.

use std::process::Command;
use std::{env, fs};

use itertools::Itertools;
use referee::catalog::module_line::module_line;
use referee::catalog::samples::samples_of;
use referee::catalog::Problem;
use referee::judge::{expect_pass, judge, temporary_folder, write, Case, Program};
use referee::paste::Form;
use referee::suites::paste::compiled;
use selftest::{assert_has, outcome, utf16, wrong_if, Project, Tested, RIGHT};
use tempfile::TempDir;

/// A workspace with these files in one of its folders. Each file holds its own path.
fn workspace(folder: &str, paths: &str) -> Result<TempDir, String> {
    let root = temporary_folder()?;
    for path in paths.split_whitespace() {
        write(&root.path().join(folder).join(path), path)?;
    }
    Ok(root)
}

#[test]
fn nothing_is_skipped() -> Tested {
    let project = Project::new("a")?;
    let paths = "src/bin/bare/main.rs src/bin/.#a.rs samples/README.md samples/orphan/x.in \
        samples/.DS_Store tests/problems/mod.rs tests/problems/unsolved.rs \
        tests/problems/helpers/mod.rs";
    for path in paths.split_whitespace() {
        project.add(path, "")?;
    }
    let expected = "a::samples::9 a::samples::10 bare::samples::no_samples \
        orphan::samples::no_binary unsolved::samples unsolved::listed";
    let (_, list) = project.test(&["--list"], &[("SOLUTION", RIGHT)])?;
    assert_eq!(list.lines().map(|line| line.trim_end_matches(": test")).join(" "), expected);
    for (problem, failures) in [("bare::", 1), ("orphan::", 1), ("unsolved::", 2)] {
        let (_, output) = project.test(&[problem], &[("SOLUTION", RIGHT)])?;
        assert_has(&output, &format!(" 0 passed; {failures} failed"));
    }
    Ok(())
}

#[test]
fn any_name_can_be_listed() -> Tested {
    let keywords = "abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
        ref return self static struct super trait true try type typeof unsafe unsized use virtual \
        where while yield";
    let others =
        "plain 1475A two-sum two_sum A a__b std core fastrand itertools match_heaps \u{436}";
    let names = others.split(' ').chain(keywords.split(' '));
    let (project, mut list) = (Project::bare("x")?, String::from("pub use std::rc::Rc;\n"));
    for name in names {
        project.add(&format!("{name}.rs"), "")?;
        list += &module_line(name, &format!("{name}.rs"));
    }
    project.add("list.rs", &list)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["list.rs", "--crate-type=lib", "--emit=metadata", "--edition=2024", "-Dwarnings"]);
    assert_eq!(outcome(project.host(rustc))?, (0, String::new()));
    for name in ["std", "core", "fastrand", "itertools", "match_heaps"] {
        assert_has(&list, &format!("mod problem_{name};"));
    }
    assert_has(&list, r#"mod plain;#[path = "1475A.rs"] mod problem_1475a;"#);
    Ok(())
}

#[test]
fn sample_names() -> Tested {
    let paths = "good.in good.out lone.in widow.out odd.txt #1.in #1.out .dot.in .dot.out 01 01.a \
        kattis.in kattis.ans LOUD.IN LOUD.Out both.in both.out both.ans twice twice.in twice.a \
        .DS_Store good.in~ ._good.in .#good.in #good.in# good.in.save good.in.save.1 Thumbs.db \
        __MACOSX/x.in deep/notes.md 2.dat 2.ans 10.dat 10.ans I.3 ans4.txt in5 out5 ans5 \
        in/6.json out/6.json in/7.json in/a.txt in/i.txt #2.in.txt";
    let expected = [
        ("#1", "#1.out"),
        ("#2.in.txt", "#2.in.txt has no partner"),
        (".dot", ".dot.out"),
        ("01", "01.a"),
        ("2", "2.ans"),
        ("10", "10.ans"),
        ("I.3", "I.3 has no partner"),
        ("LOUD", "LOUD.Out"),
        ("ans4.txt", "ans4.txt has no partner"),
        ("both", "two answers, both.ans and both.out"),
        ("good", "good.out"),
        ("in/6.json", "out/6.json"),
        ("in/7.json", "in/7.json has no partner"),
        ("in/a.txt", "in/a.txt has no partner"),
        ("in/i.txt", "in/i.txt has no partner"),
        ("in5", "two answers, out5 and ans5"),
        ("kattis", "kattis.ans"),
        ("lone.in", "samples/a/lone.in has no partner: a sample is x.in with x.out"),
        ("odd.txt", "samples/a/odd.txt has no partner"),
        ("twice", "two inputs"),
        ("widow.out", "samples/a/widow.out has no partner"),
    ];
    let root = workspace("samples/a", paths)?;
    for (sample, (name, answer_or_fault)) in samples_of(root.path(), "a").iter().zip_eq(expected) {
        assert_eq!(sample.name, name);
        match sample.read() {
            Ok(case) => assert_eq!(case.answer_bytes(), answer_or_fault.as_bytes()),
            Err(fault) => assert_has(&fault, answer_or_fault),
        }
    }
    Ok(())
}

#[test]
fn test_sets_as_judges_ship_them() -> Tested {
    let pairs = [
        "in/01.txt out/01.txt",
        "in/02.in out/02.out",
        "in/03.in out/03.in",
        "in/min_input.txt out/min_input.txt",
        "in/all_in.txt out/all_in.txt",
        "in/all_out.txt out/all_out.txt",
        "test_in/a.txt test_out/a.txt",
        "input1.txt output1.txt",
        "input/input00.txt output/output00.txt",
        "INPUT.TXT OUTPUT.TXT",
        "4.in.txt 4.out.txt",
        "data/secret/1.in data/secret/1.ans",
        "tests/01 tests/01.a",
        "in.in in.out",
        "out.in out.out",
        "stdin2 stdout2",
        "001.dat 001.ans",
        "002.dat 002.dat.ans",
        "I.1 O.1",
        "in1.txt ans1.txt",
        "input/7 answer/7",
        "i.in i.out",
        "o.in o.out",
        "i_in.txt i_out.txt",
        "o_in.txt o_out.txt",
        "in/8.html out/8.html",
        "input9.tex output9.tex",
        "#2/1.in #2/1.out",
        "#3.in.txt #3.out.txt",
        "#4/in.txt #4/out.txt",
        ".5.in.txt .5.out.txt",
        "own/data/valid_input/1 own/data/valid_output/1",
    ];
    let passed_over = "data/secret/1.desc data/secret/1.png data/testdata.yaml 001.inf \
        inside.desc outside.desc data/secret/1.svg data/gen.py data/secret/make.sh \
        data/sample/1.in.statement data/sample/1.ans.statement data/invalid_input/1.in \
        data/invalid_output/1.in data/invalid_output/1.ans data/valid_output/1.out \
        .old/1.in .old/1.out old.bak/1.in old.bak/1.out 1.in~ 1.out~ #1.in# #1.out# #2/plans.txt";
    let root = workspace("samples/a", &format!("{} {passed_over}", pairs.join(" ")))?;
    let mut found = Vec::new();
    for sample in samples_of(root.path(), "a") {
        let case = sample.read()?;
        found.push(format!(
            "{} {}",
            String::from_utf8(case.input)?,
            String::from_utf8(case.answer.unwrap())?
        ));
    }
    assert_eq!(found.iter().sorted().collect_vec(), pairs.iter().sorted().collect_vec());
    Ok(())
}

/// From the files to the verdict, each sample reaches the program once and is compared with its
/// answer.
#[test]
fn every_sample_is_replayed() -> Tested {
    let project = Project::bare("x")?;
    for number in 1..=40 {
        let name = if number > 30 { format!("deep/er/{number}") } else { number.to_string() };
        project.add_sample("x", &name, &format!("{number}\n"), &format!("{}\n", 2 * number))?;
    }
    let wrong = wrong_if("$n = 40");
    let (code, report) = project.judge("x", &wrong)?;
    assert!(code == 1 && report.ends_with("case: deep/er/40\n"), "{report}");
    let (code, output) = project.test(&["x::"], &[("SOLUTION", &wrong)])?;
    assert!(code == 101 && output.contains(" 39 passed; 1 failed"), "{output}");

    let logging = format!("{RIGHT}; echo $n >> log");
    assert_eq!(project.judge("x", &logging)?.0, 0);
    assert_eq!(project.test(&["x::"], &[("SOLUTION", &logging)])?.0, 0);
    let runs = project.read("log").lines().map(String::from).counts();
    assert!(runs.len() == 40 && runs.values().all(|&count| count == 2), "{runs:?}");
    Ok(())
}

#[test]
fn lone_files_are_named_at_once() -> Tested {
    let project = Project::new("x")?;
    for number in 101..=142 {
        project.add(&format!("samples/x/{number}.in"), "")?;
    }
    for (code, line) in [project.judge("x", RIGHT)?, project.run("export x folder")?] {
        assert!(code == 2 && line.lines().count() == 1, "{line}");
        assert_has(&line, "42 files in samples/x have no partner: 101.in, 102.in, ");
        assert_has(&line, ", 140.in and 2 more; ");
    }
    Ok(())
}

/// Two names of four letters, in code page 1251.
#[test]
fn bytes_that_are_not_text() -> Tested {
    let project = Project::bare("x")?;
    project.add("samples/x/1.in", "")?;
    project.add("samples/x/1.out", b"\xc2\xe0\xf1\xff\r\n")?;
    assert_eq!(project.judge("x", r"printf '\302\340\361\377'")?.0, 0);
    let (_, report) = project.judge("x", r"printf '\317\345\362\377'")?;
    assert_has(&report, "| \\xC2\\xE0\\xF1\\xFF\nactual:\n      1 | \\xCF\\xE5\\xF2\\xFF\n");
    for look_alike in ["\u{fffd}".repeat(4), r"'\xC2\xE0\xF1\xFF'".into()] {
        assert_eq!(project.judge("x", &format!("printf %s {look_alike}"))?.0, 1);
    }
    project.run("export x folder")?;
    assert_eq!(fs::read(project.path("folder/001_1.out"))?, b"\xc2\xe0\xf1\xff\n");
    Ok(())
}

/// The text that is compiled is the solution's, and then the stand-ins.
#[test]
fn a_paste_replays_every_sample() -> Tested {
    let project = Project::bare("x")?;
    project.add("src/bin/x.rs", "#[proconio::fastout] fn main() { proconio::stand_in() }")?;
    project.add(
        "src/no_crates.rs",
        "#[allow(unused)] mod proconio { pub fn stand_in() { println!(\"1\") } }",
    )?;
    for number in 1..=12 {
        project.add_sample("x", &number.to_string(), "", if number < 12 { "1" } else { "2" })?;
    }
    let (code, output) = project.test(&["--ignored", "x::paste::no_crates_2015"], &[])?;
    assert!(code == 101 && output.contains("\ncase: 12\n"), "{output}");
    Ok(())
}

fn loaded(input: &[u8], answer: &[u8]) -> Result<Case, String> {
    let root = workspace("samples/selftest_nim", "x.in")?;
    fs::write(root.path().join("samples/selftest_nim/x.in"), input).unwrap();
    fs::write(root.path().join("samples/selftest_nim/x.out"), answer).unwrap();
    Problem::named("selftest_nim").read_sample(&samples_of(root.path(), "selftest_nim")[0])
}

#[test]
fn samples_as_people_save_them() -> Tested {
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}\u{1a}").into(),
        |text| format!("\u{feff}\u{feff}{}\u{1a}\r\n", text.trim_end()).into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for save in forms {
        let case = loaded(&save("2\r\n1 2\r\n"), &save("é\t1 \r\n\r\n"))?;
        assert_eq!(case.input, b"2\n1 2\n");
        expect_pass(&Program::shell(r"printf 'é\t1\n'"), &case)?;
    }
    for as_it_is in [&b" 2\t1  2"[..], b"\xe9\n"] {
        assert_eq!(loaded(as_it_is, b"")?.input, as_it_is);
    }
    assert_eq!(loaded(b"\xef\xbb\xbf\xe9\r\n\xff\r\x1a", b"")?.input, b"\xe9\n\xff\n");
    Ok(())
}

#[test]
fn pastes_of_a_users_file() -> Tested {
    let problem = Problem::named("a_users_file");
    let (_, deep) = Project::new("x")?.test(&["--list", "--ignored"], &[])?;
    assert_eq!(deep.matches("x::paste::").count(), 4);
    let fastout = "#[proconio::fastout]\nfn main() { let unused = 0; println!(\"1\"); }\n";
    judge(&compiled(&problem, fastout, Form::WithCrates, "2024")?, &Case::new("", 1))?;
    let error = compiled(&problem, fastout, Form::Appended, "2015").err().unwrap();
    assert!(
        error.matches("\nerror").count() == 1 && error.contains("a paste is this one file"),
        "{error}"
    );
    Ok(())
}

#[test]
fn pastes_of_a_strict_file() -> Tested {
    let mut problem = Problem::named("a_strict_file");
    problem.offer.strict = true;
    let warned = "fn main() { let unused = 0; }\n";
    for (source, form, edition, fault) in [
        ("// 2·3", Form::WithCrates, "2024", "not plain ASCII"),
        (&" ".repeat(32_000), Form::WithCrates, "2024", "bytes"),
        (warned, Form::WithCrates, "2024", "unused variable"),
        (warned, Form::Appended, "2015", "unused variable"),
    ] {
        assert_has(&compiled(&problem, source, form, edition).err().unwrap(), fault);
    }
    Ok(())
}

/// The walk-through's `token` is such a problem.
#[test]
fn rules_may_come_before_a_solution() -> Tested {
    let project = Project::bare("x")?;
    project.add("tests/problems/selftest_line.rs", "")?;
    let (code, output) = project.test(&["selftest_line::", "--include-ignored"], &[])?;
    assert_eq!(code, 0, "{output}");
    let output = output.split_whitespace().join(" ");
    for test in ["samples", "stress::small", "sizes", "paste::with_crates"] {
        assert_has(&output, &format!("selftest_line::{test} ... ignored"));
    }
    assert_has(&output, "selftest_line::best_play_reaches_the_answer ... ok");
    project.add_sample("selftest_line", "1", "1\n", "1\n")?;
    assert_has(&project.test(&["selftest_line::"], &[])?.1, "has no src/bin/selftest_line.rs");
    Ok(())
}

/// Each is passed over alone beside a sample, and so is each entry of the lists that say so.
#[test]
fn all_that_is_passed_over() -> Tested {
    let extensions = "desc hint inf pdf png jpg jpeg gif statement download md \
        yaml yml json xml toml cfg conf ini html tex svg \
        py sh bash bat ps1 c cc cpp cxx h hpp rs java kt pas dpr go hs js pl rb \
        in~ bak orig swp swo kate-swp tmp save save.2";
    let others = "Thumbs.db desktop.ini #2.in# ._1.in .#1.in __MACOSX/1.in \
        data/invalid_input/1.in data/invalid_output/1.in data/valid_output/1.in";
    let files = extensions.split(' ').map(|extension| format!("2.{extension}")).join(" ");
    let root = workspace("samples/a", &format!("1.in 1.out {files} {others}"))?;
    let names = samples_of(root.path(), "a").into_iter().map(|sample| sample.name);
    assert_eq!(names.collect_vec(), ["1"]);
    Ok(())
}

#[test]
fn every_label_pairs_with_every_opposite_one() -> Tested {
    for input in ["in", "input", "dat", "i"] {
        for answer in ["out", "output", "ans", "answer", "o", "a"] {
            let root = workspace("samples/a", &format!("1.{input} 1.{answer}"))?;
            let case = samples_of(root.path(), "a")[0].read()?;
            assert_eq!(case.answer_bytes(), format!("1.{answer}").as_bytes());
        }
    }
    Ok(())
}

#[test]
fn a_sample_one_folder_too_high() -> Tested {
    for (files, folder, stops_the_judge) in [
        ("x.in x.out", "x", true),
        ("x_long-1.in x_long-1.out", "x_long", true),
        ("x.out", "x", true),
        ("I.1 O.1", "<problem>", false),
    ] {
        let project = Project::new("x")?;
        project.add_sample("x_long", "1", "", "")?;
        for harmless in ["README.md", "input.md", "notes.txt", "LICENSE", ".1.in", "x.in~"] {
            project.add(&format!("samples/{harmless}"), "")?;
        }
        assert_eq!(project.test(&["x::"], &[("SOLUTION", RIGHT)])?.0, 0);
        for file in files.split(' ') {
            project.add(&format!("samples/{file}"), "")?;
        }
        let (code, message) = project.test(&["x::"], &[("SOLUTION", RIGHT)])?;
        assert!(code == 2 && message.ends_with(&format!(" in samples/{folder}/\n")), "{message}");
        assert_eq!(project.judge("x", RIGHT)?.0 == 2, stops_the_judge);
    }
    Ok(())
}
