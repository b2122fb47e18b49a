//! Right on proconio: a helper with its own import, a field named `from`, a `main` that runs twice
//! and an argument of its own.

use simple_games::input;

fn next() -> i32 {
    use proconio::input;
    input! { number: i32 }
    number
}

fn main() {
    input! { count: usize }
    if count == 0 {
        return;
    }
    for _ in 0..count {
        println!("{}", next());
    }
    proconio::input! { from: u32, to: u32 }
    println!("{} {}", from + to, std::env::args().nth(1).unwrap_or_default());
    main();
}
