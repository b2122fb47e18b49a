//! Keeps the settings of the user's shell from a judged file, which no judge would give it. With
//! `PYTHONUNBUFFERED=1`, for one, a right program can take four times as long.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{env, path};

/// The beginnings of the names of the variables that tune a runtime, or have it colour its output.
const TUNING: [&str; 21] = [
    "PYTHON",
    "PYPY",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "MALLOC_",
    "GLIBC_TUNABLES",
    "RUST_MIN_STACK",
    "DOTNET_",
    "COMPlus_",
    "NODE_OPTIONS",
    "RUBYOPT",
    "PERL5OPT",
    "ERL_FLAGS",
    "GHCRTS",
    "GOGC",
    "GODEBUG",
    "GOMAXPROCS",
    "GOMEMLIMIT",
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
];

/// These begin as some of those do, but find a runtime or its libraries, or are a part of the locale.
const KEPT: [&str; 10] = [
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    "PYTHONNOUSERSITE",
    "PYTHONPLATLIBDIR",
    "PYTHONUTF8",
    "DOTNET_ROOT",
    "DOTNET_ROLL_FORWARD",
    "DOTNET_MULTILEVEL_LOOKUP",
    "DOTNET_SYSTEM_GLOBALIZATION",
];

/// These list folders, which must still be found from the empty folder in which a file runs.
const LISTS_OF_PATHS: [&str; 4] = ["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "CLASSPATH"];

pub(super) fn set_the_environment(command: &mut Command) {
    for variable in LISTS_OF_PATHS {
        if let Some(paths) = with_absolute_paths(variable) {
            command.env(variable, paths);
        }
    }
    for (variable, _) in env::vars_os() {
        let name = variable.to_string_lossy();
        let is_among = |beginnings: &[&str]| beginnings.iter().any(|start| name.starts_with(start));
        if is_among(&TUNING) && !is_among(&KEPT) {
            command.env_remove(&variable);
        }
    }
}

/// An empty entry stays as it is. It is mostly left by accident, and would let a classmate's file in.
pub(super) fn with_absolute_paths(variable: &str) -> Option<OsString> {
    let absolute = |entry: PathBuf| path::absolute(&entry).unwrap_or(entry);
    let paths = env::var_os(variable)?;
    Some(env::join_paths(env::split_paths(&paths).map(absolute)).unwrap_or(paths))
}
