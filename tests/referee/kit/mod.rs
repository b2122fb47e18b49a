//! What problem files may use. None of it knows a problem or a suite.

mod board;
pub mod checkers;
mod cycles;
mod game;
mod line;
mod number;
pub mod parts;
mod play;
pub mod registry;
mod route;
mod rules;
mod search;
mod simpler;
mod sweep;
mod text;
mod validator;

pub(crate) use cycles::ENDLESS_SCORE;
pub use {game::*, line::*, play::*, rules::*, search::*};
pub use {simpler::*, sweep::*, text::*, validator::*};
