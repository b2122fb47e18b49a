//! The arguments and the variables of `cargo test`, tried on a small project.

use itertools::iproduct;
use referee::judge::profile_folder;
use selftest::{assert_has, wrong_if, Project, Tested, RIGHT};

#[test]
fn libtests_arguments() -> Tested {
    let arguments = ["--no-capture", "--exact", "x::samples::9", "x::samples::10"];
    assert_has(&Project::new("x")?.test(&arguments, &[("SOLUTION", RIGHT)])?.1, "ok. 2 passed");
    Ok(())
}

/// `x::` does not pick `xx`, which has no samples and would fail.
#[test]
fn solution_variable() -> Tested {
    let project = Project::new("x")?;
    project.add("src/bin/xx.rs", "")?;
    let (code, output) = project.test(&["x::"], &[("SOLUTION", RIGHT)])?;
    let records = output.trim_end().lines().last().unwrap();
    assert!(code == 0 && records.starts_with("longest CPU time 0."), "{output}");
    assert_has(&output, "ok. 2 passed; 0 failed; 0 ignored");
    Ok(())
}

/// The program is wrong on the last case of each. Only the deep run has the input 5.
#[test]
fn every_stage_is_a_test() -> Tested {
    let project = Project::new("selftest_random")?;
    let script = wrong_if("$n = 2 -o $n = 4 -o $n -ge 10 -a $n != 500");
    let (code, output) = project.test(&["selftest_random::"], &[("SOLUTION", &script)])?;
    assert!(code == 101 && output.contains("1 passed; 4 failed; 1 ignored"), "{output}");
    for test in ["samples::10", "stress::small", "stress::random", "sizes"] {
        assert_has(&output, &format!("---- selftest_random::{test} ----"));
    }
    let (_, output) = project.test(&["--ignored"], &[("SOLUTION", &wrong_if("$n = 5"))])?;
    assert_has(&output, "---- selftest_random::stress::deep ----");
    Ok(())
}

#[test]
fn a_scratch_file_is_safe() -> Tested {
    let script = format!("cat > scratch; sleep 0.1; ({RIGHT}) < scratch");
    let (code, output) = Project::new("x")?.test(&["x::"], &[("SOLUTION", &script)])?;
    assert_eq!(code, 0, "{output}");
    Ok(())
}

#[test]
fn the_library_path_is_the_users() -> Tested {
    let cargos = format!("{}:/lib/rustlib/lib", profile_folder().join("deps").display());
    for (path, seen) in [(format!("{cargos}:/mine"), "/mine"), (cargos, "none")] {
        let script = format!("[ ${{LD_LIBRARY_PATH-none}} = {seen} ] && {{ {RIGHT}; }}");
        let settings = [("SOLUTION", &script[..]), ("LD_LIBRARY_PATH", &path)];
        let (code, output) = Project::new("x")?.test(&["x::"], &settings)?;
        assert_eq!(code, 0, "{output}");
    }
    Ok(())
}

#[test]
fn no_temporary_folder() -> Tested {
    let settings = [("SOLUTION", "true"), ("TMPDIR", "/no/such/folder")];
    let (code, output) = Project::new("x")?.test(&["x::"], &settings)?;
    assert!(code == 101 && !output.contains("panicked"), "{output}");
    assert_has(&output, "cannot make a temporary file: No such file or directory");
    assert_has(&output, "/no/such/folder");
    Ok(())
}

#[test]
fn bad_settings() -> Tested {
    let project = Project::new("x")?;
    project.add("src/bin/y.rs", "")?;
    let no_one_problem = iproduct!(["samples", "no_such::"], ["SOLUTION", "EXPORT"], ["/dev/null"]);
    let values = ["0", "-1", "2s", "nan", "inf", "1\n2"];
    let no_limit = iproduct!(["x::"], ["TIME_LIMIT", "MEMORY_LIMIT"], values);
    for (filter, name, value) in no_one_problem.chain(no_limit) {
        let (code, output) = project.test(&[filter], &[(name, value)])?;
        assert!(code == 2 && output.starts_with(&format!("error: {name}")), "{output}");
        assert_eq!(output.lines().count(), 1);
    }
    Ok(())
}
