//! Compiles Pascal with Free Pascal.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::compiler::Compilation;
use super::{write, NotBuilt, Program};

/// The compiler looks for units beside its source. A copy keeps it from another pupil's `math.pas`.
const COPY: &str = "judged_copy.pas";

/// Codeforces has the first, in which `integer` has 32 bits, and Kattis the second.
const MODES: [&str; 2] = ["-Mdelphi", "-Mfpc"];

pub(super) fn compile(file: &Path, compilation: &Compilation) -> Result<Program, NotBuilt> {
    let folder = &compilation.folder;
    let source = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    write(&folder.join(COPY), source)?;
    let binary = format!("main{EXE_SUFFIX}");
    let mut compilers = Vec::new();
    for mode in MODES {
        let mut fpc = Command::new("fpc");
        // The last two leave only the errors of its messages.
        fpc.current_dir(folder).args([mode, "-O2", "-XS", "-dONLINE_JUDGE", "-l-", "-v0"]);
        fpc.arg(format!("-o{binary}")).arg(COPY);
        compilers.push(fpc);
    }
    let taken_by = compilation.first_to_succeed(compilers);
    let taken_by = taken_by.map_err(|refusal| refusal.with_the_name(COPY, file))?;
    if !folder.join(&binary).exists() {
        return Err(NotBuilt::CompileError("error: this is a unit, and no program".into()));
    }
    let mut program = Program::new(folder.join(binary));
    program.older_standard = (taken_by > 0).then(|| "Free Pascal in its own mode".into());
    Ok(program)
}
