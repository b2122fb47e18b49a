//! Writes the commands of a report, so that they can be pasted into the user's shell.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub(super) const OF_THIS_SYSTEM: Self =
        if cfg!(windows) { Self::PowerShell } else { Self::Posix };

    /// Runs the command with this file on its stdin.
    pub fn running(self, command: &Command, input: &Path) -> String {
        let mut executable = short_path(Path::new(command.get_program()));
        if executable != command.get_program() && executable.iter().count() == 1 {
            executable = Path::new(".").join(executable); // A bare name is looked up in `PATH`.
        }
        let mut words = vec![executable];
        words.extend(command.get_args().map(|argument| short_path(Path::new(argument))));
        let command = words.iter().map(|word| self.word(word)).join(" ");
        let input = self.word(&short_path(input));
        match self {
            Self::Posix => format!("{command} < {input}"),
            Self::PowerShell => format!("Get-Content -LiteralPath {input} | & {command}"),
        }
    }

    /// Copies the first file of each pair to the second.
    pub fn copying(self, pairs: &[[PathBuf; 2]]) -> String {
        let mut commands = Vec::new();
        for pair in pairs {
            let [from, to] = pair.each_ref().map(|file| self.word(&short_path(file)));
            commands.push(match self {
                Self::Posix => format!("cp {from} {to}"),
                // A plain path would have its brackets taken for wildcards.
                Self::PowerShell => format!("Copy-Item -LiteralPath {from} {to}"),
            });
        }
        commands.join(match self {
            Self::Posix => " && ",
            Self::PowerShell => "; ",
        })
    }

    fn word(self, word: &Path) -> String {
        match self {
            Self::Posix => shell_word(word),
            Self::PowerShell => powershell_word(&word.to_string_lossy()),
        }
    }
}

/// One word of a command for `sh`. One that is not UTF-8 is spelled by `printf`.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    if let Some(text) = word.as_ref().to_str() {
        return shlex::try_quote(text).expect("no NUL in a command").into_owned();
    }
    let mut spelled = String::new();
    for &byte in word.as_ref().as_encoded_bytes() {
        if byte.is_ascii_alphanumeric() || b"/._".contains(&byte) {
            spelled.push(byte.into());
        } else {
            spelled += &format!("\\{byte:03o}");
        }
    }
    format!("\"$(printf '{spelled}')\"")
}

/// Between single quotes only a quote means anything, and the curly ones count too.
fn powershell_word(word: &str) -> String {
    let mut quoted = String::from("'");
    for letter in word.chars() {
        if matches!(letter, '\'' | '\u{2018}'..='\u{201b}') {
            quoted.push(letter);
        }
        quoted.push(letter);
    }
    quoted + "'"
}

/// A path within the current folder counts from there. In `cargo test` that is the project's root.
fn short_path(path: &Path) -> PathBuf {
    let folder = env::current_dir().unwrap_or_default();
    match path.strip_prefix(folder) {
        Ok(within) if path.is_absolute() && within != Path::new("") => unlike_an_option(within),
        _ => path.into(),
    }
}

/// A compiler takes `-a.c` for an option, and `@a.c` for a file of options.
pub(super) fn unlike_an_option(file: &Path) -> PathBuf {
    if file.to_string_lossy().starts_with(['-', '@']) {
        return Path::new(".").join(file);
    }
    file.into()
}
