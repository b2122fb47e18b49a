//! Finds this workspace's builds in cargo's build folder.

use std::collections::HashSet;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::ask_cargo::{build_folder, package_names};
use super::{Build, Profile};
use crate::judge::places::{names_in, project_root, SINGLE_PROBLEMS};

/// The builds of the crate that begins in this file. The path counts from the project's root.
pub(crate) fn builds_of(first_source: &str) -> Result<Vec<Build>, String> {
    let mut builds = all_builds(Profile::Own)?;
    builds.retain(|build| build.sources[0] == project_root().join(first_source));
    builds.sort_by_key(|build| build.time);
    Ok(builds)
}

/// Those of this workspace's packages. Other projects may share the build folder.
pub(super) fn all_builds(profile: Profile) -> Result<Vec<Build>, String> {
    let folder = build_folder(profile)?;
    let foreign_hashes = hashes_of_other_projects(&folder)?;
    let entries = WalkDir::new(folder).into_iter();
    let entries = entries.filter_entry(|entry| may_hold_our_lists(entry, &foreign_hashes));
    let lists = entries.flatten().filter(|entry| entry.path().extension() == Some("d".as_ref()));
    Ok(lists.filter_map(|list| Build::read(list.into_path())).collect())
}

/// The builds of single problems are left out, since they are looked after where they are made.
fn may_hold_our_lists(entry: &DirEntry, foreign_hashes: &HashSet<String>) -> bool {
    let name = entry.file_name().to_string_lossy();
    let hash = name.trim_end_matches(".d").rsplit('-').next().unwrap_or_default();
    !["incremental", ".fingerprint", "fingerprint", SINGLE_PROBLEMS].contains(&&*name)
        && !foreign_hashes.contains(hash)
}

/// Each build has a hash, which ends the names of its files. Cargo keeps a folder for the build that
/// names its package too: `.fingerprint/<package>-<hash>`, or in newer versions
/// `build/<package>/<hash>/fingerprint`.
fn hashes_of_other_projects(build_folder: &Path) -> Result<HashSet<String>, String> {
    let mut packages_and_hashes = Vec::new();
    for name in names_in(&build_folder.join(".fingerprint")) {
        if let Some((package, hash)) = name.rsplit_once('-') {
            packages_and_hashes.push((package.to_owned(), hash.to_owned()));
        }
    }
    for package in names_in(&build_folder.join("build")) {
        let folder = build_folder.join("build").join(&package);
        for hash in names_in(&folder) {
            if folder.join(&hash).join("fingerprint").is_dir() {
                packages_and_hashes.push((package.clone(), hash));
            }
        }
    }
    let ours = package_names()?;
    packages_and_hashes.retain(|(package, _)| !ours.contains(&package.as_str()));
    Ok(packages_and_hashes.into_iter().map(|(_, hash)| hash).collect())
}
