//! A folder that exists for one submission, and the bare environment that points to it.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

const PREFIX: &str = "tictactoe-grade-";
const LOCK_FILE: &str = "lock";
const WORK_FOLDER: &str = "work";
/// Without these, programs on Windows cannot find their tools, or start at all.
const PASSED_ON: [&str; 4] = ["PATHEXT", "SystemRoot", "SystemDrive", "ComSpec"];
const POINTED_HOME: [&str; 6] = ["HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"];
const FIXED: [(&str, &str); 6] = [
    ("SHELL", "/bin/sh"),
    // The list of users cannot be read in the sandbox.
    ("USER", "student"),
    ("TERM", "xterm"),
    ("LANG", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];
/// The `PATH` of an app that the Finder started, and where a Mac's own terminal would look first.
const FINDER_PATH: &str = "/usr/bin:/bin:/usr/sbin:/sbin";
const MAC_INSTALLERS: &str =
    "/opt/homebrew/bin:/Library/Frameworks/Python.framework/Versions/Current/bin:/usr/local/bin";

/// Dropping it removes the folder and all that is in it.
pub(crate) struct ScratchFolder {
    /// It shows that the folder is in use. The system lets go of it if we are killed.
    _lock: File,
    folder: TempDir,
}

impl ScratchFolder {
    pub(crate) fn new() -> io::Result<ScratchFolder> {
        let folder = TempDir::with_prefix(PREFIX)?;
        // On Unix all users share one temporary folder, and a student may have an account.
        #[cfg(unix)]
        fs::set_permissions(folder.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let lock = File::create(folder.path().join(LOCK_FILE))?;
        // Some disks have no locks, and grading works without one.
        let _ = lock.try_lock();
        let scratch = ScratchFolder { _lock: lock, folder };
        fs::create_dir(scratch.work())?;
        fs::create_dir(scratch.built())?;
        Ok(scratch)
    }

    pub(crate) fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Where the student's files go. Nothing that we run may change them.
    pub(crate) fn work(&self) -> PathBuf {
        self.root().join(WORK_FOLDER)
    }

    /// The compiler's home, where it leaves the program.
    pub(crate) fn built(&self) -> PathBuf {
        self.root().join("built")
    }

    /// A home with a fresh copy of the student's files, so that no run finds what another has
    /// saved, and where `folder` is in it. A folder that is not among those files stays as it is.
    pub(super) fn copy_for_a_run(&self, folder: &Path) -> io::Result<(TempDir, PathBuf)> {
        let home = TempDir::with_prefix_in("run-", self.root())?;
        copy_folder(&self.work(), home.path())?;
        let within = folder.strip_prefix(self.work());
        let folder = within.map_or(folder.to_owned(), |rest| home.path().join(rest));
        Ok((home, folder))
    }
}

/// Windows ends a run's processes a moment after its launcher, and until then their files stay.
#[cfg(windows)]
impl Drop for ScratchFolder {
    fn drop(&mut self) {
        for _ in 0..20 {
            if fs::remove_dir_all(self.root()).is_ok() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
}

/// Removes the copies of students' files that a grader left behind when it was killed.
pub(crate) fn remove_abandoned_copies() -> io::Result<()> {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let root = entry.path();
        // The work folder is made only once the lock is held.
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && root.join(WORK_FOLDER).is_dir()
            && !File::open(root.join(LOCK_FILE)).is_ok_and(|lock| lock.try_lock().is_err());
        if is_abandoned
            && let Err(error) = fs::remove_dir_all(root)
            // It is then another user's, or its grader has just finished.
            && !matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::NotFound)
        {
            return Err(error);
        }
    }
    Ok(())
}

/// A folder and what it holds, but for scratch folders of our own and what a linked folder holds.
pub(crate) fn entries_to_copy(
    folder: &Path,
) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> {
    WalkDir::new(folder).into_iter().filter_entry(|entry| {
        let is_in_linked = entry.depth() > 1 && entry.path().parent().is_some_and(is_linked);
        !is_in_linked && !entry.file_name().to_string_lossy().starts_with(PREFIX)
    })
}

/// Copying a link would copy what it leads to, and a folder such as `.git` or `venv` is large.
fn is_linked(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.is_symlink() || ((name.starts_with('.') || name == "venv") && path.is_dir())
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in entries_to_copy(from).skip(1) {
        let original = entry?.into_path();
        let copy = to.join(original.strip_prefix(from).map_err(io::Error::other)?);
        if is_linked(&original) {
            // Windows lets only an administrator make a link.
            #[cfg(unix)]
            std::os::unix::fs::symlink(original, copy)?;
        } else if original.is_dir() {
            fs::create_dir(copy)?;
        } else {
            fs::copy(original, copy)?;
        }
    }
    Ok(())
}

/// All the variables that a program gets. The teacher's own may hold passwords.
pub(super) fn environment(home: &Path) -> Vec<(&'static str, OsString)> {
    let mut variables = Vec::from(FIXED.map(|(name, value)| (name, value.into())));
    variables.extend(POINTED_HOME.map(|name| (name, home.into())));
    variables.extend(PASSED_ON.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
    variables.push(("PATH", search_path()));
    if cfg!(target_os = "macos") {
        // Apple's compiler keeps a cache, and complains if it cannot.
        variables.push(("xcrun_db", home.join("xcrun_db").into()));
    }
    variables
}

/// Where compilers and interpreters are looked for.
pub(crate) fn search_path() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    if path == FINDER_PATH { format!("{MAC_INSTALLERS}:{FINDER_PATH}").into() } else { path }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn no_other_user_can_look_inside() {
        let scratch = ScratchFolder::new().unwrap();
        let permissions = fs::metadata(scratch.root()).unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o077, 0);
    }

    #[test]
    fn a_folder_that_a_kill_left_is_removed_and_one_in_use_is_not() {
        let in_use = ScratchFolder::new().unwrap();
        let left = TempDir::with_prefix(PREFIX).unwrap();
        File::create(left.path().join(LOCK_FILE)).unwrap();
        fs::create_dir(left.path().join(WORK_FOLDER)).unwrap();
        remove_abandoned_copies().unwrap();
        assert!(in_use.work().exists() && !left.path().exists());
    }
}
