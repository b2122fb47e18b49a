//! What `Game::sum` costs beside a loop over an array, on Grundy's game: a move splits a heap into
//! two unequal ones.

use std::hint::black_box;
use std::thread;
use std::time::Instant;

use crate::kit::Game;

const LARGEST_HEAP: usize = 10_000;
const ROUNDS: usize = 7;

/// The median of the rounds' ratios.
pub fn ratio_to_an_array() -> f64 {
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let expected = values_by_an_array(black_box(LARGEST_HEAP));
        let by_an_array = start.elapsed();
        let start = Instant::now();
        // A new thread knows none of the values that the last round has found.
        let values = thread::spawn(|| values_by_sums(LARGEST_HEAP)).join().expect("no panic");
        ratios.push(start.elapsed().div_duration_f64(by_an_array));
        assert_eq!(values, expected);
    }
    ratios.sort_by(f64::total_cmp);
    ratios[ROUNDS / 2]
}

/// One game for each heap, as `cargo table` makes them.
fn values_by_sums(largest: usize) -> Vec<usize> {
    let splits = |&heap: &usize| (1..heap.div_ceil(2)).map(move |part| [part, heap - part]);
    (0..=largest).filter_map(|heap| Game::sum([heap], splits).grundy_value()).collect()
}

fn values_by_an_array(largest: usize) -> Vec<usize> {
    let mut values = vec![0; largest + 1];
    let mut last_reached_from = vec![None; largest + 1];
    for heap in 0..=largest {
        for part in 1..heap.div_ceil(2) {
            last_reached_from[values[part] ^ values[heap - part]] = Some(heap);
        }
        values[heap] = last_reached_from.iter().take_while(|&&from| from == Some(heap)).count();
    }
    values
}
