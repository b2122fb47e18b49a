use fastrand::Rng;

use crate::problems::{offer, Depth};

fn input(stones: &usize) -> String {
    format!("{stones}\n")
}

fn random(rng: &mut Rng, _: Depth) -> usize {
    rng.usize(1..=50)
}

fn winning_moves(stones: usize) -> Vec<usize> {
    let mut wins = vec![false; stones + 1];
    for n in 1..=stones {
        wins[n] = [1, 3, 4].iter().any(|&take| take <= n && !wins[n - take]);
    }
    [1, 3, 4].into_iter().filter(|&take| take <= stones && !wins[stones - take]).collect()
}

fn brute_force(&stones: &usize) -> String {
    winning_moves(stones).first().unwrap_or(&0).to_string()
}

offer!(input, random, brute_force);

fn checker(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let moves = winning_moves(input.trim().parse().unwrap());
    if output == expected || moves.iter().any(|take| take.to_string() == output) {
        return Ok(());
    }
    Err(format!("the winning moves are {moves:?}"))
}

offer!(input, random, brute_force, checker);

fn simpler(&stones: &usize) -> Vec<usize> {
    [1, stones / 2, stones - 1].into_iter().filter(|n| (1..stones).contains(n)).collect()
}

fn sweep(_: &mut Rng) -> Vec<(&'static str, usize)> {
    crate::kit::landmarks(1..=100_000).into_iter().map(|n| ("pile", n as usize)).collect()
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![("0", "pile: expected at least one stone, found 0")]
}

offer!(input, random, brute_force, checker, simpler, sweep, refusals);
