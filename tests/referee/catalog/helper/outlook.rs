//! What the search knows of one position, as plain values that a helper can send.

use serde::{Deserialize, Serialize};

use crate::kit::{Game, Score};

/// Every score here is the first player's.
#[derive(Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub picture: String,
    pub players: [String; 2],
    /// 0 for the first player, and 1 for the second.
    pub mover: usize,
    pub score_name: Option<String>,
    pub score_so_far: Score,
    pub note: String,
    pub moves: Vec<ListedMove>,
}

/// The words and the result come from one listing of the moves, and so belong together.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListedMove {
    /// Such as "takes 2 from heap 1".
    pub words: String,
    /// The final score, if both play their best after this move.
    pub result: Score,
}

impl Outlook {
    pub fn of(game: &mut Game) -> Self {
        let mut moves = Vec::new();
        for index in 0..game.move_count() {
            moves.push(ListedMove { result: game.result_of(index), words: game.describe(index) });
        }
        Self {
            picture: game.picture(),
            players: game.players.map(String::from),
            mover: game.mover(),
            score_name: game.score_name.map(String::from),
            score_so_far: game.score_so_far(),
            note: game.note.into(),
            moves,
        }
    }

    /// Such as "First takes 2 from heap 1".
    pub fn tell(&self, index: usize) -> String {
        format!("{} {}", self.players[self.mover], self.moves[index].words)
    }
}
