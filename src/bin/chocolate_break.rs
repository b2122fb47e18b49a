//! # Breaking chocolate (silvertests.ru, "Simple games")
//!
//! Play starts with one N by M bar. A move eats a piece that fits inside 1 by K, turned either way,
//! or breaks any other piece in two along a grid line; whoever has no move loses.
//!
//! Input: `N M K`. 1 <= N, M, K <= 100.
//!
//! Output: the winner, `1` or `2`.
//!
//! Example: `2 3 2` gives `1`.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! Every piece can be either broken or eaten, so play goes on until the whole bar is gone. Say it
//! is eaten in p pieces. Each break adds one piece to the one we began with, so p - 1 moves break
//! and p moves eat. That is 2p - 1 moves, an odd number however anyone plays, and the first player
//! makes the last of them.
//!
//! Cost: O(1).

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { height: u64, width: u64, bite: u64 }
    require!(
        height > 0 && width > 0,
        "bar: expected at least 1 by 1, found {} by {}",
        height,
        width
    );
    require!(bite > 0, "K: expected at least 1, found 0");
    println!("1");
}
