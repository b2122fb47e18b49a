//! `cargo bench`: times whole processes on the largest inputs. A word after it picks problems.

// The shared modules are linted in the test binary, which uses all of them.
#![allow(clippy::incompatible_msrv, dead_code)]

#[path = "../compile.rs"]
mod compile;
#[path = "../judge/mod.rs"]
mod judge;
#[path = "../largest.rs"]
mod largest;
mod meter;
#[path = "../rules/mod.rs"]
mod rules;

use std::{env, fs};

use itertools::Itertools;

use compile::{compile, read, solution, Build};
use judge::{judge, Case, Program};
use meter::Cost;

const ROUNDS: usize = 41;

fn main() {
    meter::serve_if_asked();
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let floor = compile("floor", &read("tests/programs/floor.rs"), Build::NoCrates("2021"));

    println!("Median ms and peak MB of {ROUNDS} interleaved runs; x is the speed-up over stock proconio.\n");
    println!(
        "{:32} {:>15} {:>22} {:>22} {:>15}",
        "input", "stock proconio", "local", "no-crates paste", "floor"
    );
    for problem in
        largest::SCALABLE.iter().chain(&largest::FIXED).filter(|problem| problem.contains(&filter))
    {
        let programs = [
            compile(problem, &solution(problem), Build::WithCrates),
            Program::built(problem),
            compile(problem, &solution(problem), Build::NoCrates("2021")),
            floor.clone(),
        ];
        // The shape of a tree matters as much as its size.
        let shapes = if *problem == "chocolate_tree" { 2 } else { 1 };
        for scale in if largest::SCALABLE.contains(problem) { &[1, 10][..] } else { &[1] } {
            for (shape, case) in largest::cases(problem, *scale).into_iter().take(shapes) {
                let shape = if shapes > 1 { format!(" {shape}") } else { String::new() };
                let size = if *scale > 1 { format!(", x{scale}") } else { String::new() };
                print_row(&format!("{problem}{shape}{size}"), measure(&programs, &case));
            }
        }
    }
}

/// The floor is last, and the only program whose answer is not checked first.
fn measure(programs: &[Program; 4], case: &Case) -> [Cost; 4] {
    for program in &programs[..3] {
        judge(program, case).unwrap();
    }
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, &case.input).unwrap();
    let rounds = (0..ROUNDS)
        .map(|_| programs.each_ref().map(|program| meter::cost(program, input.path())))
        .collect_vec();
    std::array::from_fn(|i| {
        let costs = rounds.iter().map(|round| round[i]);
        Cost {
            milliseconds: costs
                .clone()
                .map(|cost| cost.milliseconds)
                .sorted_by(f64::total_cmp)
                .nth(ROUNDS / 2)
                .unwrap(),
            megabytes: costs.map(|cost| cost.megabytes).fold(0.0, f64::max),
        }
    })
}

fn print_row(name: &str, [stock, local, paste, floor]: [Cost; 4]) {
    let cell = |cost: Cost| format!("{:8.2} {:6.1}", cost.milliseconds, cost.megabytes);
    let compared =
        |cost: Cost| format!("{} {:5.2}x", cell(cost), stock.milliseconds / cost.milliseconds);
    println!("{name:32} {} {} {} {}", cell(stock), compared(local), compared(paste), cell(floor));
}
