//! A command compiles the problem file that it names, and no other.

use std::fs::{self, File};
use std::time::SystemTime;

use referee::judge::read;
use selftest::{assert_has, launcher, outcome, Project, Tested};

/// Its cell for `n` is `n` times this factor.
fn problem_file(factor: &str) -> String {
    format!(
        "use crate::kit::{{line, Lines, Valid}};
        crate::problems::offer!(input, validator, brute_force);
        fn input(n: &u64) -> String {{ line([n]) }}
        fn validator(lines: &mut Lines) -> Valid<u64> {{ Ok(lines.numbers([0..=9])?[0]) }}
        fn brute_force(n: &u64) -> String {{ (n * {factor}).to_string() }}"
    )
}

/// It has the real list, so none of the files that are listed is there. It is this workspace's cargo
/// that compiles its problem files. Its own package only has a stand-in for the launcher.
fn project(more_of_the_list: &str) -> Tested<Project> {
    let project = Project::bare("x")?;
    project.add("tests/problems/mod.rs", read("tests/problems/mod.rs")? + more_of_the_list)?;
    let manifest = "[package]\nname = 'problems'\nedition = '2021'\n[workspace]\n\
        [[example]]\nname = 'commands'\npath = 'tests/commands.rs'";
    project.add("Cargo.toml", manifest)?;
    project.add("tests/commands.rs", "fn main() {}")?;
    Ok(project)
}

fn run(project: &Project, words: &str) -> Tested<(i32, String)> {
    outcome(project.host(launcher(words)))
}

fn built_at(project: &Project) -> Tested<SystemTime> {
    let folder = project.path("target/debug/examples/single_problems");
    let only_build = fs::read_dir(folder)?.next().ok_or("nothing was built")??;
    Ok(fs::metadata(only_build.path().join("commands.d"))?.modified()?)
}

/// The file is in no list, and uses a shared module under another name and through its macro. The
/// broken files are those of other problems, listed or not.
#[test]
fn only_the_file_and_the_shared_modules_are_compiled() -> Tested {
    let list = "mod sum; mod shared; /** A note. */ #[path = \"2b/mod.rs\"] pub(crate) mod b;";
    let project = project(list)?;
    let own =
        "use crate::problems as p; fn two() -> u64 { [crate::one!(); 2].iter().sum::<u64>() }";
    let factor = "(two() + p::shared::more())";
    project.add("tests/problems/1475-A.rs", own.to_owned() + &problem_file(factor))?;
    let shared = "mod deep; pub use deep::more; #[macro_export] macro_rules! one { () => { 1 } }";
    project.add("tests/problems/shared/mod.rs", shared)?;
    project.add("tests/problems/shared/deep.rs", "pub fn more() -> u64 { 1 }")?;
    project.add("src/bin/2b.rs", "")?;
    for broken in ["sum.rs", "iter.rs", "2b/mod.rs", "unlisted/mod.rs"] {
        project.add(&format!("tests/problems/{broken}"), "fn half_written(")?;
    }
    assert_has(&run(&project, "explain 1475-A 7")?.1, "answer: 21\n");

    let first_build = built_at(&project)?;
    project.add("tests/problems/sum.rs", "fn still_half_written(")?;
    assert_has(&run(&project, "explain 1475-A 5")?.1, "answer: 15\n");
    assert_eq!(built_at(&project)?, first_build);

    // The edit keeps the file's length, and its time is older than the build.
    project.add("tests/problems/shared/deep.rs", "pub fn more() -> u64 { 2 }")?;
    let edited = File::options().write(true).open(project.path("tests/problems/shared/deep.rs"))?;
    edited.set_modified(SystemTime::UNIX_EPOCH)?;
    assert_has(&run(&project, "explain 1475-A 5")?.1, "answer: 20\n");
    Ok(())
}

#[test]
fn a_build_follows_the_variables_that_it_reads() -> Tested {
    let project = project("")?;
    project.add(
        "tests/problems/x.rs",
        problem_file(r#"option_env!("MOST").unwrap_or("").len() as u64"#),
    )?;
    let mut build_times = Vec::new();
    for (most, answer) in [(None, 0), (Some("ab"), 2), (Some("abcd"), 4), (Some("abcd"), 4)] {
        let mut explain = project.host(launcher("explain x 1"));
        explain.env_remove("MOST").envs(most.map(|value| ("MOST", value)));
        assert_has(&outcome(explain)?.1, &format!("answer: {answer}\n"));
        build_times.push(built_at(&project)?);
    }
    assert_eq!(build_times[2], build_times[3]);
    Ok(())
}

/// A script in cargo's place changes the file as soon as rustc has read it.
#[cfg(unix)]
#[test]
fn a_change_while_rustc_runs_is_noticed() -> Tested {
    for change in ["cat new.rs > tests/problems/x.rs; rm new.rs", "mv new.rs tests/problems/x.rs"] {
        let project = project("")?;
        project.add("tests/problems/x.rs", problem_file("2"))?;
        project.add("new.rs", problem_file("3"))?;
        File::open(project.path("new.rs"))?.set_modified(SystemTime::UNIX_EPOCH)?;
        let once =
            format!("cd $REFEREE_SELFTEST_ROOT; [ $1 != rustc -o ! -e new.rs ] || {{ {change}; }}");
        project.wrap_cargo(&format!(r#""$CARGO" "$@"; {once}"#))?;
        assert_has(&run(&project, "explain x 1")?.1, "answer: 3\n");
    }
    Ok(())
}

/// A flag in `RUSTFLAGS` comes last, as here. The variable itself would have all built anew.
#[cfg(unix)]
#[test]
fn denied_warnings_are_not_printed() -> Tested {
    let project = project("")?;
    project.add("tests/problems/x.rs", problem_file("2"))?;
    project.wrap_cargo(r#"[ $1 = rustc ] && set -- "$@" -Dwarnings; exec "$CARGO" "$@""#)?;
    let (_, output) = run(&project, "explain x 1")?;
    assert!(output.contains("answer: 2\n") && !output.contains("warning"), "{output}");
    Ok(())
}

/// An edit to the referee has cargo build the launcher again, as the edit to its stand-in does here.
#[cfg(unix)]
#[test]
fn a_new_launcher_keeps_no_executable() -> Tested {
    let project = project("")?;
    project.add("tests/problems/x.rs", problem_file("2"))?;
    let mut build_times = Vec::new();
    for edit in ["true", "echo >> tests/commands.rs"] {
        selftest::script_in(&project.path(""), &format!("{edit}; {}", builds_the_launcher()))?;
        let mut explain = project.host(launcher("explain x 1"));
        explain.env_remove("CARGO_BUILD_BUILD_DIR");
        assert_has(&outcome(explain)?.1, "answer: 2\n");
        build_times.push(built_at(&project)?);
    }
    assert_ne!(build_times[0], build_times[1]);
    Ok(())
}

/// In the profile of these tests, which is where the commands look for builds.
#[cfg(unix)]
fn builds_the_launcher() -> String {
    let is_release = referee::judge::profile_folder().ends_with("release");
    format!("cargo build --example commands {}", if is_release { "--release" } else { "" })
}

/// The stand-in for the launcher is built, and then an older file is put in its place.
#[cfg(unix)]
#[test]
fn a_stale_launcher_hands_over_to_a_fresh_one() -> Tested {
    let project = project("")?;
    project.add("older.rs", "fn main() { print!(\"the fresh one\") }")?;
    let steps = format!("{}; mv older.rs tests/commands.rs", builds_the_launcher());
    selftest::script_in(&project.path(""), &steps)?;
    let mut help = project.host(launcher("judge --help"));
    help.env_remove(referee::judge::cargo_builds::staleness::FRESH_VARIABLE)
        .env_remove("CARGO_BUILD_BUILD_DIR");
    assert_eq!(outcome(help)?, (0, "the fresh one".into()));
    Ok(())
}

/// A copy of the launcher has a time of its own, as it has each time that cargo copies it from a
/// build folder on another file system. With other bytes, it stands for the launcher of
/// another profile.
#[cfg(unix)]
#[test]
fn only_another_launcher_compiles_again() -> Tested {
    let project = project("")?;
    project.add("tests/problems/x.rs", problem_file("2"))?;
    assert_has(&run(&project, "explain x 1")?.1, "answer: 2\n");
    let first_build = built_at(&project)?;
    let copy =
        referee::judge::profile_folder().join(format!("examples/copy_{}", std::process::id()));
    let [from, to] = [launcher("").get_program(), copy.as_os_str()].map(referee::judge::shell_word);
    for (more_bytes, is_compiled) in [("", false), ("other", true)] {
        selftest::script_in(
            &project.path(""),
            &format!("cp {from} {to}; printf '{more_bytes}' >> {to}"),
        )?;
        let mut explain = project.host(std::process::Command::new(&copy));
        explain.args(["explain", "x", "2"]);
        let explained = outcome(explain);
        fs::remove_file(&copy)?;
        assert_has(&explained?.1, "answer: 4\n");
        assert_eq!(built_at(&project)? != first_build, is_compiled);
    }
    Ok(())
}

/// The second checkout has a link to the first one's target folder.
#[cfg(unix)]
#[test]
fn two_checkouts_keep_their_own_executables() -> Tested {
    let checkouts = [project("")?, project("")?];
    fs::create_dir(checkouts[0].path("target"))?;
    std::os::unix::fs::symlink(checkouts[0].path("target"), checkouts[1].path("target"))?;
    for (checkout, factor) in checkouts.iter().zip(["2", "3"]) {
        checkout.add("tests/problems/x.rs", problem_file(factor))?;
        assert_has(&run(checkout, "explain x 1")?.1, &format!("answer: {factor}\n"));
    }
    let builds = fs::read_dir(checkouts[0].path("target/debug/examples/single_problems"))?;
    assert_eq!(builds.count(), 2);
    Ok(())
}

/// Its rules give 7 for the sample, whose answer is 1. So a command that uses them says so.
#[test]
fn a_folder_with_the_problems_name_is_its_file() -> Tested {
    let project = project("")?;
    project.add_sample("x", "1", "1\n", "1\n")?;
    project.add("tests/problems/x/parts.rs", problem_file("7"))?;
    let exported = || run(&project, "export x folder").map(|(_, output)| output);
    assert_has(&exported()?, "error: tests/problems/x/mod.rs does not compile");
    for (module, expected) in [
        ("", "error: tests/problems/x/mod.rs needs an `offer!(...)`"),
        ("mod parts;", "parts.rs belongs to no problem"),
        (
            "use super::offer as list; list!(brute_force); fn brute_force(_: &u8) -> String { 7.to_string() }",
            "the rules contradict the sample",
        ),
    ] {
        project.add("tests/problems/x/mod.rs", module)?;
        assert_has(&exported()?, expected);
    }
    Ok(())
}

#[test]
fn a_line_inside_a_comment_lists_nothing() -> Tested {
    let project = project("/*\nmod x;\n*/")?;
    project.add("tests/problems/x.rs", "mod own;".to_owned() + &problem_file("own::THREE"))?;
    project.add("tests/problems/x/own.rs", "pub const THREE: u64 = 3;")?;
    assert_has(&run(&project, "explain x 7")?.1, "answer: 21\n");
    Ok(())
}

#[test]
fn its_own_compile_error_is_shown_as_rustc_shows_it() -> Tested {
    let project = project("mod x;")?;
    project.add("tests/problems/x.rs", problem_file("missing"))?;
    let (code, output) = run(&project, "table x 0..5")?;
    assert!(code == 2 && output.starts_with("error[E0425]: "), "{output}");
    assert!(output.replace('\\', "/").contains(" --> tests/problems/x.rs:5:"), "{output}");
    assert!(output.ends_with("error: tests/problems/x.rs does not compile\n"), "{output}");
    assert_has(&run(&project, "table --help")?.1, "Usage: cargo table ");
    assert_has(&run(&project, "table y 0..5")?.1, "error: no problem \"y\"");
    Ok(())
}

/// Both are lints, which rustc denies by default. The first would wrap to 1410065408.
#[test]
fn what_cargo_test_refuses_is_not_run() -> Tested {
    let project = project("")?;
    for (factor, lint) in [
        ("{ let least = 10_000_000_000; u64::from(least > 0) }", "out of range for `i32`"),
        ("(1_u64 << 64)", "will overflow"),
    ] {
        project.add("tests/problems/x.rs", problem_file(factor))?;
        let (code, output) = run(&project, "table x 0..5")?;
        assert!(code == 2 && output.starts_with("error: ") && output.contains(lint), "{output}");
        assert!(output.ends_with("error: tests/problems/x.rs does not compile\n"), "{output}");
    }
    Ok(())
}

#[test]
fn an_input_that_is_not_plain_needs_its_part() -> Tested {
    let project = project("")?;
    for input in ["Vec<String>", "(u8, f64)"] {
        let game = "crate::kit::Game::from_moves(0, |_| None)";
        let file =
            format!("super::offer!(game); fn game(_: &{input}) -> crate::kit::Game {{ {game} }}");
        project.add("tests/problems/x.rs", file)?;
        let (_, output) = run(&project, "explain x 1")?;
        assert!(
            output.starts_with("error[E0277]: this problem file needs the part `input`"),
            "{output}"
        );
    }
    Ok(())
}
