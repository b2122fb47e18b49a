//! What the aliases in `.cargo/config.toml` run.

fn main() -> std::process::ExitCode {
    referee::commands::main()
}
