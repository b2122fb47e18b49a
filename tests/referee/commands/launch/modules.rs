//! Writes the module `problems` as one problem file needs it: `tests/problems/mod.rs`, with every
//! module switched off that this file does not lead to.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use simple_games::lexer::{self, after_attributes, end_of_group, position_of, word_ranges};
use simple_games::lexer::{after_a_word_or_group, first_words_in_a_group};
use walkdir::WalkDir;

use crate::catalog::{files::module_file, module_line::module_line, Problem};
use crate::judge::{project_root, read};

const FOLDER: &str = "tests/problems";
const SWITCHED_OFF: &str = "#[cfg(any())] ";

/// A line such as `mod nim;`.
struct Declaration {
    name: String,
    /// From the folder, with `/`. For `nim` it is `nim.rs` or `nim/mod.rs`.
    file: String,
    /// The place of its first attribute or word in the text.
    start: usize,
    /// Its macros can then be used with no mention of it.
    has_macro_use: bool,
}

pub fn module_with(problem: &Problem) -> Result<String, String> {
    let folder = project_root().join(FOLDER);
    let own_file = module_file(&problem.name);
    let mut list = with_every_file(&read(&format!("{FOLDER}/mod.rs"))?, &folder);

    let mut unneeded = declarations(&list);
    let mut named = modules_named_in(&list);
    let is_needed = |module: &Declaration, named: &HashSet<String>| {
        module.file == own_file || module.has_macro_use || named.contains(&module.name)
    };
    // Each module that is needed may name more of them.
    while let Some(index) = unneeded.iter().position(|module| is_needed(module, &named)) {
        let needed = unneeded.remove(index);
        for text in texts_of(&folder.join(needed.file)) {
            named.extend(modules_named_in(&text));
        }
    }
    for module in unneeded.iter().rev() {
        list.insert_str(module.start, SWITCHED_OFF);
    }
    Ok(format!("#[path = {:?}] pub mod problems {{ {list}\n}}\n", folder.to_string_lossy()))
}

/// The list, with a line for each file and folder that it lacks.
fn with_every_file(list: &str, folder: &Path) -> String {
    let mut list = list.trim_start_matches('\u{feff}').to_owned();
    let listed = declarations(&list);
    // A set, since `x.rs` may have a folder `x` for its own modules.
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some(name) = entry.file_name().to_str() {
            names.insert(name.strip_suffix(".rs").unwrap_or(name).to_owned());
        }
    }
    for name in names {
        let file = module_file(&name);
        let is_listed = listed.iter().any(|module| module.file == file);
        if name != "mod" && !is_listed && folder.join(&file).is_file() {
            list += &format!("\n{}", module_line(&name, &file));
        }
    }
    list
}

fn declarations(list: &str) -> Vec<Declaration> {
    let (ranges, words) = (word_ranges(list), lexer::words(list));
    let mut declarations = Vec::new();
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
        let has_macro_use = attributes.contains(&"macro_use");
        declarations.push(Declaration {
            name: name.into(),
            file,
            start: ranges[at].start,
            has_macro_use,
        });
        at = item + 3;
    }
    declarations
}

fn after_visibility(words: &[&str], at: usize) -> usize {
    match words[at..] {
        ["pub", "(", ..] => end_of_group(words, at + 1) + 1,
        ["pub", ..] => at + 1,
        _ => at,
    }
}

/// The text of a module's file, and those of the files in its folder.
fn texts_of(file: &Path) -> Vec<String> {
    let its_folder =
        if file.ends_with("mod.rs") { file.with_file_name("") } else { file.with_extension("") };
    let mut files = vec![file.to_owned()];
    files.extend(WalkDir::new(its_folder).into_iter().flatten().map(|entry| entry.into_path()));
    files.retain(|file| file.extension() == Some("rs".as_ref()));
    files.iter().filter_map(|file| fs::read_to_string(file).ok()).collect()
}

/// The names that may be modules of the list: the `a` of `super::a`, of `problems::{a, ..}`, and of
/// `a::b`. A function or a variable that only shares its name with a module does not count.
fn modules_named_in(text: &str) -> HashSet<String> {
    let words = lexer::words(text);
    let mut names = Vec::new();
    for at in 0..words.len() {
        let begins_a_path = at == 0 || words[at - 1] != "::";
        match words[at..] {
            ["super" | "self" | "problems", "::", "{", ..] => {
                names
                    .extend(first_words_in_a_group(&words, at + 2).iter().map(|&word| words[word]));
            }
            ["super" | "self" | "problems", "::", name, ..] => names.push(name),
            [name, "::", ..] if begins_a_path => names.push(name),
            _ => {}
        }
    }
    names.into_iter().map(String::from).collect()
}
