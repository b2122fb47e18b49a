//! A pseudo-terminal, for the tests of what a person sees.

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

use nix::fcntl::{fcntl, FcntlArg, FdFlag};
use nix::pty::{openpty, Winsize};
use referee::judge::GUARD;

use crate::Tested;

/// All that the command draws on a terminal, which is its stdout and its stderr. It is killed if it
/// takes too long.
pub fn drawn_by(mut command: Command) -> Tested<String> {
    let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None)?;
    for side in [&terminal.master, &terminal.slave] {
        fcntl(side, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    }
    command.env("TERM", "xterm").stdin(Stdio::null());
    let mut child = command.stdout(terminal.slave.try_clone()?).stderr(terminal.slave).spawn()?;
    drop(command);

    let (sender, screen) = mpsc::channel();
    thread::spawn(move || {
        let mut drawn = Vec::new();
        File::from(terminal.master).read_to_end(&mut drawn).ok(); // Linux ends it with an error.
        sender.send(drawn).ok();
    });
    let drawn = screen.recv_timeout(6 * GUARD);
    child.kill().ok();
    child.wait()?;
    Ok(String::from_utf8_lossy(&drawn?).into_owned())
}
