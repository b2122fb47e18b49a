//! A loop on each stand-in, as a contestant would write it. The input names the one to run, and an
//! empty input lists them all. It is compiled with the real crates, and as a paste.

use std::hint::black_box;

use itertools::{iproduct, izip, Itertools};

/// Gets a list of numbers in no order, and returns a number that depends on all its work.
type Use = fn(&[u64]) -> u64;

const USES: &[(&str, Use)] = &[
    ("cartesian_product", |list| walk(list[..9000].iter().cartesian_product(&list[..9000]))),
    ("collect_tuple", |list| repeated(100, || walk(list.windows(2).map(pair_of)))),
    ("collect_vec", |list| repeated(50, || black_box(list.iter().collect_vec()).len() as u64)),
    ("combinations", |list| walk(list[..25].iter().combinations(12))),
    ("combinations.count", |list| repeated(500_000, || binomial(black_box(&list[..40]), 20))),
    ("combinations.nth", |list| *list[..29].iter().combinations(14).nth(30_000_000).unwrap()[13]),
    ("counts", |list| repeated(3, || list.iter().counts().len() as u64)),
    ("dedup", |list| repeated(20, || walk(list.iter().map(|number| number % 2).dedup()))),
    ("find_position", |list| repeated(200, || position_of_the_last(black_box(list)))),
    ("iproduct!", |list| walk(iproduct!(&list[..400], &list[..400], &list[..400]))),
    ("iproduct!.sum", |list| iproduct!(&list[..30_000], &list[..9000]).map(|(a, b)| a ^ b).sum()),
    ("izip!", |list| repeated(100, || walk(izip!(list, &list[1..], &list[2..])))),
    ("join", |list| repeated(3, || list.iter().join(" ").len() as u64)),
    ("permutations", |list| walk(list[..10].iter().permutations(10))),
    ("permutations of two", |list| walk(list[..2500].iter().permutations(2))),
    ("sorted", |list| walk(list.iter().sorted())),
    ("sorted_by", |list| walk(list.iter().sorted_by(|a, b| b.cmp(a)))),
    ("sorted_by_key", |list| walk(list.iter().sorted_by_key(|&number| number % 1000))),
    ("sorted_unstable", |list| walk(list.iter().sorted_unstable())),
    ("sorted_unstable_by", |list| walk(list.iter().sorted_unstable_by(|a, b| b.cmp(a)))),
    ("sorted_unstable_by_key", |list| walk(list.iter().sorted_unstable_by_key(|&n| n % 1000))),
    ("tuple_combinations", |list| walk(list[..700].iter().tuple_combinations::<(_, _, _)>())),
    ("tuple_combinations.sum", |list| {
        list[..20_000].iter().tuple_combinations().map(|(a, b)| a ^ b).sum()
    }),
    ("tuple_windows", |list| repeated(100, || walk(list.iter().tuple_windows::<(_, _, _)>()))),
    ("unique", |list| repeated(3, || walk(list.iter().unique()))),
];

fn main() {
    let mut name = String::new();
    std::io::stdin().read_line(&mut name).unwrap();
    let Some((_, the_use)) = USES.iter().find(|(its_name, _)| *its_name == name.trim()) else {
        return println!("{}", USES.iter().map(|(name, _)| name).join("\n"));
    };
    let scrambled = |number: u64| (number * number).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 45;
    println!("{}", the_use(black_box(&Vec::from_iter((0..1_000_000).map(scrambled)))));
}

/// A `for` loop, of which the compiler can leave nothing out.
fn walk(items: impl Iterator) -> u64 {
    let mut count = 0;
    for item in items {
        black_box(item);
        count += 1;
    }
    count
}

fn repeated(times: u32, work: impl Fn() -> u64) -> u64 {
    (0..times).map(|_| work()).sum()
}

fn pair_of(two: &[u64]) -> Option<(&u64, &u64)> {
    two.iter().collect_tuple()
}

fn binomial(list: &[u64], chosen: usize) -> u64 {
    list.iter().combinations(chosen).count() as u64
}

fn position_of_the_last(list: &[u64]) -> u64 {
    let found = list.iter().chain(&[u64::MAX]).find_position(|&&number| number == u64::MAX);
    found.unwrap().0 as u64
}
