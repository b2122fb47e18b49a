//! The commands with every listed problem file linked in. `cargo test` runs them through this, which
//! is quicker than to compile each file apart.

use problems as _;

fn main() -> std::process::ExitCode {
    referee::commands::main()
}
