//! Reading and writing whole files, although other programs may hold them for a moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// How long to wait before each new try, in milliseconds.
const WAITS: [u64; 4] = [10, 50, 200, 500];

/// The most that a stored file may hold: about 200,000 games.
pub(super) const MAX_BYTES: u64 = 64 << 20;
/// More links than this, one to the next, must be a circle.
const MOST_LINKS: usize = 40;

/// The file is always whole: old or new. It keeps its permissions, and a link to it stays a link.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path)?;
    // Renaming would replace these too, which the user has not asked for.
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    let write = || {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    patiently(write, is_held)
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

/// Adds to the end of a file, which is made if need be.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = patiently(|| File::options().create(true).append(true).open(path), is_held)?;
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
    let mut file = match patiently(|| File::open(path), is_held) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    if file.metadata()?.len() > MAX_BYTES {
        let cause = format!("it is over the limit of {} MiB", MAX_BYTES >> 20);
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
fn patiently<T>(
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
        patiently(|| errors.next().map_or(Ok(()), Err), is_held_on_windows).is_ok()
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_but_not_for_ever() {
        const DISK_FULL: i32 = 112;
        assert!(succeeds_after(&[5, 32]));
        assert!(!succeeds_after(&[DISK_FULL]));
        assert!(!succeeds_after(&[32; WAITS.len() + 1]));
    }
}
