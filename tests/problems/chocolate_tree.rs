use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Headline, Known};
use crate::inputs::{lists, lower, strings};
use crate::judge::Case;
use crate::search::{Score, Search, Turn};

offer!(
    input, brute_force, small, random, simpler, largest, outcomes, outcome, extremes, refusals,
    headline; strict
);

const MOST_KINDS: usize = 200_000;
const DEAREST: u64 = 10_u64.pow(9);

/// Kinds count from 1, as in the input, so kind k is at index k - 1.
#[derive(Clone)]
struct Tree {
    parents: Vec<usize>,
    prices: Vec<u64>,
}

fn input(Tree { parents, prices }: &Tree) -> String {
    let kinds = parents.iter().zip(prices);
    let lines = kinds.format_with("", |(parent, price), f| f(&format_args!("{parent} {price}\n")));
    format!("{}\n{lines}", parents.len())
}

/// A position is the marked kind and whether Petya is to move, until a kind is bought.
fn turn(tree: &Tree, &position: &Option<(usize, bool)>) -> Turn<Option<(usize, bool)>> {
    let Some((kind, petya_to_move)) = position else {
        return Turn::Over(0);
    };
    let children = tree.parents.iter().positions(|&parent| parent == kind);
    let mut moves = children.map(|i| (0, Some((i + 1, !petya_to_move)))).collect_vec();
    let price = Score::from(tree.prices[kind - 1]);
    if petya_to_move {
        moves.push((price, None));
    } else if moves.is_empty() {
        moves.push((-price, None));
    }
    Turn::Moves(moves)
}

fn brute_force(tree: &Tree) -> String {
    Search::new(|position| turn(tree, position)).score(Some((1, true))).to_string()
}

fn small(depth: Depth) -> Vec<Tree> {
    let of_size = |n: usize| {
        let links = lists(1..=n, n - 1..=n - 1).into_iter().map(|rest| [vec![0], rest].concat());
        let trees = links.filter(move |parents| {
            let climb = |kind: usize, _| if kind == 1 { 1 } else { parents[kind - 1] };
            (1..=n).all(|kind| (0..n).fold(kind, climb) == 1)
        });
        iproduct!(trees, lists(1..=depth.pick(2, 3), n..=n))
    };
    let trees = (1..=depth.pick(4, 5)).flat_map(of_size);
    trees.map(|(parents, prices)| Tree { parents, prices }).collect()
}

/// Picks the parent of a kind from the kinds before it.
type Shape = fn(usize, &mut Rng) -> usize;

fn grown(rng: &mut Rng, size: usize, parent_of: impl Fn(usize, &mut Rng) -> usize) -> Tree {
    let parents = [0].into_iter().chain((2..=size).map(|kind| parent_of(kind, rng))).collect();
    Tree { parents, prices: (0..size).map(|_| rng.u64(1..=DEAREST)).collect() }
}

/// The same tree with every kind but the root renumbered at random.
fn shuffled(rng: &mut Rng, tree: &Tree) -> Tree {
    let mut renamed = (0..=tree.parents.len()).collect_vec();
    rng.shuffle(&mut renamed[2..]);
    let mut result = tree.clone();
    for (i, &kind) in renamed[1..].iter().enumerate() {
        result.parents[kind - 1] = renamed[tree.parents[i]];
        result.prices[kind - 1] = tree.prices[i];
    }
    result
}

fn random(rng: &mut Rng, _: Depth) -> Tree {
    // The fewer recent kinds there are to choose a parent from, the deeper the tree.
    let (size, recent) = (rng.usize(2..=40), rng.usize(1..=8));
    let tree = grown(rng, size, |kind, rng| kind - rng.usize(1..=recent.min(kind - 1)));
    shuffled(rng, &tree)
}

fn simpler(tree: &Tree) -> Vec<Tree> {
    // The children of a removed kind go to its parent.
    let without = |kind: usize| {
        let Tree { mut parents, mut prices } = tree.clone();
        let heir = parents.remove(kind - 1);
        prices.remove(kind - 1);
        let adopted = parents.into_iter().map(|parent| if parent == kind { heir } else { parent });
        Tree {
            parents: adopted.map(|parent| parent - usize::from(parent > kind)).collect(),
            prices,
        }
    };
    let cheaper = lower(&tree.prices, 1).into_iter().map(|prices| Tree { prices, ..tree.clone() });
    (2..=tree.parents.len()).map(without).chain(cheaper).collect()
}

/// Before the shuffle parents come first, so depths are known, and one pass backwards plays each
/// kind for the only player who can be on the move there.
fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Tree>> {
    let size = MOST_KINDS * scale;
    let case = |(name, shape): (&'static str, Shape)| {
        let tree = grown(rng, size, shape);
        let mut petya_moves = vec![false];
        for &parent in &tree.parents {
            petya_moves.push(!petya_moves[parent]);
        }
        let mut offers = vec![Vec::new(); size + 1];
        for kind in (1..=size).rev() {
            let (below, price) = (offers[kind].iter().copied(), tree.prices[kind - 1]);
            let value = if petya_moves[kind] {
                below.fold(price, u64::max)
            } else {
                below.min().unwrap_or(price)
            };
            offers[tree.parents[kind - 1]].push(value);
        }
        (name, shuffled(rng, &tree), offers[0][0].to_string())
    };
    let shapes: [(_, Shape); 3] = [
        ("random", |kind, rng| rng.usize(1..kind)),
        ("deep_path", |kind, _| kind - 1),
        ("star", |_, _| 1),
    ];
    shapes.map(case).into()
}

fn outcomes() -> Vec<String> {
    strings(["the root", "an inner kind", "a leaf"])
}

fn outcome(tree: &Tree, answer: &str) -> String {
    let paid: u64 = answer.parse().unwrap();
    match tree.prices.iter().position(|&price| price == paid).unwrap() + 1 {
        1 => "the root".into(),
        kind if tree.parents.contains(&kind) => "an inner kind".into(),
        _ => "a leaf".into(),
    }
}

fn extremes() -> Vec<Case> {
    vec![Case::new(format!("3 0 1 1 2 2 {}", u64::MAX), u64::MAX)]
}

fn refusals() -> Vec<(&'static str, &'static str)> {
    vec![
        ("0", "tree: expected at least one kind, found 0"),
        ("2\n2 1\n0 1", "kind 1: expected parent 0 for the root, found 2"),
        ("2\n0 1\n3 1", "kind 2: expected a parent from 1 to 2, found 3"),
        ("2\n0 1\n0 1", "kind 2: expected a parent from 1 to 2, found 0"),
        ("2\n0 1\n2 1", "kind 2: expected a path to the root, found a cycle"),
        ("4\n0 1\n3 1\n4 1\n3 1", "kind 3: expected a path to the root, found a cycle"),
    ]
}

fn headline() -> Headline {
    Headline { shapes: 2, outgrows_the_cache: true }
}
