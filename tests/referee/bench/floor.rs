//! The benchmark's floor: it reads the input and does nothing with it.

use std::io::{stdin, Read};

fn main() {
    let mut block = [0; 1 << 15];
    while stdin().read(&mut block).unwrap() > 0 {}
}
