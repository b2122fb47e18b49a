//! What each stand-in for itertools costs beside the real crate. Those for proconio are in the main
//! table, where whole solutions are timed.

use crate::judge::{expect_pass, read, Case, Program};
use crate::paste::Form;

const ROUNDS: usize = 11;

/// Prints the median of the rounds' ratios for each use, and returns the worst with its name.
pub fn print_ratios() -> Result<(String, f64), String> {
    let source = read("tests/referee/bench/uses_of_the_stand_ins.rs")?;
    let real = with_aligned_loops(&source, Form::WithCrates)?;
    let paste = with_aligned_loops(&source, Form::Printed)?;
    println!("\nThe CPU time of a paste over that with itertools, from {ROUNDS} interleaved runs.");
    let mut worst = (String::new(), 0.0);
    for name in real.run(b"")?.stdout_text().lines() {
        let case = Case::new(name, real.run(name.as_bytes())?.stdout_text());
        let seconds_of = |program| -> Result<f64, String> {
            Ok(expect_pass(program, &case)?.cost.expect("a measured run").cpu_seconds)
        };
        let mut ratios = Vec::new();
        for _ in 0..ROUNDS {
            ratios.push(seconds_of(&paste)? / seconds_of(&real)?);
        }
        ratios.sort_by(f64::total_cmp);
        let ratio = ratios[ROUNDS / 2];
        println!("{name:24} {ratio:.2}");
        if ratio > worst.1 {
            worst = (name.to_owned(), ratio);
        }
    }
    Ok(worst)
}

/// Otherwise the very same short loop takes up to 1.6 times as long, by where it happens to lie.
fn with_aligned_loops(source: &str, form: Form) -> Result<Program, String> {
    let mut text = form.for_rustc("stand_ins", source, &["2021"])?;
    text.arguments.push("-Cllvm-args=-align-loops=64");
    Ok(text.compile()?.program)
}
