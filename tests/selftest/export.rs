//! What an exported test set holds, and what it leaves out.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use itertools::Itertools;
use referee::catalog::export::export;
use referee::catalog::Problem;
use referee::judge::temporary_folder;
use referee::kit::registry::Input;
use selftest::{alias, assert_has, outcome, Project, Tested};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted().collect()
}

fn texts_in(folder: &Path) -> Vec<String> {
    files_in(folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn by_the_alias_and_by_the_variable() -> Tested {
    let project = Project::new("selftest_double")?;
    project.add_sample("selftest_double", "loose", " 7\n", "14\n")?;
    project.add_sample("selftest_double", "twin", "3\n", "6\n")?;
    let (code, line) = project.run("export selftest_double one")?;
    assert!(code == 0 && line.starts_with("exported 7 cases of selftest_double to "), "{line}");
    assert_eq!(project.test(&["selftest_double::"], &[("EXPORT", "other")])?.0, 0);
    let expected = "1 2 2 4 3 6 4 8 500 1000 999 1998 1000 2000 ".replace(' ', "\n");
    for folder in ["one", "other"] {
        assert_eq!(texts_in(&project.path(folder)).concat(), expected);
        assert_eq!(project.read(&format!("{folder}/005_middling_1.out")), "1000\n");
    }
    Ok(())
}

/// Ninety from the sweep, up to its largest, and ten of the small and random inputs.
#[test]
fn at_most_a_hundred() -> Tested {
    let (folder, mut problem) = (temporary_folder()?, Problem::named("selftest_random"));
    let named = |number: u64| ("number", Box::new(number) as Input);
    problem.offer.sweep = Some(Rc::new(move |_| (800..=1000).map(named).collect()));
    export(&problem, folder.path())?;
    let inputs = texts_in(folder.path()).into_iter().step_by(2).collect_vec();
    assert_eq!(inputs.iter().filter(|input| input.len() <= 3).count(), 10);
    assert_eq!((inputs.len(), inputs[99].as_str()), (100, "1000\n"));

    let again = temporary_folder()?;
    export(&problem, again.path())?;
    assert_eq!(texts_in(again.path()), texts_in(folder.path()));
    Ok(())
}

#[test]
fn changes_no_file() -> Tested {
    let (folder, problem) = (temporary_folder()?, Problem::named("selftest_double"));
    export(&problem, folder.path())?;
    export(&problem, folder.path())?;
    let files = files_in(folder.path());
    fs::remove_file(&files[0])?;
    let of_the_same_length = "7".repeat(fs::read(&files[9])?.len());
    for mine in ["my own file", &of_the_same_length] {
        fs::write(&files[9], mine)?;
        let refusal = export(&problem, folder.path()).unwrap_err();
        assert_has(&refusal, &format!("{:?} is there already", files[9]));
        assert_eq!(files_in(folder.path()), files[1..]);
        assert_eq!(fs::read_to_string(&files[9])?, mine);
    }
    Ok(())
}

#[test]
fn an_empty_answer_has_no_line() -> Tested {
    let (folder, mut problem) = (temporary_folder()?, Problem::named("selftest_pair"));
    problem.offer.brute_force = Some(Rc::new(|_| String::new()));
    export(&problem, folder.path())?;
    assert_eq!(texts_in(folder.path()), ["2 2\n", "", "31 1\n", ""]);
    Ok(())
}

#[test]
fn needs_no_checker() -> Tested {
    let (folder, mut problem) = (temporary_folder()?, Problem::named("selftest_double"));
    problem.offer.checker = Some(Rc::new(|_, _, _| Ok(())));
    assert_has(&export(&problem, folder.path()).unwrap_err(), "has_one_answer");
    problem.offer.has_one_answer = Some(Rc::new(|input| input == "4\n"));
    export(&problem, folder.path())?;
    assert_eq!(texts_in(folder.path()), ["4\n", "8\n"]);
    Ok(())
}

/// 3 is a generated input too, which tells even where no validator can read the sample. 7 is not.
#[test]
fn ships_no_wrong_sample() -> Tested {
    for (problem, input, refusal) in [
        ("selftest_folder", "3\n", "bad.out has \"1\", but they give \"6\""),
        ("selftest_double", "7\n", "bad.out has \"1\", but they give \"14\""),
        ("x", "2\n", "10 and bad have the same input, but other answers"),
    ] {
        let project = Project::new(problem)?;
        project.add_sample(problem, "bad", input, "1\n")?;
        let (code, message) = project.run(&format!("export {problem} folder"))?;
        assert!(code == 2 && !project.path("folder").exists(), "{message}");
        assert_has(&message, refusal);
    }
    Ok(())
}

/// The system ends it in the middle of a file.
#[test]
fn can_be_cut_short() -> Tested {
    let (project, long) = (Project::new("x")?, "1 ".repeat(5000));
    project.add_sample("x", "long", &long, "2")?;
    let mut limited = project.host(Command::new("sh"));
    limited.args(["-c", "ulimit -c 0; ulimit -f 4; \"$0\" export x folder; echo $?"]);
    limited.arg(alias("").get_program());
    assert!(!outcome(limited)?.1.starts_with("exported"));
    assert_eq!(project.run("export x folder")?.0, 0);
    assert_eq!(project.read("folder/003_long.in"), long);
    assert_eq!(files_in(&project.path("folder")).len(), 6);
    Ok(())
}

#[test]
fn tells_of_other_pairs() -> Tested {
    let (folder, problem) = (temporary_folder()?, Problem::named("selftest_double"));
    for file in ["notes.txt", "old.in"] {
        fs::write(folder.path().join(file), "")?;
        assert!(!export(&problem, folder.path())?.contains("also holds"));
    }
    fs::write(folder.path().join("old.out"), "")?;
    assert_has(&export(&problem, folder.path())?, "also holds 1 other pair, such as old,");
    Ok(())
}
