use std::iter::successors;
use std::ops::Range;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Headline, Known, Named};
use crate::judge::Case;
use crate::kit::{
    best_line, crossed, cuts, ensure, lists, lower, noise, strings, Lines, Play, Score, Search,
    Turn, Valid,
};

offer!(
    input, validator, brute_force, best_play, small, random, simpler, second_method, sweep, largest,
    outcomes, outcome, extremes, refusals, headline; strict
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

fn validator(lines: &mut Lines) -> Valid {
    let [size] = lines.numbers([1..=MOST_KINDS as u64])?;
    let line = |kind| lines.numbers([if kind == 1 { 0..=0 } else { 1..=size }, 1..=DEAREST]);
    let parents: Vec<_> =
        (1..=size).map(line).map_ok(|[parent, _]| parent as usize).try_collect()?;
    ensure(top_down(&parents).len() == parents.len(), "a tree")
}

/// The kinds that the root leads to, each after its parent.
fn top_down(parents: &[usize]) -> Vec<usize> {
    let (mut order, mut listed) = (vec![1], vec![false; parents.len() + 1]);
    listed[1] = true;
    for mut kind in 2..=parents.len() {
        let climbed_from = order.len();
        while !listed[kind] {
            listed[kind] = true;
            order.push(kind);
            kind = parents[kind - 1];
        }
        if order[climbed_from..].contains(&kind) {
            order.truncate(climbed_from); // The climb went round a cycle.
        }
        order[climbed_from..].reverse();
    }
    order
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

fn best_play(tree: &Tree) -> Play {
    let line =
        best_line(|position| turn(tree, position), Some((1, true)), ["Petya", "The official"]);
    let moves = line.moves(|before, after| match (before.unwrap(), after) {
        (_, Some((child, _))) => format!("moves the marker to kind {child}"),
        ((kind, is_petya), None) => {
            format!("{} kind {kind}", if is_petya { "takes" } else { "buys" })
        }
    });
    Play { moves, ending: format!("Its price is {}", line.score), answer: line.score.to_string() }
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

const RANDOM: Shape = |kind, rng| rng.usize(1..kind);
const PATH: Shape = |kind, _| kind - 1;
const STAR: Shape = |_, _| 1;
const OFFICIALS_STAR: Shape = |kind, _| 2.min(kind - 1);
const BINARY: Shape = |kind, _| kind / 2;
const CATERPILLAR: Shape = |kind, _| kind - 1 - kind % 2;

fn grown(rng: &mut Rng, size: usize, parent_of: impl Fn(usize, &mut Rng) -> usize) -> Tree {
    let parents = [0].into_iter().chain((2..=size).map(|kind| parent_of(kind, rng))).collect();
    Tree { parents, prices: noise(rng, size as u64, 1..=DEAREST) }
}

/// The same tree with the kinds other than the root in another order.
fn renumbered(tree: &Tree, reorder: impl FnOnce(&mut [usize])) -> Tree {
    let mut renamed = (0..=tree.parents.len()).collect_vec();
    reorder(&mut renamed[2..]);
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
    renumbered(&tree, |kinds| rng.shuffle(kinds))
}

fn simpler(tree: &Tree) -> Vec<Tree> {
    let order = top_down(&tree.parents);
    // The children of a removed kind go to its nearest ancestor that stays.
    let without = |cut: Range<usize>| {
        let stays = |kind: usize| kind == 1 || !cut.contains(&(kind - 2));
        let mut renamed = vec![0; order.len() + 1];
        for &kind in &order {
            let moved_up = if kind > cut.end + 1 { kind - cut.len() } else { kind };
            renamed[kind] = if stays(kind) { moved_up } else { renamed[tree.parents[kind - 1]] };
        }
        let line = |kind: usize| (renamed[tree.parents[kind - 1]], tree.prices[kind - 1]);
        let (parents, prices) = (1..=order.len()).filter(|&kind| stays(kind)).map(line).unzip();
        Tree { parents, prices }
    };
    let cheaper = lower(&tree.prices, 1)
        .into_iter()
        .map(|prices| Tree { parents: tree.parents.clone(), prices });
    cuts(order.len() - 1, 0).into_iter().map(without).chain(cheaper).collect()
}

/// By kind: its depth says who is on the move there.
fn petya_moves(tree: &Tree, top_down: impl IntoIterator<Item = usize>) -> Vec<bool> {
    let mut petya_moves = vec![false; tree.parents.len() + 1];
    for kind in top_down {
        petya_moves[kind] = !petya_moves[tree.parents[kind - 1]];
    }
    petya_moves
}

/// One value a kind, for the only player who can be on the move there.
fn second_method(tree: &Tree) -> String {
    let order = top_down(&tree.parents);
    let petya_moves = petya_moves(tree, order.iter().copied());
    let mut best_child: Vec<Option<u64>> = vec![None; petya_moves.len()];
    for kind in order.into_iter().rev() {
        let (parent, price) = (tree.parents[kind - 1], tree.prices[kind - 1]);
        let value =
            best_child[kind].map_or(price, |it| if petya_moves[kind] { it.max(price) } else { it });
        let better = if petya_moves[parent] { u64::max } else { u64::min };
        best_child[parent] = Some(best_child[parent].map_or(value, |it| better(it, value)));
    }
    best_child[0].unwrap().to_string()
}

/// Prices a tree whose parents come first, so that best play must walk to its last kind: every
/// other way is too cheap for Petya, or too dear for the official.
fn leading_to_the_last(rng: &mut Rng, mut tree: Tree, most: u64) -> Tree {
    let size = tree.parents.len();
    let petya_moves = petya_moves(&tree, 1..=size);
    let mut on_the_way = vec![false; size + 1];
    successors(Some(size), |&kind| (kind > 0).then(|| tree.parents[kind - 1]))
        .for_each(|kind| on_the_way[kind] = true);
    let paid = most - rng.u64(0..=most / 4);
    let mut is_dear = vec![false; size + 1];
    for (kind, &parent) in (1..).zip(&tree.parents) {
        is_dear[kind] = if on_the_way[parent] {
            !on_the_way[kind] && !petya_moves[parent]
        } else {
            is_dear[parent]
        };
        let prices = if is_dear[kind] { most.min(paid + 1)..=most } else { 1..=1.max(paid - 1) };
        tree.prices[kind - 1] = if kind == size { paid } else { rng.u64(prices) };
    }
    tree
}

fn sweep(rng: &mut Rng) -> Vec<Named<Tree>> {
    let mut sweep = Vec::new();
    let shapes =
        [PATH, RANDOM, OFFICIALS_STAR, BINARY, CATERPILLAR, STAR, RANDOM].into_iter().cycle();
    let sizes = crossed(rng, 1..=MOST_KINDS as u64, 1..=DEAREST).into_iter().zip(shapes);
    for (i, ((size, most), shape)) in sizes.enumerate() {
        let mut tree = grown(rng, size as usize, shape);
        if i % 2 == 0 {
            tree.prices = noise(rng, size, 1..=most);
            sweep.push(("random_prices", renumbered(&tree, |kinds| rng.shuffle(kinds))));
        } else {
            sweep.push(("last_decides", leading_to_the_last(rng, tree, most)));
        }
    }
    // The longest games, and the widest choices with a count of children that wraps round to 0.
    let mut planted = |size, shape: Shape| {
        let tree = grown(rng, size, shape);
        leading_to_the_last(rng, tree, DEAREST)
    };
    for (size, shape) in
        [(MOST_KINDS, PATH), (MOST_KINDS, OFFICIALS_STAR), (65_537, STAR), (258, OFFICIALS_STAR)]
    {
        sweep.push(("last_decides", planted(size, shape)));
    }
    for (size, shape) in [(MOST_KINDS - 1, PATH), (MOST_KINDS, STAR), (65_538, OFFICIALS_STAR)] {
        sweep.push(("children_first", renumbered(&planted(size, shape), <[_]>::reverse)));
    }
    // The official can only pay the highest price there is, or very nearly.
    for (size, shape, least) in [
        (3, PATH, DEAREST),
        (4, PATH, DEAREST),
        (1000, BINARY, DEAREST - 9),
        (5000, OFFICIALS_STAR, DEAREST),
    ] {
        let mut tree = grown(rng, size, shape);
        tree.prices = [vec![1], noise(rng, size as u64 - 1, least..=DEAREST)].concat();
        sweep.push(("dear", tree));
    }
    let mut tree = grown(rng, MOST_KINDS, BINARY);
    tree.prices[0] = DEAREST;
    sweep.push(("root_decides", tree));
    sweep
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Known<Tree>> {
    let case = |(name, shape)| {
        let tree = renumbered(&grown(rng, MOST_KINDS * scale, shape), |kinds| rng.shuffle(kinds));
        let answer = second_method(&tree);
        (name, tree, answer)
    };
    [("random", RANDOM), ("deep_path", PATH), ("star", STAR)].map(case).into()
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
