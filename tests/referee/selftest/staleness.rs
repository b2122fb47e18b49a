//! A pass is about the files that are on the disk now, in the folder that the command was run for.

use std::fs;
use std::path::Path;
use std::process::Command;

use libtest_mimic::{Failed, Trial};

use super::assert_has;
use super::project::{Project, RIGHT};
use crate::judge::rustc::Build;
use crate::judge::staleness::discard_stale_builds;
use crate::judge::{judge, project_root, shell_word, Case, Program};
use crate::suites::paste::fixture;
use crate::suites::trial::{deep, group, Tested, Tests};

const TESTS: Tests = &[
    ("an_older_file_is_noticed", an_older_file_is_noticed),
    ("a_swap_during_the_run", a_swap_during_the_run),
    ("a_paste_follows_its_text", a_paste_follows_its_text),
];

const DEEP_TESTS_ON_NIM: Tests = &[("copies_of_the_project", copies_of_the_project)];

pub fn trials() -> Vec<Trial> {
    let mut trials = group("selftest::staleness", TESTS, &[]);
    trials.extend(deep(group("selftest::staleness", &[], DEEP_TESTS_ON_NIM)));
    trials
}

/// What a script prints in this folder. It must succeed. Its cargo has none of our settings.
fn shell(folder: &Path, script: &str) -> Result<String, Failed> {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).arg("-ec");
    shell.arg(format!("cargo() {{ {} \"$@\"; }}\n{script}", shell_word(env!("CARGO"))));
    for setting in ["CARGO_BUILD_TARGET", "SOLUTION", "EXPORT"] {
        shell.env_remove(setting);
    }
    for setting in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
        shell.env(setting, folder.join("target"));
    }
    let output = shell.output()?;
    assert!(output.status.success(), "{script}\n{output:?}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Cargo only checks the package, which is quicker, and says "Checking" unless it finds it fresh.
fn an_older_file_is_noticed() -> Tested {
    let project = Project::bare("x")?;
    let root = project.path("");
    project.add("Cargo.toml", "[package]\nname = 'x'\nedition = '2021'\n[workspace]")?;
    project.add("src/bin/x.rs", "#[path = \"../my parts/a.rs\"] mod a; fn main() {}")?;
    for file in ["src/my parts/a.rs", "moved.rs", "other/a.rs", "last/a.rs"] {
        project.add(file, format!("// {file}"))?;
    }
    let discards = || discard_stale_builds(&root, &project.path("target/debug"));
    let builds = || Ok::<_, Failed>(shell(&root, "cargo check 2>&1")?.contains("Checking"));
    assert!(builds()?);
    // No build is seen before these swaps, so only the time of arrival tells.
    for swap in ["mv moved.rs src/my*/a.rs", "rm -r src/my*; mv other 'src/my parts'"] {
        shell(&root, swap)?;
        assert!(discards()? && builds()?, "{swap}");
    }
    shell(&root, "touch src/bin/notes")?;
    assert!(!discards()?);
    // The new file hides that the folder was moved, so only the text tells.
    shell(&root, "rm -r src/my*; mv last 'src/my parts'; touch 'src/my parts/new'")?;
    assert!(discards()? && builds()?);
    // Cargo sees an edit by itself.
    assert!(!discards()?);
    shell(&root, "echo >> src/bin/x.rs")?;
    assert!(!discards()?);
    Ok(())
}

fn a_swap_during_the_run() -> Tested {
    let project = Project::new("x")?;
    project.add_script("mine", &format!("{RIGHT}; touch -t 200001010000 mine"))?;
    let (code, message) = project.run("judge x mine")?;
    assert!(code == 2 && message.contains("mine\" changed while it was judged"), "{message}");
    Ok(())
}

/// It is compiled again when its text changes, even to one of the same length, and only then.
fn a_paste_follows_its_text() -> Tested {
    let printing = |answer: u8| {
        let source = format!("fn main() {{ println!(\"{answer}\"); }}");
        fixture("cached", &source, Build::WithCrates)
    };
    let built_at = |program: &Program| fs::metadata(program.command().get_program())?.modified();
    judge(&printing(1)?, &Case::new("", 1))?;
    let second = printing(2)?;
    judge(&second, &Case::new("", 2))?;
    assert_eq!(built_at(&second)?, built_at(&printing(2)?)?);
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
    shell(&folder, &copy)?;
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
        assert_has(&shell(&folder, &script)?, expected);
    }
    Ok(())
}
