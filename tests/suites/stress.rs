//! Holds a program against the rules on every small input, and on seeded random ones.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use libtest_mimic::Trial;

use super::test;
use crate::judge::{judge, shell_word, Case, Failure, Program};
use crate::rules::{Depth, Game};

/// A program that hangs makes every step of shrinking slow.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn trials<G: Game>(program: &Program) -> Vec<Trial> {
    let trial = |depth: Depth| {
        let (name, program) = (depth.pick("quick", "deep"), program.clone());
        Trial::test(format!("{}::stress::{name}", G::PROBLEM), move || {
            Ok(stress::<G>(&program, depth)?)
        })
        .with_ignored_flag(depth == Depth::Deep)
    };
    vec![trial(Depth::Quick), trial(Depth::Deep)]
}

pub fn coverage<G: Game>() -> Trial {
    test(format!("{}::generators_reach_every_answer", G::PROBLEM), || {
        let reached: BTreeSet<_> =
            games::<G>(Depth::Quick).map(|(_, game)| game.outcome()).collect();
        assert_eq!(reached, G::outcomes().into_iter().collect());
    })
}

pub fn any_case<G: Game>(seed: u64) -> Case {
    let rng = &mut Rng::with_seed(seed);
    G::random(rng, Depth::Quick).or_else(|| rng.choice(G::small(Depth::Quick))).unwrap().case()
}

/// Each input comes with its seed, if it has one.
fn games<G: Game>(depth: Depth) -> impl Iterator<Item = (Option<u64>, G)> {
    let random = move |seed| Some((Some(seed), G::random(&mut Rng::with_seed(seed), depth)?));
    let small = G::small(depth).into_iter().map(|game| (None, game));
    small.chain((0..depth.pick(200, 3000)).filter_map(random))
}

pub fn stress<G: Game>(program: &Program, depth: Depth) -> Result<(), String> {
    for (seed, game) in games::<G>(depth) {
        let Err(failure) = judge(program, &game.case()) else { continue };
        let (game, failure) = shrink(program, game, failure);
        let origin =
            seed.map_or("the list of small inputs (no seed)".into(), |seed| format!("seed {seed}"));
        let name = seed.map_or("small".into(), |seed| format!("seed_{seed}"));
        let save = |text: String, extension| {
            let file = format!("samples/{}/stress_{name}.{extension}", G::PROBLEM);
            format!("printf '{}' > {}", text.replace('\n', "\\n"), shell_word(file))
        };
        let (input, answer) =
            (save(game.input(), "in"), save(game.answers().remove(0) + "\n", "out"));
        return Err(format!(
            "{failure}\nshrunk from {origin}\nsave as a sample: {input} && {answer}"
        ));
    }
    Ok(())
}

/// Takes simpler inputs for as long as one gets the same verdict.
fn shrink<G: Game>(program: &Program, mut game: G, mut failure: Box<Failure>) -> (G, Box<Failure>) {
    let (deadline, verdict) = (Instant::now() + SHRINKING_TIME, failure.verdict);
    loop {
        let mut candidates = game.simpler().into_iter().take_while(|_| Instant::now() < deadline);
        let fails_too = |game: G| {
            let failure = judge(program, &game.case()).err()?;
            (failure.verdict == verdict).then_some((game, failure))
        };
        match candidates.find_map(fails_too) {
            Some(simpler) => (game, failure) = simpler,
            None => return (game, failure),
        }
    }
}
