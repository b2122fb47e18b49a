//! What the aliases in `.cargo/config.toml` run.

use problems as _;

fn main() -> std::process::ExitCode {
    referee::commands::main()
}
