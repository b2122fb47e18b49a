//! A position is the marked kind, who is to move, and whether the kind is bought.
//! The second method gives each kind one value, for the only player who can be on the move there.

use std::fmt::Write;
use std::ops::Range;

use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::{offer, Depth, Headline, Named};
use crate::judge::Case;
use crate::kit::{
    abridged, crossed, cuts, ensure, first_move, lists, lower, noise, replaced, shapes, strings,
    Game, Lines, Rules, Score, Valid, PICTURE_LINES,
};

offer!(
    input, validator, game, brute_force, second_method, why, small, random, practice, simpler,
    sweep, largest, outcomes, outcome, extremes, refusals, theorems, headline; strict
);

// Input

const MOST_KINDS: usize = 200_000;
const DEAREST: u64 = 10_u64.pow(9);

/// Kinds count from 1, as in the input, so kind k is at index k - 1.
#[derive(Clone)]
struct Tree {
    parents: Vec<usize>,
    prices: Vec<u64>,
}

impl Tree {
    fn size(&self) -> usize {
        self.parents.len()
    }

    fn parent(&self, kind: usize) -> usize {
        self.parents[kind - 1]
    }

    fn price(&self, kind: usize) -> u64 {
        self.prices[kind - 1]
    }

    fn children(&self, kind: usize) -> Vec<usize> {
        (1..=self.size()).filter(|&child| self.parent(child) == kind).collect()
    }
}

fn input(tree: &Tree) -> String {
    let mut text = format!("{}\n", tree.size());
    for (parent, price) in tree.parents.iter().zip(&tree.prices) {
        writeln!(text, "{parent} {price}").unwrap();
    }
    text
}

fn validator(lines: &mut Lines) -> Valid<Tree> {
    let [size] = lines.numbers([1..=MOST_KINDS as u64])?;
    let mut tree = Tree { parents: Vec::new(), prices: Vec::new() };
    for kind in 1..=size {
        let parents = if kind == 1 { 0..=0 } else { 1..=size };
        let [parent, price] = lines.numbers([parents, 1..=DEAREST])?;
        tree.parents.push(parent as usize);
        tree.prices.push(price);
    }
    ensure(is_a_tree(&tree.parents), "a tree, but the parents form a cycle")?;
    Ok(tree)
}

fn is_a_tree(parents: &[usize]) -> bool {
    top_down(parents).len() == parents.len()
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

// Rules

#[derive(Clone, Hash, PartialEq, Eq)]
struct Position {
    marker: usize,
    petya_to_move: bool,
    is_bought: bool,
}

#[derive(Clone, Copy)]
enum Move {
    ToChild(usize),
    Buy,
}

impl Rules for Tree {
    type Position = Position;
    type Move = Move;

    const PLAYERS: [&'static str; 2] = ["Petya", "The official"];
    const SCORE: Option<&'static str> = Some("the price");
    const NOTE: &'static str = "The children of a kind are drawn below it, one step to the right.";

    fn opening(&self) -> Position {
        Position { marker: 1, petya_to_move: true, is_bought: false }
    }

    fn moves(&self, now: &Position) -> Vec<Move> {
        if now.is_bought {
            return Vec::new();
        }
        let mut moves = self.children(now.marker).into_iter().map(Move::ToChild).collect_vec();
        if now.petya_to_move || moves.is_empty() {
            moves.push(Move::Buy);
        }
        moves
    }

    fn after(&self, now: &Position, choice: Move) -> Position {
        let petya_to_move = !now.petya_to_move;
        match choice {
            Move::ToChild(marker) => Position { marker, petya_to_move, is_bought: false },
            Move::Buy => Position { marker: now.marker, petya_to_move, is_bought: true },
        }
    }

    fn gain(&self, now: &Position, choice: Move) -> Score {
        match choice {
            Move::ToChild(_) => 0,
            Move::Buy if now.petya_to_move => Score::from(self.price(now.marker)),
            Move::Buy => -Score::from(self.price(now.marker)),
        }
    }

    fn answer(&self, price: Score) -> String {
        price.to_string()
    }

    fn ending(&self, _: &Position, price: Score) -> String {
        format!("In the end the price is {price}")
    }

    fn describe(&self, now: &Position, choice: Move) -> String {
        match choice {
            Move::ToChild(child) => format!("moves the marker to kind {child}"),
            Move::Buy if now.petya_to_move => format!("takes kind {}", now.marker),
            Move::Buy => format!("buys kind {}", now.marker),
        }
    }

    /// From the marker down: the rest no longer matters.
    fn draw(&self, now: &Position) -> String {
        let mut lines = Vec::new();
        let mut to_draw = vec![(now.marker, 0)];
        while let Some((kind, depth)) = to_draw.pop() {
            lines.push(format!("{}kind {kind}, price {}", "|  ".repeat(depth), self.price(kind)));
            if lines.len() > PICTURE_LINES {
                break;
            }
            to_draw.extend(self.children(kind).into_iter().rev().map(|child| (child, depth + 1)));
        }
        lines[0] += "  <- the marker";
        lines.join("\n")
    }
}

fn game(tree: &Tree) -> Game {
    Game::new(tree.clone())
}

fn brute_force(tree: &Tree) -> String {
    game(tree).answer()
}

// Second method

/// By kind: its depth says who is on the move there.
fn petya_moves(tree: &Tree, top_down: &[usize]) -> Vec<bool> {
    let mut petya_moves = vec![false; tree.size() + 1];
    for &kind in top_down {
        petya_moves[kind] = !petya_moves[tree.parent(kind)];
    }
    petya_moves
}

/// The price that best play ends on, with the marker on each kind, and the best child of each.
struct Values {
    of_kind: Vec<u64>,
    best_child: Vec<Option<usize>>,
}

fn values(tree: &Tree) -> Values {
    let order = top_down(&tree.parents);
    let petya_moves = petya_moves(tree, &order);
    let mut of_kind = vec![0; tree.size() + 1];
    let mut best_child: Vec<Option<usize>> = vec![None; tree.size() + 1];
    for &kind in order.iter().rev() {
        of_kind[kind] = match best_child[kind] {
            None => tree.price(kind),
            Some(child) if petya_moves[kind] => of_kind[child].max(tree.price(kind)),
            Some(child) => of_kind[child],
        };
        let parent = tree.parent(kind);
        let is_the_best_yet = match best_child[parent] {
            None => true,
            Some(rival) if petya_moves[parent] => of_kind[kind] >= of_kind[rival],
            Some(rival) => of_kind[kind] <= of_kind[rival],
        };
        if is_the_best_yet {
            best_child[parent] = Some(kind);
        }
    }
    Values { of_kind, best_child }
}

fn second_method(tree: &Tree) -> String {
    values(tree).of_kind[1].to_string()
}

// Why

fn why(tree: &Tree) -> String {
    let values = values(tree);
    let Values { of_kind, best_child } = &values;
    let takes_the_root = format!("{}, for {}", first_move(tree, Move::Buy), tree.price(1));
    let Some(child) = best_child[1] else {
        return format!("kind 1 has no child, so there is no choice\n{takes_the_root}");
    };
    let children = tree.children(1);
    let argument = format!(
        "work from the leaves up: a leaf is worth its price\n\
         on the official's turn a kind is worth its cheapest child\n\
         on Petya's it is worth its dearest child, or its own price if that is more\n\
         the children of kind 1 are numbered {}\nthey are worth {}\n\
         the dearest is worth {}, and kind 1 itself costs {}",
        abridged(&children),
        abridged(children.iter().map(|&child| of_kind[child])),
        of_kind[child],
        tree.price(1)
    );
    if tree.price(1) >= of_kind[child] {
        return format!("{argument}\n{takes_the_root}");
    }
    let best_move = first_move(tree, Move::ToChild(child));
    let way = abridged(kinds_visited(tree, &values));
    format!("{argument}\n{best_move}\none line of best play visits kinds {way}")
}

/// Under best play, until a leaf or a kind that Petya takes.
fn kinds_visited(tree: &Tree, values: &Values) -> Vec<usize> {
    let (mut marker, mut petya_moves) = (1, true);
    let mut visited = vec![marker];
    while let Some(child) = values.best_child[marker] {
        if petya_moves && tree.price(marker) == values.of_kind[marker] {
            break;
        }
        marker = child;
        petya_moves = !petya_moves;
        visited.push(marker);
    }
    visited
}

// Generators for stress

fn small(depth: Depth) -> Vec<Tree> {
    let mut trees = Vec::new();
    for size in 1..=depth.pick(4, 5) {
        let links = lists(1..=size, size - 1..=size - 1);
        let parents = links.into_iter().map(|links| [vec![0], links].concat());
        let parents = parents.filter(|parents| is_a_tree(parents));
        for (parents, prices) in iproduct!(parents, lists(1..=depth.pick(2, 3), size..=size)) {
            trees.push(Tree { parents, prices });
        }
    }
    trees
}

/// Picks the parent of a kind from the kinds before it.
type Growth = fn(usize, &mut Rng) -> usize;

const RANDOM: Growth = |kind, rng| rng.usize(1..kind);
const PATH: Growth = |kind, _| kind - 1;
const STAR: Growth = |_, _| 1;
const OFFICIALS_STAR: Growth = |kind, _| 2.min(kind - 1);
const BINARY: Growth = |kind, _| kind / 2;
const CATERPILLAR: Growth = |kind, _| kind - 1 - kind % 2;

fn grown(rng: &mut Rng, size: usize, parent_of: impl Fn(usize, &mut Rng) -> usize) -> Tree {
    let parents = [0].into_iter().chain((2..=size).map(|kind| parent_of(kind, rng))).collect();
    Tree { parents, prices: noise(rng, size as u64, 1..=DEAREST) }
}

/// The same tree with the kinds other than the root in another order.
fn renumbered(tree: &Tree, reorder: impl FnOnce(&mut [usize])) -> Tree {
    let mut renamed = (0..=tree.size()).collect_vec();
    reorder(&mut renamed[2..]);
    let mut result = tree.clone();
    for kind in 1..=tree.size() {
        result.parents[renamed[kind] - 1] = renamed[tree.parent(kind)];
        result.prices[renamed[kind] - 1] = tree.price(kind);
    }
    result
}

fn shuffled(tree: &Tree, rng: &mut Rng) -> Tree {
    renumbered(tree, |kinds| rng.shuffle(kinds))
}

fn random(rng: &mut Rng, _: Depth) -> Tree {
    // The fewer recent kinds there are to choose a parent from, the deeper the tree.
    let (size, recent) = (rng.usize(2..=40), rng.usize(1..=8));
    let tree = grown(rng, size, |kind, rng| kind - rng.usize(1..=recent.min(kind - 1)));
    shuffled(&tree, rng)
}

fn practice(rng: &mut Rng) -> Tree {
    let size = rng.usize(7..=9);
    let mut tree = grown(rng, size, |kind, rng| rng.usize(kind / 2..kind));
    tree.prices = noise(rng, size as u64, 1..=20);
    tree
}

fn simpler(tree: &Tree) -> Vec<Tree> {
    let order = top_down(&tree.parents);
    let mut trees = Vec::new();
    for cut in cuts(tree.size() - 1, 0) {
        trees.push(without_kinds(tree, &order, cut.start + 2..cut.end + 2));
    }
    for prices in lower(&tree.prices, 1) {
        trees.push(Tree { parents: tree.parents.clone(), prices });
    }
    trees
}

/// The children of a removed kind go to its nearest ancestor that stays.
fn without_kinds(tree: &Tree, top_down: &[usize], removed: Range<usize>) -> Tree {
    let mut renamed = vec![0; tree.size() + 1];
    for &kind in top_down {
        renamed[kind] = if removed.contains(&kind) {
            renamed[tree.parent(kind)]
        } else if kind >= removed.end {
            kind - removed.len()
        } else {
            kind
        };
    }
    let staying = (1..=tree.size()).filter(|kind| !removed.contains(kind));
    let (parents, prices) =
        staying.map(|kind| (renamed[tree.parent(kind)], tree.price(kind))).unzip();
    Tree { parents, prices }
}

// Generators for sizes

fn sweep(rng: &mut Rng) -> Vec<Named<Tree>> {
    shapes(
        rng,
        &[
            ("every_size", every_size),
            ("last_decides", last_decides),
            ("children_first", children_first),
            ("dear", dear),
            ("root_decides", root_decides),
            ("one_price_on_a_bound", one_price_on_a_bound),
            ("only_dear_children", only_dear_children),
        ],
    )
}

/// A tree in which best play must walk to the last kind: every other way is too cheap for Petya,
/// or too dear for the official.
fn leading_to_the_last(rng: &mut Rng, size: usize, growth: Growth, most: u64) -> Tree {
    let mut tree = grown(rng, size, growth);
    let petya_moves = petya_moves(&tree, &Vec::from_iter(1..=size));
    let mut on_the_way = vec![false; size + 1];
    on_the_way[size] = true;
    for kind in (1..=size).rev() {
        on_the_way[tree.parent(kind)] |= on_the_way[kind];
    }
    let paid = most - rng.u64(0..=most / 4);
    let mut is_dear = vec![false; size + 1];
    for kind in 1..size {
        let parent = tree.parent(kind);
        let official_turns_off = on_the_way[parent] && !on_the_way[kind] && !petya_moves[parent];
        is_dear[kind] = official_turns_off || is_dear[parent];
        let prices = if is_dear[kind] { most.min(paid + 1)..=most } else { 1..=1.max(paid - 1) };
        tree.prices[kind - 1] = rng.u64(prices);
    }
    tree.prices[size - 1] = paid;
    tree
}

/// Every other tree has random prices. Other shapes have the small trees.
fn every_size(rng: &mut Rng) -> Vec<Tree> {
    let growths = [PATH, RANDOM, OFFICIALS_STAR, BINARY, CATERPILLAR, STAR, RANDOM];
    let mut sizes = crossed(rng, 1..=MOST_KINDS as u64, 1..=DEAREST);
    sizes.retain(|&(size, _)| size > 16);
    let mut trees = Vec::new();
    for (i, (size, most)) in sizes.into_iter().enumerate() {
        let growth = growths[i % growths.len()];
        if i % 2 == 0 {
            let mut tree = grown(rng, size as usize, growth);
            tree.prices = noise(rng, size, 1..=most);
            trees.push(shuffled(&tree, rng));
        } else {
            trees.push(leading_to_the_last(rng, size as usize, growth, most));
        }
    }
    trees
}

/// The longest game, and the widest choices with a count of children that wraps round to 0.
fn last_decides(rng: &mut Rng) -> Vec<Tree> {
    let trees =
        [(MOST_KINDS, PATH), (MOST_KINDS, OFFICIALS_STAR), (65_537, STAR), (258, OFFICIALS_STAR)];
    trees.map(|(size, growth)| leading_to_the_last(rng, size, growth, DEAREST)).into()
}

/// In all but the star, the last kind is a parent.
fn children_first(rng: &mut Rng) -> Vec<Tree> {
    let mut trees = Vec::new();
    for (size, growth) in [
        (MOST_KINDS - 1, PATH),
        (MOST_KINDS, STAR),
        (MOST_KINDS, OFFICIALS_STAR),
        (65_538, OFFICIALS_STAR),
        (5, PATH),
    ] {
        trees.push(renumbered(&leading_to_the_last(rng, size, growth, DEAREST), <[_]>::reverse));
    }
    trees
}

/// The official can only pay the highest price there is, or very nearly.
fn dear(rng: &mut Rng) -> Vec<Tree> {
    let mut trees = Vec::new();
    for (size, growth, least) in [(4, PATH, DEAREST), (1000, BINARY, DEAREST - 9)] {
        let mut tree = grown(rng, size, growth);
        tree.prices = replaced(&noise(rng, size as u64, least..=DEAREST), 0, 1);
        trees.push(tree);
    }
    trees
}

fn root_decides(rng: &mut Rng) -> Vec<Tree> {
    let mut tree = grown(rng, MOST_KINDS, BINARY);
    tree.prices[0] = DEAREST;
    vec![tree]
}

/// Short paths and forks of middling prices, in which one kind costs the least or the most. The
/// price of a kind that the official must pass is a decoy.
fn one_price_on_a_bound(_: &mut Rng) -> Vec<Tree> {
    let trees: [(&[usize], &[u64], &[usize]); 7] = [
        // The parents, the prices, and the kinds whose price goes to each bound in turn.
        (&[0], &[3], &[1]),
        (&[0, 1], &[3, 5], &[1, 2]),
        (&[0, 1, 2], &[3, 9, 5], &[2, 3]),
        (&[0, 1, 2, 3], &[3, 9, 5, 7], &[3, 4]),
        (&[0, 1, 2, 3, 4], &[3, 9, 5, 8, 7], &[5]),
        (&[0, 1, 1], &[3, 5, 7], &[2]),
        (&[0, 1, 2, 2], &[3, 9, 5, 7], &[3, 4]),
    ];
    let mut inputs = Vec::new();
    for (parents, prices, kinds) in trees {
        for (kind, bound) in iproduct!(kinds, [1, DEAREST]) {
            let prices = replaced(prices, kind - 1, bound);
            inputs.push(Tree { parents: parents.to_vec(), prices });
        }
    }
    inputs
}

/// All that the official can choose from costs the most, and nothing else does.
fn only_dear_children(rng: &mut Rng) -> Vec<Tree> {
    let mut trees = Vec::new();
    for size in [4, 5000] {
        let mut tree = grown(rng, size, OFFICIALS_STAR);
        tree.prices = [vec![3, 9], vec![DEAREST; size - 2]].concat();
        trees.push(tree);
    }
    trees
}

fn largest(rng: &mut Rng, scale: usize) -> Vec<Named<Tree>> {
    let mut trees = Vec::new();
    for (name, growth) in [("random", RANDOM), ("deep_path", PATH), ("star", STAR)] {
        trees.push((name, shuffled(&grown(rng, MOST_KINDS * scale, growth), rng)));
    }
    trees
}

// The rest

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

fn theorems() -> Vec<(&'static str, fn())> {
    vec![("one_price_on_a_bound_decides", one_price_on_a_bound_decides)]
}

/// For each bound, the sweep has a leaf that is alone on that bound and without
/// which the answer is another. A program that takes the bound for "no child" then fails.
fn one_price_on_a_bound_decides() {
    let trees = one_price_on_a_bound(&mut Rng::with_seed(0));
    for (bound, size) in [(1, 3), (1, 4), (DEAREST, 2), (DEAREST, 3)] {
        let mut with_that_leaf =
            trees.iter().filter(|tree| tree.prices[1..].last() == Some(&bound));
        let decides = |tree: &Tree| brute_force(tree) != brute_force(&without_the_last(tree));
        assert!(with_that_leaf.any(|tree| tree.size() == size && decides(tree)), "{bound} {size}");
    }
}

fn without_the_last(tree: &Tree) -> Tree {
    without_kinds(tree, &top_down(&tree.parents), tree.size()..tree.size() + 1)
}

fn headline() -> Headline {
    Headline { shapes: 2, outgrows_the_cache: true }
}
