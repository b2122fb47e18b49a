//! Follows the search's best moves, and tells the game in words.

use std::fmt;
use std::hash::Hash;

use super::{Score, Search, Turn, WIN};

/// Of a long game, so many moves are shown from each end.
const END_MOVES: usize = 8;

/// A game as it was played out.
pub struct Line<P> {
    pub positions: Vec<P>,
    /// The first player's, added up along the way.
    pub score: Score,
    players: [&'static str; 2],
}

pub struct Play {
    pub moves: Vec<String>,
    pub ending: String,
    /// The answer that this game gives, or its first lines.
    pub answer: String,
}

/// Both players take the first of their best moves.
pub fn best_line<P: Hash + Eq + Clone>(
    rules: impl Fn(&P) -> Turn<P>,
    start: P,
    players: [&'static str; 2],
) -> Line<P> {
    let mut search = Search::new(&rules);
    let (mut positions, mut score, mut sign) = (vec![start], 0, 1);
    let last_score = loop {
        let now = positions.last().unwrap();
        let best = search.score(now.clone());
        let moves = match rules(now) {
            Turn::Over(score) => break score,
            Turn::Moves(moves) => moves,
        };
        let mut moves = moves.into_iter();
        let Some((gain, next)) =
            moves.find(|(gain, next)| gain - search.score(next.clone()) == best)
        else {
            break -WIN;
        };
        (score, sign) = (score + sign * gain, -sign);
        positions.push(next);
    };
    Line { positions, score: score + sign * last_score, players }
}

impl<P> Line<P> {
    /// `describe` gets the positions before and after a move, and says what its player does.
    pub fn moves(&self, describe: impl Fn(&P, &P) -> String) -> Vec<String> {
        let moves = self.positions.windows(2).zip(self.players.iter().cycle());
        moves.map(|(pair, player)| format!("{player} {}", describe(&pair[0], &pair[1]))).collect()
    }

    /// For a game that is lost by whoever has no move. `answers` are the output for each winner.
    pub fn until_stuck(&self, answers: [&str; 2], describe: impl Fn(&P, &P) -> String) -> Play {
        let (moves, loser) = (self.moves(describe), (self.positions.len() - 1) % 2);
        let ending = format!("{} has no move and loses", self.players[loser]);
        Play { moves, ending, answer: answers[1 - loser].into() }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "best play:")?;
        for (i, told) in self.moves.iter().enumerate() {
            if i < END_MOVES || i + END_MOVES >= self.moves.len() {
                writeln!(f, "  {}. {told}", i + 1)?;
            } else if i == END_MOVES {
                writeln!(f, "  ...")?;
            }
        }
        writeln!(f, "  {}", self.ending)
    }
}
