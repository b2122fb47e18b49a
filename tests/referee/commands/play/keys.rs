//! What the user types to pick a move from the list.

use itertools::Itertools;

use super::words::words_of;
use crate::catalog::Outlook;

/// One key for each move.
pub struct Keys {
    keys: Vec<String>,
    are_places_in_the_list: bool,
}

impl Keys {
    /// A script counts on the places in the list. A person who is to take 3 would rather type 3.
    pub fn new(outlook: &Outlook, is_for_a_person: bool) -> Self {
        if is_for_a_person {
            let described =
                outlook.moves.iter().map(|choice| words_of(&choice.words)).collect_vec();
            if let Some(keys) = telling_numbers(&described) {
                return Self { keys, are_places_in_the_list: false };
            }
        }
        Self {
            keys: (1..=outlook.moves.len()).map(|place| place.to_string()).collect(),
            are_places_in_the_list: true,
        }
    }

    pub fn of_move(&self, index: usize) -> &str {
        &self.keys[index]
    }

    pub fn move_with(&self, typed: &str) -> Option<usize> {
        let key = typed.parse::<i128>().map_or(typed.to_lowercase(), |number| number.to_string());
        self.keys.iter().position(|other| *other == key)
    }

    /// For the prompt.
    pub fn summary(&self) -> String {
        match &self.keys[..] {
            [only] => only.clone(),
            keys if self.are_places_in_the_list => format!("1 to {}", keys.len()),
            _ => "one from the list".into(),
        }
    }
}

/// The first number in each move's words, if that tells them all apart, or else the second, and so
/// on. A move with no number goes by its first word, as "passes" does beside "puts a bun on 6".
fn telling_numbers(described: &[Vec<String>]) -> Option<Vec<String>> {
    let most_numbers = described.iter().map(|words| numbers_in(words).len()).max()?;
    let keys_by = |place: usize| -> Option<Vec<String>> {
        described.iter().map(|words| key_at(place, words)).collect()
    };
    (0..most_numbers).filter_map(keys_by).find(|keys| keys.iter().all_unique())
}

fn key_at(place: usize, words: &[String]) -> Option<String> {
    match &numbers_in(words)[..] {
        [] => words.first().cloned(),
        numbers => numbers.get(place).map(i128::to_string),
    }
}

fn numbers_in(words: &[String]) -> Vec<i128> {
    words.iter().filter_map(|word| word.parse().ok()).collect()
}
