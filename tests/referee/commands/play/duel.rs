//! One game between the user and the search, with the result that each move led to.

use std::cmp::Ordering;
use std::mem;

use super::engine::{Engine, Next, Standing, Step};
use crate::catalog::{Outlook, Problem};
use crate::kit::{verb_for, Score};

pub struct Duel<'a> {
    pub problem: &'a Problem,
    /// 0 if the user moves first, and 1 if the search does.
    pub user: usize,
    pub now: Standing,
    engine: Engine,
    /// Each earlier position, with the index of the move that was made in it.
    history: Vec<(Standing, usize)>,
}

impl<'a> Duel<'a> {
    pub fn new(problem: &'a Problem, mut engine: Engine, user: usize) -> Result<Self, String> {
        let now = engine.take(Step::Begin)?;
        Ok(Self { problem, user, now, engine, history: Vec::new() })
    }

    pub fn moves_made(&self) -> usize {
        self.history.len()
    }

    pub fn make(&mut self, index: usize) -> Result<(), String> {
        let next = self.engine.take(Step::Make(index))?;
        self.history.push((mem::replace(&mut self.now, next), index));
        Ok(())
    }

    /// Takes back the user's last move and the reply to it, if there are any.
    pub fn undo(&mut self) -> Result<bool, String> {
        if self.history.len() < 2 {
            return Ok(false);
        }
        self.history.truncate(self.history.len() - 2);
        self.now = self.engine.take(Step::TakeBackTwoMoves)?;
        Ok(true)
    }

    /// The result under best play from the opening, if that has a move.
    pub fn best_possible(&self) -> Option<Score> {
        let opening = self.history.first().map_or(&self.now, |(standing, _)| standing);
        opening.outlook.moves.iter().map(|choice| choice.result).max()
    }

    /// Names the first move that was not a best one.
    pub fn first_slip(&self) -> Option<String> {
        for (number, (Standing { outlook, next }, made)) in (1..).zip(&self.history) {
            let Next::BestMove(best) = *next else { unreachable!("a move was made") };
            let (result, best_result) = (outlook.moves[*made].result, outlook.moves[best].result);
            if result == best_result {
                continue;
            }
            let (mut made, mut better) = (outlook.tell(*made), outlook.tell(best));
            if outlook.score_name.is_none() && (result == 0 || best_result == 0) {
                made += &format!(", which {}", verb_for_the_mover(outlook, result));
                better += &format!(", which {}", verb_for_the_mover(outlook, best_result));
            }
            return Some(format!("Move {number} threw it away: {made}. Better: {better}."));
        }
        None
    }
}

fn verb_for_the_mover(outlook: &Outlook, result: Score) -> &'static str {
    verb_for(if outlook.mover == 0 { result } else { -result })
}

/// `Greater` if the result is a win for this player, who is 0 or 1, and `Equal` for a draw.
pub fn outcome_for(player: usize, result: Score) -> Ordering {
    if player == 0 {
        result.cmp(&0)
    } else {
        0.cmp(&result)
    }
}
