//! `cargo bench`: times whole processes on the largest inputs. A word after it picks problems.

mod targets;

use std::process::ExitCode;

use itertools::Itertools;
use libtest_mimic::Arguments;

use crate::catalog::{cases::Problem, files};
use crate::judge::compile::{compile, read, solution, Build, Standard};
use crate::judge::{judge, project_root, Case, Cost, Program};
use crate::problems::Headline;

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

pub fn main() -> ExitCode {
    #[cfg(unix)]
    crate::judge::supervise_if_asked();
    // `cargo test --all-targets` and nextest start this too, with no `--bench`.
    let arguments = Arguments::from_args();
    if !arguments.bench || arguments.list {
        return ExitCode::SUCCESS;
    }
    if !cfg!(unix) {
        eprintln!("error: the benchmark needs Unix");
        return ExitCode::from(2);
    }
    let filter = arguments.filter.unwrap_or_default();
    let floor = compile(
        "bench_floor",
        &read("tests/programs/floor.rs"),
        Build::NoCrates("2021"),
        Standard::Strict,
    )
    .unwrap();

    println!(
        "Median ms, peak MB and speed-up over stock proconio, from {ROUNDS} interleaved runs.\n"
    );
    println!(
        "{:46} {:>15} {:>22} {:>22} {:>15}",
        "", "stock proconio", "local", "no-crates paste", "floor"
    );
    let names = files::binaries(project_root()).into_iter().filter(|name| name.contains(&filter));
    let problems = names.map(|name| Problem::named(&name)).filter(|problem| problem.offer.strict);
    let rows = problems.flat_map(|it| measure(&it, &floor)).inspect(print_row).collect_vec();
    if filter.is_empty() {
        targets::print(&rows);
    }
    ExitCode::SUCCESS
}

fn measure(problem: &Problem, floor: &Program) -> Vec<Row> {
    let [stock, paste] = [Build::WithCrates, Build::NoCrates("2021")].map(|build| {
        compile(&problem.name, &solution(&problem.name), build, Standard::Strict).unwrap()
    });
    // All on the terms of anyone's solution, which include being measured.
    let programs = [&stock, &problem.binary(), &paste, floor].map(|it| it.clone().strict(false));

    let headline = problem.offer.headline.as_ref().map(|headline| headline());
    let shapes = headline.map_or(1, |headline| headline.shapes);
    let at = |scale| problem.largest(scale).take(shapes).map(move |case| (scale, case));
    let mut inputs: Vec<(Case, usize, [Vec<Cost>; 4])> = Vec::new();
    // An input that cannot grow is the same at both scales.
    for (scale, case) in at(1).chain(at(10)).unique_by(|(_, case)| case.input.clone()) {
        for solver in &programs[..3] {
            judge(solver, &case).unwrap();
        }
        inputs.push((case, scale, Default::default()));
    }
    for _ in 0..ROUNDS {
        for (case, _, costs) in &mut inputs {
            for (program, costs) in programs.iter().zip(costs) {
                let run = program.run(&case.input);
                assert_eq!(run.exit_code(), Some(0));
                costs.push(run.cost.expect("a supervised run"));
            }
        }
    }
    let row = |(case, scale, costs): (Case, _, [Vec<Cost>; 4])| {
        let [stock, local, paste, floor] = costs.map(median_time_and_peak_memory);
        Row {
            problem: problem.name.clone(),
            headline,
            input: case.name,
            scale,
            stock,
            local,
            paste,
            floor,
        }
    };
    inputs.into_iter().map(row).collect()
}

fn median_time_and_peak_memory(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.wall_seconds.total_cmp(&b.wall_seconds));
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { megabytes, ..costs[costs.len() / 2] }
}

fn print_row(row: &Row) {
    let cell = |cost: Cost| format!("{:8.2} {:6.1}", cost.wall_seconds * 1e3, cost.megabytes);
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
        self.stock.wall_seconds / cost.wall_seconds
    }
}
