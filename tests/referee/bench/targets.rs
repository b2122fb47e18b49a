//! The targets of the benchmark. A miss is printed and fails nothing, since timings are noisy.

use itertools::{iproduct, Itertools};

use super::Row;
use crate::judge::Cost;

pub fn print(rows: &[Row], judging_overhead: f64) {
    let (at_bounds, tenfold): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.scale == 1);
    let headlines = at_bounds.iter().copied().filter(|row| row.headline.is_some()).collect_vec();
    let names = headlines.iter().map(|row| &row.problem).dedup().join(" and ");
    println!("\nTargets. Speed-ups are geometric means over {names}.");

    let paste = mean_speed_up(&headlines, |row| row.paste);
    report("paste speed-up, at least 2.5", paste, paste >= 2.5);
    let local = mean_speed_up(&headlines, |row| row.local);
    report("local speed-up, at least 1.4", local, local >= 1.4);
    let slower = slower_builds(&at_bounds);
    report("builds slower than stock by 5% and 1 ms, none", slower as f64, slower == 0);
    let megabytes = peak_megabytes(&at_bounds);
    report("MB at the bounds, under 32", megabytes, megabytes < 32.0);
    let growth = worst_growth(&at_bounds, &tenfold);
    report("growth at ten times the size, at most 12", growth, growth <= 12.0);
    let target = "a tiny case in the judge against a shell loop, at most 1.5";
    report(target, judging_overhead, judging_overhead <= 1.5);
}

pub fn report(target: &str, figure: f64, is_met: bool) {
    println!("{:7}{target}: {figure:.2}", if is_met { "met" } else { "MISSED" });
}

/// Each problem counts once, however many rows it has.
fn mean_speed_up(rows: &[&Row], build: fn(&Row) -> Cost) -> f64 {
    let mut means = Vec::new();
    for rows in rows.chunk_by(|one, other| one.problem == other.problem) {
        means.push(geometric_mean(&rows.iter().map(|row| row.speed_up(build(row))).collect_vec()));
    }
    geometric_mean(&means)
}

fn geometric_mean(values: &[f64]) -> f64 {
    values.iter().product::<f64>().powf(1.0 / values.len() as f64)
}

fn slower_builds(rows: &[&Row]) -> usize {
    let mut count = 0;
    for row in rows {
        let allowed = f64::max(row.stock.wall_seconds * 1.05, row.stock.wall_seconds + 0.001);
        count += [row.local, row.paste].iter().filter(|ours| ours.wall_seconds > allowed).count();
    }
    count
}

fn peak_megabytes(rows: &[&Row]) -> f64 {
    rows.iter().map(|row| row.local.megabytes.max(row.paste.megabytes)).fold(0.0, f64::max)
}

/// The greatest ratio, of time or of memory, between the tenfold input and the largest one.
fn worst_growth(at_bounds: &[&Row], tenfold: &[&Row]) -> f64 {
    let mut worst: f64 = 0.0;
    for (small, large) in iproduct!(at_bounds, tenfold) {
        let is_excused = small.headline.is_some_and(|headline| headline.outgrows_the_cache);
        if small.problem != large.problem || is_excused {
            continue;
        }
        for (before, after) in [(small.local, large.local), (small.paste, large.paste)] {
            worst = worst.max(after.wall_seconds / before.wall_seconds);
            worst = worst.max(after.megabytes / before.megabytes);
        }
    }
    worst
}
