//! A folder that exists for one submission, and the bare environment that points to it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

/// Without these, programs cannot find their tools, or on Windows start at all.
const PASSED_ON: [&str; 5] = ["PATH", "PATHEXT", "SystemRoot", "SystemDrive", "ComSpec"];
const POINTED_HERE: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];
const FIXED: [(&str, &str); 5] = [
    // Without it, our terminal's crate looks the shell up in a way that is not safe across threads.
    ("SHELL", "/bin/sh"),
    ("TERM", "xterm"),
    ("LANG", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// Dropping it removes the folder and all that is in it.
pub(in crate::grading) struct Scratch(TempDir);

impl Scratch {
    pub(in crate::grading) fn new() -> io::Result<Scratch> {
        let scratch = Scratch(TempDir::with_prefix("tictactoe-grade-")?);
        fs::create_dir(scratch.work())?;
        Ok(scratch)
    }

    pub(in crate::grading) fn home(&self) -> &Path {
        self.0.path()
    }

    /// Where the student's files go.
    pub(in crate::grading) fn work(&self) -> PathBuf {
        self.home().join("work")
    }

    /// A fresh copy of the student's files, so that no run finds what another has saved, and where
    /// `folder` is in it. A folder that is not among those files stays as it is.
    pub(super) fn copy_for_a_run(&self, folder: &Path) -> io::Result<(TempDir, PathBuf)> {
        let work = self.work();
        let copy = TempDir::with_prefix_in("run-", self.home())?;
        let in_copy = |path: &Path| {
            path.strip_prefix(&work).map_or(path.to_owned(), |rest| copy.path().join(rest))
        };
        for entry in WalkDir::new(&work) {
            let path = entry?.into_path();
            if path.is_dir() {
                fs::create_dir_all(in_copy(&path))?;
            } else {
                fs::copy(&path, in_copy(&path))?;
            }
        }
        let folder = in_copy(folder);
        Ok((copy, folder))
    }

    /// All the variables that a program gets. The teacher's own may hold passwords.
    pub(super) fn environment(&self) -> Vec<(&'static str, OsString)> {
        let mut variables = Vec::from(FIXED.map(|(name, value)| (name, value.into())));
        variables.extend(POINTED_HERE.map(|name| (name, self.home().into())));
        variables.extend(PASSED_ON.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
        variables
    }
}

#[cfg(target_os = "linux")]
impl Drop for Scratch {
    fn drop(&mut self) {
        super::linux::end_strays(self.home());
    }
}
