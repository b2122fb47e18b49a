//! Tells from a program's source whether it plainly reads through `input!` alone, and only once.
//!
//! A file counts as plain only if every path in it is known to be harmless, and anything unfamiliar
//! makes it doubtful. A doubt costs only the line numbers and the prompts, so the tokens are enough
//! to go by, with no grammar.

use crate::lexer::{self, end_of_group, position_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The only `input!` stands directly in `main`, so it runs once and takes everything.
    Once,
    InStages,
    /// Something else may read too, so `input!` must share proconio's buffer.
    Doubtful,
}

#[derive(Debug, PartialEq)]
pub struct Survey {
    pub reading: Reading,
    pub may_use_its_arguments: bool,
}

/// What a path may lead to, from harmless to unknown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Harmless,
    AnotherReader,
    UnseenCode,
}

/// What follows, such as `proconio::input;`, is not compiled here.
const FOR_JUDGES_ONLY: &str = r#"#[cfg(not(feature = "local"))] use"#;
/// As in `io::stdin()`, `File::open("/dev/fd/0")`, a child of `Command::new("cat")`, or a raw read.
const WAYS_TO_STDIN: [&str; 5] = ["stdin", "Stdin", "fd", "Command", "unsafe"];
/// As in `env::args()` or `fs::read("/proc/self/cmdline")`.
const WAYS_TO_ARGUMENTS: [&str; 3] = ["args", "args_os", "cmdline"];
/// `use std::fmt;` raises no doubt, and `use rand::Rng;` does.
const HARMLESS_CRATES: [&str; 4] = ["std", "core", "alloc", "itertools"];
/// `proconio::marker::Chars` reads nothing, and `proconio::read_value!` does.
const HARMLESS_IN_PROCONIO: [&str; 6] = ["marker", "Bytes", "Chars", "Usize1", "Isize1", "fastout"];
/// `u64::MAX` and `crate::solve` name no other crate.
const BUILT_IN_ROOTS: &str = "crate self super clippy rustfmt bool char str f32 f64 \
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

/// `module_path` is that of the first `input!` to run.
pub fn survey(source: &str, module_path: &str, has_local_feature: bool) -> Survey {
    let mut words = lexer::words(source);
    if has_local_feature {
        remove_imports_for_judges(&mut words);
    }
    let reach =
        if is_whole_program(&words, module_path) { reach(&words) } else { Reach::UnseenCode };
    let reading = if reach != Reach::Harmless || mentions(&words, &WAYS_TO_STDIN) {
        Reading::Doubtful
    } else if reads_once(&words) {
        Reading::Once
    } else {
        Reading::InStages
    };
    let may_use_its_arguments = reach == Reach::UnseenCode || mentions(&words, &WAYS_TO_ARGUMENTS);
    Survey { reading, may_use_its_arguments }
}

/// As a name, or as a word in a string, such as the `stdin` of `"/dev/stdin"`.
fn mentions(words: &[&str], signs: &[&str]) -> bool {
    let is_a_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let strings = words.iter().filter(|word| word.ends_with(['"', '#']));
    let quoted = strings.flat_map(|string| string.split(is_a_gap));
    words.iter().copied().chain(quoted).any(|word| signs.contains(&word))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
}

/// Drops the whole of `#[cfg(not(feature = "local"))] use proconio::input;`.
fn remove_imports_for_judges(words: &mut Vec<&str>) {
    let opening = lexer::words(FOR_JUDGES_ONLY);
    while let Some(start) = position_of(words, &opening) {
        let Some(length) = position_of(&words[start..], &[";"]) else { return };
        words.drain(start..=start + length);
    }
}

/// The file is the root of a binary, and brings in no other: `mod a { }` will do, but not `mod a;`.
fn is_whole_program(words: &[&str], module_path: &str) -> bool {
    for start in 0..words.len() {
        match words[start..] {
            ["mod", _, "{", ..] => {}
            ["mod" | "extern", ..] | ["include", "!" | "as", ..] => return false,
            _ => {}
        }
    }
    let mut modules = module_path.split("::").skip(1);
    position_of(words, &["fn", "main"]).is_some() && modules.all(|name| has_module(words, name))
}

fn has_module(words: &[&str], name: &str) -> bool {
    position_of(words, &["mod", name]).is_some()
}

/// The farthest that any path in the file leads. After `use std::iter;`, `iter::once` is harmless,
/// and so is `Vec::new`. `proconio::source` is another reader, and `rand::random` unseen code.
fn reach(words: &[&str]) -> Reach {
    let paths = paths_in(words);
    let mut known_roots = Vec::from_iter(BUILT_IN_ROOTS.split(' '));
    for path in &paths {
        if HARMLESS_CRATES.contains(&path[0]) || path[0] == "proconio" {
            known_roots.extend(*path);
        }
    }
    let mut farthest = Reach::Harmless;
    for path in paths {
        let reach = match path[0] {
            "proconio" if names_only(path, &HARMLESS_IN_PROCONIO) => Reach::Harmless,
            "proconio" => Reach::AnotherReader,
            "simple_games" if names_only(path, &["input", "require"]) => Reach::Harmless,
            root if root.starts_with(char::is_uppercase) => Reach::Harmless,
            root if known_roots.contains(&root) || has_module(words, root) => Reach::Harmless,
            _ => Reach::UnseenCode,
        };
        farthest = farthest.max(reach);
    }
    farthest
}

/// Such as `std::{fmt, io}`, with its group. The `rand` of `use rand;` is a path too, and so is a
/// lone `proconio` or `simple_games`.
fn paths_in<'a>(words: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut paths = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let path = &words[at..at + path_length(&words[at..])];
        let is_imported = at > 0 && words[at - 1] == "use" && is_name(path[0]);
        if path.len() > 1 || is_imported || matches!(path[0], "proconio" | "simple_games") {
            paths.push(path);
        }
        at += path.len();
    }
    paths
}

/// In words: `a::b(1)` begins with a path of 3.
fn path_length(words: &[&str]) -> usize {
    match words {
        [root, ..] if !is_name(root) => 1,
        [_, "::", "{", ..] => end_of_group(words, 2) + 1,
        [_, "::", "*", ..] => 3,
        [_, "::", next, ..] if is_name(next) => 2 + path_length(&words[2..]),
        _ => 1,
    }
}

/// The path goes past its root, and only to these names: `proconio::marker::*` does, since all that
/// `marker` has is harmless, and `proconio::*` does not.
fn names_only(path: &[&str], allowed: &[&str]) -> bool {
    for at in 1..path.len() {
        let is_wild = path[at] == "*" && path[at - 2] != "marker";
        if is_wild || (is_name(path[at]) && !allowed.contains(&path[at])) {
            return false;
        }
    }
    path.len() > 1
}

/// `fn main() { input! {} }` does. A second `input!`, a `macro_rules` or a call of `main` may not.
fn reads_once(words: &[&str]) -> bool {
    let mut calls = Vec::new();
    for start in 0..words.len() {
        match words[start..] {
            ["input", "!", "=", ..] => {}
            ["input", "!", ..] => calls.push(start),
            ["input", "as", ..] | ["macro_rules", ..] => return false,
            _ => {}
        }
    }
    let mains = Vec::from_iter((0..words.len()).filter(|&at| words[at] == "main"));
    match (&mains[..], &calls[..]) {
        (&[main], &[call]) if main < call => opens_one_block(&words[main..call]),
        _ => false,
    }
}

/// From `main` to the call, its body opens and nothing else stays open: `main() { if a {} input!`,
/// but not `main() { loop { input!`.
fn opens_one_block(words: &[&str]) -> bool {
    let mut depth = 0;
    for &word in words {
        match word {
            "{" => depth += 1,
            "}" if depth <= 1 => return false,
            "}" => depth -= 1,
            _ => {}
        }
    }
    depth == 1
}
