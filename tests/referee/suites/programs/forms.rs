//! Reads every form of `input!` that our readers cover, in stages, and prints what it got.

use std::thread;

use itertools::Itertools;
#[cfg(not(feature = "local"))]
use proconio::input;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
#[cfg(feature = "local")]
use simple_games::input;

fn main() {
    input! {
        byte: u8, wide: (i128, u128), (plus, zeros): (u32, i16,), real: f64,
        letter: char, text: String, bytes: Bytes, chars: Chars, indexes: (Usize1, Isize1),
    }
    input! { count: u32 }
    input! {}
    println!("{:?}", (byte, wide, plus, zeros, real, letter, text, bytes, chars, indexes));
    thread::spawn(move || {
        input! { mut triples: [(u64, i64, Usize1); count] }
        triples.reverse();
        println!("{:?}", triples);
    })
    .join()
    .unwrap();
    for length in -1_i8..=1 {
        input! { list: [u8; length], from: (u8) }
        println!("{:?} {:?} {}", list, from, one_number());
    }
    input! {
        grid: [[i32; 1 + 2]; 2], jagged: [[u16]; 2], rows: [([u8; 2], char); 1], _: u8,
        long_word: proconio::marker::Bytes, last: usize
    }
    println!("{:?}", (&grid, jagged, rows, long_word.len(), last));
    (0..=3).for_each(|length| stand_ins(&grid[1][..length]));
}

fn one_number() -> i64 {
    input! { number: i64 }
    number
}

/// `calls` shows how often each method draws from its iterator, and how far ahead.
fn stand_ins(row: &[i32]) {
    let calls = std::cell::Cell::new(0);
    let counted = || {
        let mut items = row.iter();
        let calls = &calls;
        std::iter::from_fn(move || {
            calls.set(calls.get() + 1);
            items.next()
        })
    };
    let steps: Vec<_> = counted().tuple_windows().map(|(a, b)| (10 * a + b, calls.get())).collect();
    println!("{:?} [{}] {}", steps, counted().join(", "), calls.get());
    println!("{:?}", row.iter().tuple_windows::<(_, _)>().last());
}
