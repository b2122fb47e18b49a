//! The tests of the reader, the referee, the commands and the manuals: `cargo test --workspace`.

mod agreement;
mod explain;
mod launch;
mod move_order;
mod paste;
mod plain;
mod plans;
mod play;
mod reader;
mod search;
mod sharing;
mod sums;
mod survey;
mod systems;
mod table;

// In these, scripts for `sh` take the place of the programs that are judged.
#[cfg(unix)]
mod budget;
#[cfg(unix)]
mod checkers_and_validators;
#[cfg(unix)]
mod draws;
#[cfg(unix)]
mod export;
#[cfg(unix)]
mod fragile_parts;
#[cfg(unix)]
mod generators;
#[cfg(unix)]
mod heavy;
#[cfg(unix)]
mod invented;
#[cfg(unix)]
mod judge_command;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod manuals;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod offers;
#[cfg(unix)]
mod reach;
#[cfg(unix)]
mod resources;
#[cfg(unix)]
mod samples;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod shrinking;
#[cfg(unix)]
mod staleness;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
mod whole_inputs;

// These are written as problem files are, and so import two modules from `crate`.
#[cfg(unix)]
#[path = "fixtures/manual/mod.rs"]
mod manual;
#[cfg(unix)]
use {referee::kit, selftest::problems};

// The `main` of these tests is libtest's, which cannot supervise a run or serve as a helper.
inventory::submit!(referee::judge::SecondProcess(|| selftest::alias("")));
