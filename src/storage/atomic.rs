//! Writing a file so that it is always whole: old or new.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// How long to wait before each new try, in milliseconds.
const WAITS: [u64; 4] = [10, 50, 200, 500];

pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    patiently(write, |error| cfg!(windows) && is_held_on_windows(error))
}

/// A virus scanner opens each new file for a moment, and meanwhile it cannot be replaced.
fn is_held_on_windows(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Tries `work` again a few times, as long as it fails in a way that may pass.
fn patiently(
    mut work: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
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
