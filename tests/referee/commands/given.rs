//! The text of the input that a user gives: after the problem's name, typed, or piped.

use std::io::{self, IsTerminal, Read};

use crate::catalog::Problem;
use crate::judge::{decode, guarded};

/// More than any input has. It is what ends an endless stream.
const MOST_BYTES: u64 = 100_000_000;

/// Typing ends once `needs_more` is false of the lines so far, so nobody has to send Ctrl-D.
pub fn given_text(
    problem: &Problem,
    words: &[String],
    needs_more: impl Fn(&str) -> bool,
) -> Result<String, String> {
    if !words.is_empty() || problem.offer.validator.is_none() {
        Ok(words.join(" "))
    } else if io::stdin().is_terminal() {
        eprintln!("Type an input of {}:", problem.name);
        typed_text(needs_more)
    } else {
        piped_text()
    }
}

fn typed_text(needs_more: impl Fn(&str) -> bool) -> Result<String, String> {
    let mut text = String::new();
    loop {
        let bytes_read = io::stdin().read_line(&mut text).map_err(cannot_read)?;
        if bytes_read == 0 || !guarded("validator", "this input", || needs_more(&text))? {
            return Ok(text);
        }
    }
}

fn piped_text() -> Result<String, String> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes).map_err(cannot_read)?;
    if bytes.len() as u64 == MOST_BYTES {
        return Err("expected less than 100 MB of input".into());
    }
    Ok(String::from_utf8_lossy(&decode(&bytes)).into_owned())
}

fn cannot_read(error: io::Error) -> String {
    format!("cannot read the input: {error}")
}
