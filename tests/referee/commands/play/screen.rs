//! Prints a game so that the position is still in sight at every prompt.

use std::io::{self, BufRead, IsTerminal};

use crate::commands::{say, show};

const ROWS: usize = 24;
const COLUMNS: usize = 80;
/// For a list of moves beside a picture that fills the screen, and so is out of sight anyway.
const ROWS_OF_A_LONE_LIST: usize = 12;

#[derive(Default)]
pub struct Screen {
    picture: String,
    rows_from_the_picture: usize,
    rows_since_the_prompt: usize,
}

fn rows_of(text: &str) -> usize {
    text.split('\n').map(|line| line.chars().count().div_ceil(COLUMNS).max(1)).sum()
}

impl Screen {
    fn print(&mut self, text: &str) {
        say(text);
        self.rows_from_the_picture += rows_of(text);
        self.rows_since_the_prompt += rows_of(text);
    }

    /// A line on the course of the game. For a script that reads it, it stays one line.
    pub fn report(&mut self, line: &str) {
        if io::stdout().is_terminal() {
            self.explain(line);
        } else {
            self.print(line);
        }
    }

    /// Prose, broken between words.
    pub fn explain(&mut self, text: &str) {
        self.print(&textwrap::fill(text, COLUMNS));
    }

    pub fn draw(&mut self, picture: String) {
        self.print("");
        self.rows_from_the_picture = 0;
        self.print(&format!("{picture}\n"));
        self.picture = picture;
    }

    /// Draws the picture again if so many more rows, and then the prompt, would push it away.
    fn make_room_for(&mut self, rows: usize) {
        let can_ever_fit = rows_of(&self.picture) + 1 + rows < ROWS;
        if can_ever_fit && self.rows_from_the_picture + rows >= ROWS {
            self.draw(self.picture.clone());
        }
    }

    /// As many of the moves as there is room for. To get `wanted_rows`, they may push off the
    /// screen what came before the picture.
    pub fn list(&mut self, moves: &[String], wanted_rows: usize) {
        let beside_the_picture = (ROWS - 2).saturating_sub(rows_of(&self.picture));
        let beside_the_turn = (ROWS - 1).saturating_sub(self.rows_since_the_prompt);
        let room = beside_the_turn.max(wanted_rows).min(beside_the_picture);
        let list = shortened(moves, if room > 0 { room } else { ROWS_OF_A_LONE_LIST });
        self.make_room_for(rows_of(&list));
        self.print(&list);
    }

    /// The line that the user types, or `None` at the end of the input.
    pub fn prompt(&mut self, prompt: &str) -> Result<Option<String>, String> {
        self.make_room_for(0);
        show(prompt);
        let mut line = Vec::new();
        let read = io::stdin().lock().read_until(b'\n', &mut line);
        read.map_err(|error| format!("cannot read your move: {error}"))?;
        if line.is_empty() || !io::stdin().is_terminal() {
            say(""); // The prompt's line is still open, since no Enter was echoed.
        }
        if line.is_empty() {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).trim().to_owned();
        self.rows_from_the_picture += rows_of(&format!("{prompt}{line}"));
        self.rows_since_the_prompt = 0;
        Ok(Some(line))
    }
}

fn shortened(moves: &[String], room: usize) -> String {
    if moves.iter().map(|line| rows_of(line)).sum::<usize>() <= room {
        return moves.join("\n");
    }
    let mut list = String::new();
    let mut left_out = moves.len();
    for line in moves {
        // The last row is for the line below.
        if rows_of(&format!("{list}{line}")) >= room {
            break;
        }
        list += &format!("{line}\n");
        left_out -= 1;
    }
    format!("{list} ...  and {left_out} more: type a few words of the move that you want")
}
