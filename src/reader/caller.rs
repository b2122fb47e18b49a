//! What `input!` knows of the program that calls it.

use std::borrow::Cow;
use std::path::Path;
use std::{env, fs};

pub struct Caller {
    /// `None` if the caller is a library.
    pub binary_name: Option<&'static str>,
    pub version: &'static str,
    pub module_path: &'static str,
    pub has_local_feature: bool,
    pub source: Source,
}

/// The source of the file that calls `input!`.
pub enum Source {
    Embedded(&'static str),
    /// `file` counts from the root of a workspace, which is the package's folder or one above it.
    OnDisk {
        package_folder: &'static str,
        file: &'static str,
    },
}

impl Source {
    /// Empty if the file is gone, or newer than the program. The survey then finds it doubtful.
    pub fn text(&self) -> Cow<'static, str> {
        match *self {
            Self::Embedded(text) => text.into(),
            Self::OnDisk { package_folder, file } => {
                read_unchanged(Path::new(package_folder), file).unwrap_or_default().into()
            }
        }
    }
}

fn read_unchanged(package_folder: &Path, file: &str) -> Option<String> {
    let mut candidates = package_folder.ancestors().map(|root| root.join(file));
    let path = candidates.find(|path| path.starts_with(package_folder) && path.exists())?;
    let built = env::current_exe().ok()?.metadata().ok()?.modified().ok()?;
    if path.metadata().ok()?.modified().ok()? > built {
        return None;
    }
    fs::read_to_string(path).ok()
}
