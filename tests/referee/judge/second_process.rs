//! Starts a second process of the referee: a supervisor of runs, or a helper that searches games.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Gives the second process of an executable whose own `main` cannot serve as one.
pub struct SecondProcess(pub fn() -> Command);

inventory::collect!(SecondProcess);

/// Unless a `SecondProcess` is linked in, this is the executable that is running.
pub(crate) fn second_process() -> Command {
    static THIS_EXECUTABLE: LazyLock<PathBuf> =
        LazyLock::new(|| env::current_exe().expect("an executable has a path"));
    if let Some(SecondProcess(command)) = inventory::iter::<SecondProcess>.into_iter().next() {
        return command();
    }
    // This link works even after a build in another terminal has removed the file.
    let link = PathBuf::from("/proc/self/exe");
    if cfg!(target_os = "linux") && link.exists() {
        return Command::new(link);
    }
    Command::new(&*THIS_EXECUTABLE)
}

/// Runs another executable in place of this one, with the same arguments. It returns only if that
/// fails, and then says why.
#[cfg(unix)]
pub(crate) fn hand_over_to(mut other: Command) -> String {
    use std::os::unix::process::CommandExt;
    let error = other.args(env::args_os().skip(1)).exec();
    format!("cannot run {:?}: {error}", other.get_program())
}

#[cfg(not(unix))]
pub(crate) fn hand_over_to(mut other: Command) -> String {
    match other.args(env::args_os().skip(1)).status() {
        Ok(status) => std::process::exit(status.code().expect("only Unix has signals")),
        Err(error) => format!("cannot run {:?}: {error}", other.get_program()),
    }
}
