//! The files in the data folder: their names, their limit, and copies of those that we replace.

use std::fs;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;

use regex::Regex;

use super::atomic::{MAX_BYTES, read, write_atomically};

pub(super) const STATE_FILE: &str = "state.json";
pub(super) const GAMES_FILE: &str = "games.jsonl";
pub(crate) const CRASH_LOG: &str = "crash.log";

/// `TICTACTOE_DATA_DIR`, or else the platform's usual folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("TICTACTOE_DATA_DIR").filter(|name| !name.is_empty());
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tictactoe"));
    named.map(PathBuf::from).or_else(usual)
}

pub(super) struct DataFiles {
    pub(super) folder: PathBuf,
    /// The old bytes of files that are about to be replaced, and where they are to be kept.
    copies: Vec<(PathBuf, Vec<u8>)>,
    /// What the user has yet to be told.
    pub(super) problems: Vec<String>,
}

impl DataFiles {
    pub(super) fn new(folder: PathBuf) -> DataFiles {
        DataFiles { folder, copies: Vec::new(), problems: Vec::new() }
    }

    /// `None` if there is no such file. One that is over the limit is moved out of the way.
    pub(super) fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = self.folder.join(name);
        let too_large = match read(&file) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => error,
            other => return other,
        };
        let kept = self.free_name(&kept_name(name), None);
        fs::rename(&file, &kept)?;
        let mut problem = format!("{name} is kept as {}, because {too_large}.", kept.display());
        if name == GAMES_FILE {
            let mut old = fs::File::open(&kept)?;
            old.seek(SeekFrom::End(-(MAX_BYTES as i64) / 2))?;
            let mut end = Vec::new();
            old.read_to_end(&mut end)?;
            let whole_lines = end.splitn(2, |&byte| byte == b'\n').nth(1);
            write_atomically(&file, whole_lines.unwrap_or_default())?;
            problem += " Only its latest games are listed and scored.";
        }
        self.problems.push(problem);
        read(&file)
    }

    /// Plans a copy of a file that cannot stay as it is, and tells the user why.
    pub(super) fn keep_and_report(&mut self, name: &str, bytes: Vec<u8>, problem: &str) {
        let copy = self.keep(&kept_name(name), bytes);
        self.problems.push(format!("{problem} That file is kept as {}", copy.display()));
    }

    /// Plans a copy. `name_for` gives its possible names, from number 1 upwards.
    pub(super) fn keep(&mut self, name_for: &dyn Fn(u32) -> String, bytes: Vec<u8>) -> PathBuf {
        let copy = self.free_name(name_for, Some(&bytes));
        self.copies.push((copy.clone(), bytes));
        copy
    }

    /// The first name that holds nothing, or these very bytes.
    fn free_name(&self, name_for: &dyn Fn(u32) -> String, bytes: Option<&[u8]>) -> PathBuf {
        let is_free = |file: &PathBuf| {
            let is_planned = self.copies.iter().any(|(planned, _)| planned == file);
            let is_same = || read(file).is_ok_and(|there| there.as_deref() == bytes);
            !is_planned && (!file.exists() || is_same())
        };
        let mut files = (1..u32::MAX).map(|number| self.folder.join(name_for(number)));
        files.find(is_free).unwrap_or_default()
    }

    /// Nothing is replaced until every planned copy has been made.
    pub(super) fn replace(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        while let Some((file, old_bytes)) = self.copies.last() {
            write_atomically(file, old_bytes)?;
            self.copies.pop();
        }
        write_atomically(&self.folder.join(name), bytes)
    }

    /// Removes every other file of ours that may hold a name: copies, the crash log, and what a
    /// kill left half written. The folder may hold the user's own files too, and those stay.
    pub(super) fn remove_copies(&mut self) -> io::Result<()> {
        self.copies.clear();
        let ours = r"(state(\.v1(-\d+)?|\.kept-\d+)?\.json|games(\.kept-\d+)?\.jsonl)";
        let pattern = format!(r"^({ours}(\.part)?|\.{ours}\.\w{{6}}|{CRASH_LOG})$");
        let pattern = Regex::new(&pattern).expect("the pattern is valid");
        let mut result = Ok(());
        for entry in fs::read_dir(&self.folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if pattern.is_match(&name) && ![STATE_FILE, GAMES_FILE].contains(&name.as_str()) {
                let removed = fs::remove_file(self.folder.join(&name));
                result = result.and(removed.map_err(|cause| about(&name, &cause)));
            }
        }
        result
    }
}

/// `state.kept-1.json` and so on.
fn kept_name(name: &str) -> impl Fn(u32) -> String {
    move |number| name.replace('.', &format!(".kept-{number}."))
}

/// An error that names its file.
pub(super) fn about(name: &str, cause: &io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("{name}: {cause}"))
}
