//! What problem files may use. None of it knows a problem or a suite.

mod play;
mod search;
mod simpler;
mod sweep;
mod text;
mod validator;

pub use {play::*, search::*, simpler::*, sweep::*, text::*, validator::*};
