//! Large inputs with no answer, and the note that points to them.

use std::rc::Rc;

use referee::catalog::{Problem, Stage};
use referee::judge::Program;
use referee::suites::sizes::sizes;
use selftest::{assert_has, case_names, solution_of, wrong_if, Project, Tested, RIGHT};

#[test]
fn only_timed() -> Tested {
    let project = Project::new("selftest_heavy")?;
    let (code, line) = project.judge("selftest_heavy", &wrong_if("$n -gt 2"))?;
    assert!(code == 0 && line.starts_with("passed 4 cases (2 only timed): "), "{line}");

    let crashes = format!("{RIGHT}; [ $n != 7 ]");
    let (code, report) = project.judge("selftest_heavy", &crashes)?;
    assert!(code == 1 && report.starts_with("runtime error"), "{report}");
    assert!(report.ends_with("case: huge_2\n") && !report.contains("expected"), "{report}");
    let (_, output) = project.test(&["selftest_heavy::"], &[("SOLUTION", &crashes)])?;
    assert_has(&output, "---- selftest_heavy::sizes ----");

    assert_has(&project.run("export selftest_heavy folder")?.1, "exported 2 cases");
    // With no answer at all, a pass would say nothing.
    assert_eq!(Project::bare("selftest_heavy")?.judge("selftest_heavy", RIGHT)?.0, 2);
    Ok(())
}

#[test]
fn validated_and_run_last() -> Tested {
    let mut problem = Problem::named("selftest_double");
    problem.offer.heavy = Some(Rc::new(|_| vec![("light", Box::new(1_u64))]));
    assert_eq!(case_names(&problem, Stage::Sizes)?.last().unwrap(), "light_1");
    problem.offer.heavy = Problem::named("selftest_heavy").offer.heavy;
    let report = sizes(&solution_of(&problem, &Program::shell(RIGHT))).unwrap_err();
    assert_has(&report, "generates huge_1, which its validator refuses");
    Ok(())
}

#[test]
#[ignore = "deep"]
fn a_slow_brute_force_is_told() -> Tested {
    let (code, output) = Project::new("selftest_slow")?.judge("selftest_slow", RIGHT)?;
    assert!(code == 0 && output.matches("note: ").count() == 1, "{output}");
    for part in ["10 s on small_1 of selftest_slow", "`second_method`", "`heavy`"] {
        assert_has(&output, part);
    }
    Ok(())
}
