//! A solution with a bug: it reads past the end of its list.

fn main() {
    simple_games::input! { count: usize, values: [u8; count] }
    println!("{}", values[count]);
}
