//! `cargo bench`. Cargo builds this anew whenever a binary comes or goes, so it only hands over.

fn main() -> std::process::ExitCode {
    referee::bench::main()
}
