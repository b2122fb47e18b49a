//! # A row of numbers (silvertests.ru, "Simple games")
//!
//! Matroskin, who starts, and Sharik alternately take the number at either end of a row. Matroskin
//! wins if the sum of his numbers is at least Sharik's.
//!
//! Input: exactly 100 numbers, with no count before them. 1 <= number <= 1000.
//!
//! Output: the winner, who is always `Matroskin`, and then his best first move, `left` or `right`.
//!
//! Example: `seq 100 | row_ends` gives the lines `Matroskin` and `right`.
//!
//! Reading: the best move is the one with the largest final lead; either, if they are equal.
//! Negative numbers are allowed too.
//!
//! Submit: we know of no judge but silvertests.ru.
//!
//! ## Why it works
//!
//! Colour the places alternately. A row of even length has one end of each colour, and whichever
//! Matroskin takes, Sharik sees two ends of the other. So Matroskin can take the whole of the
//! richer colour, and never loses.
//!
//! He may do better by changing colour on the way, so the move needs the exact lead. The mover's
//! lead on a stretch of the row is the end taken less the opponent's lead on the rest, for the
//! better end. Build those leads up by length, as far as the two stretches of 99.
//!
//! Cost: O(n^2) with n fixed at 100, about 5000 steps.

#[cfg(not(feature = "local"))]
use proconio::input;
#[cfg(feature = "local")]
use simple_games::input;

fn main() {
    input! { row: [i64; 100] }
    let (left, right) = leads_by_first_move(&row);
    println!("Matroskin\n{}", if left >= right { "left" } else { "right" });
}

fn leads_by_first_move(row: &[i64]) -> (i128, i128) {
    // lead[i] is the mover's lead on the stretch that starts at i, one shorter than `length`.
    let mut lead = vec![0; row.len() + 1];
    let take_an_end = |lead: &[i128], i: usize, length: usize| {
        (i128::from(row[i]) - lead[i + 1], i128::from(row[i + length - 1]) - lead[i])
    };
    for length in 1..row.len() {
        for i in 0..=row.len() - length {
            let (left, right) = take_an_end(&lead, i, length);
            lead[i] = left.max(right);
        }
    }
    take_an_end(&lead, 0, row.len())
}
