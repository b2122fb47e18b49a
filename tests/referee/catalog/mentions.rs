//! Finds the first moves that a reason names.

/// The indexes of those moves, given the words of each, such as "First takes 2". The words of one
/// move may begin those of another. Only the longer one is named then.
pub fn named_moves(why: &str, told: &[String]) -> Vec<usize> {
    let mut named = Vec::new();
    for line in why.lines() {
        let mentioned = (0..told.len()).filter(|&index| mentions(line, &told[index]));
        named.extend(mentioned.max_by_key(|&index| told[index].len()));
    }
    named
}

/// "heap 12" does not mention "heap 1".
pub fn mentions(text: &str, words: &str) -> bool {
    text.split(words).skip(1).any(|after| !after.starts_with(char::is_alphanumeric))
}
