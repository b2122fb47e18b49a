//! Finds problems and samples on disk, makes cases of what a problem offers, and shrinks a failure.

mod answers;
mod contradiction;
mod doubts;
pub mod export;
pub mod files;
mod generators;
pub mod helper;
mod in_time;
mod invented;
mod labels;
pub(crate) mod list;
mod mentions;
pub mod module_line;
mod outlook;
mod pairing;
mod problem;
mod reach;
mod report;
pub mod samples;
mod shrinker;
mod single;
mod slow_note;
mod strict;
mod test_set;
pub mod unused;
mod whole_input;

pub use answers::Method;
pub use contradiction::Confirmed;
pub use generators::Generated;
pub(crate) use mentions::{mentions, named_moves};
pub(crate) use outlook::Outlook;
pub use problem::Problem;
pub use report::Report;
pub use single::{Single, Source, Whole};
pub use test_set::{Stage, TestSet};
pub(crate) use test_set::{HOW_TO_USE_THE_RULES, NO_LARGE_INPUT};

/// The first call in every `main`. The referee starts its own executable again, as a supervisor of
/// runs or as a helper that searches, and in those this does not return.
/// Otherwise it prepares the process, which must have no other thread yet.
pub fn serve_if_asked() {
    #[cfg(unix)]
    crate::judge::supervise_if_asked();
    helper::serve_if_asked();
    crate::judge::restore_the_library_path();
}
