//! The folders of the project and of its builds, and file operations whose errors say which path
//! and why.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{env, fs};

use tempfile::TempDir;

/// The referee's own tests set this variable to a small project of their making.
pub const ROOT_VARIABLE: &str = "REFEREE_SELFTEST_ROOT";

/// The project that cargo was run for, which need not be the one that this executable was built in.
pub fn project_root() -> &'static Path {
    static ROOT: LazyLock<PathBuf> =
        LazyLock::new(|| env::var_os(ROOT_VARIABLE).map_or_else(workspace_root, PathBuf::from));
    &ROOT
}

/// The same, but never a project of the referee's own tests, which has no referee in it.
pub(crate) fn workspace_root() -> PathBuf {
    // Cargo names the package whose test or example it runs.
    let Some(package) = env::var_os("CARGO_MANIFEST_DIR") else {
        return root_at_compile_time().into();
    };
    let depth = match env::var("CARGO_PKG_NAME").as_deref() {
        Ok("problems") => 1,
        Ok("selftest") => 2,
        _ => 0,
    };
    Path::new(&package).ancestors().nth(depth).expect("it lies in the workspace").into()
}

/// Whether the referee's own tests made the project. The running executable was then not built
/// from it, and the project has a target folder of its own.
pub(super) fn is_a_test_project() -> bool {
    env::var_os(ROOT_VARIABLE).is_some()
}

pub(super) fn root_at_compile_time() -> &'static Path {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    tests.and_then(Path::parent).expect("the referee lies in tests/referee")
}

/// Such as `target/debug`: where cargo built the executable that is running.
pub fn profile_folder() -> PathBuf {
    let executable = env::current_exe().expect("an executable has a path");
    let is_cargos =
        |folder: &&Path| ["deps", "examples", "build"].iter().any(|name| folder.ends_with(name));
    let folder = executable.ancestors().find(is_cargos).expect("cargo built this executable");
    folder.parent().unwrap().to_owned()
}

/// The folder that holds the folder of each problem's own build of the commands.
pub(super) const SINGLE_PROBLEMS: &str = "single_problems";

/// It lies among cargo's examples, where `profile_folder` expects an executable. Two checkouts may
/// share the target folder, and each gets a folder of its own.
pub(crate) fn folder_of_one_problem(name: &str) -> PathBuf {
    let profile =
        if is_a_test_project() { project_root().join("target/debug") } else { profile_folder() };
    profile.join("examples").join(SINGLE_PROBLEMS).join(hashed_name((project_root(), name)))
}

/// A folder under `target` for what the referee compiles and saves.
pub fn scratch() -> PathBuf {
    if is_a_test_project() {
        return project_root().join("target/tmp");
    }
    profile_folder().with_file_name("tmp")
}

/// A name for a file or a folder that belongs to this value alone.
pub(crate) fn hashed_name(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A new folder among the system's temporary files, which goes when it is dropped.
pub fn temporary_folder() -> Result<TempDir, String> {
    tempfile::tempdir().map_err(|error| format!("cannot make a temporary folder: {error}"))
}

/// The same inside this folder, which is made too.
pub(super) fn new_folder(parent: &Path) -> Result<TempDir, String> {
    let folder = fs::create_dir_all(parent).and_then(|()| TempDir::with_prefix_in("", parent));
    folder.map_err(|error| format!("cannot make a folder in {parent:?}: {error}"))
}

/// A folder that is not there has no names.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

pub(super) fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
}

/// A text file of the project, with LF whatever the checkout has.
pub fn read(path: &str) -> Result<String, String> {
    match fs::read_to_string(project_root().join(path)) {
        Ok(text) => Ok(text.replace("\r\n", "\n")),
        Err(error) => Err(format!("cannot read {path}: {error}")),
    }
}

/// Makes the file's folder too.
pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<(), String> {
    let cannot_write = |error| format!("cannot write {file:?}: {error}");
    fs::create_dir_all(file.parent().expect("a file has a folder")).map_err(cannot_write)?;
    fs::write(file, contents).map_err(cannot_write)
}
