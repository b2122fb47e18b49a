//! A pass is about the files that are on the disk now, in the folder that the command was run for.

use std::fs;

use referee::judge::rustc::Build;
use referee::judge::staleness::discard_stale_builds;
use referee::judge::{judge, Case, Program};
use selftest::{fixture, script_in, Project, Tested, RIGHT};

/// Cargo only checks the package, which is quicker, and says "Checking" unless it finds it fresh.
#[test]
fn an_older_file_is_noticed() -> Tested {
    let project = Project::bare("x")?;
    let root = project.path("");
    project.add("Cargo.toml", "[package]\nname = 'x'\nedition = '2021'\n[workspace]")?;
    project.add("src/bin/x.rs", "#[path = \"../my parts/a.rs\"] mod a; fn main() {}")?;
    for file in ["src/my parts/a.rs", "moved.rs", "other/a.rs", "last/a.rs"] {
        project.add(file, format!("// {file}"))?;
    }
    let discards = || discard_stale_builds(&root, &project.path("target/debug"));
    let builds = || Tested::Ok(script_in(&root, "cargo check 2>&1")?.contains("Checking"));
    assert!(builds()?);
    // No build is seen before these swaps, so only the time of arrival tells.
    for swap in ["mv moved.rs src/my*/a.rs", "rm -r src/my*; mv other 'src/my parts'"] {
        script_in(&root, swap)?;
        assert!(discards()? && builds()?, "{swap}");
    }
    script_in(&root, "touch src/bin/notes")?;
    assert!(!discards()?);
    // The new file hides that the folder was moved, so only the text tells.
    script_in(&root, "rm -r src/my*; mv last 'src/my parts'; touch 'src/my parts/new'")?;
    assert!(discards()? && builds()?);
    // Cargo sees an edit by itself.
    assert!(!discards()?);
    script_in(&root, "echo >> src/bin/x.rs")?;
    assert!(!discards()?);
    Ok(())
}

#[test]
fn a_swap_during_the_run() -> Tested {
    let project = Project::new("x")?;
    project.add_script("mine", &format!("{RIGHT}; touch -t 200001010000 mine"))?;
    let (code, message) = project.run("judge x mine")?;
    assert!(code == 2 && message.contains("mine\" changed while it was judged"), "{message}");
    Ok(())
}

/// It is compiled again when its text changes, even to one of the same length, and only then.
#[test]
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
