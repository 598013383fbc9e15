//! A folder that exists for one submission, and the bare environment that points to it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

/// Without these, programs cannot find their tools, or on Windows start at all.
const PASSED_ON: [&str; 5] = ["PATH", "PATHEXT", "SystemRoot", "SystemDrive", "ComSpec"];
const POINTED_HERE: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];
const FIXED: [(&str, &str); 4] =
    [("TERM", "xterm"), ("LANG", "C.UTF-8"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")];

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
