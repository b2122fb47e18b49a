//! The game search. A problem file uses what is exported here, and the other files serve that.

mod board;
mod cycles;
mod from_moves;
mod game;
mod grundy;
mod play;
mod route;
mod rules;
mod search;
mod sharing;
mod sum;

pub(crate) use sharing::Sharing;
pub use {game::*, play::*, rules::*, search::*};
