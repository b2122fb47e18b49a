//! # Rush and Remove (yukicoder No. 1613, by ygussany)
//!
//! A move lifts one piece off a grid and fills the k cells straight above it with new pieces, for
//! any k >= 0 such that those cells exist and are empty. Whoever has no move loses.
//!
//! Input: `H W`, then H rows of W cells, top row first; `o` is a piece and `.` is empty.
//! 1 <= H, W <= 300.
//!
//! Output: the winner, `First` or `Second`.
//!
//! Example: `3 1  . o o` gives `Second`.
//!
//! Submit: https://yukicoder.me/problems/no/1613
//!
//! ## Why it works
//!
//! Read a column as a binary number, with its top cell as the lowest bit. A move is then a
//! subtraction of a power of two, with a borrow. And each power that fits is a move: some piece
//! stands on that power's cell or below it, so lift the nearest one and fill up to that cell.
//!
//! ```text
//! worth 1    .        .    .    o
//! worth 2    .   ->   .    o    o
//! worth 4    o        .    .    .
//!            4      4-4  4-2  4-1
//! ```
//!
//! No power of two is a multiple of 3, so every move changes the number mod 3, while subtracting 1
//! or 2 reaches every smaller remainder. A move to a larger remainder can be answered by a move
//! back. So a column plays like a Nim heap whose size is its number mod 3.
//!
//! That size is called the column's *Grundy value*, and games played side by side are lost exactly
//! if the xor of their values (their binary sum without carries) is 0: `nim.rs` shows why.
//!
//! Cost: O(HW).

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

fn main() {
    input! { height: usize, width: usize, rows: [String; height] }
    require!(
        height > 0 && width > 0,
        "board: expected at least 1 by 1, found {} by {}",
        height,
        width
    );
    for (i, row) in (1..).zip(&rows) {
        for cell in row.chars() {
            require!(matches!(cell, 'o' | '.'), "row {}: expected 'o' or '.', found {:?}", i, cell);
        }
        require!(row.len() == width, "row {}: expected length {}, found {}", i, width, row.len());
    }
    println!("{}", if grundy_value(&rows) != 0 { "First" } else { "Second" });
}

fn grundy_value(rows: &[String]) -> u8 {
    let mut columns = vec![0; rows[0].len()];
    for row in rows.iter().rev() {
        for (column, cell) in columns.iter_mut().zip(row.bytes()) {
            *column = (2 * *column + u8::from(cell == b'o')) % 3;
        }
    }
    columns.iter().fold(0, |xor, column| xor ^ column)
}
