//! Understands what the user types at the prompt.

use super::keys::Keys;
use super::words::{are_alike, has_in_order, words_of};
use crate::catalog::Outlook;

pub enum Reply {
    /// The indexes of the moves that it may mean: none, one or several.
    Moves(Vec<usize>),
    Help,
    Hint,
    Undo,
    Leave,
}

pub fn understand(line: &str, outlook: &Outlook, keys: &Keys) -> Reply {
    match line.to_lowercase().as_str() {
        "q" | "quit" => Reply::Leave,
        "help" | "?" => Reply::Help,
        "hint" => Reply::Hint,
        "undo" => Reply::Undo,
        _ => Reply::Moves(moves_meant_by(line, outlook, keys)),
    }
}

/// A lone number is always a key from the list, so that a slip makes no move.
fn moves_meant_by(line: &str, outlook: &Outlook, keys: &Keys) -> Vec<usize> {
    if let Some(index) = keys.move_with(line) {
        return vec![index];
    }
    let typed = words_of(line);
    if !line.contains(char::is_alphabetic) && typed.len() <= 1 {
        return Vec::new();
    }
    // The words keep their order, or else "3 from heap 2" would also mean "2 from heap 3".
    let (mut whole, mut side_by_side, mut in_order) = (Vec::new(), Vec::new(), Vec::new());
    for (index, choice) in outlook.moves.iter().enumerate() {
        let (described, told) = (words_of(&choice.words), words_of(&outlook.tell(index)));
        if are_alike(&typed, &described) || are_alike(&typed, &told) {
            whole.push(index);
        } else if told.windows(typed.len()).any(|stretch| are_alike(&typed, stretch)) {
            side_by_side.push(index);
        } else if has_in_order(&told, &typed) {
            in_order.push(index);
        }
    }
    if !whole.is_empty() {
        whole
    } else if !side_by_side.is_empty() {
        side_by_side
    } else {
        in_order
    }
}
