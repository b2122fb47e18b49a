//! Compiles one Rust text the way a judge does: by bare `rustc -O`, in a folder under `target`.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::time::SystemTime;

use super::cargo::{libraries, Library, Profile};
use super::compile_error::succeed;
use super::paste::paste_of;
use super::places::{hashed_name, modified, new_folder};
use super::toolchain::{rustc, TARGET};
use super::{project_root, read, scratch, write, NotBuilt, Program};

/// What cargo builds for us, and no judge has.
const LOCAL_LIBRARIES: [&str; 3] = ["simple_games", "encoding_rs", "rustc_lexer"];

/// Cargo has built them for the tests, and only says where.
static LIBRARIES: LazyLock<Result<Vec<Library>, String>> =
    LazyLock::new(|| libraries(Profile::Own));

static VERSION: LazyLock<Result<String, NotBuilt>> = LazyLock::new(|| succeed(rustc().arg("-vV")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// With all of `src/no_crates.rs` appended, as by `cat`, in this edition.
    NoCrates(&'static str),
    /// As `cargo paste` prints it, in this edition.
    Paste(&'static str),
    /// As on AtCoder: in edition 2024, with the dependencies of our `Cargo.toml`.
    WithCrates,
    /// As a binary of this project would be, on the local reader.
    Local,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flags {
    /// It is optimised, and warnings are no fault.
    AsOnAJudge,
    DenyingWarnings,
    /// For a program of the tests' own. It may have no warnings, and is not worth optimising.
    Fixture,
}

/// The source of a problem's binary, from the root.
pub(crate) fn solution_path(problem: &str) -> String {
    let in_a_folder = format!("src/bin/{problem}/main.rs");
    if project_root().join(&in_a_folder).exists() {
        return in_a_folder;
    }
    format!("src/bin/{problem}.rs")
}

pub fn solution(problem: &str) -> Result<String, String> {
    read(&solution_path(problem))
}

pub(crate) fn with_all_the_stand_ins(source: &str) -> Result<String, String> {
    Ok(source.to_owned() + &read("src/no_crates.rs")?)
}

/// A text is compiled only if the last one of this name was another.
pub fn compile(name: &str, source: &str, build: Build, flags: Flags) -> Result<Program, NotBuilt> {
    let (place, edition, text) = match build {
        Build::NoCrates(edition) => (edition, edition, with_all_the_stand_ins(source)?),
        Build::Paste(edition) => (edition, edition, paste_of(source)?),
        Build::WithCrates => ("crates", "2024", source.to_owned()),
        Build::Local => ("local", "2021", source.to_owned()),
    };
    let file = match build {
        // This layout is the one that none of our own binaries has.
        Build::Local => format!("src/bin/{name}/main.rs"),
        _ => format!("src/bin/{name}.rs"),
    };
    let mut rustc = on_a_file(Path::new(&file), edition);
    rustc.args(match flags {
        Flags::AsOnAJudge => ["-O", "-Awarnings"],
        Flags::DenyingWarnings => ["-O", "-Dwarnings"],
        Flags::Fixture => ["-Copt-level=0", "-Dwarnings"],
    });
    let linked = match build {
        Build::NoCrates(_) | Build::Paste(_) => Vec::new(),
        Build::WithCrates => of_a_judge(LIBRARIES.clone()?),
        Build::Local => LIBRARIES.clone()?,
    };
    link(&mut rustc, &linked);
    if build == Build::Local {
        rustc.args(["--cfg", r#"feature="local""#, "--cfg", r#"feature="embed-source""#]);
        rustc.env("CARGO_BIN_NAME", name).env("CARGO_PKG_VERSION", "0.0.0");
    }

    // The binary is named for all that decides it. Two checkouts may share the target folder.
    let recipe = (format!("{rustc:?}"), VERSION.clone()?, build_times(&linked), &text);
    let folder = scratch().join(hashed_name(project_root())).join(place).join(name);
    let binary = folder.join(format!("{}{EXE_SUFFIX}", hashed_name(recipe)));
    if !binary.exists() {
        // It is made elsewhere, so that two processes can make it at once.
        let workshop = new_folder(&folder)?;
        write(&workshop.path().join(&file), text)?;
        if build == Build::Local {
            rustc.env("CARGO_MANIFEST_DIR", workshop.path());
        }
        succeed(rustc.current_dir(&workshop))?;
        put_in_place(&workshop.path().join(format!("main{EXE_SUFFIX}")), &binary)?;
    }
    Ok(Program::new(binary).in_an_empty_folder())
}

/// The binaries of earlier texts go.
fn put_in_place(built: &Path, binary: &Path) -> Result<(), String> {
    let folder = binary.parent().expect("a file has a folder");
    for earlier in fs::read_dir(folder).into_iter().flatten().flatten() {
        if earlier.path() != binary {
            fs::remove_file(earlier.path()).ok();
        }
    }
    match fs::rename(built, binary) {
        Err(error) if !binary.exists() => Err(format!("cannot write {binary:?}: {error}")),
        _ => Ok(()),
    }
}

/// On Windows it is the linker that gives a program its stack.
fn on_a_file(file: &Path, edition: &str) -> Command {
    let mut rustc = rustc();
    rustc.arg(file).args(["--crate-name", "main", "--edition", edition]);
    let stack = Program::STACK_MEGABYTES << 20;
    if cfg!(all(windows, target_env = "msvc")) {
        rustc.arg(format!("-Clink-arg=/STACK:{stack}"));
    } else if cfg!(windows) {
        rustc.arg(format!("-Clink-arg=-Wl,--stack,{stack}"));
    }
    rustc
}

/// Compiles `<package>/src/bin/<name>.rs` as cargo does in a workspace that only depends on us.
pub fn compile_as_a_member(root: &Path, package: &str, name: &str) -> Result<Program, NotBuilt> {
    let mut rustc = rustc();
    rustc.current_dir(root).arg(format!("{package}/src/bin/{name}.rs"));
    rustc.args(["--edition", "2021", "-Dwarnings", "--check-cfg", "cfg(feature, values())"]);
    rustc.env("CARGO_BIN_NAME", name).env("CARGO_PKG_VERSION", "0.0.0");
    rustc.env("CARGO_MANIFEST_DIR", root.join(package));
    link(&mut rustc, &LIBRARIES.clone()?);
    succeed(&mut rustc)?;
    Ok(Program::new(root.join(format!("{name}{EXE_SUFFIX}"))))
}

/// The command for a user's file where it lies, with those of the libraries that a judge has.
pub(super) fn with_crates(file: &Path, edition: &str, libraries: &[Library]) -> Command {
    let mut rustc = on_a_file(file, edition);
    rustc.args(["-O", "-Awarnings"]);
    link(&mut rustc, &of_a_judge(libraries.to_vec()));
    rustc
}

/// The same with no libraries, and none of the variables that cargo has set for us.
pub(super) fn bare(file: &Path, edition: &str) -> Command {
    let mut rustc = with_crates(file, edition, &[]);
    for (variable, _) in env::vars_os() {
        let name = variable.to_string_lossy();
        if (name.starts_with("CARGO_") && name != "CARGO_HOME") || name == "SIMPLE_GAMES_ROOT" {
            rustc.env_remove(&variable);
        }
    }
    rustc
}

fn of_a_judge(mut libraries: Vec<Library>) -> Vec<Library> {
    libraries.retain(|library| !LOCAL_LIBRARIES.contains(&library.name.as_str()));
    libraries
}

fn link(rustc: &mut Command, libraries: &[Library]) {
    if libraries.is_empty() {
        return;
    }
    if let Some(target) = &*TARGET {
        rustc.args(["--target", target]);
    }
    for Library { name, files } in libraries {
        for file in files {
            rustc.arg("--extern").arg(format!("{name}={}", file.display()));
            rustc.arg("-L").arg(format!("dependency={}", file.parent().unwrap().display()));
        }
    }
}

fn build_times(libraries: &[Library]) -> Vec<Option<SystemTime>> {
    libraries.iter().flat_map(|library| &library.files).map(|file| modified(file)).collect()
}
