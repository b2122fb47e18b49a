use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::inputs::{lists, lower};
use super::search::{Score, Search, Turn};
use super::{strings, Depth, Game};

/// Kinds count from 1, as in the input, so kind k is at index k − 1.
pub struct Tree {
    pub parents: Vec<usize>,
    pub prices: Vec<u64>,
}

/// `Marker` is the marked kind, and whether Petya is to move.
#[derive(Hash, PartialEq, Eq)]
enum Position {
    Marker(usize, bool),
    Bought,
}

impl Tree {
    fn turn(&self, position: &Position) -> Turn<Position> {
        let &Position::Marker(kind, petya_to_move) = position else {
            return Turn::Over(0);
        };
        let children = self.parents.iter().positions(|&parent| parent == kind);
        let mut moves =
            children.map(|i| (0, Position::Marker(i + 1, !petya_to_move))).collect_vec();
        let price = Score::from(self.prices[kind - 1]);
        if petya_to_move {
            moves.push((price, Position::Bought));
        } else if moves.is_empty() {
            moves.push((-price, Position::Bought));
        }
        Turn::Moves(moves)
    }

    fn price(&self) -> Score {
        Search::new(|position| self.turn(position)).score(Position::Marker(1, true))
    }

    /// The same tree with every kind but the root renumbered at random.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let mut renamed = (0..=self.parents.len()).collect_vec();
        rng.shuffle(&mut renamed[2..]);
        let mut tree = Self { parents: self.parents.clone(), prices: self.prices.clone() };
        for (i, &kind) in renamed[1..].iter().enumerate() {
            tree.parents[kind - 1] = renamed[self.parents[i]];
            tree.prices[kind - 1] = self.prices[i];
        }
        tree
    }
}

impl Game for Tree {
    const PROBLEM: &'static str = "chocolate_tree";

    fn input(&self) -> String {
        let lines = self
            .parents
            .iter()
            .zip(&self.prices)
            .map(|(parent, price)| format!("{parent} {price}\n"));
        format!("{}\n{}", self.parents.len(), lines.format(""))
    }

    fn answers(&self) -> Vec<String> {
        strings([self.price()])
    }

    fn small(depth: Depth) -> Vec<Self> {
        let of_size = |n: usize| {
            let links =
                lists(1..=n, n - 1..=n - 1).into_iter().map(|rest| [vec![0], rest].concat());
            let trees = links.filter(move |parents| {
                let climb = |kind: usize, _| if kind == 1 { 1 } else { parents[kind - 1] };
                (1..=n).all(|kind| (0..n).fold(kind, climb) == 1)
            });
            iproduct!(trees, lists(1..=depth.pick(2, 3), n..=n))
        };
        (1..=depth.pick(4, 5))
            .flat_map(of_size)
            .map(|(parents, prices)| Self { parents, prices })
            .collect()
    }

    fn random(rng: &mut Rng, _: Depth) -> Option<Self> {
        // The fewer recent kinds there are to choose a parent from, the deeper the tree.
        let (size, recent) = (rng.usize(2..=40), rng.usize(1..=8));
        let parents = (1..size).map(|i| i - rng.usize(0..recent.min(i)));
        let parents = [0].into_iter().chain(parents).collect();
        let prices = (0..size).map(|_| rng.u64(1..=10_u64.pow(9))).collect();
        Some(Self { parents, prices }.shuffled(rng))
    }

    fn simpler(&self) -> Vec<Self> {
        // The children of a removed kind go to its parent.
        let without = |kind: usize| {
            let (mut parents, mut prices) = (self.parents.clone(), self.prices.clone());
            let heir = parents.remove(kind - 1);
            prices.remove(kind - 1);
            let adopted =
                parents.into_iter().map(|parent| if parent == kind { heir } else { parent });
            Self {
                parents: adopted.map(|parent| parent - usize::from(parent > kind)).collect(),
                prices,
            }
        };
        let cheaper = lower(&self.prices, 1)
            .into_iter()
            .map(|prices| Self { parents: self.parents.clone(), prices });
        (2..=self.parents.len()).map(without).chain(cheaper).collect()
    }

    fn outcomes() -> Vec<String> {
        strings(["the root", "an inner kind", "a leaf"])
    }

    fn outcome(&self) -> String {
        let paid = self.price();
        match self.prices.iter().position(|&price| Score::from(price) == paid).unwrap() + 1 {
            1 => "the root",
            kind if self.parents.contains(&kind) => "an inner kind",
            _ => "a leaf",
        }
        .to_owned()
    }
}
