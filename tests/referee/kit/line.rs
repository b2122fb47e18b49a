//! Best play from a bare `Turn` function, for a file that offers `best_play` in place of `game`.

use std::hash::Hash;

use super::{Play, Score, Search, Turn, WIN};

/// A game as it was played out.
pub struct Line<P> {
    pub positions: Vec<P>,
    /// The first player's, added up along the way.
    pub score: Score,
    players: [&'static str; 2],
}

/// Both players take the first of their best moves.
pub fn best_line<P: Hash + Eq + Clone>(
    rules: impl Fn(&P) -> Turn<P>,
    start: P,
    players: [&'static str; 2],
) -> Line<P> {
    let mut search = Search::new(&rules);
    let mut positions = vec![start];
    let (mut score, mut sign) = (0, 1);
    let last_score = loop {
        let now = positions.last().unwrap();
        let best = search.score(now.clone());
        let moves = match rules(now) {
            Turn::Over(score) => break score,
            Turn::Moves(moves) => moves,
        };
        let is_best = |(gain, next): &(Score, P)| gain - search.score(next.clone()) == best;
        let Some((gain, next)) = moves.into_iter().find(is_best) else {
            break -WIN;
        };
        score += sign * gain;
        sign = -sign;
        positions.push(next);
    };
    Line { positions, score: score + sign * last_score, players }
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

    /// For a game that is lost by whoever has no move. `answers` are the output for each winner.
    pub fn until_stuck(&self, answers: [&str; 2], describe: impl Fn(&P, &P) -> String) -> Play {
        let moves = self.moves(describe);
        let loser = moves.len() % 2;
        let ending = format!("{} has no move and loses", self.players[loser]);
        Play { moves, ending, answer: answers[1 - loser].into() }
    }
}
