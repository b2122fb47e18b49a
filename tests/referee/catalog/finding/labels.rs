//! The one rule for samples: two paths are an input and its answer if they are the same but for the
//! words that label them as such, wherever those stand. `pairing.rs` works a whole folder through.
//!
//! ```text
//! path          its pieces
//! in/Big1.txt   in    /  big  1  .  txt
//! out/Big1.ans  out   /  big  1  .  ans     no fit: `txt` is no label
//! out/Big1.txt  out   /  big  1  .  txt     a fit: only two opposite labels differ
//! ```

/// The labels that count even inside a word, as in `stdin`. A longer one comes before its beginning.
const LABELS: [&str; 6] = ["input", "in", "output", "out", "answer", "ans"];

/// All the labels, with those that count only as whole words. `a` also has to be the extension.
const INPUT_LABELS: [&str; 4] = ["in", "input", "dat", "i"];
const ANSWER_LABELS: [&str; 6] = ["out", "output", "ans", "answer", "o", "a"];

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
    OtherLabels {
        first_difference: usize,
    },
}

/// What an input and its answer have in common, along with a few other paths.
pub fn without_labels(path: &str) -> String {
    let mut pieces = pieces(path);
    pieces.retain(|piece| !is_input_label(piece) && !is_answer_label(piece) && piece != ".");
    pieces.concat()
}

/// `None` if the rule does not pair them.
pub fn fit(input: &str, answer: &str) -> Option<Fit> {
    if let Some(stem) = stem_of_an_answer(answer) {
        match input.strip_prefix(stem) {
            Some("") if !has_a_labelled_extension(input) => return Some(Fit::AddedExtension),
            Some(rest) if rest.eq_ignore_ascii_case(".in") => return Some(Fit::Extensions),
            _ => {}
        }
    }
    fit_of_pieces(&pieces(input), &pieces(answer))
}

/// The two may differ only in labels, and the first that differs tells which is the input.
fn fit_of_pieces(input: &[String], answer: &[String]) -> Option<Fit> {
    if input.len() != answer.len() {
        return None;
    }
    let differences = Vec::from_iter((0..input.len()).filter(|&i| input[i] != answer[i]));
    let first_difference = *differences.first()?;
    if !is_input_label(&input[first_difference]) {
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
            fit = Fit::OtherLabels { first_difference };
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
pub fn has_a_label(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut words = path.split(|letter: char| !letter.is_alphabetic());
    has_a_labelled_extension(&path) || words.any(|word| LABELS.contains(&word))
}

fn has_a_labelled_extension(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".in") || stem_of_an_answer(path).is_some()
}

fn stem_of_an_answer(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    ["out", "ans", "a"].contains(&extension.to_ascii_lowercase().as_str()).then_some(stem)
}

fn is_input_label(piece: &str) -> bool {
    INPUT_LABELS.contains(&piece)
}

fn is_answer_label(piece: &str) -> bool {
    ANSWER_LABELS.contains(&piece)
}

fn are_opposite(one: &str, other: &str) -> bool {
    (is_input_label(one) && is_answer_label(other))
        || (is_answer_label(one) && is_input_label(other))
}

/// The path in lower case, cut into labels, the letters between them, and single other characters.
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
    if let Some(label) = label_at_the_start(text) {
        return label.len();
    }
    let first = text.chars().next().expect("a piece is not empty");
    if !first.is_alphabetic() {
        return first.len_utf8();
    }
    for (at, letter) in text.char_indices() {
        if !letter.is_alphabetic() || label_at_the_start(&text[at..]).is_some() {
            return at;
        }
    }
    text.len()
}

fn label_at_the_start(text: &str) -> Option<&'static str> {
    LABELS.into_iter().find(|label| text.starts_with(label))
}
