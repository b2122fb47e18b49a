//! A pass is about the files that are on the disk now, in the folder that the command was run for.

use std::fs;

use itertools::Itertools;
use referee::judge::cargo_builds::staleness::FRESH_VARIABLE;
use referee::judge::{expect_pass, profile_folder, Case, Program, TARGET};
use selftest::{
    alias, assert_has, fixture, outcome, script_in, suites, Project, Reader, Tested, RIGHT,
};

/// A package whose binary `x` prints what the module in `src/my parts/a.rs` says. That is right,
/// and the files and folders called `wrong` are older than any build.
fn package() -> Tested<Project> {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "1")?;
    project.add("Cargo.toml", "[package]\nname = 'p'\nedition = '2021'\n[workspace]")?;
    project.add("src/lib.rs", "")?;
    let main = "#[path = \"../my parts/a.rs\"] mod a; fn main() { print!(\"{}\", a::ANSWER) }";
    project.add("src/bin/x.rs", main)?;
    for (file, answer) in [("src/my parts/a.rs", 1), ("wrong.rs", 2), ("wrong/a.rs", 2)] {
        project.add(file, format!("pub const ANSWER: u8 = {answer};"))?;
    }
    Ok(project)
}

/// The steps are scripts, but for `judge`, which must pass. After the last, the program is wrong.
fn is_noticed(steps: &[&str], flag: &str) -> Tested {
    let project = package()?;
    let judge = || {
        let mut judge = project.host(alias(&format!("judge x {flag}")));
        judge.env_remove("CARGO_BUILD_BUILD_DIR");
        outcome(judge)
    };
    for &step in steps {
        if step == "judge" {
            assert_has(&judge()?.1, "passed 1 case");
        } else {
            script_in(&project.path(""), step)?;
        }
    }
    let (_, report) = judge()?;
    assert!(report.starts_with("wrong answer\n"), "{steps:?}: {report}");
    Ok(())
}

const MOVES_A_FILE: &str = "mv wrong.rs src/my*/a.rs";
/// An editor's swap file comes and goes, and hides that the folder was moved.
const MOVES_A_FOLDER: &str =
    "rm -r src/my*; mv wrong 'src/my parts'; cd src/my*; touch .a.swp; rm .a.swp";
const MAKES_TWO_LINKS: &str = "mv src/my*/a.rs right.rs; mkdir links; ln -s ../right.rs links/a.rs
    ln -s ../../links/a.rs 'src/my parts/a.rs'";
const TURNS_THE_SECOND_LINK: &str = "ln -sf ../wrong.rs links/a.rs";

#[test]
fn an_older_file_is_noticed_after_a_build_of_ours() -> Tested {
    is_noticed(&["judge", MOVES_A_FILE], "")?;
    is_noticed(&["judge", "echo >> src/bin/x.rs", "judge", MOVES_A_FOLDER], "")?;
    is_noticed(&[MAKES_TWO_LINKS, "judge", TURNS_THE_SECOND_LINK], "")
}

#[test]
fn an_older_file_is_noticed_after_a_build_that_we_never_saw() -> Tested {
    is_noticed(&["cargo build", MOVES_A_FILE], "")?;
    is_noticed(&["cargo build", MOVES_A_FOLDER], "")?;
    is_noticed(&[MAKES_TWO_LINKS, "cargo build", TURNS_THE_SECOND_LINK], "")
}

#[test]
fn an_older_file_is_noticed_in_release_mode() -> Tested {
    is_noticed(&["judge", MOVES_A_FILE], "--release")?;
    is_noticed(&["cargo build --release", MOVES_A_FILE], "--release")
}

#[test]
fn an_older_file_is_noticed_in_a_build_folder_apart() -> Tested {
    let sets_it = "mkdir .cargo; echo 'build.build-dir = \"apart\"' > .cargo/config.toml";
    is_noticed(&["judge", sets_it, "judge", "cp -p wrong.rs src/my*/a.rs"], "")
}

/// The tests start after the save, as they do if cargo was still compiling something else by then.
/// The package's own test stands for the tests that are started anew.
#[test]
fn a_save_after_cargo_has_decided_is_noticed() -> Tested {
    let project = package()?;
    let runs_x = r#"let x = std::process::Command::new(env!("CARGO_BIN_EXE_x")).output().unwrap();
        println!("x prints {}", x.stdout[0] as char);"#;
    project.add("tests/samples.rs", format!("#[test] fn x() {{ {runs_x} }}"))?;
    let run_the_tests = || {
        let mut suites = project.host(suites(&["--nocapture", "x"], &[("SOLUTION", "echo 1")]));
        suites.env_remove(FRESH_VARIABLE).env_remove("CARGO_BUILD_BUILD_DIR");
        outcome(suites)
    };
    script_in(&project.path(""), "cargo test --no-run")?;
    assert_has(&run_the_tests()?.1, "x::samples::1");
    script_in(&project.path(""), "cp wrong.rs src/my*/a.rs")?;
    assert_has(&run_the_tests()?.1, "x prints 2");
    Ok(())
}

/// A script in cargo's place changes the file as soon as the real cargo is done, whether that has
/// compiled it or has found nothing to do.
#[test]
fn a_change_while_our_own_cargo_runs_is_noticed() -> Tested {
    let saves = "cat wrong.rs > 'src/my parts/a.rs'; rm wrong.rs";
    for (change, is_built_already) in [(saves, true), (MOVES_A_FILE, true), (MOVES_A_FILE, false)] {
        let project = package()?;
        if is_built_already {
            assert_has(&project.run("judge x")?.1, "passed 1 case");
        }
        let once = format!("[ $1 != build -o ! -e wrong.rs ] || {{ {change}; }}");
        project.wrap_cargo(&format!(r#""$CARGO" "$@"; {once}"#))?;
        assert_has(&project.run("judge x")?.1, "wrong answer");
    }
    Ok(())
}

/// The other project's files have the same paths as ours, and ours change after its build.
#[test]
fn the_builds_of_another_project_are_left_alone() -> Tested {
    let project = package()?;
    project.add("other/Cargo.toml", "[package]\nname = 'other'\nedition = '2021'\n[workspace]")?;
    project.add("other/src/lib.rs", "")?;
    project.add("other/src/bin/x.rs", "fn main() {}")?;
    let its_files =
        || script_in(&project.path(""), "find target -name '*other*' -o -name 'x-*' | sort");
    let flag = if profile_folder().ends_with("release") { "--release" } else { "" };
    let steps =
        format!("(cd other; cargo build {flag}); touch -t 200001010000 src/lib.rs src/bin/x.rs");
    script_in(&project.path(""), &steps)?;
    let before = its_files()?;
    assert_has(&before, ".rlib");
    assert_has(&project.run("judge x")?.1, "passed 1 case");
    let after = its_files()?;
    assert!(before.lines().all(|file| after.lines().contains(&file)), "{before}\n{after}");
    Ok(())
}

/// Neither a new file beside a source nor a link costs a second build.
#[test]
fn the_same_texts_are_not_built_again() -> Tested {
    let project = package()?;
    script_in(&project.path(""), MAKES_TWO_LINKS)?;
    let mut times = Vec::new();
    for _ in 0..2 {
        assert_eq!(project.run("judge x")?.0, 0);
        let folder = format!("target/{}", TARGET.as_deref().unwrap_or(""));
        let binary = project.path(&folder).join(profile_folder().file_name().unwrap()).join("x");
        times.push(fs::metadata(binary)?.modified()?);
        script_in(&project.path(""), "touch src/bin/notes")?;
    }
    assert_eq!(times[0], times[1]);
    Ok(())
}

#[test]
fn a_swap_during_the_run() -> Tested {
    let project = Project::new("x")?;
    project.add_script("mine", &format!("{RIGHT}; touch -t 200001010000 \"$0\""))?;
    let (code, message) = project.run("judge x mine")?;
    assert!(code == 2 && message.contains("mine\" changed while it was judged"), "{message}");
    Ok(())
}

/// It is compiled again when its text changes, even to one of the same length, and only then.
#[test]
fn a_paste_follows_its_text() -> Tested {
    let printing = |answer: u8| {
        let source = format!("fn main() {{ println!(\"{answer}\"); }}");
        fixture("cached", &source, Reader::Real)
    };
    let built_at = |program: &Program| fs::metadata(program.command().get_program())?.modified();
    expect_pass(&printing(1)?, &Case::new("", 1))?;
    let second = printing(2)?;
    expect_pass(&second, &Case::new("", 2))?;
    assert_eq!(built_at(&second)?, built_at(&printing(2)?)?);
    Ok(())
}

/// Under `cargo nextest`, two tests may compile one text at once.
#[test]
fn one_text_can_be_compiled_twice_at_once() -> Tested {
    let source = format!("fn main() {{ println!(\"1\"); }} // {}", std::process::id());
    let passes = || {
        let program = fixture("twice", &source, Reader::Real)?;
        expect_pass(&program, &Case::new("", 1)).map(drop)
    };
    let results = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(passes)).map(|thread| thread.join().unwrap())
    });
    Ok(results.into_iter().collect::<Result<(), String>>()?)
}
