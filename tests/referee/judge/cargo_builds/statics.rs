//! Looks for a `static` in the sources of the problem files. Where there is one, games share no
//! search, as `kit/games/sharing.rs` explains.
//!
//! The process that cargo starts does the looking. It leaves the result in an environment variable,
//! which the processes that run the problem files inherit.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use simple_games::lexer;
use walkdir::WalkDir;

use super::ask_cargo::{package_names, the_users_crates};
use super::builds_of;
use crate::judge::{project_root, read};

/// It says where a `static` is or may be, or else holds `NO_FILE`.
pub const VARIABLE: &str = "REFEREE_FILE_WITH_A_STATIC";
pub const NO_FILE: &str = "none";

/// Looks in these sources, and in the user's own crates. Call it before any thread is started.
pub(crate) fn look_in(mut sources: Vec<PathBuf>) -> Result<(), String> {
    let mut seen_crates = package_names()?;
    for (name, folder) in the_users_crates()? {
        seen_crates.push(name);
        let entries = WalkDir::new(folder).follow_links(true).into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != "target").flatten();
        let paths = entries.map(|entry| entry.into_path());
        sources.extend(paths.filter(|path| path.extension() == Some("rs".as_ref())));
    }
    let mut finding = NO_FILE.to_owned();
    if let Some(file) = sources.iter().find(|source| declares_a_static(source)) {
        let file = file.strip_prefix(project_root()).unwrap_or(file);
        finding = format!("{} declares a `static`", file.display());
    } else if let Some(name) = an_unseen_crate(&seen_crates) {
        finding = format!("the crate {name}, which we have not read, may declare a `static`");
    }
    env::set_var(VARIABLE, finding);
    Ok(())
}

/// A crate that comes from no registry is the user's, even if only another of theirs names it.
fn an_unseen_crate(seen: &[&str]) -> Option<String> {
    let lock_file = read("Cargo.lock").unwrap_or_default();
    for package in lock_file.split("[[package]]").skip(1) {
        let name = package.split('"').nth(1).unwrap_or_default();
        let is_from_a_registry = package.contains("\"registry+") || package.contains("\"sparse+");
        if !is_from_a_registry && !seen.contains(&name) {
            return Some(name.to_owned());
        }
    }
    None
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

/// Where a `static` is or may be. `None` only if it was looked for, and there is none.
pub(crate) fn found() -> Option<&'static str> {
    static FOUND: LazyLock<String> =
        LazyLock::new(|| env::var(VARIABLE).unwrap_or("a source may declare a `static`".into()));
    (*FOUND != NO_FILE).then_some(&FOUND)
}
