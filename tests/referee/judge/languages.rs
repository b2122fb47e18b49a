//! Makes a program of a user's file, as a judge would: optimised, and with `ONLINE_JUDGE` defined.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use tempfile::TempDir;

use super::cargo::{libraries, Library, Profile};
use super::compiler::{Compilation, COMPILING_TIME};
use super::{java, pascal, rustc, scratch, NotBuilt, Program};
use Dialect::{Cpp, Rust, C};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A language in one of its standards, by the year.
#[derive(Clone, Copy)]
enum Dialect {
    C(&'static str),
    Cpp(&'static str),
    Rust(&'static str),
}

// What judges compile in, newest first. A program is right if any one of them would take it.
const C_STANDARDS: &[Dialect] = &[C("23"), C("17")];
const CPP_STANDARDS: &[Dialect] = &[Cpp("23"), Cpp("20"), Cpp("17"), Cpp("14")];
const RUST_STANDARDS: &[Dialect] = &[Rust("2024"), Rust("2021"), Rust("2018"), Rust("2015")];

/// Extensions of languages that judges take, and that we do not compile.
const OTHER_LANGUAGES: [&str; 13] =
    ["bas", "cs", "d", "go", "hs", "js", "kt", "lua", "ml", "php", "rb", "scala", "swift"];

/// `crates` is the profile in which the crates of a Rust file are built.
pub fn program_of(file: &Path, crates: Profile) -> Result<Program, NotBuilt> {
    let file = &unlike_an_option(file);
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let language = extension.to_lowercase();
    let crates = if language == "rs" { libraries(crates)? } else { Vec::new() };
    let build_folder = build_folder()?;
    let compilation = &Compilation::start(build_folder.path(), COMPILING_TIME);
    let in_one_of = |standards: &[Dialect]| native(file, standards, &crates, compilation);
    let mut program = match language.as_str() {
        // Judges take `.C` for C++, but so is C spelled where all names are in capitals.
        "c" if extension == "C" => in_one_of(&[CPP_STANDARDS, C_STANDARDS].concat())?,
        "c" => in_one_of(C_STANDARDS)?,
        "cpp" | "cc" | "cxx" | "c++" | "cp" => in_one_of(CPP_STANDARDS)?,
        "rs" => in_one_of(RUST_STANDARDS)?,
        "java" => java::compile(file, compilation)?,
        "pas" | "pp" | "dpr" if !names_its_interpreter(file) => pascal::compile(file, compilation)?,
        "py" | "py3" => python(file, compilation)?,
        other => as_it_is(file, other)?,
    };
    program.source = Some(file.to_owned());
    program.build_folder = Some(build_folder.into());
    Ok(program)
}

/// A compiler takes `-a.c` for an option, and `@a.c` for a file of options.
fn unlike_an_option(file: &Path) -> PathBuf {
    if file.to_string_lossy().starts_with(['-', '@']) {
        return Path::new(".").join(file);
    }
    file.into()
}

fn whole_path(file: &Path) -> Result<PathBuf, String> {
    path::absolute(file).map_err(|error| format!("{file:?}: {error}"))
}

/// A new folder under `target`, which no other run shares.
fn build_folder() -> Result<TempDir, String> {
    let judged = scratch().join("judged");
    let folder = fs::create_dir_all(&judged).and_then(|()| TempDir::with_prefix_in("", &judged));
    folder.map_err(|error| format!("cannot make a folder in {judged:?}: {error}"))
}

/// In the first of the standards that takes it.
fn native(
    file: &Path,
    standards: &[Dialect],
    crates: &[Library],
    compilation: &Compilation,
) -> Result<Program, NotBuilt> {
    let binary = compilation.folder.join(format!("main{EXE_SUFFIX}"));
    let mut compilers = Vec::new();
    for standard in standards {
        let mut compiler = standard.compiler(file, crates);
        compiler.arg("-o").arg(&binary);
        compilers.push(compiler);
    }
    let taken_by = compilation.first_to_succeed(compilers)?;
    let mut program = Program::new(binary);
    if taken_by > 0 {
        program.older_standard = Some(standards[taken_by].to_string());
    }
    Ok(program)
}

impl Dialect {
    fn compiler(self, file: &Path, crates: &[Library]) -> Command {
        match self {
            // Older compilers know only these spellings of the newest standards.
            C("23") => gnu_compiler("gcc", "c", "-std=gnu2x", file),
            Cpp("23") => gnu_compiler("g++", "c++", "-std=gnu++2b", file),
            C(year) => gnu_compiler("gcc", "c", &format!("-std=gnu{year}"), file),
            Cpp(year) => gnu_compiler("g++", "c++", &format!("-std=gnu++{year}"), file),
            Rust(edition) => {
                let mut rustc = rustc::with_crates(file, edition, crates);
                rustc.args(["--cfg", "ONLINE_JUDGE"]);
                rustc
            }
        }
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            C(year) => write!(f, "C{year}"),
            Cpp(year) => write!(f, "C++{year}"),
            Rust(edition) => write!(f, "Rust edition {edition}"),
        }
    }
}

/// The language is named, since gcc knows few spellings of an extension. There is no `-w`, which
/// would silence some errors too.
fn gnu_compiler(compiler: &str, language: &str, standard: &str, file: &Path) -> Command {
    let mut command = Command::new(compiler);
    command.args([standard, "-O2", "-DONLINE_JUDGE", "-x", language]).arg(file).arg("-lm");
    command.env("LANGUAGE", "en"); // We look for the word "error".
    command
}

/// Compiling only finds a syntax error. What runs is the file itself.
fn python(file: &Path, compilation: &Compilation) -> Result<Program, NotBuilt> {
    let mut cache = OsString::from("pycache_prefix=");
    cache.push(&compilation.folder);
    let mut compiler = Command::new(PYTHON);
    // Without `-I` it would take a `token.py` in the current folder for the standard module.
    compiler.args(["-I", "-X"]).arg(cache).args(["-m", "py_compile"]).arg(file);
    compilation.first_to_succeed(vec![compiler])?;
    Ok(Program::new(PYTHON).argument(file).watching(file))
}

fn as_it_is(file: &Path, extension: &str) -> Result<Program, String> {
    // On some drives every file is marked as executable, and a shell would run Go as a script.
    let is_source = OTHER_LANGUAGES.contains(&extension) && !names_its_interpreter(file);
    if is_source || (!extension.is_empty() && !is_executable(file)) {
        return Err(format!(
            "{file:?} is not an executable, and we do not compile .{extension} files; \
             the command that runs it goes after `--`"
        ));
    }
    Ok(Program::from_file(&whole_path(file)?))
}

fn names_its_interpreter(file: &Path) -> bool {
    fs::read(file).is_ok_and(|bytes| bytes.starts_with(b"#!"))
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    nix::unistd::access(file, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}
