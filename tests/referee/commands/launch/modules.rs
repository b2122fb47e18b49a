//! Writes the module `problems` as one problem file needs it: `tests/problems/mod.rs`, with the
//! files of all the other problems switched off.

use std::collections::BTreeSet;

use crate::catalog::files::{module_file, problem_names};
use crate::catalog::{list::List, module_line::module_line, Problem};
use crate::judge::project_root;

const SWITCHED_OFF: &str = "#[cfg(any())] ";

pub fn module_with(problem: &Problem) -> Result<String, String> {
    let (own_file, problems) = (module_file(&problem.name), problem_names(project_root()));
    let list = List::read()?;
    let mut text = list.text.clone();
    for module in list.modules.iter().rev() {
        if module.file != own_file && is_a_problem_file(&module.file, &problems) {
            text.insert_str(module.start, SWITCHED_OFF);
        }
    }
    if !list.has(&own_file) {
        text += &format!("\n{}", module_line(&problem.name, &own_file));
    }
    let folder = project_root().join("tests/problems");
    Ok(format!("#[path = {:?}] pub mod problems {{ {text}\n}}\n", folder.to_string_lossy()))
}

/// `x.rs` is always one. `x/mod.rs` is one if `x` is a problem, and is shared code if not.
fn is_a_problem_file(file: &str, problems: &BTreeSet<String>) -> bool {
    match file.split_once('/') {
        None => true,
        Some((folder, _)) => problems.contains(folder),
    }
}
