//! Joins what a problem file offers with its samples on disk. Each folder has one job.

/// Finds the problems and their samples, and checks that nothing in them would go unused.
mod finding {
    pub mod files;
    mod labels;
    pub mod list;
    pub mod module_line;
    pub mod pairing;
    pub mod problem;
    pub mod samples;
    mod strict;
    pub mod unused;
}

/// Makes the cases of each stage, and gives them their answers.
mod cases {
    pub mod answers;
    pub mod checking;
    pub mod export;
    mod generators;
    pub mod in_time;
    pub mod invented;
    mod invented_sizes;
    mod inventing;
    pub mod reach;
    pub mod single;
    mod slow_note;
    pub mod test_set;
    mod whole_input;
}

/// Confirms that a failure is the program's, shrinks it, and tells it.
mod failure {
    pub mod contradiction;
    mod input_form;
    pub mod report;
    mod shrinker;
    mod simpler_inputs;
}

pub mod helper;
mod mentions;

pub(crate) use cases::checking::{time_for_checks, Checking};
pub(crate) use cases::invented::most_small_inputs;
pub use cases::reach::Coverage;
pub use cases::single::{Single, Source, Whole};
pub use cases::test_set::{Stage, TestSet};
pub(crate) use cases::test_set::{FEWEST_ANSWERS, HOW_TO_USE_THE_RULES};
pub use cases::{answers::Method, export};
pub use failure::{contradiction::Confirmed, report::Report};
pub(crate) use finding::list;
pub use finding::{files, module_line, problem::Problem, samples, unused};
pub(crate) use helper::Outlook;
pub(crate) use mentions::{mentions, named_moves};

/// The first call in every `main`. The referee starts its own executable again, as a supervisor of
/// runs or as a helper that searches, and in those this does not return.
/// Otherwise it prepares the process, which must have no other thread yet.
pub fn serve_if_asked() {
    #[cfg(unix)]
    crate::judge::supervise_if_asked();
    helper::serve_if_asked();
    crate::judge::restore_the_library_path();
}
