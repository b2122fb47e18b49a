//! `cargo judge`, from its arguments to its exit status.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use selftest::terminal::drawn_by;
use selftest::{alias, assert_has, outcome, wrong_if, Project, Tested, RIGHT};
use serde_json::json;

#[test]
fn every_stage_in_order() -> Tested {
    let project = Project::new("selftest_random")?;
    let (code, output) = project.judge("selftest_random", &format!("{RIGHT}; echo $n >> log"))?;
    assert!(output.contains("), peak memory ") && output.lines().count() == 1, "{output}");

    let log = project.read("log");
    let inputs = log.lines().collect_vec();
    let passed = format!("passed {} cases: longest CPU time 0.", inputs.len());
    assert!(code == 0 && output.starts_with(&passed), "{output}");
    // These are the 200 seeds of the fixture's `random`. Each input is run once.
    let seeded = (0..200).map(|seed| Rng::with_seed(seed).u64(10..=99).to_string());
    let (random, sizes) = inputs[4..].split_at(inputs.len() - 6);
    assert_eq!(inputs[..4], ["1", "2", "3", "4"]);
    assert_eq!(random, seeded.unique().collect_vec());
    assert_eq!(sizes, ["500", "1000"]);
    Ok(())
}

/// The last case of a stage counts too, and no case is run after one that fails.
#[test]
fn every_stage_can_fail() -> Tested {
    for (problem, test, case) in [
        ("selftest_random", "$n = 2", "case: 10\n"),
        ("selftest_random", "$n = 4", "case: small_2\n"),
        ("selftest_random", "$n -ge 10", "case: seed_0\n"),
        ("selftest_double", "$n = 999", "case: known\n"),
        ("selftest_double", "$n = 1000", "case: high_1\n"),
    ] {
        let project = Project::new(problem)?;
        let script = format!("{}; echo $n >> log", wrong_if(test));
        let (code, report) = project.judge(problem, &script)?;
        assert!(code == 1 && report.starts_with("wrong answer\n"), "{report}");
        assert_has(&report, case);
        assert!(problem == "selftest_double" || project.read("log").lines().count() <= 5);
    }
    Ok(())
}

#[test]
fn one_mistake_is_one_report() -> Tested {
    let project = Project::new("selftest_double")?;
    let (code, report) = project.judge("selftest_double", &wrong_if("$n -ge 125"))?;
    let start =
        "wrong answer\nshrunk from middling_1\ninput:\n      1 | 125\nexpected:\n      1 | 250\nactual:\n      1 | 0\n";
    assert!(code == 1 && report.starts_with(start) && !report.contains('\u{1b}'), "{report}");
    assert_has(&report, "\nrepeat: sh -c ");
    assert_has(&report, "\nsave as a sample: cp target/tmp/failed/");
    Ok(())
}

#[test]
fn a_bad_sample_gives_no_verdict() -> Tested {
    let project = Project::new("selftest_double")?;
    project.add("samples/selftest_double/10.out", "5")?;
    let contradiction = "error: the rules contradict the sample: \
        samples/selftest_double/10.out has \"5\", but they give \"4\"\n";
    assert_eq!(project.judge("selftest_double", RIGHT)?, (2, contradiction.into()));

    fs::remove_file(project.path("samples/selftest_double/10.out"))?;
    let (code, message) = project.judge("selftest_double", RIGHT)?;
    assert!(code == 2 && message.contains("10.in has no partner"), "{message}");

    let no_samples = "error: there are no samples in samples/x\n";
    assert_eq!(Project::bare("x")?.judge("x", RIGHT)?, (2, no_samples.into()));
    Ok(())
}

#[test]
fn a_class() -> Tested {
    let project = Project::new("x")?;
    project.add_script("right", RIGHT)?;
    project.add_script("wrong.sh", &wrong_if("$n = 2"))?;
    for (files, status) in [("right right", 0), ("right wrong.sh", 1)] {
        assert_eq!(project.run(&format!("judge x {files}"))?.0, status, "{files}");
    }
    let (code, lines) = project.run("judge x wrong.sh right")?;
    let start = "wrong.sh  wrong answer on 10\nright     passed 2 cases: ";
    assert!(code == 1 && lines.starts_with(start) && lines.lines().count() == 2, "{lines}");
    Ok(())
}

#[test]
fn each_of_a_class_has_its_own_records() -> Tested {
    let project = Project::new("x")?;
    let holds_20 = "dd if=/dev/zero of=/dev/null bs=20480k count=1";
    project.add_script("heavy", &format!("{RIGHT}; [ $n = 2 ] || {holds_20}"))?;
    project.add_script("light", RIGHT)?;
    let (_, lines) = project.run("judge x heavy light")?;
    let mut peaks = Vec::new();
    for line in lines.lines() {
        let (_, peak) = line.split_once("peak memory ").ok_or(line)?;
        let (megabytes, case) = peak.split_once(" MB ").ok_or(line)?;
        peaks.push((megabytes.parse::<f64>()?, case));
    }
    assert!(peaks[0].0 > 20.0 && peaks[0].1.starts_with("(9);") && peaks[1].0 < 20.0, "{lines}");
    Ok(())
}

#[test]
fn each_unjudged_file_has_its_reason() -> Tested {
    let project = Project::new("x")?;
    project.add("ann.kt", "")?;
    project.add("bob.zig", "")?;
    project.add_script("cy.go", "")?;
    project.add("cy.go", "package main")?; // It stays executable.
    project.add_script("di.rb", RIGHT)?;
    let (code, output) = project.run("judge x ann.kt bob.zig cy.go di.rb")?;
    let lines = output.lines().collect_vec();
    for (line, language) in lines.iter().zip(["kt", "zig", "go"]) {
        assert_has(line, " not judged: ");
        assert_has(line, &format!("we do not compile .{language} files"));
        assert_has(line, "goes after `--`");
    }
    assert_has(lines[3], "di.rb    passed ");
    assert_eq!((code, &lines[4..]), (2, &["error: 3 of the 4 files could not be judged"][..]));
    assert_eq!(project.run("judge x ann.kt di.rb")?.0, 2);
    Ok(())
}

/// Cargo is asked for that binary alone, and a strict problem's must print exact bytes.
#[test]
fn the_problems_own_binary() -> Tested {
    for (problem, flag, printer, verdict) in [
        ("x", "", "printf", "passed 2 cases: longest CPU time "),
        ("selftest_strict", "", "echo", "passed 2 cases: longest CPU time "),
        ("selftest_strict", "--release", "printf", "wrong answer ("),
    ] {
        let project = Project::new(problem)?;
        project.add_script("built", &format!("read n; {printer} $((2 * n))"))?;
        let artifact = json!({
            "reason": "compiler-artifact", "target": {"name": problem}, "executable": "./built"
        });
        project.add_mock_cargo(&artifact.to_string())?;
        assert_has(&project.run(&format!("judge {problem} {flag}"))?.1, verdict);
        let asked = project.read("cargo.log");
        assert!(asked.ends_with(&format!(" --bin {problem}\n")), "{asked}");
        assert!(flag.is_empty() || asked.contains("--profile release"), "{asked}");
    }
    Ok(())
}

/// A file gets `ONLINE_JUDGE`, and a command's words reach no shell.
#[test]
fn where_and_how_a_program_runs() -> Tested {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "$HOME 1")?;
    project.add("folder/word", "")?;
    project.add_script("folder/a.sh", "echo '$HOME' $ONLINE_JUDGE")?;
    for words in ["judge x a.sh", "judge x -- echo '$HOME' 1"] {
        let mut judge = project.host(alias(words));
        judge.current_dir(project.path("folder"));
        let (code, output) = outcome(judge)?;
        assert!(code == 0 && output.starts_with("passed 1 case: "), "{output}");
    }
    Ok(())
}

#[test]
fn only_a_command_gets_the_variables_that_tune_a_runtime() -> Tested {
    let project = Project::bare("x")?;
    let variables = [
        ("PYTHONUNBUFFERED", "1"),
        ("_JAVA_OPTIONS", "-Xint"),
        ("FORCE_COLOR", "3"),
        ("PYTHONPATH", "/library"),
        ("DOTNET_ROLL_FORWARD", "Major"),
    ];
    project.add_script("a.sh", &format!("echo ${}", variables.map(|(name, _)| name).join(" $")))?;
    for (words, printed) in
        [("judge x a.sh", "/library Major"), ("judge x -- ./a.sh", "1 -Xint 3 /library Major")]
    {
        project.add_sample("x", "1", "", printed)?;
        let mut judge = project.host(alias(words));
        judge.envs(variables);
        assert_has(&outcome(judge)?.1, "passed 1 case");
    }
    Ok(())
}

#[test]
fn files_in_place_of_stdin() -> Tested {
    let project = Project::new("x")?;
    project.add_script("silent", "echo 2 > OUTPUT.TXT")?;
    project.add_script("talks", "echo 0 # input.txt")?;
    project.add_script("crashes", "cat input.t''xt")?;
    let hint = |file| format!("it prints nothing and names {file}, but we judge stdin and stdout");
    let (_, lines) = project.run("judge x silent talks crashes")?;
    assert_has(&lines, &format!("silent   wrong answer ({}) on 9\n", hint("output.txt")));
    assert_has(&lines, "talks    wrong answer on 9\n");
    assert_has(&lines, &format!("runtime error (exit status: 1; {}) on 9\n", hint("input.txt")));
    assert_has(&project.run("judge x -- sh silent")?.1, &hint("output.txt"));
    assert!(project.judge("x", "# run it < input.txt")?.1.starts_with("wrong answer\n"));
    Ok(())
}

#[test]
fn the_bar_names_the_referees_own_work() -> Tested {
    let project = Project::new("selftest_double")?;
    project.add_script("right", RIGHT)?;
    let mut judge = project.host(alias("judge selftest_double right"));
    judge.env_remove("NO_COLOR");
    let drawn = drawn_by(judge)?;
    assert_has(&drawn, "small     the brute force is working out the answers");
    assert_has(&drawn, "sizes     the second method is working out the answers");
    Ok(())
}

/// The judged program removes the judge's file, as a build does. The contradiction in the second
/// sample is found only if a run and a search can both start after that.
#[cfg(target_os = "linux")]
#[test]
fn a_build_does_not_stop_it() -> Tested {
    let project = Project::new("selftest_double")?;
    project.add("samples/selftest_double/10.out", "5")?;
    let link =
        referee::judge::profile_folder().join(format!("examples/removed_{}", std::process::id()));
    fs::create_dir_all(link.parent().unwrap())?;
    fs::hard_link(alias("").get_program(), &link)?;
    let mut judge = project.host(std::process::Command::new(&link));
    judge.args(["judge", "selftest_double", "--", "sh", "-c", &format!("rm -f \"$0\"; {RIGHT}")]);
    judge.arg(&link);
    assert_has(&outcome(judge)?.1, "error: the rules contradict the sample");
    assert!(!link.exists());
    Ok(())
}

#[test]
fn mistakes_in_the_call() -> Tested {
    let project = Project::new("x")?;
    project.add_sample("y", "1", "", "")?;
    project.add("tests/problems/z.rs", "")?;
    for (words, expected) in [
        ("judge", "<PROBLEM>"),
        ("judge w", "no problem \"w\"; the problems are: x, y, z"),
        ("judge y", "there is no src/bin/y.rs"),
        ("judge z", "tests/problems/z.rs needs an `offer!(...)`\n"),
        ("judge x no_such.cpp", "cannot read \"no_such.cpp\""),
        ("judge x /", "is a folder"),
        ("judge x /dev/null", "cannot run \"/dev/null\": Permission denied"),
        ("judge x -- no-such-command", "cannot run \"no-such-command\""),
        ("judge x a.py -- true", "cannot be used with"),
        ("judge x --time-limit -1", "expected a positive number of seconds"),
        ("export x", "<FOLDER>"),
        ("export x /dev/null", "/dev/null"),
    ] {
        let (code, message) = project.run(words)?;
        assert!(code == 2 && message.starts_with("error: "), "{words}: {message}");
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_has(&message, expected);
    }
    Ok(())
}

/// Each case leaves a file, and the second a folder too. A command keeps the user's folder.
#[test]
fn a_file_runs_each_case_in_an_empty_folder() -> Tested {
    let project = Project::new("x")?;
    project.add_sample("x", "11", "3\n", "6\n")?;
    project.add("input.txt", "7\n")?;
    project.add("output.txt", "mine")?;
    let litters = "echo > output.txt; [ $n != 2 ] || mkdir -p a/b";
    project.add_script("ann", &format!("ls -A; {RIGHT}; {litters}"))?;
    project.add("src/bin/x.rs", "")?;
    let artifact =
        json!({"reason": "compiler-artifact", "target": {"name": "x"}, "executable": "ann"});
    project.add_mock_cargo(&artifact.to_string())?;
    let ann = project.path("ann").display().to_string();
    for (code, output) in [
        project.run("judge x ann")?,
        project.run("judge x")?,
        project.test(&["x::"], &[("CARGO_BIN_EXE_x", &ann)])?,
    ] {
        assert_eq!((code, project.read("output.txt")), (0, "mine".into()), "{output}");
    }
    assert_eq!(fs::read_dir(project.path("target/tmp/runs"))?.count(), 0);
    assert_eq!(project.judge("x", &format!("[ -e input.txt ] && {{ {RIGHT}; }}"))?.0, 0);
    Ok(())
}

#[test]
fn every_language_that_we_do_not_compile() -> Tested {
    let project = Project::new("x")?;
    for language in "bas cs d go hs js kt lua ml php rb scala swift".split(' ') {
        let file = format!("a.{language}");
        project.add_script(&file, "")?;
        project.add(&file, RIGHT)?; // It stays executable, and `sh` would run it.
        assert_has(&project.run(&format!("judge x {file}"))?.1, "we do not compile");
    }
    Ok(())
}

#[test]
fn a_problem_with_no_file_is_said_to_have_none() -> Tested {
    let project = Project::new("x")?;
    for command in ["explain x 1", "play x"] {
        let (code, message) = project.run(command)?;
        assert!(code == 2 && message.starts_with("error: there is no tests/problems/x.rs, "));
    }
    Ok(())
}

#[test]
fn a_pass_says_when_the_rules_were_not_used() -> Tested {
    let advice = "`brute_force` with `generate`, `small` or `random` would compare the solution with the rules";
    for (problem, is_unused) in [
        ("selftest_dawson", true),
        ("selftest_scored", true),
        ("selftest_double", false),
        ("x", false),
    ] {
        let project = Project::new(problem)?;
        let (code, line) = project.judge(problem, RIGHT)?;
        let says_so = line.ends_with(&format!("; only the samples ran, and {advice}\n"));
        assert_eq!((code, says_so), (0, is_unused), "{line}");
        let (code, output) = project.test(&[&format!("{problem}::")], &[("SOLUTION", RIGHT)])?;
        assert_eq!((code, output.contains(advice)), (0, is_unused), "{output}");
    }
    Ok(())
}

#[test]
fn a_pass_says_when_no_large_input_ran() -> Tested {
    for (problem, has_sizes) in
        [("x", false), ("selftest_folder", false), ("selftest_double", true)]
    {
        let (code, line) = Project::new(problem)?.judge(problem, RIGHT)?;
        assert_eq!((code, line.contains("; no large input ran")), (0, !has_sizes), "{line}");
    }
    Ok(())
}

#[test]
fn a_failure_names_what_would_shrink_it() -> Tested {
    let note = "\nnote: the flag `generate` or the part `simpler` in tests/problems/";
    for (problem, can_shrink) in
        [("x", false), ("selftest_folder", false), ("selftest_double", true)]
    {
        let (code, report) =
            Project::new(problem)?.judge(problem, &wrong_if("$n = 2 -o $n = 4"))?;
        assert_eq!((code, report.contains(note)), (1, !can_shrink), "{report}");
    }
    Ok(())
}

/// Only the deep round of `small` has the input 5.
#[test]
fn the_deep_rounds() -> Tested {
    let project = Project::new("selftest_double")?;
    assert_eq!(project.judge("selftest_double", &wrong_if("$n = 5"))?.0, 0);
    assert_has(&project.judge("selftest_double --deep", &wrong_if("$n = 5"))?.1, "case: small_3");
    Ok(())
}
