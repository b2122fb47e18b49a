//! Compiles one Rust text the way a judge does: by bare `rustc -O`, in a folder under `target`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use super::cargo::{libraries, Library, Profile};
use super::compiler::succeed;
use super::places::hashed_name;
use super::toolchain::{rustc, TARGET};
use super::{project_root, read, scratch, write, NotBuilt, Program};

/// What cargo builds for us, and no judge has.
const LOCAL_LIBRARIES: [&str; 2] = ["simple_games", "encoding_rs"];

/// Cargo has built them for the tests, and only says where.
static LIBRARIES: LazyLock<Result<Vec<Library>, NotBuilt>> =
    LazyLock::new(|| libraries(Profile::Own));

static VERSION: LazyLock<Result<String, NotBuilt>> = LazyLock::new(|| succeed(rustc().arg("-vV")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// With `src/no_crates.rs` appended, in this edition.
    NoCrates(&'static str),
    /// As on AtCoder: in edition 2024, with the dependencies of our `Cargo.toml`.
    WithCrates,
    /// As a binary of this project would be, on the local reader.
    Local,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// A user's solution, in which warnings are no fault.
    Lenient,
    Strict,
    /// A program of the tests' own. It is strict too, but not worth optimising.
    Fixture,
}

/// The text of a problem's binary.
pub fn solution(problem: &str) -> Result<String, String> {
    let in_a_folder = format!("src/bin/{problem}/main.rs");
    if project_root().join(&in_a_folder).exists() {
        return read(&in_a_folder);
    }
    read(&format!("src/bin/{problem}.rs"))
}

pub fn paste(source: &str) -> Result<String, String> {
    Ok(source.to_owned() + &read("src/no_crates.rs")?)
}

/// Builds that may run at once need different names.
pub fn compile(
    name: &str,
    source: &str,
    build: Build,
    standard: Standard,
) -> Result<Program, NotBuilt> {
    let (place, edition, text) = match build {
        Build::NoCrates(edition) => (edition, edition, paste(source)?),
        Build::WithCrates => ("crates", "2024", source.to_owned()),
        Build::Local => ("local", "2021", source.to_owned()),
    };
    // Two checkouts may share the target folder.
    let folder = scratch().join(hashed_name(project_root())).join(place).join(name);
    let file = match build {
        // This layout is the one that none of our own binaries has.
        Build::Local => format!("src/bin/{name}/main.rs"),
        _ => format!("src/bin/{name}.rs"),
    };
    let mut rustc = rustc();
    rustc.current_dir(&folder).args([&file, "--crate-name", "main", "--edition", edition]);
    rustc.args(match standard {
        Standard::Lenient => ["-O", "-Awarnings"],
        Standard::Strict => ["-O", "-Dwarnings"],
        Standard::Fixture => ["-Copt-level=0", "-Dwarnings"],
    });
    let linked = match build {
        Build::NoCrates(_) => Vec::new(),
        Build::WithCrates => of_a_judge(LIBRARIES.clone()?),
        Build::Local => LIBRARIES.clone()?,
    };
    link(&mut rustc, &linked);
    if build == Build::Local {
        rustc.args(["--cfg", r#"feature="local""#, "--cfg", r#"feature="embed-source""#]);
        rustc.env("CARGO_BIN_NAME", name).env("CARGO_PKG_VERSION", "0.0.0");
        rustc.env("CARGO_MANIFEST_DIR", &folder);
    }

    // All that decides the result is kept beside it, so that nothing is compiled twice.
    let recipe = format!("{rustc:?}\n{}{}\n{text}", VERSION.clone()?, build_times(&linked));
    let stamp = folder.join("built_from");
    let binary = folder.join(format!("main{EXE_SUFFIX}"));
    let is_fresh = binary.exists() && fs::read_to_string(&stamp).is_ok_and(|last| last == recipe);
    if !is_fresh {
        write(&stamp, "")?;
        write(&folder.join(&file), text)?;
        succeed(&mut rustc)?;
        write(&stamp, recipe)?;
    }
    Ok(Program::new(binary).strict(standard != Standard::Lenient))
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
    let mut rustc = rustc();
    rustc.arg(file).args(["--crate-name", "main", "--edition", edition, "-O", "-Awarnings"]);
    link(&mut rustc, &of_a_judge(libraries.to_vec()));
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

fn build_times(libraries: &[Library]) -> String {
    let mut times = String::new();
    for file in libraries.iter().flat_map(|library| &library.files) {
        times += &format!("{:?}", file.metadata().and_then(|metadata| metadata.modified()));
    }
    times
}
