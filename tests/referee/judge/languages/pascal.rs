//! Compiles Pascal with Free Pascal.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use super::{read_source, Compilation, NotBuilt};
use crate::judge::{write, Program};

/// The compiler looks for units beside its source. A copy keeps it from another pupil's `math.pas`.
const COPY: &str = "judged_copy.pas";

/// Codeforces has the first, in which `integer` has 32 bits, and Kattis the second.
const MODES: [&str; 2] = ["-Mdelphi", "-Mfpc"];

/// Just under 64 MB, which is the most that Free Pascal takes. On Windows it sizes the stack.
const STACK: &str = "-Cs67107839";

pub(super) fn compile(file: &Path, compilation: &mut Compilation) -> Result<Program, NotBuilt> {
    let folder = &compilation.folder.path().to_owned();
    write(&folder.join(COPY), read_source(file)?)?;
    let binary = format!("main{EXE_SUFFIX}");
    let mut compilers = Vec::new();
    for mode in MODES {
        let mut fpc = Command::new("fpc");
        // `-l-` and `-v0` make fpc print nothing but errors.
        fpc.current_dir(folder).args([mode, "-O2", "-XS", "-dONLINE_JUDGE", "-l-", "-v0"]);
        fpc.arg(STACK).arg(format!("-o{binary}")).arg(COPY);
        compilers.push(fpc);
    }
    let taken_by = compilation.first_to_succeed(compilers);
    let taken_by = taken_by.map_err(|refusal| refusal.with_the_name(COPY, file))?;
    if !folder.join(&binary).exists() {
        return Err(NotBuilt::refused("error: this is a unit, and no program"));
    }
    let mut program = Program::new(folder.join(binary));
    program.other_standard = (taken_by > 0).then(|| "Free Pascal in its own mode".into());
    Ok(program)
}
