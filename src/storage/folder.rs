//! The data folder: its files, the lock on them, and copies of what could not be used as it was.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::atomic::{append, read, write_atomically};
use super::log::{Log, line_for};
use super::parts::Unusable;
use super::state::{State, VERSION, version_of};
use super::version_1::migrate;
use crate::notation::decode;
use crate::record::{Change, Entry};

pub(super) const STATE_FILE: &str = "state.json";
pub(super) const GAMES_FILE: &str = "games.jsonl";
const ANOTHER_WINDOW: &str = "another window was open first, and its games are the ones kept";

/// `TICTACTOE_DATA_DIR`, or else the platform's usual folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("TICTACTOE_DATA_DIR").filter(|name| !name.is_empty());
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tictactoe"));
    named.map(PathBuf::from).or_else(usual)
}

/// Everything that comes back at a start.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Loaded {
    pub(crate) state: State,
    pub(crate) games: Vec<Entry>,
}

/// Whether this window may write.
enum Right {
    /// The system lets go of the lock if the program is killed. Some network drives have none.
    Granted {
        _lock: Option<File>,
    },
    Never {
        why: String,
    },
}

pub(crate) struct Folder {
    path: PathBuf,
    right: Right,
    /// The state file as this window last read or wrote it. If it has changed since, then another
    /// window is writing, which the lock did not keep out.
    last_seen: Option<Vec<u8>>,
    /// Files to write before anything else: the old bytes of those that are about to be replaced.
    copies: Vec<(PathBuf, Vec<u8>)>,
    /// Changes to the games that have not reached the disk.
    changes: Vec<Change>,
}

impl Folder {
    pub(crate) fn new(path: Option<PathBuf>) -> Folder {
        let right = match &path {
            Some(path) => lock(path),
            None => {
                Right::Never { why: "there is no data folder; set TICTACTOE_DATA_DIR".to_owned() }
            }
        };
        Folder {
            path: path.unwrap_or_default(),
            right,
            last_seen: None,
            copies: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Whether loading found something that should be written at once.
    pub(super) fn has_work(&self) -> bool {
        !self.copies.is_empty() && !matches!(self.right, Right::Never { .. })
    }

    /// Reads the files, and writes nothing. What the user should be told is added to `problems`.
    pub(super) fn load(&mut self, problems: &mut Vec<String>) -> Loaded {
        if self.path.as_os_str().is_empty() {
            return Loaded::default();
        }
        let games = self.read(GAMES_FILE, problems).map(|bytes| self.load_games(bytes, problems));
        let mut loaded = Loaded { state: State::default(), games: games.unwrap_or_default() };
        let bytes = self.read(STATE_FILE, problems);
        self.last_seen.clone_from(&bytes);
        if let Some(bytes) = bytes
            && let Err(cause) = self.load_state(&bytes, &mut loaded)
        {
            let fate = self.keep_copy(|number| format!("state.kept-{number}.json"), bytes);
            problems.push(format!(
                "The game starts fresh. The stored file was not opened, because {cause}. {fate}"
            ));
        }
        loaded
    }

    /// A file that cannot be read now may be a good one, so it is never overwritten.
    fn read(&mut self, name: &str, problems: &mut Vec<String>) -> Option<Vec<u8>> {
        let file = self.path.join(name);
        read(&file).unwrap_or_else(|cause| {
            problems.push(format!(
                "{} could not be read: {cause}. It is left as it is.",
                file.display()
            ));
            self.right = Right::Never { why: format!("{name} could not be read when it started") };
            None
        })
    }

    fn load_games(&mut self, bytes: Vec<u8>, problems: &mut Vec<String>) -> Vec<Entry> {
        let Log { entries, damage } = Log::read(&bytes);
        // A line can be added only after a whole one.
        let is_cut = !bytes.is_empty() && !bytes.ends_with(b"\n");
        if damage.is_some() || is_cut {
            self.changes.push(Change::Rewritten(entries.clone()));
        }
        if let Some((line, cause)) = damage {
            let fate = self.keep_copy(|number| format!("games.kept-{number}.jsonl"), bytes);
            problems.push(format!("Line {line} of {GAMES_FILE} was passed over, because {cause}. The games that could be read are here. {fate}"));
        }
        entries
    }

    fn load_state(&mut self, bytes: &[u8], loaded: &mut Loaded) -> Result<(), Unusable> {
        let text = decode(bytes);
        if version_of(&text)? == VERSION {
            loaded.state = State::from_json(&text)?;
            return Ok(());
        }
        (loaded.state, loaded.games) = migrate(&text, &loaded.games)?;
        self.changes.push(Change::Rewritten(loaded.games.clone()));
        let name = |number| {
            if number == 1 { "state.v1.json".to_owned() } else { format!("state.v1-{number}.json") }
        };
        self.keep_copy(name, bytes.to_vec());
        Ok(())
    }

    /// Plans a copy under the first name that holds nothing else. Returns a sentence about it.
    fn keep_copy(&mut self, name: impl Fn(u32) -> String, bytes: Vec<u8>) -> String {
        if matches!(self.right, Right::Never { .. }) {
            return "The file is left as it is.".to_owned();
        }
        let is_free =
            |file: &PathBuf| !file.exists() || fs::read(file).is_ok_and(|there| there == bytes);
        let file = (1..u32::MAX)
            .map(|number| self.path.join(name(number)))
            .find(is_free)
            .unwrap_or_default();
        let sentence = format!("The file is kept as {}", file.display());
        self.copies.push((file, bytes));
        sentence
    }

    /// Writes the copies, then the games, then the state. Wherever a kill falls, nothing is lost.
    /// What fails to be written is tried again by the next call.
    pub(crate) fn save(&mut self, state: &State, changes: Vec<Change>) -> io::Result<()> {
        self.check_right()?;
        self.changes.extend(changes);
        fs::create_dir_all(&self.path)?;
        while let Some((file, bytes)) = self.copies.last() {
            write_atomically(file, bytes)?;
            self.copies.pop();
        }
        while let Some(change) = self.changes.first() {
            let file = self.path.join(GAMES_FILE);
            match change {
                Change::Kept(entry) => append(&file, line_for(entry)?.as_bytes())?,
                Change::Rewritten(entries) => {
                    let text: String = entries.iter().map(line_for).collect::<Result<_, _>>()?;
                    write_atomically(&file, text.as_bytes())?;
                }
            }
            self.changes.remove(0);
        }
        let json = state.to_json()?.into_bytes();
        write_atomically(&self.path.join(STATE_FILE), &json)?;
        self.last_seen = Some(json);
        Ok(())
    }

    fn check_right(&mut self) -> io::Result<()> {
        if matches!(self.right, Right::Granted { .. })
            && let Ok(Some(there)) = read(&self.path.join(STATE_FILE))
            && Some(&there) != self.last_seen.as_ref()
        {
            self.right =
                Right::Never { why: "another window is storing its games there".to_owned() };
        }
        match &self.right {
            Right::Never { why } => Err(io::Error::other(why.clone())),
            Right::Granted { .. } => Ok(()),
        }
    }
}

fn lock(folder: &Path) -> Right {
    let open =
        || File::options().create(true).truncate(false).write(true).open(folder.join("lock"));
    let Ok(file) = fs::create_dir_all(folder).and_then(|()| open()) else {
        return Right::Granted { _lock: None };
    };
    match file.try_lock() {
        Ok(()) => Right::Granted { _lock: Some(file) },
        Err(TryLockError::WouldBlock) => Right::Never { why: ANOTHER_WINDOW.to_owned() },
        Err(TryLockError::Error(_)) => Right::Granted { _lock: None },
    }
}
