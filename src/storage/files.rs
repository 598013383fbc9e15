//! The files in the data folder: their names, their size limit, the copies that we keep, and how
//! to write one safely although other programs may hold it for a moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use regex::Regex;

use crate::words::{Message, msg};

pub(super) const STATE_FILE: &str = "state.json";
pub(super) const GAMES_FILE: &str = "games.jsonl";
/// The ids of the games that the user has deleted, one a line.
pub(super) const DELETED_FILE: &str = "deleted-games.txt";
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
    pub(super) problems: Vec<Message>,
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
        let mut problem = vec![msg!(
            "store-too-large",
            name,
            copy = kept.display().to_string(),
            cause = too_large
        )];
        if name == GAMES_FILE {
            let mut old = fs::File::open(&kept)?;
            old.seek(SeekFrom::End(-(MAX_BYTES as i64) / 2))?;
            let mut end = Vec::new();
            old.read_to_end(&mut end)?;
            let whole_lines = end.splitn(2, |&byte| byte == b'\n').nth(1);
            write_atomically(&file, whole_lines.unwrap_or_default())?;
            problem.push(msg!("store-only-latest"));
        }
        self.problems.push(Message::join(problem, " "));
        read(&file)
    }

    /// Plans a copy of a file that cannot stay as it is, and tells the user why.
    pub(super) fn keep_and_report(&mut self, name: &str, bytes: Vec<u8>, problem: Message) {
        let copy = self.keep(&kept_name(name), bytes);
        let kept = msg!("store-kept", copy = copy.display().to_string());
        self.problems.push(Message::join([problem, kept], " "));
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
        let pattern = format!(r"^({ours}(\.part)?|\.{ours}\.\w{{6}}|{CRASH_LOG}|{DELETED_FILE})$");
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
    io::Error::new(cause.kind(), msg!("store-about", name, cause))
}

/// How long to wait before each new try, in milliseconds.
const WAITS: [u64; 4] = [10, 50, 200, 500];

/// The most that a stored file may hold: about 200,000 games.
pub(super) const MAX_BYTES: u64 = 64 << 20;
/// More links than this, one to the next, must be a circle.
const MAX_LINKS: usize = 40;

/// The file is always whole: old or new. It keeps its permissions, and a link to it stays a link.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path)?;
    // Renaming would replace these too, which the user has not asked for.
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other(msg!("store-not-a-file"))),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::other(msg!("store-read-only")));
        }
        _ => {}
    }
    let write = || {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    with_retries(write, is_held)
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(msg!("store-link-loop")))
}

/// Adds to the end of a file, which is made if need be.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = with_retries(|| File::options().create(true).append(true).open(path), is_held)?;
    let length = file.metadata()?.len();
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        // Half a line would spoil the next one.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
    }
    written
}

/// `None` if there is no such file. One that is over the limit is refused.
pub(super) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut file = match with_retries(|| File::open(path), is_held) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    if file.metadata()?.len() > MAX_BYTES {
        let cause = msg!("store-over-limit", limit = MAX_BYTES >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && is_held_on_windows(error)
}

/// A virus scanner opens each new file for a moment, and meanwhile it cannot be replaced.
fn is_held_on_windows(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Tries `work` again a few times, as long as it fails in a way that may pass.
fn with_retries<T>(
    mut work: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    for wait in WAITS {
        match work() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether work that first fails with these error numbers succeeds in the end.
    fn succeeds_after(errors: &[i32]) -> bool {
        let mut errors = errors.iter().copied().map(io::Error::from_raw_os_error);
        with_retries(|| errors.next().map_or(Ok(()), Err), is_held_on_windows).is_ok()
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_but_not_for_ever() {
        const DISK_FULL: i32 = 112;
        assert!(succeeds_after(&[5, 32]));
        assert!(!succeeds_after(&[DISK_FULL]));
        assert!(!succeeds_after(&[32; WAITS.len() + 1]));
    }
}
