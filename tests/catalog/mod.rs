//! Finds problems and samples on disk, and makes cases of what a problem offers.

pub mod cases;
pub mod export;
pub mod files;
pub mod registry;
