//! The commands and the manuals, on this very project and its problem `nim`.

use std::process::Command;

use itertools::Itertools;
use libtest_mimic::Trial;
use referee::catalog::{files::binary_names, Problem, Stage, TestSet};
use referee::judge::{expect_pass, project_root, read, shell_word, Program};
use referee::kit::{parts::Depth::Quick, strings};
use selftest::{alias, assert_has, blocks, outcome, script_in, Project, Tested};
use selftest::{launcher, manual_pages, suites, ON_PROBLEM_FILES};
use serde_json::json;

use crate::compilers::PYTHON;
use crate::needing;
use crate::Need::{OurNim, UsualBuild};

pub fn trials() -> Vec<Trial> {
    vec![
        needing(&[UsualBuild], "aliases", aliases),
        needing(&[OurNim], "manuals::transcripts", || transcripts(false)),
        needing(&[OurNim, PYTHON], "manuals::transcripts_with_python", || transcripts(true)),
        needing(&[OurNim], "nim_itself", nim_itself).with_ignored_flag(true),
        needing(&[OurNim], "copies_of_the_project", copies_of_the_project).with_ignored_flag(true),
        needing(&[OurNim], "generate_on_our_validators", generate_on_our_validators)
            .with_ignored_flag(true),
    ]
}

fn aliases() -> Tested {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project_root().join("tests")).args(["judge", "--help"]);
    assert_has(&outcome(cargo)?.1, "Usage: cargo judge ");
    let aliases = read(".cargo/config.toml")?;
    let judge = aliases.lines().find(|line| line.starts_with("judge")).unwrap();
    for alias in ["paste", "explain", "table", "play", "export"] {
        assert_has(&aliases, &judge.replace("judge", alias));
    }
    Ok(())
}

fn nim_itself() -> Tested {
    for words in ["judge nim", "judge nim src/bin/nim.rs"] {
        let mut judge = alias(words);
        judge.current_dir(project_root());
        let (code, output) = outcome(judge)?;
        assert!(code == 0 && output.starts_with("passed "), "{output}");
    }
    Ok(())
}

/// With its generators taken away, each of our problems has only its validator to make inputs.
fn generate_on_our_validators() -> Tested {
    let mut problems =
        binary_names(project_root()).iter().map(|name| Problem::named(name)).collect_vec();
    problems.retain(Problem::is_a_model);
    for mut problem in problems {
        let offer = &mut problem.offer;
        (offer.small, offer.random, offer.sweep, offer.largest) = (None, None, None, None);
        offer.generate = true;
        let (solution, mut answered) = (problem.binary(), 0);
        for stage in [Stage::Small, Stage::Random, Stage::Sizes] {
            for case in TestSet::new(&problem, stage, Quick)?.cases() {
                let case = case?;
                expect_pass(&solution, case)
                    .map_err(|report| format!("{}: {report}", problem.name))?;
                answered += usize::from(case.answer.is_some());
            }
        }
        assert!(answered >= 100, "{} had only {answered} answers", problem.name);
    }
    Ok(())
}

/// Two checkouts share a target folder, and all their files are older than any build.
fn copies_of_the_project() -> Tested {
    let project = Project::bare("x")?;
    let (folder, original) = (project.path(""), shell_word(project_root()));
    let copy = format!(
        "mkdir a; for part in .cargo Cargo.toml Cargo.lock src tests samples
         do cp -R {original}/$part a; done
         cp -a a b; cp a/src/bin/nim.rs right.rs; cp a/tests/problems/nim.rs rules.rs
         echo 'fn main() {{ println!(\"1\"); }}' | tee wrong.rs > b/src/bin/nim.rs
         sed 's/\"2\".into/\"1\".into/' rules.rs > wrong_rules.rs"
    );
    script_in(&folder, &copy)?;
    let (judge, test) = ("cargo judge nim", "cargo test nim::samples");
    for (steps, command, expected) in [
        ("cd a", test, "test result: ok."),
        ("cd a; cp -p ../wrong.rs src/bin/nim.rs", test, "test result: FAILED."),
        ("cd a; cp -p ../right.rs src/bin/nim.rs", judge, "passed "),
        ("cd a; mv ../wrong_rules.rs tests/problems/nim.rs", judge, "`second_method` gives 2"),
        ("cd b", judge, "wrong answer"),
        ("cd b; echo 7 > samples/nim/sample-1.out", judge, "the rules contradict the sample"),
    ] {
        let script = format!("export CARGO_PROFILE_DEV_OPT_LEVEL=0; {steps}; {command} 2>&1 || :");
        assert_has(&script_in(&folder, &script)?, expected);
    }
    Ok(())
}

/// Each `console` block prints what it shows, where `...` stands for the rest of a line. Every page
/// that is not about problem files has such a block.
fn transcripts(with_python: bool) -> Tested {
    let project = nim_and_the_readmes_game()?;
    let mut transcripts = blocks("README.md", "console")?;
    for page in manual_pages()? {
        if ON_PROBLEM_FILES.contains(&page.as_str()) {
            continue;
        }
        let on_the_page = blocks(&page, "console")?;
        assert!(!on_the_page.is_empty(), "{page} shows no command");
        transcripts.extend(on_the_page);
    }
    transcripts.retain(|transcript| transcript.contains(".py") == with_python);
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let typed = transcript.lines().filter_map(|line| line.strip_prefix("$ ")).join("\n");
        let shown = transcript.lines().filter(|line| !line.starts_with("$ "));
        let shell = Program::shell(format!("{}\n{typed}", cargo_as_a_function())).command();
        let (_, printed) = outcome(project.host(shell))?;
        let printed = printed.trim_end();
        assert_eq!(printed.lines().count(), shown.clone().count(), "{printed}");
        for (printed, shown) in printed.lines().zip(shown) {
            match shown.strip_suffix("...") {
                Some(start) => assert!(printed.starts_with(start), "{printed}"),
                None => assert_eq!(printed, shown),
            }
        }
    }
    Ok(())
}

/// A project with our files of `nim`, and none that a user has added. Its cargo only compiles
/// problem files, and gives the `nim` that is built already for any other request.
fn nim_and_the_readmes_game() -> Tested<Project> {
    let project = Project::bare("nim")?;
    let mut files = strings(["src/bin/nim.rs", "src/no_crates.rs"]);
    files.extend(["mod", "nim", "match_heaps/mod"].map(|name| format!("tests/problems/{name}.rs")));
    for sample in ["even_sum_wins", "sample-1", "sample-2", "smallest_empty", "xor_not_sum"] {
        files.extend(["in", "out"].map(|extension| format!("samples/nim/{sample}.{extension}")));
    }
    for file in files {
        project.add(&file, read(&file)?)?;
    }
    project.add("tests/problems/grundy.rs", &blocks("README.md", "rust")?[0])?;

    let nim = Program::built("nim").command().get_program().to_owned();
    let artifact = json!({
        "reason": "compiler-artifact", "target": {"name": "nim"}, "executable": nim.to_str()
    });
    let artifact = shell_word(artifact.to_string());
    project.wrap_cargo(&format!(r#"[ $1 = rustc ] && exec "$CARGO" "$@"; echo {artifact}"#))?;
    Ok(project)
}

/// For `sh`. The transcripts run only `cargo run -q --bin nim`, `cargo test -q` and the aliases.
fn cargo_as_a_function() -> String {
    let nim = Program::built("nim");
    let [tests, aliases] =
        [suites(&[], &[]), launcher("")].map(|main| shell_word(main.get_program()));
    format!(
        r#"exec 2>&1; cargo() {{ case $1 in
            run) {nim};;
            test) shift 2; {tests} "$@";;
            *) {aliases} "$@";;
        esac; }}"#
    )
}
