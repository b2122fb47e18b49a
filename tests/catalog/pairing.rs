//! Tells from their paths which files are inputs, and which are their answers.

use std::collections::BTreeMap;

use super::files::is_litter;

const FORMS: &str = "a sample is x.in with x.out, x.ans or x.a; x with x.a; or two paths that \
    differ only by in and out, such as in/1.txt with out/1.txt or input1.txt with output1.txt";

pub struct Pair {
    pub input: String,
    pub answer: String,
}

#[derive(Default)]
struct Namesakes {
    inputs: Vec<String>,
    answers: Vec<String>,
}

/// Each sample by name, or what is wrong with it. Paths have `/`, and count from `folder`.
pub fn pair_up(folder: &str, paths: Vec<String>) -> BTreeMap<String, Result<Pair, String>> {
    let mut samples = BTreeMap::new();
    let (by_stem, mut single) = group_by_stem(paths);
    for (stem, Namesakes { inputs, answers }) in by_stem {
        let sample = match (&inputs[..], &answers[..]) {
            ([input], [answer]) => Ok(Pair { input: input.clone(), answer: answer.clone() }),
            ([one, other, ..], _) => Err(format!("{folder} has two inputs, {one} and {other}")),
            (_, [one, other, ..]) => Err(format!("{folder} has two answers, {one} and {other}")),
            _ => {
                single.extend(inputs.into_iter().chain(answers));
                continue;
            }
        };
        samples.insert(stem, sample);
    }

    let mut look_alikes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for path in single {
        look_alikes.entry(path.to_lowercase().replace("out", "in")).or_default().push(path);
    }
    for mut paths in look_alikes.into_values() {
        // "in" sorts before "out", so an input comes before its answer.
        paths.sort_by_key(|path| path.to_lowercase());
        while !paths.is_empty() {
            let path = paths.remove(0);
            let sample = match answer_among(&paths, &path) {
                Some(index) => Ok(Pair { input: path.clone(), answer: paths.remove(index) }),
                None => Err(format!("{folder}/{path} has no partner: {FORMS}")),
            };
            samples.insert(path, sample);
        }
    }
    samples
}

/// The files whose extension says what they are, and then the others but for litter.
fn group_by_stem(paths: Vec<String>) -> (BTreeMap<String, Namesakes>, Vec<String>) {
    let mut by_stem: BTreeMap<String, Namesakes> = BTreeMap::new();
    let mut unmarked = Vec::new();
    for path in paths {
        let (stem, extension) = path.rsplit_once('.').unwrap_or((&path, ""));
        match extension.to_ascii_lowercase().as_str() {
            "in" => by_stem.entry(stem.to_owned()).or_default().inputs.push(path),
            "out" | "ans" | "a" => by_stem.entry(stem.to_owned()).or_default().answers.push(path),
            _ => unmarked.push(path),
        }
    }
    let mut others = Vec::new();
    for path in unmarked {
        if let Some(namesakes) = by_stem.get_mut(&path) {
            namesakes.inputs.push(path); // Polygon's inputs have no extension.
        } else if !is_litter(path.rsplit('/').next().unwrap()) {
            others.push(path);
        }
    }
    (by_stem, others)
}

/// The look-alike that differs soonest: `in/all_in` is answered by `out/all_in`, not `in/all_out`.
fn answer_among(look_alikes: &[String], input: &str) -> Option<usize> {
    let input = input.to_lowercase();
    (0..look_alikes.len()).min_by_key(|&i| common_length(&input, &look_alikes[i].to_lowercase()))
}

fn common_length(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()
}
