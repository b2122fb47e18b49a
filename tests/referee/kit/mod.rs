//! What problem files may use: the game search, checkers, and helpers for generators and validators.

pub mod checkers;
mod games;
pub mod invent;
pub mod parts;
mod reading;
pub mod registry;
mod simpler;
mod sweep;
mod text;

pub use {games::*, reading::*, simpler::*, sweep::*, text::*};
