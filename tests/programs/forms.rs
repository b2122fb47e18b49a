//! Reads every form of `input!` that our readers cover, and prints what it got.

use itertools::Itertools;
#[cfg(not(feature = "local"))]
use proconio::input;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
#[cfg(feature = "local")]
use simple_games::input;

fn main() {
    macro_rules! input_in_two_calls {
        ({ $($first:tt)* } { $($second:tt)* }) => {
            #[cfg(feature = "local")] // The local reader takes only one.
            input! { $($first)* $($second)* }
            #[cfg(not(feature = "local"))]
            input! { $($first)* }
            #[cfg(not(feature = "local"))]
            input! { $($second)* }
        };
    }
    input_in_two_calls! {
        {
            byte: u8, wide: (i128, u128), (plus, zeros): (u32, i16), real: f64,
            letter: char, text: String, bytes: Bytes, chars: Chars, indexes: (Usize1, Isize1),
            count: usize,
        }
        {
            mut triples: [(u64, i64, Usize1); count], grid: [[i32; 1 + 2]; 2], counted: [u16],
            long_word: proconio::marker::Bytes, last: usize
        }
    }
    triples.reverse();
    println!("{:?}", (byte, wide, plus, zeros, real, letter, text, bytes, chars, indexes));
    println!("{:?}", (&triples, &grid, counted, long_word.len(), last));
    for length in 0..=3 {
        let row = &grid[1][..length];
        let steps: Vec<_> = row.iter().tuple_windows().map(|(a, b)| 10 * a + b).collect();
        println!("[{}] {:?}", row.iter().join(", "), steps);
    }
}
