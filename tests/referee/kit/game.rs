//! A game in progress, under any rules. The report, `cargo explain` and `cargo play` all use it.

use std::rc::Rc;

use super::{Play, Rules, Score, Search, Turn};

/// A picture is cut off beyond these.
pub const PICTURE_LINES: usize = 40;
const PICTURE_COLUMNS: usize = 200;

/// Moves go by their index, and every score here is the first player's.
pub struct Game {
    pub players: [&'static str; 2],
    pub score_name: Option<&'static str>,
    pub note: &'static str,
    board: Box<dyn Board>,
    history: Vec<usize>,
    score_so_far: Score,
}

impl Game {
    pub fn new<R: Rules>(rules: R) -> Self {
        Self {
            players: R::PLAYERS,
            score_name: R::SCORE,
            note: R::NOTE,
            board: Box::new(BoardOf::new(rules)),
            history: Vec::new(),
            score_so_far: 0,
        }
    }

    /// The moves made so far.
    pub fn history(&self) -> &[usize] {
        &self.history
    }

    pub fn score_so_far(&self) -> Score {
        self.score_so_far
    }

    /// 0 for the first player, and 1 for the second.
    pub fn mover(&self) -> usize {
        self.history.len() % 2
    }

    /// Turns the first player's score into the mover's, and back.
    pub fn for_the_mover(&self, score: Score) -> Score {
        if self.mover() == 0 {
            score
        } else {
            -score
        }
    }

    pub fn move_count(&self) -> usize {
        self.board.move_count()
    }

    /// Such as "takes 2 from heap 1".
    pub fn describe(&self, index: usize) -> String {
        self.board.describe(index)
    }

    /// Such as "First takes 2 from heap 1".
    pub fn tell(&self, index: usize) -> String {
        format!("{} {}", self.players[self.mover()], self.describe(index))
    }

    pub fn picture(&self) -> String {
        let mut lines = Vec::new();
        for line in self.board.draw().lines() {
            if lines.len() == PICTURE_LINES {
                lines.push("...".to_owned());
                break;
            }
            match line.char_indices().nth(PICTURE_COLUMNS) {
                Some((cut, _)) => lines.push(format!("{} ...", &line[..cut])),
                None => lines.push(line.trim_end().to_owned()),
            }
        }
        lines.join("\n")
    }

    pub fn make(&mut self, index: usize) {
        let gain = self.board.make(index);
        self.score_so_far += self.for_the_mover(gain);
        self.history.push(index);
    }

    /// The final score, if both play their best from here.
    pub fn result(&mut self) -> Score {
        let to_come = self.board.value();
        self.score_so_far + self.for_the_mover(to_come)
    }

    /// The final score after this move, if both then play their best.
    pub fn result_of(&mut self, index: usize) -> Score {
        let to_come = self.board.value_of(index);
        self.score_so_far + self.for_the_mover(to_come)
    }

    pub fn results(&mut self) -> Vec<Score> {
        (0..self.move_count()).map(|index| self.result_of(index)).collect()
    }

    /// The output, or its first line, for this result.
    pub fn answer_for(&self, result: Score) -> String {
        self.board.answer(result)
    }

    pub fn answer(&mut self) -> String {
        let result = self.result();
        self.answer_for(result)
    }

    /// For a game that is over.
    pub fn ending(&mut self) -> String {
        let result = self.result();
        self.board.ending(result)
    }

    /// Both players take the first of their best moves.
    pub fn best_play(mut self) -> Play {
        let result = self.result();
        let mut moves = Vec::new();
        while let Some(best) = (0..self.move_count()).find(|&i| self.result_of(i) == result) {
            moves.push(self.tell(best));
            self.make(best);
        }
        Play { moves, ending: self.ending(), answer: self.answer() }
    }
}

/// A position, with its rules' types hidden. Values and gains are the mover's.
trait Board {
    fn move_count(&self) -> usize;
    fn value(&mut self) -> Score;
    fn value_of(&mut self, index: usize) -> Score;
    /// Returns the gain.
    fn make(&mut self, index: usize) -> Score;
    fn describe(&self, index: usize) -> String;
    fn draw(&self) -> String;
    fn ending(&self, score: Score) -> String;
    fn answer(&self, score: Score) -> String;
}

type TurnOf<P> = Box<dyn Fn(&P) -> Turn<P>>;

struct BoardOf<R: Rules> {
    rules: Rc<R>,
    search: Search<R::Position, TurnOf<R::Position>>,
    now: R::Position,
    moves: Vec<R::Move>,
}

impl<R: Rules> BoardOf<R> {
    fn new(rules: R) -> Self {
        let rules = Rc::new(rules);
        let shared = Rc::clone(&rules);
        let turn: TurnOf<R::Position> = Box::new(move |position| shared.turn(position));
        let now = rules.opening();
        let moves = rules.moves(&now);
        Self { rules, search: Search::new(turn), now, moves }
    }
}

impl<R: Rules> Board for BoardOf<R> {
    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn value(&mut self) -> Score {
        self.search.score(self.rules.folded(self.now.clone()))
    }

    fn value_of(&mut self, index: usize) -> Score {
        let choice = self.moves[index];
        let next = self.rules.folded(self.rules.after(&self.now, choice));
        self.rules.gain(&self.now, choice) - self.search.score(next)
    }

    fn make(&mut self, index: usize) -> Score {
        let choice = self.moves[index];
        let gain = self.rules.gain(&self.now, choice);
        self.now = self.rules.after(&self.now, choice);
        self.moves = self.rules.moves(&self.now);
        gain
    }

    fn describe(&self, index: usize) -> String {
        self.rules.describe(&self.now, self.moves[index])
    }

    fn draw(&self) -> String {
        self.rules.draw(&self.now)
    }

    fn ending(&self, score: Score) -> String {
        self.rules.ending(&self.now, score)
    }

    fn answer(&self, score: Score) -> String {
        self.rules.answer(score)
    }
}
