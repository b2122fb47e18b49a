//! What problem files may use. None of it knows a problem or a suite.

mod search;
mod simpler;
mod sweep;
mod text;
mod validator;

pub use {search::*, simpler::*, sweep::*, text::*, validator::*};
