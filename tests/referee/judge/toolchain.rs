//! The rustc and the target that cargo builds with.

use std::env;
use std::process::Command;
use std::sync::LazyLock;

use super::compiler::succeed;
use super::profile_folder;

/// The target that cargo was told to build for, if any: it shows in the name of a folder.
pub(super) static TARGET: LazyLock<Option<String>> = LazyLock::new(|| {
    let name = profile_folder().parent()?.file_name()?.to_str()?.to_owned();
    if !name.contains('-') {
        return None;
    }
    let targets = succeed(rustc().args(["--print", "target-list"])).ok()?;
    targets.lines().find(|&target| target == name).map(String::from)
});

pub(super) fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}
