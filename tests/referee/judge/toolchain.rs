//! What cargo and rustup have set up around us: the compiler, the target and the libraries.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use super::compile_error::succeed;
use super::profile_folder;

/// The target that cargo was told to build for, if any: it shows in the name of a folder.
pub static TARGET: LazyLock<Option<String>> = LazyLock::new(|| {
    let name = profile_folder().parent()?.file_name()?.to_str()?.to_owned();
    if !name.contains('-') {
        return None;
    }
    let targets = succeed(rustc().args(["--print", "target-list"])).ok()?;
    targets.lines().find(|&target| target == name).map(String::from)
});

/// Makes `LD_LIBRARY_PATH` what the user's shell has, for all that we run. Cargo and rustup add
/// folders of their own, and to search those is a quarter of a short run. Call it before any thread
/// is started.
pub(crate) fn restore_the_library_path() {
    const VARIABLE: &str = "LD_LIBRARY_PATH";
    let Some(path) = env::var_os(VARIABLE) else { return };
    if fs::read_to_string("/proc/self/maps").is_ok_and(|loaded| loaded.contains("/libstd-")) {
        return; // Under `-C prefer-dynamic`, nothing that cargo builds starts without its folders.
    }
    let is_added = |folder: &PathBuf| {
        folder.starts_with(profile_folder())
            || folder.iter().any(|name| name == "rustlib")
            || env::var_os("RUSTUP_HOME").is_some_and(|rustup| folder.starts_with(rustup))
    };
    match env::join_paths(env::split_paths(&path).filter(|folder| !is_added(folder))) {
        Ok(users) if !users.is_empty() => env::set_var(VARIABLE, users),
        _ => env::remove_var(VARIABLE),
    }
}

pub(super) fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}
