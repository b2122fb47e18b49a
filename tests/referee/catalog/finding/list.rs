//! Reads the list of modules in `tests/problems/mod.rs`.

use simple_games::lexer::{self, after_a_word_or_group, after_attributes, end_of_group};
use simple_games::lexer::{position_of, word_ranges};

use super::files::module_file;
use crate::judge::read;

pub(crate) struct List {
    pub text: String,
    /// In the order of the text.
    pub modules: Vec<ListedModule>,
}

/// A line such as `mod nim;`.
pub(crate) struct ListedModule {
    /// From the list's folder, with `/`. For `nim` it is `nim.rs` or `nim/mod.rs`.
    pub file: String,
    /// The place of its first attribute or word in the text.
    pub start: usize,
}

impl List {
    pub fn read() -> Result<Self, String> {
        let text = read("tests/problems/mod.rs")?.trim_start_matches('\u{feff}').to_owned();
        Ok(Self { modules: modules_in(&text), text })
    }

    pub fn has(&self, file: &str) -> bool {
        self.modules.iter().any(|module| module.file == file)
    }
}

fn modules_in(list: &str) -> Vec<ListedModule> {
    let (ranges, words) = (word_ranges(list), lexer::words(list));
    let mut modules = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let item = after_visibility(&words, after_attributes(&words, at));
        let ["mod", name, ";", ..] = words[item..] else {
            at = after_a_word_or_group(&words, at);
            continue;
        };
        let attributes = &words[at..item];
        let file = match position_of(attributes, &["path", "="]) {
            Some(path) => attributes[path + 2].trim_matches('"').trim_start_matches("./").into(),
            None => module_file(name.trim_start_matches("r#")),
        };
        modules.push(ListedModule { file, start: ranges[at].start });
        at = item + 3;
    }
    modules
}

fn after_visibility(words: &[&str], at: usize) -> usize {
    match words[at..] {
        ["pub", "(", ..] => end_of_group(words, at + 1) + 1,
        ["pub", ..] => at + 1,
        _ => at,
    }
}
