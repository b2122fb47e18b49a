//! `chocolate_break` prints a constant. This computes that it may, for every N, M, K ≤ 100.

use itertools::iproduct;
use libtest_mimic::Trial;

use super::test;
use crate::rules::chocolate_break::moves;

const LARGEST: u64 = 100;

pub fn trial() -> Trial {
    test("chocolate_break::grundy", || {
        for bite in 1..=LARGEST {
            let mut grundy = [[0; LARGEST as usize + 1]; LARGEST as usize + 1];
            for (short, long) in iproduct!(1..=LARGEST, 1..=LARGEST).filter(|(a, b)| a <= b) {
                let mut reached = 0_u128;
                for parts in moves((short, long), bite) {
                    let values =
                        parts.iter().flatten().map(|&(a, b)| grundy[a as usize][b as usize]);
                    reached |= 1 << values.fold(0, |xor, value| xor ^ value);
                }
                let value = reached.trailing_ones();
                assert_ne!(value, 0, "the second player wins `{short} {long} {bite}`");
                grundy[short as usize][long as usize] = value;
            }
        }
    })
}
