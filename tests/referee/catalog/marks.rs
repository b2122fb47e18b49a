//! The one rule for samples: two paths are an input and its answer if they are the same but for the
//! words that mark them as such, wherever those stand. `pairing.rs` works a whole folder through.
//!
//! ```text
//! path          its pieces
//! in/Big1.txt   in    /  big  1  .  txt
//! out/Big1.ans  out   /  big  1  .  ans     no fit: `txt` is no mark
//! out/Big1.txt  out   /  big  1  .  txt     a fit: only two opposite marks differ
//! ```

/// The marks that count even inside a word, as in `stdin`. A longer one comes before its beginning.
const MARKS: [&str; 6] = ["input", "in", "output", "out", "answer", "ans"];

/// With those that count only as whole words. `a` also has to be the extension.
const INPUT_MARKS: [&str; 4] = ["in", "input", "dat", "i"];
const ANSWER_MARKS: [&str; 6] = ["out", "output", "ans", "answer", "o", "a"];

/// How well an answer fits an input, best first. In `i/1.in`, `i/1.out` and `o/1.in`, the first two
/// belong together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// `x.in` and `x.out`.
    Extensions,
    /// Polygon's `x` and `x.a`.
    AddedExtension,
    /// `in/x` and `out/x`. The sooner they differ, the better: `in/all_in` is answered by
    /// `out/all_in`, and not by `in/all_out`.
    InAndOut {
        first_difference: usize,
    },
    OtherMarks {
        first_difference: usize,
    },
}

/// What an input and its answer have in common, along with a few other paths.
pub fn without_marks(path: &str) -> String {
    let mut pieces = pieces(path);
    pieces.retain(|piece| !is_input_mark(piece) && !is_answer_mark(piece) && piece != ".");
    pieces.concat()
}

/// `None` if the rule does not pair them.
pub fn fit(input: &str, answer: &str) -> Option<Fit> {
    if let Some(stem) = stem_of_an_answer(answer) {
        match input.strip_prefix(stem) {
            Some("") if !has_a_marked_extension(input) => return Some(Fit::AddedExtension),
            Some(rest) if rest.eq_ignore_ascii_case(".in") => return Some(Fit::Extensions),
            _ => {}
        }
    }
    fit_of_pieces(&pieces(input), &pieces(answer))
}

/// The two may differ only in marks, and the first that differs tells which is the input.
fn fit_of_pieces(input: &[String], answer: &[String]) -> Option<Fit> {
    if input.len() != answer.len() {
        return None;
    }
    let differences = Vec::from_iter((0..input.len()).filter(|&i| input[i] != answer[i]));
    let first_difference = *differences.first()?;
    if !is_input_mark(&input[first_difference]) {
        return None;
    }
    let mut fit = Fit::InAndOut { first_difference };
    for i in differences {
        let (one, other) = (input[i].as_str(), answer[i].as_str());
        let is_the_extension = i + 1 == input.len() && i > 0 && input[i - 1] == ".";
        let has_a_stray_a = (one == "a" || other == "a") && !is_the_extension;
        if !are_opposite(one, other) || has_a_stray_a {
            return None;
        }
        let differ_by_in_and_out = one.replace("out", "in") == other.replace("out", "in");
        if !differ_by_in_and_out {
            fit = Fit::OtherMarks { first_difference };
        }
    }
    Some(fit)
}

/// The stem that the two share, as in `x.in` and `x.out`, or else the input's whole path.
pub fn sample_name<'a>(input: &'a str, answer: &'a str) -> &'a str {
    let Some(stem) = stem_of_an_answer(answer) else {
        return input;
    };
    match input.strip_prefix(stem).map(str::to_ascii_lowercase).as_deref() {
        Some(".in" | ".dat") => stem,
        _ => input,
    }
}

/// As a word of its own, as in `#3.in.txt`, and not as in `.gitkeep` or `#plans.txt`.
pub fn has_a_mark(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut words = path.split(|letter: char| !letter.is_alphabetic());
    has_a_marked_extension(&path) || words.any(|word| MARKS.contains(&word))
}

fn has_a_marked_extension(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".in") || stem_of_an_answer(path).is_some()
}

fn stem_of_an_answer(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    ["out", "ans", "a"].contains(&extension.to_ascii_lowercase().as_str()).then_some(stem)
}

fn is_input_mark(piece: &str) -> bool {
    INPUT_MARKS.contains(&piece)
}

fn is_answer_mark(piece: &str) -> bool {
    ANSWER_MARKS.contains(&piece)
}

fn are_opposite(one: &str, other: &str) -> bool {
    (is_input_mark(one) && is_answer_mark(other)) || (is_answer_mark(one) && is_input_mark(other))
}

/// The path in lower case, cut into marks, the letters between them, and single other characters.
/// So `StdIn1.txt` is `std`, `in`, `1`, `.` and `txt`.
fn pieces(path: &str) -> Vec<String> {
    let path = path.to_lowercase();
    let mut pieces = Vec::new();
    let mut rest = path.as_str();
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(length_of_the_first_piece(rest));
        pieces.push(piece.to_owned());
        rest = after;
    }
    pieces
}

fn length_of_the_first_piece(text: &str) -> usize {
    if let Some(mark) = mark_at_the_start(text) {
        return mark.len();
    }
    let first = text.chars().next().expect("a piece is not empty");
    if !first.is_alphabetic() {
        return first.len_utf8();
    }
    for (at, letter) in text.char_indices() {
        if !letter.is_alphabetic() || mark_at_the_start(&text[at..]).is_some() {
            return at;
        }
    }
    text.len()
}

fn mark_at_the_start(text: &str) -> Option<&'static str> {
    MARKS.into_iter().find(|mark| text.starts_with(mark))
}
