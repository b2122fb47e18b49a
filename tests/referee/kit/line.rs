//! Best play from a bare `Turn` function, for a file that offers `best_play` in place of `game`.

use std::hash::Hash;

use super::game::DRAWN_BY_REPETITION;
use super::route::best_route;
use super::{Play, Score, Search, Turn};

/// A game as it was played out.
pub struct Line<P> {
    pub positions: Vec<P>,
    /// The first player's, added up along the way.
    pub score: Score,
    players: [&'static str; 2],
    repeats: bool,
}

/// The line that `Game::best_play` would take.
pub fn best_line<P: Hash + Eq + Clone>(
    rules: impl Fn(&P) -> Turn<P>,
    start: P,
    players: [&'static str; 2],
) -> Line<P> {
    let mut search = Search::new(&rules);
    let moves_of = |now: &P| match rules(now) {
        Turn::Over(_) => Vec::new(),
        Turn::Moves(moves) => moves,
    };
    let route = best_route(start.clone(), moves_of, |now| search.number_and_score(now.clone()));
    let score = search.score(start.clone());
    let mut positions = vec![start];
    for (turn, index) in route.moves.into_iter().enumerate() {
        let (_, next) = moves_of(&positions[turn]).swap_remove(index);
        positions.push(next);
    }
    Line { positions, score, players, repeats: route.repeats }
}

impl<P> Line<P> {
    /// `describe` gets the positions before and after a move, and says what its player does.
    pub fn moves(&self, describe: impl Fn(&P, &P) -> String) -> Vec<String> {
        let mut moves = Vec::new();
        for (i, pair) in self.positions.windows(2).enumerate() {
            moves.push(format!("{} {}", self.players[i % 2], describe(&pair[0], &pair[1])));
        }
        moves
    }

    /// For a game that is lost by whoever has no move. `answers` are the output for each winner,
    /// and a draw has none.
    pub fn until_stuck(&self, answers: [&str; 2], describe: impl Fn(&P, &P) -> String) -> Play {
        let moves = self.moves(describe);
        if self.repeats {
            return Play { moves, ending: DRAWN_BY_REPETITION.into(), answer: String::new() };
        }
        let loser = moves.len() % 2;
        let ending = format!("{} has no move and loses", self.players[loser]);
        Play { moves, ending, answer: answers[1 - loser].into() }
    }
}
