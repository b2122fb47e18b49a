//! Finds the first moves that a reason names.

use crate::kit::Game;

/// The words of one move may begin those of another. Only the longer one is named then.
pub fn named_moves(why: &str, game: &Game) -> Vec<usize> {
    let mut named = Vec::new();
    for line in why.lines() {
        let mentioned = (0..game.move_count()).filter(|&index| mentions(line, &game.tell(index)));
        named.extend(mentioned.max_by_key(|&index| game.tell(index).len()));
    }
    named
}

/// "heap 12" does not mention "heap 1".
pub fn mentions(text: &str, words: &str) -> bool {
    text.split(words).skip(1).any(|after| !after.starts_with(char::is_alphanumeric))
}
