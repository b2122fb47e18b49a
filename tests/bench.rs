//! `cargo bench`. The code is in `referee/bench`, since cargo compiles this file again whenever a
//! binary is added or removed.

use problems as _;

fn main() -> std::process::ExitCode {
    referee::bench::main()
}
