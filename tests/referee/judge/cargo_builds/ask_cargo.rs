//! Has cargo build a part of the project, and learns from its messages where the result lies.

use std::collections::BTreeMap;
use std::env::{self, consts::DLL_EXTENSION};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use itertools::Itertools;
use serde_json::Value;

use crate::judge::compile_error::succeed;
use crate::judge::places::is_a_test_project;
use crate::judge::toolchain::TARGET;
use crate::judge::{profile_folder, project_root, workspace_root, NotBuilt};

/// As in the aliases: the package `problems`, with none of the problem files in it.
pub(super) const WITH_NO_LIST: [&str; 3] = ["--package", "problems", "--no-default-features"];

const OUR_PACKAGES: [&str; 4] = ["simple-games", "problems", "referee", "selftest"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

pub struct Executable {
    pub path: PathBuf,
    /// It is false if the executable, and all that it needs, was built already.
    pub(super) took_compiling: bool,
}

/// Builds one executable. `flags` are cargo's, and end with its kind, such as `--bin`.
pub fn executable(flags: &[&str], name: &str, profile: Profile) -> Result<Executable, NotBuilt> {
    let artifacts = artifacts(cargo_build(profile).args(flags).arg(name))?;
    let took_compiling = artifacts.iter().any(|artifact| artifact["fresh"] == false);
    for artifact in artifacts {
        // For a test, cargo also builds and lists all the binaries.
        let is_the_one = artifact["target"]["name"] == name;
        if let (true, Some(path)) = (is_the_one, artifact["executable"].as_str()) {
            return Ok(Executable { path: path.into(), took_compiling });
        }
    }
    Err(format!("cargo built no executable for {name}").into())
}

/// Tells a binary's compile error from one that any binary would get.
pub(super) fn check_that_the_library_builds(profile: Profile) -> Result<(), String> {
    artifacts(cargo_build(profile).arg("--lib")).map(drop).map_err(crates_do_not_build)
}

/// A binary that `cargo test` has built. An older cargo says where only if it is asked.
pub(crate) fn built_binary(name: &str) -> PathBuf {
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

/// Our library and all that it depends on. Cargo is asked once for each profile.
pub fn libraries(profile: Profile) -> Result<Vec<Library>, String> {
    static BUILT: Mutex<BTreeMap<Profile, Result<Vec<Library>, String>>> =
        Mutex::new(BTreeMap::new());
    BUILT.lock().unwrap().entry(profile).or_insert_with(|| build_the_libraries(profile)).clone()
}

fn build_the_libraries(profile: Profile) -> Result<Vec<Library>, String> {
    let mut cargo = cargo_build(profile);
    // Bare rustc unwinds on a panic, and cannot link a library that aborts.
    cargo.args(["--lib", "--config", &format!("profile.{}.panic='unwind'", profile.name())]);
    if profile == Profile::Release {
        // Nor can it link one that has been left for link-time optimisation.
        cargo.args(["--config", "profile.release.lto=false"]);
    }
    let mut libraries = Vec::new();
    for artifact in artifacts(&mut cargo).map_err(crates_do_not_build)? {
        let name = artifact["target"]["name"].as_str().unwrap_or_default().replace('-', "_");
        let Some(paths) = artifact["filenames"].as_array() else { continue };
        let paths = paths.iter().filter_map(Value::as_str).map(PathBuf::from);
        libraries.push(Library { name, files: paths.filter(|path| is_library(path)).collect() });
    }
    // Cargo lists them in another order each time. A paste is compiled again if its command
    // changes, so the order is fixed here.
    libraries.sort_by(|one, other| one.files.cmp(&other.files));
    Ok(libraries)
}

/// Crates that do not build are no fault of the program that needs them.
fn crates_do_not_build(not_built: NotBuilt) -> String {
    let NotBuilt::Refused(error) = not_built else {
        return not_built.into();
    };
    format!("the project's crates do not build: {}", error.message().split_whitespace().join(" "))
}

fn is_library(file: &Path) -> bool {
    let extension = file.extension().and_then(OsStr::to_str);
    matches!(extension, Some("rlib" | "rmeta" | DLL_EXTENSION))
}

impl Profile {
    fn folder_name(self) -> String {
        match self {
            Self::Release => "release".into(),
            Self::Own => profile_folder().file_name().unwrap().to_string_lossy().into_owned(),
        }
    }

    fn name(self) -> String {
        let folder = self.folder_name();
        if folder == "debug" {
            return "dev".into();
        }
        folder
    }
}

/// What `cargo metadata` says of the workspace. Cargo is asked once.
fn metadata() -> Result<&'static Value, String> {
    static METADATA: LazyLock<Result<Value, String>> = LazyLock::new(|| {
        let mut cargo = cargo("metadata", project_root());
        cargo.args(["--no-deps", "--format-version=1"]).env("CARGO_TARGET_DIR", target_folder());
        Ok(succeed(&mut cargo)?.parse().unwrap_or_default())
    });
    METADATA.as_ref().map_err(String::clone)
}

fn packages() -> Result<impl Iterator<Item = &'static Value>, String> {
    Ok(metadata()?["packages"].as_array().into_iter().flatten())
}

pub(super) fn package_names() -> Result<Vec<&'static str>, String> {
    Ok(packages()?.filter_map(|package| package["name"].as_str()).collect())
}

/// The crates that a user has added to the workspace by their paths, each with its name.
pub(super) fn the_users_crates() -> Result<Vec<(&'static str, &'static str)>, String> {
    let mut crates = Vec::new();
    for package in packages()? {
        for dependency in package["dependencies"].as_array().into_iter().flatten() {
            crates.extend(dependency["name"].as_str().zip(dependency["path"].as_str()));
        }
    }
    crates.retain(|(name, _)| !OUR_PACKAGES.contains(name));
    Ok(crates)
}

/// Such as `target/debug`: where rustc's own output lies. That is not in the target folder if cargo
/// is told to keep a `build-dir` apart, and only cargo knows whether it is.
pub(super) fn build_folder(profile: Profile) -> Result<PathBuf, String> {
    // An older cargo has no such folder.
    let mut folder = metadata()?["build_directory"].as_str().map_or(target_folder(), PathBuf::from);
    if let Some(target) = &*TARGET {
        folder.push(target);
    }
    Ok(folder.join(profile.folder_name()))
}

/// Compiles `tests/one_problem.rs`. Any further arguments go to rustc.
pub(crate) fn rustc_on_one_problem() -> Command {
    let mut cargo = cargo("rustc", &workspace_root());
    cargo.args(["--quiet", "--example", "one_problem"]).args(WITH_NO_LIST);
    build_in(&mut cargo, Profile::Own, &own_target_folder());
    // An incremental build has many codegen units, and the search runs slower for that. With two
    // units it runs as fast as with one, and they are compiled side by side.
    for setting in ["incremental=false", "codegen-units=2"] {
        let profile = Profile::Own.name();
        cargo.arg("--config").arg(format!("profile.{profile}.package.problems.{setting}"));
    }
    cargo.arg("--");
    cargo
}

fn cargo(subcommand: &str, root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or(env!("CARGO").into()));
    cargo.args([subcommand, "--offline", "--manifest-path"]).arg(root.join("Cargo.toml"));
    // Cargo reads `.cargo/config.toml` only if it is started inside the project. We start it as the
    // user did, since with other settings it would build everything again.
    let outside = root.parent().unwrap_or(root);
    cargo.current_dir(if simple_games::IS_TIED_TO_ITS_FOLDER { root } else { outside });
    cargo
}

fn cargo_build(profile: Profile) -> Command {
    let mut cargo = cargo("build", project_root());
    cargo.args(["--color=never", "--message-format=json-render-diagnostics"]);
    build_in(&mut cargo, profile, &target_folder());
    if !simple_games::IS_LOCAL {
        cargo.arg("--no-default-features");
    }
    cargo
}

/// Passes on the profile, the target and the target folder that the referee was built with. Cargo
/// then finds the crates built already.
fn build_in(cargo: &mut Command, profile: Profile, target_folder: &Path) {
    cargo.args(["--profile", &profile.name()]);
    if let Some(target) = &*TARGET {
        cargo.args(["--target", target]);
    }
    cargo.arg("--target-dir").arg(target_folder);
}

fn target_folder() -> PathBuf {
    if is_a_test_project() {
        return project_root().join("target");
    }
    own_target_folder()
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
