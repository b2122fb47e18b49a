//! Checks a Python file for syntax errors, and runs it apart from the files beside it.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::sync::OnceLock;

use super::{Compilation, NotBuilt};
use crate::judge::{tuning::set_the_environment, Program};

/// On Windows, `python` may be a stub that only points to a shop. The real one is then `py`.
const NAMES: &[&str] = if cfg!(windows) { &["python", "py"] } else { &["python3"] };

/// Either keeps the file's folder off the path of modules, where a classmate's `heapq.py` would
/// hide Python's own. The first needs Python 3.11. The second also hides the user's own packages.
const ISOLATING_FLAGS: [&str; 2] = ["-P", "-I"];

pub(super) fn compile(file: &Path, compilation: &mut Compilation) -> Result<Program, NotBuilt> {
    static INTERPRETER: OnceLock<[&str; 2]> = OnceLock::new();
    let [python, flag] = *INTERPRETER.get_or_init(|| interpreter(compilation.folder.path()));
    let file = path::absolute(file).map_err(|error| format!("{file:?}: {error}"))?;
    let mut cache = OsString::from("pycache_prefix=");
    cache.push(compilation.folder.path());
    let mut compiler = Command::new(python);
    set_the_environment(&mut compiler);
    compiler.current_dir(&compilation.folder);
    compiler.args([flag, "-X"]).arg(cache).args(["-m", "py_compile"]).arg(&file);
    compilation.first_to_succeed(vec![compiler])?;
    Ok(Program::new(python).argument(flag).argument(&file).watching(&file))
}

/// The first name and flag that work. It is asked under `target`, where the cases will run, since
/// tools such as pyenv pick a version by the folder. If none works, compiling will say why.
fn interpreter(folder: &Path) -> [&'static str; 2] {
    for &python in NAMES {
        for flag in ISOLATING_FLAGS {
            let output = Command::new(python).args([flag, "-V"]).current_dir(folder).output();
            if output.is_ok_and(|output| output.status.success()) {
                return [python, flag];
            }
        }
    }
    [NAMES[0], ISOLATING_FLAGS[0]]
}
