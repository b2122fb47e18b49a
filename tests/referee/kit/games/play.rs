//! The moves and the ending of one played game, as lines of text.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A long game is shown with this many moves from each end.
pub const END_MOVES: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub moves: Vec<String>,
    pub ending: String,
    /// The answer that this game gives, or its first lines.
    pub answer: String,
}

impl Play {
    pub fn shortened(&self, at_each_end: usize) -> String {
        format!("best play:\n{}  {}\n", numbered(&self.moves, at_each_end), self.ending)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.shortened(END_MOVES))
    }
}

/// A line for each move, but for the middle of a long game.
pub fn numbered(moves: &[String], at_each_end: usize) -> String {
    let mut text = String::new();
    for (i, told) in moves.iter().enumerate() {
        if i < at_each_end || i + at_each_end >= moves.len() {
            text += &format!("  {}. {told}\n", i + 1);
        } else if i == at_each_end {
            text += "  ...\n";
        }
    }
    text
}
