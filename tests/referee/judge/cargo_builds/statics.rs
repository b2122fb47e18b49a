//! Looks for a `static` in the sources of the problem files. Where there is one, games share no
//! search, as `kit/sharing.rs` explains.
//!
//! The process that cargo starts does the looking. It leaves the result in an environment variable,
//! which the processes that run the problem files inherit.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use simple_games::lexer;
use walkdir::WalkDir;

use super::{ask_cargo::folders_of_the_users_crates, builds_of};
use crate::judge::project_root;

/// It names the first file that declares a `static`, or else holds `NO_FILE`.
pub const VARIABLE: &str = "REFEREE_FILE_WITH_A_STATIC";
pub const NO_FILE: &str = "none";

pub(crate) enum Statics {
    None,
    In(String),
    NotLookedFor,
}

/// Looks in these sources, and in the user's own crates. Call it before any thread is started.
pub(crate) fn look_in(mut sources: Vec<PathBuf>) -> Result<(), String> {
    for folder in folders_of_the_users_crates()? {
        let entries = WalkDir::new(folder).follow_links(true).into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
        let paths = entries.map(|entry| entry.into_path());
        sources.extend(paths.filter(|path| path.extension() == Some("rs".as_ref())));
    }
    match sources.iter().find(|source| declares_a_static(source)) {
        Some(file) => env::set_var(VARIABLE, file.strip_prefix(project_root()).unwrap_or(file)),
        None => env::set_var(VARIABLE, NO_FILE),
    }
    Ok(())
}

/// The same for an executable that has all the listed problem files linked in. If their build cannot
/// be found, the variable is left as it is.
pub(crate) fn look_in_the_listed_files() -> Result<(), String> {
    let builds = builds_of("tests/lib.rs").unwrap_or_default();
    if builds.is_empty() {
        return Ok(());
    }
    look_in(builds.into_iter().flat_map(|build| build.sources).collect())
}

/// `thread_local!` and the like have the word too. The lifetime `'static` is another word.
fn declares_a_static(source: &Path) -> bool {
    let text = fs::read_to_string(source).unwrap_or_default();
    text.contains("static") && lexer::words(&text).contains(&"static")
}

pub(crate) fn found() -> &'static Statics {
    static FOUND: LazyLock<Statics> = LazyLock::new(|| match env::var(VARIABLE) {
        Ok(file) if file == NO_FILE => Statics::None,
        Ok(file) => Statics::In(file),
        Err(_) => Statics::NotLookedFor,
    });
    &FOUND
}
