//! Starts a helper: a second process of the referee, which supervises a run or searches a game.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Names the helper of an executable whose own `main` cannot serve as one.
pub struct Helper(pub fn() -> Command);

inventory::collect!(Helper);

/// Unless a `Helper` is linked in, this is the executable that is running.
pub(crate) fn helper() -> Command {
    static THIS_EXECUTABLE: LazyLock<PathBuf> =
        LazyLock::new(|| env::current_exe().expect("an executable has a path"));
    if let Some(Helper(command)) = inventory::iter::<Helper>.into_iter().next() {
        return command();
    }
    // This link works even after a build in another terminal has removed the file.
    let link = PathBuf::from("/proc/self/exe");
    if cfg!(target_os = "linux") && link.exists() {
        return Command::new(link);
    }
    Command::new(&*THIS_EXECUTABLE)
}
