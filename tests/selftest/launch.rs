//! A command compiles the problem file that it names, and no other.

use std::fs::{self, File};
use std::thread;
use std::time::{Duration, SystemTime};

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

/// It has the real list, so none of the files that are listed is there. It has no `Cargo.toml`,
/// since it is this workspace's cargo that compiles its files.
fn project(more_of_the_list: &str) -> Tested<Project> {
    let project = Project::bare("x")?;
    project.add("tests/problems/mod.rs", read("tests/problems/mod.rs")? + more_of_the_list)?;
    Ok(project)
}

fn run(project: &Project, words: &str) -> Tested<(i32, String)> {
    outcome(project.host(launcher(words)))
}

fn built_at(project: &Project) -> Tested<SystemTime> {
    let folder = project.path("target/debug/examples/single_problems");
    let only_build = fs::read_dir(folder)?.next().ok_or("nothing was built")??;
    Ok(fs::metadata(only_build.path().join("sources.d"))?.modified()?)
}

/// The file is in no list, and leads to a shared module, which leads to a listed problem. The two
/// broken files share their names with a function of the shared module, and with a module of std's.
#[test]
fn only_what_the_file_leads_to_is_compiled() -> Tested {
    let project = project("mod factor; /** A note. */ #[path = \"2b.rs\"] pub(crate) mod b;")?;
    let own = "use super::{shared::{factor}, Depth}; use std::iter::once;";
    project.add("tests/problems/1475-A.rs", own.to_owned() + &problem_file("factor()"))?;
    project.add("tests/problems/shared/mod.rs", "mod deep; pub use deep::factor;")?;
    let factor = |sum: &str| format!("pub fn factor() -> u64 {{ crate::problems::b::TWO {sum} }}");
    project.add("tests/problems/shared/deep.rs", factor("+ 1"))?;
    project.add("tests/problems/2b.rs", "use fastrand as _; pub const TWO: u64 = 2;")?;
    project.add("tests/problems/factor.rs", "fn half_written(")?;
    project.add("tests/problems/iter.rs", "fn half_written(")?;
    // A file that is saved just as the compiler starts is not trusted to be in the build.
    thread::sleep(Duration::from_millis(50));
    assert_has(&run(&project, "explain 1475-A 7")?.1, "answer: 21\n");

    let first_build = built_at(&project)?;
    project.add("tests/problems/factor.rs", "fn still_half_written(")?;
    assert_has(&run(&project, "explain 1475-A 5")?.1, "answer: 15\n");
    assert_eq!(built_at(&project)?, first_build);

    // The edit keeps the file's length, and its time is older than the build.
    project.add("tests/problems/shared/deep.rs", factor("+ 2"))?;
    let edited = File::options().write(true).open(project.path("tests/problems/shared/deep.rs"))?;
    edited.set_modified(SystemTime::UNIX_EPOCH)?;
    assert_has(&run(&project, "explain 1475-A 5")?.1, "answer: 20\n");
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
