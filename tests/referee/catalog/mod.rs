//! Finds problems and samples on disk, and makes cases of what a problem offers.

pub mod budget;
mod cases;
mod contradiction;
pub mod export;
pub mod files;
mod marks;
mod mentions;
mod mistake;
pub mod module_line;
mod pairing;
pub mod panics;
mod patience;
mod problem;
mod request;
pub mod samples;
mod stage;
pub mod unused;

pub use cases::{Draft, Method, Origin, Question};
pub use mentions::{mentions, named_moves};
pub use mistake::{ask, Mistake};
pub use problem::Problem;
pub use stage::{Questions, Stage};

/// The first call of every front. The referee starts copies of its own executable to supervise a
/// run or to search within a budget, and in such a copy this does not return.
/// Otherwise it prepares the process, which must have no other thread yet.
pub fn serve_if_asked() {
    #[cfg(unix)]
    crate::judge::supervise_if_asked();
    budget::serve_if_asked();
    crate::judge::restore_the_library_path();
}
