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
mod targets;

use std::{env, fs};

use itertools::Itertools;

use compile::{compile, read, solution, Build};
use judge::{judge, Program};
use largest::SCALABLE;
use meter::Cost;

const ROUNDS: usize = 21;

/// The problems whose input cannot grow.
const FIXED: [&str; 5] =
    ["chocolate_break", "stones_mod3", "row_ends", "card_layout", "one_card_poker"];

struct Row {
    problem: &'static str,
    input: &'static str,
    scale: usize,
    stock: Cost,
    local: Cost,
    paste: Cost,
    floor: Cost,
}

fn main() {
    meter::serve_if_asked();
    let filter = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let floor = compile("floor", &read("tests/programs/floor.rs"), Build::NoCrates("2021"));

    println!(
        "Median ms, peak MB and speed-up over stock proconio, from {ROUNDS} interleaved runs.\n"
    );
    println!(
        "{:46} {:>15} {:>22} {:>22} {:>15}",
        "", "stock proconio", "local", "no-crates paste", "floor"
    );
    let problems = SCALABLE.into_iter().chain(FIXED).filter(|problem| problem.contains(&filter));
    let rows =
        problems.flat_map(|problem| measure(problem, &floor)).inspect(print_row).collect_vec();
    if filter.is_empty() {
        targets::print(&rows);
    }
}

fn measure(problem: &'static str, floor: &Program) -> Vec<Row> {
    let stock = compile(problem, &solution(problem), Build::WithCrates);
    let paste = compile(problem, &solution(problem), Build::NoCrates("2021"));
    let programs = [&stock, &Program::built(problem), &paste, floor];

    // The shape of a tree matters as much as its size.
    let shapes = if problem == "chocolate_tree" { 2 } else { 1 };
    let mut inputs = Vec::new();
    for scale in if SCALABLE.contains(&problem) { vec![1, 10] } else { vec![1] } {
        for (name, case) in largest::cases(problem, scale).into_iter().take(shapes) {
            for solver in &programs[..3] {
                judge(solver, &case).unwrap();
            }
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, case.input).unwrap();
            inputs.push((name, scale, file, programs.map(|_| Vec::new())));
        }
    }
    for _ in 0..ROUNDS {
        for (_, _, file, costs) in &mut inputs {
            for (program, costs) in programs.iter().zip(costs) {
                costs.push(meter::cost(program, file.path()));
            }
        }
    }
    let row = |(input, scale, _, costs): (_, _, _, [Vec<Cost>; 4])| {
        let [stock, local, paste, floor] = costs.map(median_time_and_peak_memory);
        Row { problem, input, scale, stock, local, paste, floor }
    };
    inputs.into_iter().map(row).collect()
}

fn median_time_and_peak_memory(costs: Vec<Cost>) -> Cost {
    let times = costs.iter().map(|cost| cost.milliseconds).sorted_by(f64::total_cmp).collect_vec();
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { milliseconds: times[times.len() / 2], megabytes }
}

fn print_row(row: &Row) {
    let cell = |cost: Cost| format!("{:8.2} {:6.1}", cost.milliseconds, cost.megabytes);
    let compared = |cost: Cost| format!("{} {:5.2}x", cell(cost), row.speed_up(cost));
    let name = format!("{} {}{}", row.problem, row.input, if row.scale > 1 { " x10" } else { "" });
    println!(
        "{name:46} {} {} {} {}",
        cell(row.stock),
        compared(row.local),
        compared(row.paste),
        cell(row.floor)
    );
}

impl Row {
    fn speed_up(&self, cost: Cost) -> f64 {
        self.stock.milliseconds / cost.milliseconds
    }
}
