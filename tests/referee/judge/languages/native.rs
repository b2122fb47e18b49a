//! Compiles C, C++ and Rust, each in the newest of the judges' standards that takes the file.

use std::env;
use std::path::Path;
use std::process::Command;

use super::{read_source, Compilation, NotBuilt};
use crate::judge::cargo_builds::Profile;
use crate::judge::{rustc, write, Program};

#[derive(Clone, Copy)]
pub(super) enum Standard {
    C(&'static str),
    Cpp(&'static str),
}
use Standard::{Cpp, C};

pub(super) const C_STANDARDS: &[Standard] = &[C("23"), C("17")];
pub(super) const CPP_STANDARDS: &[Standard] = &[Cpp("23"), Cpp("20"), Cpp("17"), Cpp("14")];
const RUST_EDITIONS: [&str; 4] = ["2024", "2021", "2018", "2015"];

/// Older judges only warn of `main(){...}` and the like. From GCC 14 and Clang 16 on it is an error.
const AS_ON_OLDER_JUDGES: [&str; 5] = [
    "-fpermissive",
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// As Clang and GCC say it. Every judge has that header.
const NO_BITS: [&str; 2] = ["'bits/stdc++.h' file not found", " bits/stdc++.h: No such file"];

/// Rustc takes no path that is not UTF-8, so such a file is compiled under this name.
const RUST_COPY: &str = "judged_copy.rs";

pub(super) fn compile_c(
    file: &Path,
    standards: &[Standard],
    compilation: &mut Compilation,
) -> Result<Program, NotBuilt> {
    let mut compilers = Vec::new();
    for standard in standards {
        compilers.push((standard.name(), standard.compiler(file)));
    }
    match (compilation.native_program(compilers), standards) {
        (Err(NotBuilt::Refused(error)), [Cpp(_), ..])
            if NO_BITS.iter().any(|sign| error.message().contains(sign)) =>
        {
            let reason = "this C++ compiler has no <bits/stdc++.h>, as on macOS, where g++ is \
                Clang; install GCC, and name it as in `CXX=g++-15 cargo judge ...`";
            Err(NotBuilt::NotRun(reason.into()))
        }
        (built, _) => built,
    }
}

pub(super) fn compile_rust(
    file: &Path,
    crates: Profile,
    compilation: &mut Compilation,
) -> Result<Program, NotBuilt> {
    let crates = rustc::crates_of_a_judge(crates)?;
    let copy = compilation.folder.path().join(RUST_COPY);
    let mut compiled = file;
    if file.to_str().is_none() {
        write(&copy, read_source(file)?)?;
        compiled = &copy;
    }
    let mut compilers = Vec::new();
    for edition in RUST_EDITIONS {
        let rustc = rustc::with_crates(compiled, edition, &crates);
        compilers.push((format!("Rust edition {edition}"), rustc));
    }
    let built = compilation.native_program(compilers);
    built.map_err(|refusal| refusal.with_the_name(&copy.to_string_lossy(), file))
}

impl Standard {
    fn name(self) -> String {
        match self {
            C(year) => format!("C{year}"),
            Cpp(year) => format!("C++{year}"),
        }
    }

    /// The language is named, since gcc knows few spellings of an extension. There is no `-w`, which
    /// would silence some errors too.
    fn compiler(self, file: &Path) -> Command {
        let (mut compiler, language) = match self {
            C(_) => (named_by("CC", "gcc"), "c"),
            Cpp(_) => (named_by("CXX", "g++"), "c++"),
        };
        compiler.arg(match self {
            // Older compilers know only these spellings of the newest standards.
            C("23") => "-std=gnu2x".into(),
            Cpp("23") => "-std=gnu++2b".into(),
            C(year) => format!("-std=gnu{year}"),
            Cpp(year) => format!("-std=gnu++{year}"),
        });
        compiler.args(["-O2", "-DONLINE_JUDGE", "-x", language]).arg(file).arg("-lm");
        if let C("17") = self {
            compiler.args(AS_ON_OLDER_JUDGES);
        }
        if cfg!(windows) {
            compiler.arg(format!("-Wl,--stack,{}", Program::STACK_MEGABYTES << 20));
        }
        compiler.env("LANGUAGE", "en"); // We look for the word "error".
        compiler
    }
}

/// The variable holds a path, or words such as `ccache gcc`.
fn named_by(variable: &str, default: &str) -> Command {
    let value = env::var(variable).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Command::new(value);
    }
    let mut words = value.split_whitespace();
    let mut compiler = Command::new(words.next().unwrap_or(default));
    compiler.args(words);
    compiler
}
