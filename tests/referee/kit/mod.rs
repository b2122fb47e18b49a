//! What problem files may use. None of it knows a problem or a suite.

pub mod checkers;
mod game;
mod line;
mod number;
pub mod parts;
mod play;
pub mod registry;
mod rules;
mod search;
mod simpler;
mod sweep;
mod text;
mod validator;

pub use {game::*, line::*, play::*, rules::*, search::*};
pub use {simpler::*, sweep::*, text::*, validator::*};
