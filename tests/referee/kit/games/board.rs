//! A position under a problem's `Rules`, with their types hidden from `Game`.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use super::route::{best_route, Route};
use super::sharing::kept_for;
use super::{Rules, Score, Search, Sharing, Turn};

/// A shared search that has grown beyond this many positions is begun anew for a game that it has
/// not met. Games may have no positions in common, and would fill the memory together.
const MOST_SHARED_POSITIONS: usize = 2_000_000;

/// Values and gains are those of the player to move.
///
/// Rules may list their moves in another order each time, as a `HashSet` does. So a board lists
/// them once for the position that stands, and an index means a place in that one list.
pub(super) trait Board {
    fn move_count(&self) -> usize;
    fn value(&mut self) -> Score;
    fn value_of(&mut self, index: usize) -> Score;
    /// Returns the gain.
    fn make(&mut self, index: usize) -> Score;
    fn take_back(&mut self);
    /// Makes the moves of best play, and returns the words and the gain of each.
    fn play_out(&mut self) -> Route<(String, Score)>;
    fn describe(&self, index: usize) -> String;
    fn draw(&self) -> String;
    fn sharing(&self) -> Sharing;

    // A sum keeps the defaults of the next four methods.

    /// Whether this position has come up before.
    fn repeats(&self) -> bool {
        false
    }

    /// Of these moves, which all have this value above 0, the first that gets nearer to the end.
    fn first_with_progress(&self, best: &[usize], _value: Score) -> usize {
        best[0]
    }

    fn ending(&self, _score: Score) -> String {
        String::new()
    }

    fn answer(&self, _score: Score) -> String {
        String::new()
    }

    /// `None` unless the game is a sum.
    fn theory(&self) -> Option<&dyn Theory> {
        None
    }
}

/// What the Grundy values tell of a position.
pub(super) trait Theory {
    fn grundy_value(&self) -> usize;
    fn why(&self, mover: &str) -> String;
}

type TurnOf<'a, P> = Box<dyn Fn(&P) -> Turn<P> + 'a>;

type SearchOf<P> = Search<P, TurnOf<'static, P>>;

pub(super) struct BoardOf<R: Rules> {
    rules: Rc<R>,
    search: SearchOf<R::Position>,
    sharing: Sharing,
    /// It gives only the value of the opening. Which move is shown or made depends on what a search
    /// has met, so that is left to this game's own.
    shared_search: Rc<Cell<Option<SearchOf<R::Position>>>>,
    now: R::Position,
    /// Listed on first use, since there may be very many.
    moves: OnceCell<Vec<R::Move>>,
    /// The position before each move that has been made.
    earlier: Vec<R::Position>,
}

impl<R: Rules> BoardOf<R> {
    pub fn new(rules: R) -> Self {
        let rules = Rc::new(rules);
        Self {
            search: search_by(&rules),
            sharing: Sharing::HasItsOwnRules,
            shared_search: Rc::default(),
            now: rules.opening(),
            moves: OnceCell::new(),
            earlier: Vec::new(),
            rules,
        }
    }

    /// For rules that are given by a function of this type, and by nothing else but the opening.
    pub fn sharing_with_games_of<Function: 'static>(self) -> Self {
        Self {
            sharing: Sharing::of::<Function>(),
            shared_search: kept_for::<Function, _>(),
            ..self
        }
    }

    /// The search is taken out while it works, so that one that a panic has cut short is not kept.
    fn value_by_the_shared_search(&self) -> Score {
        let is_worth_keeping = |search: &SearchOf<R::Position>| {
            search.position_count() <= MOST_SHARED_POSITIONS || search.has_met(&self.now)
        };
        let kept = self.shared_search.take().filter(is_worth_keeping);
        let mut search = kept.unwrap_or_else(|| search_by(&self.rules));
        let value = search.score(self.now.clone());
        self.shared_search.set(Some(search));
        value
    }

    fn moves(&self) -> &[R::Move] {
        self.moves.get_or_init(|| self.rules.moves(&self.now))
    }

    /// The gain of a move, and the folded position after it.
    fn outcome_of(&self, index: usize) -> (Score, R::Position) {
        let choice = &self.moves()[index];
        let next = self.rules.after(&self.now, choice.clone());
        (self.rules.gain(&self.now, choice.clone()), self.rules.folded(next))
    }

    /// Returns the gain.
    fn play(&mut self, choice: R::Move) -> Score {
        let gain = self.rules.gain(&self.now, choice.clone());
        let next = self.rules.after(&self.now, choice);
        self.earlier.push(mem::replace(&mut self.now, next));
        self.moves.take();
        gain
    }

    /// From the opening to the position that stands now.
    fn folded_positions(&self) -> Vec<R::Position> {
        let positions = self.earlier.iter().chain([&self.now]);
        positions.map(|position| self.rules.folded(position.clone())).collect()
    }
}

impl<R: Rules> Board for BoardOf<R> {
    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn value(&mut self) -> Score {
        if self.sharing == Sharing::Shared && self.earlier.is_empty() {
            return self.value_by_the_shared_search();
        }
        self.search.score(self.rules.folded(self.now.clone()))
    }

    fn value_of(&mut self, index: usize) -> Score {
        let (gain, next) = self.outcome_of(index);
        gain - self.search.score(next)
    }

    fn make(&mut self, index: usize) -> Score {
        self.play(self.moves()[index].clone())
    }

    fn take_back(&mut self) {
        self.now = self.earlier.pop().expect("a move was made");
        self.moves.take();
    }

    fn repeats(&self) -> bool {
        let positions = self.folded_positions();
        let (now, earlier) = positions.split_last().expect("there is an opening");
        earlier.contains(now)
    }

    fn play_out(&mut self) -> Route<(String, Score)> {
        let Self { rules, search, .. } = self;
        let route = best_route(
            self.now.clone(),
            |now| unfolded_moves(&**rules, now),
            |position| search.number_and_score(rules.folded(position.clone())),
        );
        let mut moves = Vec::new();
        for choice in route.moves {
            let words = self.rules.describe(&self.now, choice.clone());
            moves.push((words, self.play(choice)));
        }
        Route { moves, repeats: route.repeats }
    }

    /// A move makes progress if it wins even when a return to an earlier position counts as a draw.
    /// After such a move there is always another. After a slip the way may have to go back, so then
    /// the oldest positions are allowed again, as few as will do.
    fn first_with_progress(&self, best: &[usize], value: Score) -> usize {
        let positions = self.folded_positions();
        if !positions.iter().any(|position| self.search.has_met(position)) {
            return best[0]; // The search has found these wins without any return.
        }
        for oldest in 0..positions.len() {
            let barred: HashSet<&R::Position> = positions[oldest..].iter().collect();
            let turn = |position: &R::Position| match barred.contains(position) {
                true => Turn::Over(0),
                false => self.rules.turn(position),
            };
            let mut search = Search::new(Box::new(turn) as TurnOf<R::Position>);
            for &index in best {
                let (gain, next) = self.outcome_of(index);
                if gain - search.score(next) >= value {
                    return index;
                }
            }
        }
        best[0]
    }

    fn describe(&self, index: usize) -> String {
        self.rules.describe(&self.now, self.moves()[index].clone())
    }

    fn draw(&self) -> String {
        self.rules.draw(&self.now)
    }

    fn sharing(&self) -> Sharing {
        self.sharing.clone()
    }

    fn ending(&self, score: Score) -> String {
        self.rules.ending(&self.now, score)
    }

    fn answer(&self, score: Score) -> String {
        self.rules.answer(score)
    }
}

fn search_by<R: Rules>(rules: &Rc<R>) -> SearchOf<R::Position> {
    let rules = Rc::clone(rules);
    Search::new(Box::new(move |position| rules.turn(position)))
}

fn unfolded_moves<R: Rules>(rules: &R, now: &R::Position) -> Vec<(R::Move, Score, R::Position)> {
    let mut moves = Vec::new();
    for choice in rules.moves(now) {
        let (gain, next) = (rules.gain(now, choice.clone()), rules.after(now, choice.clone()));
        moves.push((choice, gain, next));
    }
    moves
}
