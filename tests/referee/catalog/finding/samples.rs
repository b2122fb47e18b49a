//! Finds a problem's samples, and reads them as people save them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use walkdir::WalkDir;

use super::files::{is_a_note, is_backup, problem_names};
use super::labels::has_a_label;
use super::pairing::{pair_up, Pair, Unpaired};
use crate::catalog::Problem;
use crate::judge::{decode, escaped_name, project_root, with_lf, Case, Origin};

const FORMS: &str = "a sample is x.in with x.out, or any two paths that differ only in the words \
    for input and answer, such as in/1.txt with out/1.txt, 1.dat with 1.ans, or I.1 with O.1";

/// At most this many files with no partner are named in one message.
const MOST_NAMED: usize = 40;

/// In a Kattis package these hold cases for its validators, and no tests.
const FOR_VALIDATORS: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];

/// A sample that is found but not yet read.
pub struct Sample {
    pub name: String,
    /// Each file in the problem's folder, by the name that `pair` has for it.
    files: Arc<BTreeMap<String, PathBuf>>,
    /// From the root, as messages name it.
    folder: String,
    pair: Result<Pair, Unpaired>,
}

/// In natural order, 2 before 10. Every file that may be data is part of one, so none is passed
/// over in silence.
pub fn samples_of(root: &Path, problem: &str) -> Vec<Sample> {
    let folder = format!("samples/{problem}");
    let mut samples = Vec::new();
    let files = Arc::new(files_in(&root.join(&folder)));
    for (name, pair) in pair_up(&Vec::from_iter(files.keys().cloned())) {
        samples.push(Sample { name, files: files.clone(), folder: folder.clone(), pair });
    }
    samples.sort_by(|one, other| alphanumeric_sort::compare_str(&one.name, &other.name));
    samples
}

/// Names all the files that have no partner at once, or else the first sample that is in doubt.
pub fn check_pairs(samples: &[Sample]) -> Result<(), String> {
    let lone = samples.iter().filter(|sample| matches!(sample.pair, Err(Unpaired::Alone)));
    let lone = lone.collect_vec();
    if lone.len() < 2 {
        return samples.iter().try_for_each(|sample| sample.pair().map(drop));
    }
    let mut names = lone.iter().take(MOST_NAMED).map(|sample| &sample.name).join(", ");
    if lone.len() > MOST_NAMED {
        names += &format!(" and {} more", lone.len() - MOST_NAMED);
    }
    Err(format!("{} files in {} have no partner: {names}; {FORMS}", lone.len(), lone[0].folder))
}

/// A sample that is saved in `samples` itself, one folder too high, would never run. Only the files
/// whose names begin with `prefix` are looked at.
pub fn check_that_none_is_too_high(root: &Path, prefix: &str) -> Result<(), String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("samples")).into_iter().flatten().flatten() {
        let name = escaped_name(entry.file_name());
        let is_passed_over = name.starts_with('.') || is_backup(&name) || is_a_note(&name);
        if entry.path().is_file() && name.starts_with(prefix) && !is_passed_over {
            names.push(name);
        }
    }
    names.sort();

    let paired = pair_up(&names).into_values().flatten().map(|pair| pair.input).next();
    let Some(stray) = paired.or(names.into_iter().find(|name| has_a_label(name))) else {
        return Ok(());
    };
    let problems = problem_names(root).into_iter().filter(|problem| stray.starts_with(problem));
    let problem = problems.max_by_key(String::len).unwrap_or("<problem>".into());
    Err(format!(
        "samples/{stray} is in no problem's folder, so it would never run; \
         a sample belongs in samples/{problem}/"
    ))
}

fn holds_no_tests(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_beside = |other: &str| folder.with_file_name(other).is_dir();
    let is_in_a_package =
        folder.parent().is_some_and(|up| up.ends_with("data")) || is_beside("secret");
    // Kattis has no `valid_input`. Beside one, these are a user's own inputs and answers.
    let is_for_validators =
        FOR_VALIDATORS.contains(&&*name) && is_in_a_package && !is_beside("valid_input");
    name.starts_with('.') || is_backup(&name) || is_for_validators
}

fn files_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let mut files = BTreeMap::new();
    let mut entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = entries.next() {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                if holds_no_tests(entry.path()) {
                    entries.skip_current_dir();
                }
                continue;
            }
            Ok(entry) => entry.into_path(),
            // A broken link counts as a file, so that it fails by name.
            Err(error) => error.path().unwrap_or(folder).to_owned(),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // These two are what macOS and Emacs put beside a file, under its very name.
        if path != folder && !name.starts_with("._") && !name.starts_with(".#") {
            let parts = path.strip_prefix(folder).unwrap().iter();
            files.insert(parts.map(escaped_name).join("/"), path);
        }
    }
    files
}

impl Sample {
    /// The case, or what is wrong with the sample.
    pub fn read(&self) -> Result<Case, String> {
        let Pair { input, answer } = self.pair()?;
        let saved = self.bytes_of(input)?;
        let input_bytes = with_lf(&decode(&saved));
        let origin = Origin::Sample {
            input_file: (input_bytes == saved).then(|| self.files[input].clone()),
            answer_path: format!("{}/{answer}", self.folder),
        };
        let (name, answer) = (self.name.clone(), Some(decode(&self.bytes_of(answer)?)));
        Ok(Case { name, input: input_bytes, answer, origin, ..Case::default() })
    }

    fn pair(&self) -> Result<&Pair, String> {
        let Self { folder, name, .. } = self;
        self.pair.as_ref().map_err(|unpaired| match unpaired {
            Unpaired::Alone => format!("{folder}/{name} has no partner: {FORMS}"),
            Unpaired::InDoubt(two_files) => format!("{folder} has {two_files}"),
        })
    }

    fn bytes_of(&self, file: &str) -> Result<Vec<u8>, String> {
        let bytes = fs::read(&self.files[file]);
        bytes.map_err(|error| format!("cannot read {}/{file}: {error}", self.folder))
    }
}

impl Problem {
    pub fn samples(&self) -> Vec<Sample> {
        samples_of(project_root(), &self.name)
    }

    /// The sample as the program gets it, with the problem's checker.
    pub fn read_sample(&self, sample: &Sample) -> Result<Case, String> {
        Ok(self.with_the_checker(self.with_its_last_line_ends(sample.read()?)?))
    }

    /// A sample that cannot be read is left out here, since its own test reports that.
    pub(crate) fn readable_samples(&self) -> Vec<Case> {
        self.samples().iter().flat_map(|sample| self.read_sample(sample)).collect()
    }

    /// Editors drop the last line end, and an empty last line. This puts them back.
    fn with_its_last_line_ends(&self, mut sample: Case) -> Result<Case, String> {
        if self.is_valid(&sample.name, &sample.input)? {
            return Ok(sample);
        }
        for line_ends in ["\n", "\n\n"] {
            let input = [&sample.input, line_ends.as_bytes()].concat();
            if self.is_valid(&sample.name, &input)? {
                if let Origin::Sample { input_file, .. } = &mut sample.origin {
                    *input_file = None;
                }
                return Ok(Case { input, ..sample });
            }
        }
        Ok(sample)
    }
}
