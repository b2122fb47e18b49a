//! The referee: it judges a program by a problem's samples and rules. `../README.md` has a map.

pub mod bench;
pub mod catalog;
pub mod commands;
pub mod judge;
pub mod kit;
pub mod paste;
pub mod suites;
