//! # Stones (silvertests.ru, "Simple games")
//!
//! With n stones left, a move takes 1 or 2 if n mod 3 = 0; 1 or 3 if n mod 3 = 1; and 1, 2 or 3 if
//! n mod 3 = 2, but never more than n. Whoever has no move loses.
//!
//! Input: `N`, the number of stones. 1 <= N <= 100.
//!
//! Output: the winner, `1` or `2`.
//!
//! Example: `3` gives `2`.
//!
//! Reading: N = 0 is allowed too, and the second player wins.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! From a multiple of 3 a move takes 1 or 2, so it never leaves another multiple. From any other n
//! the rules allow taking n mod 3, which does leave one. A player who is handed a multiple of 3 is
//! therefore handed one every time, down to 0, and loses.
//!
//! Cost: O(1).

#[cfg(not(feature = "local"))]
use proconio::input;
#[cfg(feature = "local")]
use simple_games::input;

fn main() {
    input! { stones: u64 }
    println!("{}", if stones % 3 != 0 { 1 } else { 2 });
}
