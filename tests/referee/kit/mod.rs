//! What problem files may use: the game search, checkers, and helpers for generators and validators.

mod board;
pub mod checkers;
mod cycles;
mod extents;
mod from_moves;
mod game;
mod grundy;
pub mod invent;
mod number;
pub mod parts;
mod plain;
mod play;
pub mod registry;
mod room;
mod route;
mod rules;
mod search;
mod sharing;
mod simpler;
mod site;
mod sum;
mod sweep;
mod text;
mod validator;

pub use {game::*, plain::Plain, play::*, rules::*, search::*};
pub use {simpler::*, sweep::*, text::*, validator::*};

pub(crate) use extents::{Mark, Measure};
pub(crate) use {room::Room, sharing::Sharing, site::Place};
