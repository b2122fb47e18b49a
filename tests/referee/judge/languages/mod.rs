//! Makes a program of a user's file, as a judge would: optimised, and with `ONLINE_JUDGE` defined.

pub(super) mod java;
mod main_class;
mod native;
mod pascal;
mod python;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use super::cargo_builds::Profile;
use super::compile_error::{fails_too, COMPILING_TIME};
use super::shell::unlike_an_option;
use super::{temporary_folder, write, Compilation, NotBuilt, Program};
use native::{CPP_STANDARDS, C_STANDARDS};

/// Extensions of languages that judges take, and that we do not compile.
const OTHER_LANGUAGES: [&str; 13] =
    ["bas", "cs", "d", "go", "hs", "js", "kt", "lua", "ml", "php", "rb", "scala", "swift"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Language {
    C,
    Cpp,
    /// Judges take `.C` for C++, but so is C spelled where all names are in capitals.
    CppOrC,
    /// With the profile in which its crates are built.
    Rust(Profile),
    Java,
    Pascal,
    Python,
}

/// `crates` is the profile in which the crates of a Rust file are built.
pub fn program_of(file: &Path, crates: Profile) -> Result<Program, NotBuilt> {
    let file = &unlike_an_option(file);
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let mut program = match extension.to_lowercase().as_str() {
        "c" if extension == "C" => Language::CppOrC.build(file)?,
        "c" => Language::C.build(file)?,
        "cpp" | "cc" | "cxx" | "c++" | "cp" => Language::Cpp.build(file)?,
        "rs" => Language::Rust(crates).build(file)?,
        "java" => Language::Java.build(file)?,
        "pas" | "pp" | "dpr" if !names_its_interpreter(file) => Language::Pascal.build(file)?,
        "py" | "py3" => Language::Python.build(file)?,
        other => as_it_is(file, other)?,
    };
    program.source = Some(file.to_owned());
    Ok(program.variable("ONLINE_JUDGE", "1"))
}

/// `java` may be older than `javac`, and then ends every program with a runtime error.
pub(super) fn check_that_java_runs() -> Result<(), String> {
    static FINDING: LazyLock<Result<(), String>> = LazyLock::new(|| {
        let minimal = Language::Java.compile_a_minimal_program()?;
        let run = minimal.run(b"")?;
        if run.exit_code() == Some(0) {
            return Ok(());
        }
        Err(fails_too("java", &(run.stderr_text() + &run.stdout_text())))
    });
    FINDING.clone()
}

impl Language {
    /// A compile error is the file's own only if the compiler takes a minimal program.
    fn build(self, file: &Path) -> Result<Program, NotBuilt> {
        static FINDINGS: Mutex<BTreeMap<Language, Result<(), String>>> =
            Mutex::new(BTreeMap::new());
        let built = self.compile(file);
        if let Err(NotBuilt::Refused(_)) = built {
            if self == Self::Java {
                // A `java` that does not work finds no `main` either.
                check_that_java_runs()?;
                return built;
            }
            let mut findings = FINDINGS.lock().unwrap();
            let try_the_compiler = || self.compile_a_minimal_program().map(drop);
            findings.entry(self).or_insert_with(try_the_compiler).clone()?;
        }
        built
    }

    fn compile(self, file: &Path) -> Result<Program, NotBuilt> {
        let mut compilation = Compilation::start(COMPILING_TIME)?;
        let mut program = match self {
            Self::C => native::compile_c(file, C_STANDARDS, &mut compilation)?,
            Self::Cpp => native::compile_c(file, CPP_STANDARDS, &mut compilation)?,
            Self::CppOrC => {
                native::compile_c(file, &[CPP_STANDARDS, C_STANDARDS].concat(), &mut compilation)?
            }
            Self::Rust(crates) => native::compile_rust(file, crates, &mut compilation)?,
            Self::Java => java::compile(file, &mut compilation)?,
            Self::Pascal => pascal::compile(file, &mut compilation)?,
            Self::Python => python::compile(file, &mut compilation)?,
        };
        program.build_folder = Some(compilation.folder.into());
        Ok(program.run_as_a_file())
    }

    fn compile_a_minimal_program(self) -> Result<Program, String> {
        let (name, text) = match self {
            Self::C => ("minimal.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
            Self::Cpp | Self::CppOrC => ("minimal.cpp", "#include <cstdio>\nint main() {}\n"),
            Self::Rust(_) => ("minimal.rs", "fn main() {}\n"),
            Self::Java => ("minimal.java", "class Main { public static void main(String[] a) {} }"),
            Self::Pascal => ("minimal.pas", "begin end.\n"),
            Self::Python => ("minimal.py", "pass\n"),
        };
        let folder = temporary_folder()?;
        let file = folder.path().join(name);
        write(&file, text)?;
        self.compile(&file).map_err(|not_built| match not_built {
            NotBuilt::Refused(error) => fails_too("the compiler", &error.message()),
            NotBuilt::NotRun(reason) => reason,
        })
    }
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
    Ok(Program::from_file(file))
}

fn read_source(file: &Path) -> Result<Vec<u8>, String> {
    fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))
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
