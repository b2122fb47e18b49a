//! The commands with one problem file linked in. `referee/commands/launch` writes the module
//! `problems` for that file, and sets the variable to its path.

// `cargo test` and editors show a file's warnings. Here most of a shared module is unused.
#![allow(warnings, dead_code, unused_imports, unused_macros)]
// To rustc, a `#[macro_export]` macro in an included file counts as written by a macro.
#![allow(macro_expanded_macro_exports_accessed_by_absolute_paths)]

pub use referee::{judge, kit};

#[cfg(not(feature = "list"))]
include!(env!("ONE_PROBLEM"));

fn main() -> std::process::ExitCode {
    referee::commands::main()
}
