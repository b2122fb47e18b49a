//! Tells from a program's source how it reads its input.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The file's only `input!` stands directly in `main`, so it runs once and takes everything.
    AtOnce,
    InStages,
    /// The file also reads through proconio, whose buffer `input!` must then share.
    BesideProconio,
}

const PROCONIO_READERS: [&str; 4] =
    ["read_value", "read_value_interactive", "input_interactive", "is_stdin_empty"];

pub fn reading(source: &str) -> Reading {
    let tokens = tokens(source);
    let is_own = |name| tokens.windows(2).any(|pair| pair == ["fn", name]);
    let (mut depth, mut function) = (0, "");
    let (mut calls_in_main, mut may_read_elsewhere) = (0, false);
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["(" | "[" | "{", ..] => depth += 1,
            [")" | "]" | "}", ..] => depth -= 1,
            ["fn", name, ..] if depth == 0 => function = name,
            ["proconio", ":", ":", "input", "!", "(" | "[" | "{", first, ..] if first != "from" => {
                return Reading::BesideProconio
            }
            [name, "!" | "(" | "as", ..] if PROCONIO_READERS.contains(&name) && !is_own(name) => {
                return Reading::BesideProconio
            }
            ["input", "!", "(" | "[" | "{", ..] if depth == 1 && function == "main" => {
                calls_in_main += 1
            }
            ["input", "!", "(" | "[" | "{", ..]
            | ["input", "as", ..]
            | ["mod", _, ";", ..]
            | ["main", "(", ")", ";" | "}", ..] => may_read_elsewhere = true,
            _ => {}
        }
    }
    if calls_in_main == 1 && !may_read_elsewhere {
        Reading::AtOnce
    } else {
        Reading::InStages
    }
}

/// Cuts Rust into words, marks and whole literals, and drops spaces and comments.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !source.is_empty() {
        let token;
        (token, source) = source.split_at(first_token_length(source).unwrap_or(source.len()));
        if !(token.starts_with("//") || token.starts_with("/*") || token.trim().is_empty()) {
            tokens.push(token);
        }
    }
    tokens
}

/// `None` if the token runs to the end.
fn first_token_length(text: &str) -> Option<usize> {
    let after = |from: usize, end: &str| Some(from + text[from..].find(end)? + end.len());
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_')?;
    let hashes = text[word..].find(|c| c != '#')?;
    if matches!(&text[..word], "r" | "br" | "cr") && text[word + hashes..].starts_with('"') {
        return after(word + hashes + 1, &format!("\"{}", "#".repeat(hashes)));
    }
    let mut characters = text.chars();
    match (characters.next()?, characters.next(), characters.next()) {
        _ if word > 0 => Some(word),
        ('/', Some('/'), _) => after(0, "\n"),
        ('/', Some('*'), _) => comment_length(text),
        ('\'', Some('\\'), _) => after(3, "'"),
        ('\'', Some(_), Some('\'')) => after(1, "'"),
        ('"', ..) => string_length(text),
        (mark, ..) => Some(mark.len_utf8()),
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut end = 1;
    loop {
        match text.as_bytes().get(end)? {
            b'"' => return Some(end + 1),
            b'\\' => end += 2,
            _ => end += 1,
        }
    }
}

/// Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut end) = (1, 2);
    while depth > 0 {
        (depth, end) = match text.as_bytes().get(end..end + 2)? {
            b"/*" => (depth + 1, end + 2),
            b"*/" => (depth - 1, end + 2),
            _ => (depth, end + 1),
        };
    }
    Some(end)
}
