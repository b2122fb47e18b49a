//! Runs the largest inputs.

use libtest_mimic::{Failed, Trial};

use crate::judge::{judge, Case, Program};
use crate::largest::{self, SCALABLE, SEED};

pub fn at_the_bounds(problem: &'static str, program: Program) -> Trial {
    Trial::test(format!("{problem}::limits"), move || replay(problem, &program, 1))
}

/// Our solutions stay exact beyond the statements: on more values, and on larger ones.
pub fn past_the_bounds() -> Vec<Trial> {
    let tenfold = SCALABLE.map(|problem| {
        Trial::test(format!("{problem}::tenfold"), move || {
            replay(problem, &Program::built(problem), 10)
        })
        .with_ignored_flag(true)
    });
    let (max, min) = (u64::MAX, i64::MIN);
    let extremes = [
        ("anti_prime_game", format!("3 {max} {max} {max} {max}"), "First"),
        ("pawn_diagonal", format!("2 {min} -1"), "-1"),
        ("snark", format!("1000000 {max} 1 {max}"), "NO"),
        ("chocolate_break", format!("{max} {max} {max}"), "1"),
        ("chocolate_tree", format!("3 0 1 1 2 2 {max}"), "18446744073709551615"),
        ("nim", format!("2 {max} {}", max / 2), "1"),
        ("nim_moves", format!("1 {max}"), "1\n1\n1 18446744073709551615"),
        ("stones_mod3", format!("{max}"), "2"),
        ("row_ends", format!("{min} {} ", i64::MAX).repeat(50), "Matroskin\nright"),
    ];
    let extremes = extremes.map(|(problem, input, answer)| {
        Trial::test(format!("{problem}::extreme_values"), move || {
            judge(&Program::built(problem), &Case::new(input, answer))?;
            Ok(())
        })
    });
    tenfold.into_iter().chain(extremes).collect()
}

fn replay(problem: &str, program: &Program, scale: usize) -> Result<(), Failed> {
    for (name, case) in largest::cases(problem, scale) {
        judge(program, &case).map_err(|failure| format!("{name}, from seed {SEED}: {failure}"))?;
    }
    Ok(())
}
