//! What `cargo judge` takes, and its `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::judge::{parse_megabytes, parse_seconds};

const AFTER_HELP: &str = "\
Examples:
  cargo judge nim                    builds src/bin/nim.rs alone, and judges it
  cargo judge nim my.cpp             compiles the file once, and judges it
  cargo judge nim ann.py bob.cpp     gives one line for each, as for a class
  cargo judge nim *.py --csv a.csv   writes their marks to a table too
  cargo judge nim -- pypy3 my.py     judges any command, with no shell

A file is compiled into `target`, optimised and with ONLINE_JUDGE defined. Where several standards
are listed, it is judged in the first that compiles it. An extension may be in any letter case.
The compiling of a file may take 60 s in all.
  .c                          gcc or $CC, as C23 or 17
  .cpp .cc .cxx .c++ .cp .C   g++ or $CXX, as C++23, 20, 17 or 14
  .rs                         rustc with proconio and itertools, in edition 2024, 2021, 2018 or 2015
  .pas .pp .dpr               fpc, in Delphi mode or its own
  .java                       javac, then java
  .py .py3                    python3 (python or py on Windows)
An executable is run as it is. For any other language, give its command after `--`.

There is no sandbox: a program runs with your own rights. A file or a binary runs each case in an
empty folder, and a command after `--` in the folder where you are.

Exit status: 0 for a pass, 1 for any other verdict, and 2 if there is no verdict, as after a mistake
in the call or in a sample.";

/// Judges a program on a problem's samples, and then on small, random and large inputs
///
/// The cases run in that order, one at a time, until one fails. If the problem file says
/// `generate` or offers `simpler`, the report shows the simplest input that could be found to fail in
/// the same way.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// Source files or executables. With none, the problem's own binary is judged
    pub files: Vec<PathBuf>,
    /// A command and its arguments, in place of a file
    #[arg(last = true, conflicts_with = "files")]
    pub command: Vec<OsString>,
    /// The CPU time that each case may take, such as 2 or 0.5. On Windows it counts the clock
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Option<f64>,
    /// The resident memory that each case may take, which by default is 2048 (Unix only)
    #[arg(long, value_name = "MB", value_parser = parse_megabytes, allow_negative_numbers = true)]
    pub memory_limit: Option<f64>,
    /// Runs far more small and random inputs, as the test `stress::deep` does
    #[arg(long)]
    pub deep: bool,
    /// Writes a table with a row for each file, and 1 or 0 for each stage. A failure then ends only
    /// its own stage
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Builds the problem's own binary in release mode. A file that you name is always optimised
    #[arg(long, short)]
    pub release: bool,
}
