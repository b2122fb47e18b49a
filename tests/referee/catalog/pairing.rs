//! Makes samples of the files in a folder, and names each file that has no place in one.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::{iproduct, Itertools};

use super::files::is_litter;
use super::marks::{fit, has_a_marked_extension, sample_name, without_marks, Fit};

const FORMS: &str = "a sample is x.in with x.out, or any two paths that differ only in the words \
    for input and answer, such as in/1.txt with out/1.txt, 1.dat with 1.ans, or I.1 with O.1";

/// The extensions of a judge's descriptions and pictures.
const DESCRIPTIONS: [&str; 8] = ["desc", "hint", "inf", "pdf", "png", "jpg", "jpeg", "gif"];

/// Those of its settings and pages. A problem's input may be in such a format too, so these are
/// passed over only if they are in no sample, and no sample has their extension.
const MAYBE_DATA: [&str; 11] =
    ["yaml", "yml", "json", "xml", "toml", "cfg", "conf", "ini", "html", "tex", "svg"];

pub struct Pair {
    pub input: String,
    pub answer: String,
}

/// Each sample by name, or what is wrong with it.
type Samples = BTreeMap<String, Result<Pair, String>>;

/// Paths have `/`, and count from `folder`.
pub fn pair_up(folder: &str, paths: &[String]) -> Samples {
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
            samples.insert(name.into(), Err(format!("{folder} has {two_files}")));
        }
        sample_of.extend([(input, name), (answer, name)]);
    }

    let extensions_in_use = HashSet::from_iter(sample_of.keys().map(|path| extension(path)));
    for path in paths {
        if !sample_of.contains_key(path.as_str()) && !may_stand_alone(path, &extensions_in_use) {
            samples.insert(path.clone(), Err(format!("{folder}/{path} has no partner: {FORMS}")));
        }
    }
    samples
}

/// Each input with each answer that fits it, the best fits first.
fn possible_pairs(paths: &[String]) -> Vec<(&str, &str)> {
    let look_alikes =
        paths.iter().map(String::as_str).into_group_map_by(|path| without_marks(path));
    let mut pairs = Vec::new();
    for group in look_alikes.values() {
        for (&input, &answer) in iproduct!(group, group) {
            let Some(fit) = fit(input, answer) else { continue };
            // `#1.in` and `#1.out` are a sample, though either alone would look like a backup.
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
    is_no_data(path)
        || (MAYBE_DATA.contains(&extension.as_str()) && !extensions_in_use.contains(&extension))
}

fn is_no_data(path: &str) -> bool {
    DESCRIPTIONS.contains(&extension(path).as_str())
        || (is_litter(file_name(path)) && !has_a_marked_extension(path))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case, and empty if there is none.
fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}
