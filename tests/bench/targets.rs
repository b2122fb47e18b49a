//! What the table should show. A miss is printed and fails nothing, since timings are noisy.

use itertools::{iproduct, Itertools};

use super::Row;

pub fn print(rows: &[Row]) {
    let (at_bounds, tenfold): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.scale == 1);
    let headlined = at_bounds.iter().filter(|row| row.headline.is_some());
    let names = headlined.map(|row| row.problem.as_str()).dedup().collect_vec();
    let headline = |speed_up: fn(&Row) -> f64| {
        let of = |problem| at_bounds.iter().filter(move |row| row.problem == problem);
        geometric_mean(
            names.iter().map(|&problem| geometric_mean(of(problem).map(|row| speed_up(row)))),
        )
    };
    let ours = at_bounds.iter().flat_map(|row| [(row.local, row.stock), (row.paste, row.stock)]);
    let slower = ours.clone().filter(|(ours, stock)| {
        ours.wall_seconds > f64::max(stock.wall_seconds * 1.05, stock.wall_seconds + 0.001)
    });
    let growth = iproduct!(&at_bounds, &tenfold)
        .filter(|(small, large)| {
            small.problem == large.problem
                && !small.headline.is_some_and(|it| it.outgrows_the_cache)
        })
        .flat_map(|(small, large)| [(small.local, large.local), (small.paste, large.paste)])
        .flat_map(|(a, b)| [b.wall_seconds / a.wall_seconds, b.megabytes / a.megabytes]);

    let report = |what, figure: f64, met: fn(f64) -> bool| {
        println!("{:7}{what}: {figure:.2}", if met(figure) { "met" } else { "MISSED" });
    };
    println!("\nTargets. Speed-ups are geometric means over {}.", names.join(" and "));
    report("paste speed-up, at least 2.5", headline(|row| row.speed_up(row.paste)), |x| x >= 2.5);
    report("local speed-up, at least 1.4", headline(|row| row.speed_up(row.local)), |x| x >= 1.4);
    report("builds slower than stock by 5% and 1 ms, none", slower.count() as f64, |x| x == 0.0);
    report(
        "MB at the bounds, under 32",
        ours.map(|(ours, _)| ours.megabytes).fold(0.0, f64::max),
        |x| x < 32.0,
    );
    report("growth at ten times the size, at most 12", growth.fold(0.0, f64::max), |x| x <= 12.0);
}

fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let logarithms = values.into_iter().map(f64::ln).collect_vec();
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}
