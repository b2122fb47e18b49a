//! Compiles the small Rust programs of the tests, on each of the three readers.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::Path;
use std::process::Command;

use referee::judge::cargo_builds::{libraries, Profile};
use referee::judge::rustc::{link, RustText, Warnings};
use referee::judge::Program;
use referee::paste::Form;

use crate::{outcome, Tested};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reader {
    /// The real crates, as on AtCoder.
    Real,
    /// All of `src/no_crates.rs`, as `cat` appends it, in this edition.
    Appended(&'static str),
    /// The stand-ins as `cargo paste` prints them, in this edition.
    Printed(&'static str),
    /// The project's own, as one of its binaries has it.
    Local,
}

/// The program may have no warnings, and is not worth optimising.
pub fn fixture(name: &str, source: &str, reader: Reader) -> Result<Program, String> {
    let compiled = compile(name, source, reader, Warnings::Denied);
    compiled
        .map(Program::printing_exact_bytes)
        .map_err(|error| format!("{name}, {reader:?}: {error}"))
}

pub fn compile(
    name: &str,
    source: &str,
    reader: Reader,
    warnings: Warnings,
) -> Result<Program, String> {
    let (form, edition) = match reader {
        Reader::Real => (Form::WithCrates, "2024"),
        Reader::Appended(edition) => (Form::Appended, edition),
        Reader::Printed(edition) => (Form::Printed, edition),
        Reader::Local => (Form::WithCrates, "2021"),
    };
    // This layout is the one that none of our own binaries has.
    let (path, editions) = (format!("src/bin/fixture_{name}/main.rs"), [edition]);
    let mut text = form.for_rustc(&path, source, &editions)?;
    text.arguments.retain(|&argument| argument != "-O");
    if reader == Reader::Local {
        text.file = &path;
        text.libraries = libraries(Profile::Own)?;
        text.arguments = vec!["--cfg", r#"feature="local""#, "--cfg", r#"feature="embed-source""#];
        text.variables = vec![
            ("CARGO_BIN_NAME", name),
            ("CARGO_PKG_VERSION", "0.0.0"),
            ("CARGO_MANIFEST_DIR", "../../.."),
        ];
    }
    Ok(RustText { warnings, ..text }.compile()?.program)
}

/// Compiles `<package>/src/bin/<name>.rs` as cargo does in a workspace that only depends on us.
pub fn compile_as_a_member(root: &Path, package: &str, name: &str) -> Tested<Program> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(root).arg(format!("{package}/src/bin/{name}.rs"));
    rustc.args(["--edition", "2021", "-Dwarnings", "--check-cfg", "cfg(feature, values())"]);
    rustc.env("CARGO_BIN_NAME", name).env("CARGO_PKG_VERSION", "0.0.0");
    rustc.env("CARGO_MANIFEST_DIR", root.join(package));
    link(&mut rustc, &libraries(Profile::Own)?);
    let (code, messages) = outcome(rustc)?;
    assert_eq!(code, 0, "{messages}");
    Ok(Program::new(root.join(format!("{name}{EXE_SUFFIX}"))))
}
