//! A program that only reads its input, which shows the least time that any solution could take.

use std::io::{stdin, Read};

fn main() {
    let mut block = [0; 1 << 15];
    while stdin().read(&mut block).unwrap() > 0 {}
}
