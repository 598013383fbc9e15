//! The data folder: the state file, its lock, and the files that could not be used.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Saved, write_atomically};
use crate::notation::{InputError, read_file};

pub(super) const STATE_FILE: &str = "state.json";

/// `TICTACTOE_DATA_DIR`, or else the platform's usual folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("TICTACTOE_DATA_DIR").filter(|name| !name.is_empty());
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tictactoe"));
    named.map(PathBuf::from).or_else(usual)
}

pub(super) struct Folder {
    path: Option<PathBuf>,
    /// Why this window must never write.
    obstacle: Option<&'static str>,
    /// Held by the one window that stores. The system lets go of it if the program is killed.
    _lock: Option<File>,
}

impl Folder {
    pub(super) fn new(path: Option<PathBuf>) -> Folder {
        let lock = path.as_deref().and_then(|path| open_lock(path).ok());
        // Some network drives cannot lock at all, which is no reason not to save.
        let is_taken =
            matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        let obstacle =
            is_taken.then_some("another window was open first, and its games are the ones kept");
        Folder { path, obstacle, _lock: lock }
    }

    /// The stored state, or a message that says why the game starts fresh.
    pub(super) fn load(&mut self) -> Result<Saved, String> {
        let Some(file) = self.path.as_ref().map(|path| path.join(STATE_FILE)) else {
            return Ok(Saved::default());
        };
        let cause = match read_file(&file).map(|text| Saved::from_json(&text)) {
            Ok(Ok(saved)) => return Ok(saved),
            Ok(Err(unusable)) => unusable.to_string(),
            Err(InputError::Io(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Saved::default());
            }
            Err(error) => format!("it could not be read ({error})"),
        };
        let fate = if let Ok(kept) = set_aside(&file) {
            format!("It is kept as {}", kept.display())
        } else {
            self.obstacle = Some("the old file is in the way, and is not to be overwritten");
            format!("It is left as it is, at {}", file.display())
        };
        Err(format!(
            "The game starts fresh. The stored file was not opened, because {cause}. {fate}"
        ))
    }

    pub(super) fn save(&self, saved: &Saved) -> io::Result<()> {
        if let Some(obstacle) = self.obstacle {
            return Err(io::Error::other(obstacle));
        }
        let nowhere = || io::Error::other("there is no data folder; set TICTACTOE_DATA_DIR");
        let path = self.path.as_ref().ok_or_else(nowhere)?;
        fs::create_dir_all(path)?;
        write_atomically(&path.join(STATE_FILE), &saved.to_json()?)
    }
}

fn open_lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().create(true).truncate(false).write(true).open(folder.join("lock"))
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..=u32::MAX).map(|number| file.with_file_name(format!("state.kept-{number}.json")));
    let kept = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(file, &kept).map(|()| kept)
}
