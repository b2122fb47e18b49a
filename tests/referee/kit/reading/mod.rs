//! Reads an input. A problem file uses `validator.rs` and `plain.rs`, and the other files serve those.

mod extents;
mod number;
mod plain;
mod room;
mod site;
mod validator;

pub(crate) use {extents::Mark, extents::Measure, room::Room, site::Place, site::Site};
pub use {plain::Plain, validator::*};
