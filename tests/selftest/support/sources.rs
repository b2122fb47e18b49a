//! Gives `cargo judge` one source file, whose answer must be 1.

use crate::{Project, Tested};

/// Its problem `x` has one sample, with no input and the answer 1. Its cargo builds no crates.
pub fn project() -> Tested<Project> {
    let project = Project::bare("x")?;
    project.add_sample("x", "1", "", "1")?;
    project.add_mock_cargo("")?;
    Ok(project)
}

pub fn judged(file: &str, text: &str) -> Tested<(i32, String)> {
    let project = project()?;
    project.add(file, text)?;
    project.run(&format!("judge x {file}"))
}

/// `standard` is the one that the verdict must name, if it is not the newest.
pub fn passes(file: &str, text: &str, standard: Option<&str>) -> Tested {
    let (code, line) = judged(file, text)?;
    assert_eq!(code, 0, "{file}: {line}");
    assert_eq!(line.trim_end().split("; compiled as ").nth(1), standard, "{file}: {line}");
    Ok(())
}

pub fn compile_error(file: &str, text: &str) -> Tested<String> {
    let (code, report) = judged(file, text)?;
    assert!(code == 1 && report.starts_with("compile error\n"), "{report}");
    Ok(report)
}
