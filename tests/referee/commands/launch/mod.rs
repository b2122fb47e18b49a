//! Builds the commands with one problem file in them, so that no other file costs time or stops them.
//!
//! Cargo compiles `tests/one_problem.rs`, and so knows the crates and the flags. We keep an
//! executable for each problem, and ask cargo only if a text that it was made of has changed.

mod modules;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::catalog::Problem;
use crate::judge::cargo::rustc_on_one_problem;
use crate::judge::{folder_of_one_problem, project_root, workspace_root, write, Build};

/// From the texts that are on the disk now. A compile error goes to stderr as rustc writes it.
pub fn executable_with(problem: &Problem) -> Result<PathBuf, String> {
    let folder = folder_of_one_problem(&problem.name);
    let (root, sources) = (folder.join("root.rs"), folder.join("sources.d"));
    let executable = folder.join(format!("commands{EXE_SUFFIX}"));

    // Cargo links the running launcher anew whenever the referee or any crate has changed.
    let linked_at = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified());
    let text = format!("{}// {linked_at:?}\n", modules::module_with(problem)?);
    if fs::read_to_string(&root).ok().as_ref() != Some(&text) {
        write(&root, text)?;
    }
    if executable.exists() && Build::read(sources.clone()).is_some_and(|build| build.is_as_noted())
    {
        return Ok(executable);
    }

    let start = SystemTime::now();
    let mut cargo = rustc_on_one_problem();
    cargo.env("ONE_PROBLEM", &root);
    // Cargo finds no output where it expects one, and so never takes an old build for a fresh one.
    cargo.arg(format!("--emit=link={},dep-info={}", for_rustc(&executable), for_rustc(&sources)));
    cargo.arg(format!("--remap-path-prefix={}=", project_root().display()));
    let status = cargo.status().map_err(|error| format!("cannot run cargo: {error}"))?;
    if !status.success() {
        return Err(format!("{} does not compile", problem.file()));
    }
    if let Some(build) = Build::read(sources) {
        if build.sources_saved_since(start).all(|source| *source == root) {
            build.note_the_texts();
        }
    }
    Ok(executable)
}

/// Rustc runs in the workspace's root. It would split a whole path at any comma in that root's name.
fn for_rustc(path: &Path) -> String {
    path.strip_prefix(workspace_root()).unwrap_or(path).display().to_string()
}
