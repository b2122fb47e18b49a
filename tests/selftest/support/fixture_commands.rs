//! The commands, with the fixture problems linked in.

use selftest as _;

fn main() -> std::process::ExitCode {
    referee::commands::main()
}
