//! Has cargo build a part of the project, and learns from its messages where the result lies.

use std::env::{self, consts::DLL_EXTENSION};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use super::compiler::succeed;
use super::rustc::rustc;
use super::{profile_folder, project_root, NotBuilt};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// The one that the referee itself was built in.
    Own,
    Release,
}

#[derive(Clone)]
pub struct Library {
    pub name: String,
    /// Its code, and its metadata if cargo keeps that apart.
    pub files: Vec<PathBuf>,
}

/// The target that cargo was told to build for, if any: it shows in the name of a folder.
pub(super) static TARGET: LazyLock<Option<String>> = LazyLock::new(|| {
    let name = profile_folder().parent()?.file_name()?.to_str()?.to_owned();
    if !name.contains('-') {
        return None;
    }
    let targets = succeed(rustc().args(["--print", "target-list"])).ok()?;
    targets.lines().find(|&target| target == name).map(String::from)
});

/// Builds one executable. `kind` is `--bin` or `--example`.
pub fn executable(kind: &str, name: &str, profile: Profile) -> Result<PathBuf, NotBuilt> {
    for artifact in artifacts(cargo_build(profile).args([kind, name]))? {
        if let Some(path) = artifact["executable"].as_str() {
            return Ok(path.into());
        }
    }
    Err(format!("cargo built no executable for {name}").into())
}

/// A binary that `cargo test` has built. An older cargo says where only if it is asked.
pub(super) fn built_binary(name: &str) -> PathBuf {
    static BINARIES: LazyLock<Vec<Value>> =
        LazyLock::new(|| artifacts(cargo_build(Profile::Own).arg("--bins")).unwrap_or_default());
    if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return path.into();
    }
    for artifact in BINARIES.iter().filter(|artifact| artifact["target"]["name"] == name) {
        if let Some(path) = artifact["executable"].as_str() {
            return path.into();
        }
    }
    profile_folder().join(name) // There is none, and a run will say so.
}

/// Our library and all that it depends on.
pub(super) fn libraries(profile: Profile) -> Result<Vec<Library>, NotBuilt> {
    let mut cargo = cargo_build(profile);
    // Bare rustc unwinds on a panic, and cannot link a library that aborts.
    cargo.args(["--lib", "--config", &format!("profile.{}.panic='unwind'", profile.name())]);
    if profile == Profile::Release {
        // Nor can it link one that has been left for link-time optimisation.
        cargo.args(["--config", "profile.release.lto=false"]);
    }
    let mut libraries = Vec::new();
    for artifact in artifacts(&mut cargo)? {
        let name = artifact["target"]["name"].as_str().unwrap_or_default().replace('-', "_");
        let Some(paths) = artifact["filenames"].as_array() else { continue };
        let paths = paths.iter().filter_map(Value::as_str).map(PathBuf::from);
        libraries.push(Library { name, files: paths.filter(|path| is_library(path)).collect() });
    }
    // Cargo lists them in another order each time, which would look like another recipe.
    libraries.sort_by(|one, other| one.files.cmp(&other.files));
    Ok(libraries)
}

fn is_library(file: &Path) -> bool {
    let extension = file.extension().and_then(OsStr::to_str);
    matches!(extension, Some("rlib" | "rmeta" | DLL_EXTENSION))
}

impl Profile {
    fn name(self) -> String {
        let own_folder = profile_folder().file_name().unwrap().to_string_lossy().into_owned();
        match self {
            Self::Release => "release".into(),
            Self::Own if own_folder == "debug" => "dev".into(),
            Self::Own => own_folder,
        }
    }
}

fn cargo_build(profile: Profile) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or(env!("CARGO").into()));
    cargo.current_dir(project_root());
    cargo.args(["build", "--offline", "--color=never", "--message-format=json-render-diagnostics"]);
    cargo.args(["--profile", &profile.name()]);
    if let Some(target) = &*TARGET {
        cargo.args(["--target", target]);
    }
    if profile == Profile::Own {
        // What was built along with the referee is then not built again.
        cargo.arg("--target-dir").arg(own_target_folder());
    }
    if !simple_games::IS_LOCAL {
        cargo.arg("--no-default-features");
    }
    cargo
}

fn own_target_folder() -> PathBuf {
    let mut folder = profile_folder();
    folder.pop();
    if TARGET.is_some() {
        folder.pop();
    }
    folder
}

fn artifacts(cargo: &mut Command) -> Result<Vec<Value>, NotBuilt> {
    let mut artifacts = Vec::new();
    for line in succeed(cargo)?.lines() {
        // A procedural macro may print lines of its own.
        let Ok(message) = line.parse::<Value>() else { continue };
        if message["reason"] == "compiler-artifact" {
            artifacts.push(message);
        }
    }
    Ok(artifacts)
}
