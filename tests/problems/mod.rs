//! One file a problem, with all that the tests know of it and nothing taken from its solution.
//! `README.md` shows how to add one.

// The list that `cargo test` and editors go by. The commands find a file without it.
// For a name that Rust cannot spell: `#[path = "1475A.rs"] mod problem_1475a;`.
mod anti_prime_game;
mod card_layout;
mod cards_for_three;
mod chocolate_break;
mod chocolate_tree;
mod nim;
mod nim_moves;
mod one_card_poker;
mod pawn_diagonal;
mod row_ends;
mod rush_and_remove;
mod snark;
mod stones_mod3;
mod string_removal;

// The rules and the generators that `nim` and `nim_moves` share. Shared code is a folder like this
// one.
pub mod match_heaps;

// What a file may import from here. `../referee/kit/parts.rs` lists the parts that it may offer.
pub use crate::kit::parts::{Depth, Headline, Known, Named};
pub use crate::kit::registry::offer;
