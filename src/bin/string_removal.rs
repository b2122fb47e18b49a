//! # Deleting letters (silvertests.ru, "Simple games")
//!
//! In a word no two neighbouring letters are equal. A move deletes a letter other than the first
//! and the last, and must keep neighbours different; whoever has no move loses.
//!
//! Input: a word of lowercase letters. 3 <= length <= 100000.
//!
//! Output: the winner, `First` or `Second`.
//!
//! Example: `abcab` gives `First`.
//!
//! Submit: https://atcoder.jp/contests/abc048/tasks/arc064_b (the same game in another story)
//!
//! ## Why it works
//!
//! A letter is stuck exactly when its two neighbours are equal, so play ends on a word of two
//! alternating letters, `abab...`. Such a word has odd length if its ends are equal and even length
//! if they differ, and the ends never change. So the parity of the number of moves is fixed before
//! play begins, and the first player wins if it is odd.
//!
//! Cost: O(1) after reading.

use itertools::Itertools;
#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { word: String }
    for (i, letter) in (1..).zip(word.chars()) {
        require!(
            letter.is_ascii_lowercase(),
            "letter {}: expected 'a' to 'z', found {:?}",
            i,
            letter
        );
    }
    for (i, (left, right)) in (2..).zip(word.bytes().tuple_windows()) {
        require!(
            left != right,
            "letter {}: expected different neighbours, found {:?} twice",
            i,
            left as char
        );
    }
    require!(word.len() >= 3, "word: expected at least 3 letters, found {}", word.len());
    println!("{}", if first_wins(word.as_bytes()) { "First" } else { "Second" });
}

fn first_wins(word: &[u8]) -> bool {
    let starts_odd = word.len() % 2 == 1;
    let ends_odd = word.first() == word.last();
    starts_odd != ends_odd
}
