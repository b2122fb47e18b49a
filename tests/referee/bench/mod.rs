//! `cargo bench`: times whole processes on the largest inputs. A word after it picks problems,
//! and the word `itertools` picks the stand-ins for that crate.

mod overhead;
mod stand_ins;
mod sums;
mod targets;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed};
use simple_games::refuse;

use crate::catalog::files::{binary_names, solution};
use crate::catalog::{self, Problem, Whole};
use crate::judge::cargo_builds::staleness::{restart_if_stale, EntryPoint};
use crate::judge::cargo_builds::statics;
use crate::judge::{expect_pass, project_root, read, Cost, Program};
use crate::kit::parts::Headline;
use crate::paste::Form;

const ROUNDS: usize = 21;

struct Row {
    problem: String,
    headline: Option<Headline>,
    input: String,
    scale: usize,
    stock: Cost,
    local: Cost,
    paste: Cost,
    floor: Cost,
}

/// An input, and the runs of each of the four programs on it.
struct Timed {
    case: Whole,
    scale: usize,
    costs: [Vec<Cost>; 4],
}

pub fn main() -> ExitCode {
    catalog::serve_if_asked();
    // `cargo test --all-targets` and nextest start this too, with no `--bench`.
    let arguments = Arguments::from_args();
    if !arguments.bench || arguments.list {
        return ExitCode::SUCCESS;
    }
    match print_table(&arguments.filter.unwrap_or_default()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failed) => refuse(failed.message().unwrap_or_default()),
    }
}

fn print_table(filter: &str) -> Result<(), Failed> {
    if !cfg!(unix) {
        return Err("the benchmark needs Unix".into());
    }
    restart_if_stale(EntryPoint::Benchmark)?;
    statics::look_in_the_listed_files()?;
    let floor = compiled("floor", &read("tests/referee/bench/floor.rs")?, Form::Printed)?;
    println!(
        "Median ms, peak MB and speed-up over stock proconio, from {ROUNDS} interleaved runs."
    );
    let [stock, local, paste] = ["stock proconio", "local", "no-crates paste"];
    println!("\n{:46} {stock:>15} {local:>22} {paste:>22} {:>15}", "", "floor");
    let mut rows = Vec::new();
    for name in binary_names(project_root()) {
        let problem = Problem::named(&name);
        if name.contains(filter) && problem.is_a_model() {
            for row in measure(&problem, &floor)? {
                row.print();
                rows.push(row);
            }
        }
    }
    if let ("", Some(first)) = (filter, rows.first()) {
        targets::print(&rows, overhead::ratio_to_a_shell_loop(&Problem::named(&first.problem))?);
        println!("\nA sum's Grundy values against an array loop: {:.2}", sums::ratio_to_an_array());
    }
    if ["", "itertools"].contains(&filter) {
        let (name, ratio) = stand_ins::print_ratios()?;
        targets::report(
            &format!("the slowest stand-in, {name}, at most 1.25"),
            ratio,
            ratio <= 1.25,
        );
    }
    Ok(())
}

fn compiled(name: &str, source: &str, form: Form) -> Result<Program, String> {
    let edition = if form == Form::WithCrates { "2024" } else { "2021" };
    Ok(form.for_rustc(name, source, &[edition])?.compile()?.program)
}

fn measure(problem: &Problem, floor: &Program) -> Result<Vec<Row>, Failed> {
    let source = solution(&problem.name)?;
    let stock = compiled(&problem.name, &source, Form::WithCrates)?;
    let paste = compiled(&problem.name, &source, Form::Printed)?;
    let programs = [stock, problem.binary(), paste, floor.clone()].map(Program::measured_apart);
    let [solvers @ .., _floor] = &programs;

    let headline = problem.offer.headline.as_ref().map(|headline| headline());
    let mut inputs = inputs(problem, headline.map_or(1, |headline| headline.shapes))?;
    for timed in &inputs {
        for solver in solvers {
            expect_pass(solver, &timed.case)?;
        }
    }
    for _ in 0..ROUNDS {
        for timed in &mut inputs {
            for (program, costs) in programs.iter().zip(&mut timed.costs) {
                let run = program.run(&timed.case.input)?;
                assert_eq!(run.exit_code(), Some(0));
                costs.push(run.cost.expect("a measured run"));
            }
        }
    }
    let mut rows = Vec::new();
    for Timed { case, scale, costs } in inputs {
        let [stock, local, paste, floor] = costs.map(median_time_and_peak_memory);
        let (problem, input) = (problem.name.clone(), case.name.clone());
        rows.push(Row { problem, headline, input, scale, stock, local, paste, floor });
    }
    Ok(rows)
}

fn inputs(problem: &Problem, shapes: usize) -> Result<Vec<Timed>, String> {
    let mut inputs: Vec<Timed> = Vec::new();
    for scale in [1, 10] {
        for case in problem.largest_cases(scale, shapes)? {
            // An input that cannot grow is the same at both scales.
            if inputs.iter().all(|timed| timed.case.input != case.input) {
                inputs.push(Timed { case, scale, costs: Default::default() });
            }
        }
    }
    Ok(inputs)
}

fn median_time_and_peak_memory(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.wall_seconds.total_cmp(&b.wall_seconds));
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { megabytes, ..costs[costs.len() / 2] }
}

impl Row {
    fn speed_up(&self, cost: Cost) -> f64 {
        self.stock.wall_seconds / cost.wall_seconds
    }

    fn print(&self) {
        let cell = |cost: Cost| format!("{:8.2} {:6.1}", cost.wall_seconds * 1e3, cost.megabytes);
        let compared = |cost: Cost| format!("{} {:5.2}x", cell(cost), self.speed_up(cost));
        let scale = if self.scale > 1 { " x10" } else { "" };
        let name = format!("{} {}{scale}", self.problem, self.input);
        let (local, paste) = (compared(self.local), compared(self.paste));
        println!("{name:46} {} {local} {paste} {}", cell(self.stock), cell(self.floor));
    }
}
