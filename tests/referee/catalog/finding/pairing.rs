//! Makes samples of the files in a folder, and names each file that has no place in one.
//!
//! One folder, worked through:
//!
//! ```text
//! path        without its labels  what it comes to
//! 1.in        1                   the sample `1`, with
//! 1.out       1                   this for its answer
//! in/2.txt    /2txt               the sample `in/2.txt`, with
//! out/2.txt   /2txt               this for its answer
//! 3.in        3                   the sample `3`, which fails: it has
//! 3.ans       3                   this answer,
//! 3.out       3                   and this one too
//! 4.in        4                   fails: it has no partner
//! gen.py      genpy               passed over: it is in no pair, and no sample is a `.py`
//! 1.in~       1~                  passed over: it is a backup
//! ```
//!
//! 1. Paths that are the same without their labels form a group. `labels.rs` says what a label is.
//! 2. Within a group, each input and answer that fit are a possible pair.
//! 3. The best fits become samples. A file that would also fit a taken one puts that in doubt.
//! 4. A file that is left over fails, unless it is plainly no test data.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::{iproduct, Itertools};

use super::files::{is_a_note, is_backup};
use super::labels::{fit, has_a_label, sample_name, without_labels, Fit};

/// The extensions of a judge's descriptions and pictures, and of Kattis's texts for the statement.
const DESCRIPTIONS: &str = "desc hint inf pdf png jpg jpeg gif statement download";

/// The extensions of a judge's settings, pages and generators. A problem's input may be in such a
/// format too, so these are passed over only if they are in no sample, and no sample has their
/// extension.
const MAYBE_DATA: &str = "yaml yml json xml toml cfg conf ini html tex svg \
    py sh bash bat ps1 c cc cpp cxx h hpp rs java kt pas dpr go hs js pl rb";

pub struct Pair {
    pub input: String,
    pub answer: String,
}

pub enum Unpaired {
    /// The sample is named as the file that has no partner.
    Alone,
    /// Such as "two answers, 3.ans and 3.out".
    InDoubt(String),
}

/// Each sample by name, or what is wrong with it.
type Samples = BTreeMap<String, Result<Pair, Unpaired>>;

/// Paths have `/`, and count from the folder.
pub fn pair_up(paths: &[String]) -> Samples {
    let mut samples = Samples::new();
    let mut sample_of: HashMap<&str, &str> = HashMap::new();
    let mut runners_up = Vec::new();
    for (input, answer) in possible_pairs(paths) {
        let name = sample_name(input, answer);
        if sample_of.contains_key(input)
            || sample_of.contains_key(answer)
            || samples.contains_key(name)
        {
            runners_up.push((input, answer));
            continue;
        }
        samples.insert(name.into(), Ok(Pair { input: input.into(), answer: answer.into() }));
        sample_of.extend([(input, name), (answer, name)]);
    }

    // A file whose only partner is taken leaves that sample in doubt.
    for (input, answer) in runners_up {
        let name = match (sample_of.get(input), sample_of.get(answer)) {
            (Some(&name), None) | (None, Some(&name)) => name,
            _ => continue,
        };
        if let Ok(pair) = &samples[name] {
            let two_files = if sample_of.contains_key(input) {
                format!("two answers, {} and {answer}", pair.answer)
            } else {
                format!("two inputs, {} and {input}", pair.input)
            };
            samples.insert(name.into(), Err(Unpaired::InDoubt(two_files)));
        }
        sample_of.extend([(input, name), (answer, name)]);
    }

    let extensions_in_use = HashSet::from_iter(sample_of.keys().map(|path| extension(path)));
    for path in paths {
        if !sample_of.contains_key(path.as_str()) && !may_stand_alone(path, &extensions_in_use) {
            samples.insert(path.clone(), Err(Unpaired::Alone));
        }
    }
    samples
}

/// Each input with each answer that fits it, the best fits first.
fn possible_pairs(paths: &[String]) -> Vec<(&str, &str)> {
    let look_alikes =
        paths.iter().map(String::as_str).into_group_map_by(|path| without_labels(path));
    let mut pairs = Vec::new();
    for group in look_alikes.values() {
        for (&input, &answer) in iproduct!(group, group) {
            let Some(fit) = fit(input, answer) else { continue };
            // Polygon's `x` and `x.a` are a sample, whatever `x` is called.
            if fit <= Fit::AddedExtension || !(is_no_data(input) || is_no_data(answer)) {
                pairs.push((fit, input, answer));
            }
        }
    }
    pairs.sort_by_cached_key(|&(fit, input, answer)| {
        (fit, input.to_lowercase(), answer.to_lowercase(), input, answer)
    });
    pairs.into_iter().map(|(_, input, answer)| (input, answer)).collect()
}

fn may_stand_alone(path: &str, extensions_in_use: &HashSet<String>) -> bool {
    let extension = extension(path);
    let is_set_aside = path.split('/').any(|name| name.starts_with(['.', '#']));
    is_no_data(path)
        || (is_set_aside && !has_a_label(path))
        || (is_among(MAYBE_DATA, &extension) && !extensions_in_use.contains(&extension))
}

fn is_no_data(path: &str) -> bool {
    let name = file_name(path);
    is_among(DESCRIPTIONS, &extension(path)) || is_backup(name) || is_a_note(name)
}

fn is_among(extensions: &str, extension: &str) -> bool {
    extensions.split_whitespace().any(|listed| listed == extension)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case, and empty if there is none.
fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}
