//! The search solves every finite game: with draws, with cycles, and of any length.

use std::cell::Cell;
use std::collections::HashSet;

use fastrand::Rng;
use referee::judge::guarded;
use referee::kit::{Game, Rules, Score, Search, WIN};
use selftest::{assert_has, Tested};

const GRAPHS: u64 = 6000;

thread_local! {
    /// On any `Graph`. It measures a search's work without a clock.
    static MOVES_MADE: Cell<usize> = const { Cell::new(0) };
}

/// A token on a directed graph.
#[derive(Clone, Debug)]
struct Graph {
    start: usize,
    /// From each vertex: the gain, and where it leads.
    arcs: Vec<Vec<(Score, usize)>>,
    /// For the mover on a vertex with no arcs.
    final_scores: Vec<Score>,
}

impl Rules for Graph {
    /// A vertex, and whether its moves are listed backwards. Folding forgets that, so the search
    /// meets the moves in another order than a player does.
    type Position = (usize, bool);
    type Move = (Score, usize);

    fn opening(&self) -> (usize, bool) {
        (self.start, true)
    }

    fn moves(&self, &(vertex, is_backwards): &(usize, bool)) -> Vec<(Score, usize)> {
        let mut arcs = self.arcs[vertex].clone();
        if is_backwards {
            arcs.reverse();
        }
        arcs
    }

    fn after(&self, _: &(usize, bool), (_, to): (Score, usize)) -> (usize, bool) {
        MOVES_MADE.set(MOVES_MADE.get() + 1);
        (to, to % 2 == 0)
    }

    fn gain(&self, _: &(usize, bool), (gain, _): (Score, usize)) -> Score {
        gain
    }

    fn final_score(&self, &(vertex, _): &(usize, bool)) -> Score {
        self.final_scores[vertex]
    }

    fn folded(&self, (vertex, _): (usize, bool)) -> (usize, bool) {
        (vertex, false)
    }

    fn describe(&self, _: &(usize, bool), (_, to): (Score, usize)) -> String {
        to.to_string()
    }

    fn draw(&self, (vertex, _): &(usize, bool)) -> String {
        vertex.to_string()
    }
}

/// It is won and lost, or drawn too, or scored. Then an arc to a higher layer of four vertices may
/// have a gain, and none leads back, so that no gain is on a cycle.
fn random_graph(seed: u64) -> Graph {
    let rng = &mut Rng::with_seed(seed);
    let (size, is_scored) = (rng.usize(1..=14), seed % 3 == 0);
    let mut graph = Graph { start: 0, arcs: vec![Vec::new(); size], final_scores: Vec::new() };
    for from in 0..size {
        graph.final_scores.push(match seed % 3 {
            0 => rng.i128(-4..=4),
            1 => -WIN,
            _ => WIN * rng.i128(-1..=1),
        });
        for _ in 0..rng.usize(0..=3) {
            let to = rng.usize(if is_scored { from / 4 * 4 } else { 0 }..size);
            let gain = if is_scored && to / 4 > from / 4 { rng.i128(-3..=3) } else { 0 };
            graph.arcs[from].push((gain, to));
        }
    }
    graph
}

/// Every score begins as a draw, and is worked out again from its moves until nothing changes.
/// Where there are gains, a layer waits for those above it: their first guesses could go round
/// one of its cycles for ever.
fn fixed_point(graph: &Graph) -> Vec<Score> {
    let mut scores = vec![0; graph.arcs.len()];
    let has_gains = graph.arcs.iter().flatten().any(|&(gain, _)| gain != 0);
    let layer_size = if has_gains { 4 } else { scores.len() };
    for layer in Vec::from_iter(0..scores.len()).chunks(layer_size).rev() {
        let mut before = Vec::new();
        while before != scores {
            before = scores.clone();
            for &vertex in layer {
                let best = graph.arcs[vertex].iter().map(|&(gain, to)| gain - before[to]).max();
                scores[vertex] = best.unwrap_or(graph.final_scores[vertex]);
            }
        }
    }
    scores
}

/// One search answers for all the vertices, in any order, so what it remembers must be right too.
#[test]
fn scores_are_the_fixed_point() -> Tested {
    for seed in 0..GRAPHS {
        let graph = random_graph(seed);
        let expected = fixed_point(&graph);
        let mut vertices = Vec::from_iter(0..expected.len());
        Rng::with_seed(seed).shuffle(&mut vertices);
        let mut search = Search::new(|position| graph.turn(position));
        for vertex in vertices {
            assert_eq!(search.score((vertex, false)), expected[vertex], "{vertex} of {graph:?}");
        }
    }
    Ok(())
}

/// Every move is a best one. The line ends with the game, or at its first repeat, which is a draw.
#[test]
fn best_play_never_circles() -> Tested {
    let mut repeating_lines = 0;
    for graph in (0..GRAPHS).map(random_graph) {
        let (scores, play) = (fixed_point(&graph), Game::new(graph.clone()).best_play());
        let (mut vertex, mut seen) = (graph.start, HashSet::new());
        for told in &play.moves {
            assert!(seen.insert(vertex), "{play}{graph:?}");
            let next = told.rsplit(' ').next().unwrap().parse()?;
            assert!(graph.arcs[vertex].contains(&(scores[vertex] + scores[next], next)), "{play}");
            vertex = next;
        }
        if play.ending.starts_with("The position repeats") {
            assert!(seen.contains(&vertex) && scores[vertex] == 0, "{play}{graph:?}");
            repeating_lines += 1;
        } else {
            assert!(graph.arcs[vertex].is_empty(), "{play}{graph:?}");
            let stuck = play.moves.len() % 2;
            let result = if stuck == 0 { scores[graph.start] } else { -scores[graph.start] };
            let verb = ["loses", "draws", "wins"][(result.signum() + 1) as usize];
            assert_eq!(
                play.ending,
                format!("{} has no move and {verb}", ["First", "Second"][stuck])
            );
        }
    }
    assert!(repeating_lines > GRAPHS / 10);
    Ok(())
}

/// As in `cargo play`, each move is found by a new search. Both players begin with a few random
/// moves, which may throw a win away, and then only the loser goes on so.
#[test]
fn a_winner_makes_progress() -> Tested {
    for seed in 0..GRAPHS {
        let (mut graph, rng) = (random_graph(seed), &mut Rng::with_seed(seed));
        // With no gains, whoever is ahead stays ahead, by a win or by any final score.
        graph.arcs.iter_mut().flatten().for_each(|(gain, _)| *gain = 0);
        let (scores, random_moves) = (fixed_point(&graph), rng.usize(0..=1) * rng.usize(1..=5));
        let (mut history, mut seen) = (Vec::new(), HashSet::new());
        loop {
            let mut game = Game::new(graph.clone());
            history.iter().for_each(|&index| game.make(index));
            let (vertex, is_serious) =
                (game.picture().parse::<usize>()?, history.len() >= random_moves);
            if game.move_count() == 0 || (is_serious && scores[vertex] == 0) {
                break;
            }
            assert!(
                !is_serious || seen.insert(vertex) || scores[vertex] < 0,
                "{history:?} {graph:?}"
            );
            if is_serious && scores[vertex] > 0 {
                let best = game.best_move().unwrap();
                assert_eq!(scores[game.describe(best).parse::<usize>()?], -scores[vertex]);
                history.push(best);
            } else {
                history.push(rng.usize(..game.move_count()));
            }
        }
    }
    Ok(())
}

/// One large cycle with many ways out, each to another score, so that the order matters in which
/// those are taken.
#[test]
fn scores_of_any_size_on_a_cycle() {
    for seed in 0..GRAPHS {
        let rng = &mut Rng::with_seed(seed);
        let size = rng.usize(2..=8);
        let final_scores = (0..2 * size).map(|_| rng.i128(-6..=6)).collect();
        let mut graph = Graph { start: 0, arcs: vec![Vec::new(); 2 * size], final_scores };
        for from in 0..size {
            graph.arcs[from] =
                vec![(0, (from + 1) % size), (0, size + from), (0, rng.usize(..size))];
            graph.arcs[from].truncate(rng.usize(1..=3));
        }
        let mut search = Search::new(|position| graph.turn(position));
        let scores = Vec::from_iter((0..2 * size).map(|vertex| search.score((vertex, false))));
        assert_eq!(scores, fixed_point(&graph), "{graph:?}");
    }
}

#[test]
fn a_gain_on_a_cycle() -> Tested {
    let arcs = vec![vec![(0, 1)], vec![(0, 2), (1, 0)], vec![]];
    let mut game = Game::new(Graph { start: 0, arcs, final_scores: vec![0; 3] });
    let refusal = guarded("game", "x", || game.result()).unwrap_err().to_string();
    assert_has(
        &refusal,
        "in `game` on x, a position repeats with a gain on the way, so the game's",
    );
    Ok(())
}

/// A pile, from which a move takes one stone. The winner may put one back instead.
#[test]
fn a_long_game() -> Tested {
    const STONES: usize = 100_000;
    let mut arcs = vec![Vec::new()];
    for stones in 1..=STONES {
        let (take, put_back) = ((0, stones - 1), (0, stones + 1));
        arcs.push(if stones % 2 == 1 { vec![put_back, take] } else { vec![take] });
    }
    let play = Game::new(Graph { start: STONES, arcs, final_scores: vec![-WIN] }).best_play();
    assert_eq!((play.moves.len(), &play.ending[..]), (STONES, "First has no move and loses"));
    Ok(())
}

/// Every move from the start keeps the win, but all except the last only lead back there.
#[test]
fn many_dead_ends() {
    const DEAD_ENDS: usize = 3000;
    let mut arcs = vec![vec![(0, 0)]; DEAD_ENDS + 2];
    arcs[0] = (1..=DEAD_ENDS + 1).rev().map(|to| (0, to)).collect();
    arcs[DEAD_ENDS + 1].clear();
    let before = MOVES_MADE.get();
    let graph = Graph { start: 0, arcs, final_scores: vec![-WIN; DEAD_ENDS + 2] };
    assert_eq!(Game::new(graph).best_play().moves, [format!("First {}", DEAD_ENDS + 1)]);
    assert!(MOVES_MADE.get() - before < 20 * DEAD_ENDS);
}
