//! What the aliases in `.cargo/config.toml` run. It has no problem file in it, so it has
//! `one_problem.rs` compiled with the file that the command names, and runs that.

fn main() -> std::process::ExitCode {
    referee::commands::launch()
}
