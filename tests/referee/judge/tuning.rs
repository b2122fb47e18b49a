//! Keeps the settings of the user's shell from a judged file, which no judge would give it. With
//! `PYTHONUNBUFFERED=1`, for one, a right program can take four times as long.

use std::env;
use std::process::Command;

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

pub(super) fn remove_the_tuning(command: &mut Command) {
    for (variable, _) in env::vars_os() {
        let name = variable.to_string_lossy();
        let is_among = |beginnings: &[&str]| beginnings.iter().any(|start| name.starts_with(start));
        if is_among(&TUNING) && !is_among(&KEPT) {
            command.env_remove(&variable);
        }
    }
}
