//! Makes the text for a judge with no crates: a solution, and the stand-ins that it names.
//!
//! The solution changes only where a module of `src/no_crates.rs` cannot take a crate's place. Each
//! change keeps to its line, so that a compiler's error has the line number of the user's file.

use std::ops::Range;

use simple_games::lexer::{
    after_attributes, end_of_group, first_words_in_a_group, position_of, word_ranges,
};

use crate::judge::read;

/// Each crate that has a stand-in, with the macros that `#[macro_use]` brings in from it.
const CRATES: [(&str, [&str; 2]); 2] =
    [("proconio", ["input", "input_interactive"]), ("itertools", ["iproduct", "izip"])];

/// What goes around the body of a `#[fastout]` function. As with the real macro, only the prints in
/// that body use the buffer, and it is flushed when the function ends.
const BEFORE_THE_BODY: &str = " \
    let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock()); \
    #[allow(unused_macros)] macro_rules! print { ($($words:tt)*) => {{ \
        use ::std::io::Write as _; ::std::write!(__stdout, $($words)*).unwrap(); }} } \
    #[allow(unused_macros)] macro_rules! println { ($($words:tt)*) => {{ \
        use ::std::io::Write as _; ::std::writeln!(__stdout, $($words)*).unwrap(); }} } \
    let __result = {";
const AFTER_THE_BODY: &str = "}; ::std::io::Write::flush(&mut __stdout).unwrap(); __result }";

/// As `cargo paste` prints it.
pub fn paste_of(source: &str) -> Result<String, String> {
    let mut source = Lexed::new(source);
    let mut stand_ins = String::new();
    source.replace_fastout();
    for (name, its_macros) in CRATES {
        // A file with such a module of its own, as one that is a paste already, needs none.
        if source.words.contains(&name) && position_of(&source.words, &["mod", name]).is_none() {
            source.replace_extern_crate(name, its_macros);
            source.import_under_no_name(name);
            source.lead_paths_to_the_root(name);
            stand_ins += &format!("\n{}\n", stand_in(name)?);
        }
    }
    Ok(source.edited() + &stand_ins)
}

/// As `cat` makes it, with all of `src/no_crates.rs`.
pub(crate) fn with_all_the_stand_ins(source: &str) -> Result<String, String> {
    Ok(source.to_owned() + &read("src/no_crates.rs")?)
}

/// The module of this name in `src/no_crates.rs`, with the attribute before it.
fn stand_in(name: &str) -> Result<String, String> {
    let text = read("src/no_crates.rs")?;
    let file = Lexed::new(&text);
    let module = position_of(&file.words, &["]", "mod", name, "{"]);
    let module = module.ok_or(format!("src/no_crates.rs has no `#[allow(...)] mod {name}`"))?;
    let attribute = file.words[..module].iter().rposition(|&word| word == "#").unwrap_or(0);
    let end = end_of_group(&file.words, module + 3);
    Ok(text[file.ranges[attribute].start..file.ranges[end].end].to_owned())
}

/// The number of words in `#[fastout]`, if they begin with it in any spelling.
fn length_of_fastout(words: &[&str]) -> Option<usize> {
    let after_the_name = match words {
        ["#", "[", "fastout", rest @ ..]
        | ["#", "[", "proconio", "::", "fastout", rest @ ..]
        | ["#", "[", "::", "proconio", "::", "fastout", rest @ ..] => rest,
        _ => return None,
    };
    match after_the_name {
        ["]", rest @ ..] | ["(" | "[" | "{", ")" | "]" | "}", "]", rest @ ..] => {
            Some(words.len() - rest.len())
        }
        _ => None,
    }
}

/// A text as words, of which any can be replaced. All that lies between them stays.
struct Lexed<'a> {
    text: &'a str,
    ranges: Vec<Range<usize>>,
    words: Vec<&'a str>,
    replacements: Vec<Option<String>>,
}

impl<'a> Lexed<'a> {
    fn new(text: &'a str) -> Self {
        let ranges = word_ranges(text);
        let words = Vec::from_iter(ranges.iter().map(|range| &text[range.clone()]));
        Self { text, ranges, replacements: vec![None; words.len()], words }
    }

    fn replace_fastout(&mut self) {
        for at in 0..self.words.len() {
            let Some(length) = length_of_fastout(&self.words[at..]) else { continue };
            if let Some(body) = self.next_body(at + length) {
                let end = end_of_group(&self.words, body);
                self.replace(at..at + length, "");
                let mut opening = body;
                while self.words[opening + 1..].starts_with(&["#", "!", "["]) {
                    opening = end_of_group(&self.words, opening + 3);
                }
                self.replace(
                    opening..opening + 1,
                    &[self.words[opening], BEFORE_THE_BODY].concat(),
                );
                self.replace(end..end + 1, AFTER_THE_BODY);
            }
        }
    }

    /// The brace that opens the body of the function that begins here. One that a macro puts
    /// together may have none, and then keeps its attribute and does not compile.
    fn next_body(&self, mut at: usize) -> Option<usize> {
        loop {
            match *self.words.get(at)? {
                "{" => return Some(at),
                "(" | "[" => at = end_of_group(&self.words, at) + 1,
                "$" | ";" | "}" => return None,
                _ => at += 1,
            }
        }
    }

    /// The module takes the crate's name. An item has to stay in the place of `extern crate`, for
    /// any attribute that stands before it.
    fn replace_extern_crate(&mut self, name: &str, its_macros: [&str; 2]) {
        let Some(item) = position_of(&self.words, &["extern", "crate", name, ";"]) else { return };
        self.replace(item..item + 4, "use {};");
        for at in 0..item {
            if self.words[at..].starts_with(&["#", "[", "macro_use"])
                && after_attributes(&self.words, at) == item
            {
                self.replace(at..end_of_group(&self.words, at + 1) + 1, "");
                for its_macro in its_macros {
                    self.spell_out_the_calls(name, its_macro);
                }
            }
        }
    }

    /// `input!` becomes `crate::proconio::input!`, unless the file gives that name to another macro.
    fn spell_out_the_calls(&mut self, name: &str, its_macro: &str) {
        let own_macro = position_of(&self.words, &["macro_rules", "!", its_macro])
            .or(position_of(&self.words, &["as", its_macro]));
        if own_macro.is_some() {
            return;
        }
        for at in 1..self.words.len() {
            if let [before, word, "!", "(" | "[" | "{", ..] = self.words[at - 1..] {
                if word == its_macro && before != "::" {
                    self.replace(at..at + 1, &format!("crate::{name}::{its_macro}"));
                }
            }
        }
    }

    /// At the root, `use proconio;` and `use itertools::{self, ..}` would clash with the module of
    /// that name, which is in scope there anyway. So they get an `as _`.
    fn import_under_no_name(&mut self, name: &str) {
        for at in 0..self.words.len() {
            if self.words[at] != name || self.is_in_a_module(at) || !self.is_in_an_import(at) {
                continue;
            }
            let mut itself = at;
            if self.words[at + 1..].starts_with(&["::", "{"]) {
                let in_the_group = first_words_in_a_group(&self.words, at + 2);
                match in_the_group.into_iter().find(|&word| self.words[word] == "self") {
                    Some(word) => itself = word,
                    None => continue,
                }
            }
            if let Some(&next @ (";" | "," | "}")) = self.words.get(itself + 1) {
                self.replace(itself + 1..itself + 2, &format!(" as _{next}"));
            }
        }
    }

    /// A crate is known by its name everywhere, and a module only in the one around it.
    fn lead_paths_to_the_root(&mut self, name: &str) {
        for at in 0..self.words.len() {
            if self.words[at] != name || self.replacements[at].is_some() {
                continue;
            }
            let is_a_path = self.words.get(at + 1) == Some(&"::") || self.is_in_an_import(at);
            match self.words[..at] {
                [.., "crate" | "super" | "self", "::"] => {}
                [.., "::"] => self.replace(at - 1..at, " crate::"),
                _ if is_a_path && self.is_in_a_module(at) => {
                    self.replace(at..at + 1, &format!("crate::{name}"));
                }
                _ => {}
            }
        }
    }

    /// Whether this word stands inside a `mod x { .. }`.
    fn is_in_a_module(&self, word: usize) -> bool {
        (0..word).any(|at| {
            matches!(self.words[at..], ["mod", _, "{", ..])
                && end_of_group(&self.words, at + 2) > word
        })
    }

    fn is_in_an_import(&self, word: usize) -> bool {
        for &earlier in self.words[..word].iter().rev() {
            match earlier {
                "use" => return true,
                ";" => return false,
                _ => {}
            }
        }
        false
    }

    fn replace(&mut self, words: Range<usize>, text: &str) {
        self.replacements[words.clone()].fill(Some(String::new()));
        self.replacements[words.start] = Some(text.into());
    }

    fn edited(&self) -> String {
        let (mut text, mut copied_to) = (String::new(), 0);
        for (range, replacement) in self.ranges.iter().zip(&self.replacements) {
            if let Some(replacement) = replacement {
                text += &self.text[copied_to..range.start];
                text += replacement;
                copied_to = range.end;
            }
        }
        text + &self.text[copied_to..]
    }
}
