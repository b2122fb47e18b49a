//! Finds the Grundy value of a piece: the least value that none of its moves leads to.
//!
//! The value of several pieces is the xor of theirs. The path is kept in a list and not on the
//! stack, so a piece may be of any depth.

use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::panic_any;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::sharing::kept_for;
use crate::judge::panics::GiveUp;

/// The rules of a sum. `Game::sum` makes them of any function with the right types.
pub(super) trait PieceRules: 'static {
    type Piece: Clone + Hash + Eq + Debug;
    /// The pieces that one move leaves.
    type Left: IntoIterator<Item = Self::Piece>;
    type Moves: Iterator<Item = Self::Left>;

    fn moves(&self, piece: &Self::Piece) -> Self::Moves;
}

pub(super) struct Grundy<R: PieceRules> {
    pub rules: R,
    values: Rc<RefCell<FxHashMap<R::Piece, usize>>>,
}

impl<R: PieceRules> Grundy<R> {
    pub fn new(rules: R) -> Self {
        Self { rules, values: kept_for::<R, _>() }
    }

    /// It panics if a piece can come back to itself.
    pub fn value(&self, piece: &R::Piece) -> usize {
        let values = &mut *self.values.borrow_mut();
        if let Some(&known) = values.get(piece) {
            return known;
        }
        let mut path = vec![Visit::new(piece.clone(), &self.rules)];
        let mut on_the_path = FxHashSet::from_iter([piece.clone()]);
        loop {
            let visit = path.last_mut().expect("the first piece is the last to get its value");
            if let Some(unknown) = visit.next_unknown(values) {
                if !on_the_path.insert(unknown.clone()) {
                    panic_any(GiveUp::Meaningless(format!(
                        "the piece {unknown:?} can come back to itself, so it has no Grundy value"
                    )));
                }
                path.push(Visit::new(unknown, &self.rules));
                continue;
            }
            let value = visit.least_unreached();
            let Visit { piece, .. } = path.pop().expect("it was just looked at");
            on_the_path.remove(&piece);
            values.insert(piece, value);
            match path.last_mut() {
                Some(before) => before.xor ^= value,
                None => return value,
            }
        }
    }
}

/// A piece on the path.
struct Visit<R: PieceRules> {
    piece: R::Piece,
    untried: R::Moves,
    /// The rest of the pieces that the current move leaves, and the xor of those before them.
    left: Option<<R::Left as IntoIterator>::IntoIter>,
    xor: usize,
    /// For each value, whether a move leads to it.
    reached: Vec<bool>,
}

impl<R: PieceRules> Visit<R> {
    fn new(piece: R::Piece, rules: &R) -> Self {
        let mut untried = rules.moves(&piece);
        let left = untried.next().map(IntoIterator::into_iter);
        Self { piece, untried, left, xor: 0, reached: Vec::new() }
    }

    /// The piece's value, once all its moves have been tried.
    fn least_unreached(&self) -> usize {
        self.reached.iter().take_while(|&&is_reached| is_reached).count()
    }

    /// Goes through the moves, and stops at a piece that has no value yet.
    fn next_unknown(&mut self, values: &FxHashMap<R::Piece, usize>) -> Option<R::Piece> {
        let (mut left, mut xor) = (self.left.take()?, self.xor);
        loop {
            while let Some(piece) = left.next() {
                let Some(value) = values.get(&piece) else {
                    (self.left, self.xor) = (Some(left), xor);
                    return Some(piece);
                };
                xor ^= value;
            }
            if xor >= self.reached.len() {
                self.reached.resize(xor + 1, false);
            }
            self.reached[xor] = true;
            (left, xor) = (self.untried.next()?.into_iter(), 0);
        }
    }
}
