//! `Game::sum`: a game of independent pieces, played by their Grundy values.

use std::cell::OnceCell;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Range;

use itertools::Itertools;

use super::board::{Board, Theory};
use super::grundy::{Grundy, PieceRules};
use super::route::Route;
use super::{Game, Score, Sharing, WIN};

/// The reason gives the values of at most this many pieces.
const MOST_PIECES: usize = 20;

impl Game {
    /// A game of independent pieces, where whoever has no move loses. `moves` takes one piece and
    /// gives, for each move, the pieces that it leaves.
    ///
    /// If `moves` captures nothing, the values that it leads to are kept for later inputs, as
    /// `sharing.rs` describes.
    pub fn sum<P, Moves>(
        pieces: impl IntoIterator<Item = P>,
        moves: impl Fn(&P) -> Moves + 'static,
    ) -> Self
    where
        P: Clone + Hash + Eq + Debug + 'static,
        Moves: IntoIterator<Item: IntoIterator<Item = P>> + 'static,
    {
        let grundy = Grundy::new(Function(moves, PhantomData));
        Self::on(Box::new(Sum::new(grundy, Vec::from_iter(pieces))))
    }
}

struct Function<F, P, Moves>(F, PhantomData<fn(&P) -> Moves>);

impl<F, P, Moves> PieceRules for Function<F, P, Moves>
where
    F: Fn(&P) -> Moves + 'static,
    P: Clone + Hash + Eq + Debug + 'static,
    Moves: IntoIterator<Item: IntoIterator<Item = P>> + 'static,
{
    type Piece = P;
    type Left = Moves::Item;
    type Moves = Moves::IntoIter;

    fn moves(&self, piece: &P) -> Self::Moves {
        self.0(piece).into_iter()
    }
}

#[derive(Clone)]
struct Move<P> {
    /// The index of the piece that it is made in.
    place: usize,
    left: Vec<P>,
}

/// What it takes to undo a move.
struct Made<P> {
    piece: P,
    /// The indexes of the pieces that stand in its place.
    left: Range<usize>,
}

struct Sum<R: PieceRules> {
    grundy: Grundy<R>,
    pieces: Vec<R::Piece>,
    xor: OnceCell<usize>,
    /// They are listed on first use. A line of best play needs just the first few, and no list.
    listed_moves: OnceCell<Vec<Move<R::Piece>>>,
    made: Vec<Made<R::Piece>>,
}

impl<R: PieceRules> Sum<R> {
    fn new(grundy: Grundy<R>, pieces: Vec<R::Piece>) -> Self {
        Self {
            grundy,
            pieces,
            xor: OnceCell::new(),
            listed_moves: OnceCell::new(),
            made: Vec::new(),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move<R::Piece>> + '_ {
        self.pieces.iter().enumerate().flat_map(|(place, piece)| {
            let moves = self.grundy.rules.moves(piece);
            moves.map(move |left| Move { place, left: Vec::from_iter(left) })
        })
    }

    fn listed_moves(&self) -> &[Move<R::Piece>] {
        self.listed_moves.get_or_init(|| self.moves().collect())
    }

    fn xor_of(&self, pieces: &[R::Piece]) -> usize {
        pieces.iter().fold(0, |xor, piece| xor ^ self.grundy.value(piece))
    }

    fn xor(&self) -> usize {
        *self.xor.get_or_init(|| self.xor_of(&self.pieces))
    }

    fn xor_after(&self, choice: &Move<R::Piece>) -> usize {
        self.xor() ^ self.grundy.value(&self.pieces[choice.place]) ^ self.xor_of(&choice.left)
    }

    /// The first that wins, or in a lost position the first of all.
    fn best_move(&self) -> Option<Move<R::Piece>> {
        self.moves().find(|choice| self.xor() == 0 || self.xor_after(choice) == 0)
    }

    fn play(&mut self, Move { place, left }: Move<R::Piece>) {
        self.made.push(Made { piece: self.pieces[place].clone(), left: place..place + left.len() });
        self.replace(place..place + 1, left);
    }

    fn replace(&mut self, places: Range<usize>, pieces: Vec<R::Piece>) {
        self.pieces.splice(places, pieces);
        self.xor.take();
        self.listed_moves.take();
    }

    fn words_for(&self, Move { place, left }: &Move<R::Piece>) -> String {
        let piece = &self.pieces[*place];
        let mut words = match &left[..] {
            [] => format!("removes {piece:?}"),
            _ => format!("turns {piece:?} into {:?}", left.iter().format(" and ")),
        };
        if self.pieces.iter().filter(|&other| other == piece).nth(1).is_some() {
            words += &format!(" (piece {})", place + 1);
        }
        words
    }
}

/// The score of the player to move.
fn score_of(xor: usize) -> Score {
    if xor == 0 {
        -WIN
    } else {
        WIN
    }
}

impl<R: PieceRules> Board for Sum<R> {
    fn move_count(&self) -> usize {
        self.listed_moves().len()
    }

    fn value(&mut self) -> Score {
        score_of(self.xor())
    }

    fn value_of(&mut self, index: usize) -> Score {
        -score_of(self.xor_after(&self.listed_moves()[index]))
    }

    fn make(&mut self, index: usize) -> Score {
        self.play(self.listed_moves()[index].clone());
        0
    }

    fn take_back(&mut self) {
        let Made { piece, left } = self.made.pop().expect("a move was made");
        self.replace(left, vec![piece]);
    }

    fn play_out(&mut self) -> Route<(String, Score)> {
        let mut moves = Vec::new();
        while let Some(choice) = self.best_move() {
            moves.push((self.words_for(&choice), 0));
            self.play(choice);
        }
        Route { moves, repeats: false }
    }

    fn describe(&self, index: usize) -> String {
        self.words_for(&self.listed_moves()[index])
    }

    fn draw(&self) -> String {
        if self.pieces.is_empty() {
            return "pieces: none".into();
        }
        format!("pieces: {:?}", self.pieces.iter().format(", "))
    }

    fn sharing(&self) -> Sharing {
        Sharing::of::<R>()
    }

    fn theory(&self) -> Option<&dyn Theory> {
        Some(self)
    }
}

impl<R: PieceRules> Theory for Sum<R> {
    fn grundy_value(&self) -> usize {
        self.xor()
    }

    fn why(&self, mover: &str) -> String {
        let mut lines = Vec::new();
        for piece in self.pieces.iter().take(MOST_PIECES) {
            lines.push(format!("{piece:?} has the Grundy value {}", self.grundy.value(piece)));
        }
        if self.pieces.len() > MOST_PIECES {
            lines.push(format!("... and {} more", self.pieces.len() - MOST_PIECES));
        }
        match self.xor() {
            0 => lines.push("the xor of the values is 0, and no move keeps it so".into()),
            xor => {
                let winning_move = self.words_for(&self.best_move().expect("a winner has a move"));
                lines.push(format!("the xor of the values is {xor}, not 0"));
                lines.push(format!("{mover} {winning_move}, which makes the xor 0"));
            }
        }
        lines.join("\n")
    }
}
