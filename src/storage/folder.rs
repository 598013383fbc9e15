//! The data folder as a whole: loading its two files so that they agree, saving, and Reset.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::atomic::read;
use super::damage::Damage;
use super::data_files::{DataFiles, GAMES_FILE, STATE_FILE, about};
use super::games_file::{Extent, GamesFile};
use super::state::{State, VERSION};
use super::state_file::StateFile;
use super::version_1::migrate;
use crate::grading::remove_abandoned_copies;
use crate::notation::{counted, decode, shortened};
use crate::record::{Change, Entry, Record};

const ONLY_GAMES_ARE_LEFT: &str =
    "Your games are here, but the names, the settings, Puzzles and MENACE start fresh.";

/// Everything that comes back at a start.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Loaded {
    pub(crate) state: State,
    pub(crate) games: Vec<Entry>,
}

pub(crate) struct Folder {
    files: DataFiles,
    games_file: GamesFile,
    /// `None` if it could not be read. It may be a good file, so only Reset replaces it.
    state_file: Option<StateFile>,
    /// Every open window holds a shared lock on this file. Some network drives have no locks.
    lock: Option<File>,
    /// Whether loading found something that should be written at once.
    pub(super) needs_saving: bool,
}

impl Folder {
    pub(crate) fn open(path: PathBuf) -> (Folder, Loaded) {
        let _ = fs::create_dir_all(&path);
        let lock = File::options().create(true).append(true).read(true).open(path.join("lock"));
        let mut folder = Folder {
            files: DataFiles::new(path),
            games_file: GamesFile::default(),
            state_file: None,
            lock: lock.ok(),
            needs_saving: false,
        };
        let loaded = folder.load();
        folder.needs_saving |= !folder.files.problems.is_empty();
        (folder, loaded)
    }

    /// What the user should be told, once.
    pub(super) fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.files.problems)
    }

    fn is_only_window(&self) -> bool {
        let Some(lock) = &self.lock else { return true };
        let _ = lock.unlock();
        let is_shared = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        let _ = lock.unlock();
        let _ = lock.try_lock_shared();
        !is_shared
    }

    fn load(&mut self) -> Loaded {
        let is_only_window = self.is_only_window();
        let games = self.games_file.load(&mut self.files);
        let games = self.unless_unreadable(GAMES_FILE, games);
        // Once the user has been told of damage to the games, it is no news that some are missing.
        let are_games_whole = self.files.problems.is_empty();
        let are_games_read = games.is_some();
        let mut loaded = Loaded { state: State::default(), games: games.unwrap_or_default() };
        let bytes = self.files.read(STATE_FILE);
        let Some(bytes) = self.unless_unreadable(STATE_FILE, bytes) else { return loaded };

        if bytes.is_none() && !loaded.games.is_empty() && self.files.problems.is_empty() {
            self.files.problems.push(format!("{STATE_FILE} is missing. {ONLY_GAMES_ARE_LEFT}"));
        }
        let json = bytes.as_ref().and_then(|bytes| self.load_state(bytes, &mut loaded));
        if let Some(json) =
            json.as_ref().filter(|json| json["version"] == VERSION && are_games_read)
        {
            let expected = Extent::deserialize(&json["record"]).ok();
            let problem = self.reconcile(&mut loaded, expected);
            self.files.problems.extend(problem.filter(|_| are_games_whole));
        }
        if !is_only_window {
            // The other window may finish these games, so here they go on as new ones.
            loaded.state.table.change_rounds(|round| {
                round.id = round.id.filter(|_| round.game.ending().is_some());
            });
        }
        self.state_file = Some(StateFile::new(bytes, &json.unwrap_or_default(), &loaded.state));
        loaded
    }

    fn unless_unreadable<T>(&mut self, name: &str, contents: io::Result<T>) -> Option<T> {
        let report = |cause| {
            let file = self.files.folder.join(name);
            let problem = format!("{} could not be read: {cause}.", file.display());
            self.files.problems.push(problem + " It is left as it is.");
        };
        contents.map_err(report).ok()
    }

    /// Returns the file's JSON, unless nothing in it can be used.
    fn load_state(&mut self, bytes: &[u8], loaded: &mut Loaded) -> Option<Value> {
        let json = match serde_json::from_str::<Value>(&decode(bytes)) {
            Err(cause) => Err(format!("is damaged ({})", shortened(&cause.to_string(), 80))),
            Ok(json) => match json["version"].as_u64() {
                Some(newer) if newer > VERSION => {
                    Err(format!("comes from a newer version of the game (format {newer})"))
                }
                None if json["seats"].is_null() => Err("is not this game's file".to_owned()),
                _ => Ok(json),
            },
        };
        let start_fresh = |cause| {
            let problem = format!("{STATE_FILE} {cause}. {ONLY_GAMES_ARE_LEFT}");
            self.files.keep_and_report(STATE_FILE, bytes.to_vec(), &problem);
        };
        let json = json.map_err(start_fresh).ok()?;

        let mut damage = Damage::default();
        if json["version"] == 1 {
            let (state, games) = migrate(json.clone(), &loaded.games, &mut damage);
            let ids = |games: &[Entry]| games.iter().map(|game| game.id).collect::<HashSet<_>>();
            let (before, after) = (ids(&loaded.games), ids(&games));
            let new = games.iter().filter(|game| !before.contains(&game.id));
            self.games_file.add(before.difference(&after).map(|&id| Change::Deleted(id)).collect());
            self.games_file.add(new.map(|game| Change::Kept(Box::new(game.clone()))).collect());
            *loaded = Loaded { state, games };
            let name_for = |number| match number {
                1 => "state.v1.json".to_owned(),
                _ => format!("state.v1-{number}.json"),
            };
            self.files.keep(&name_for, bytes.to_vec());
            self.needs_saving = true;
        } else {
            loaded.state = State::from_json(json.clone(), &mut damage);
        }
        if let Some(parts) = damage.in_words() {
            let problem =
                format!("Part of {STATE_FILE} is damaged. Only this starts fresh: {parts}.");
            self.files.keep_and_report(STATE_FILE, bytes.to_vec(), &problem);
        }
        Some(json)
    }

    /// Makes the games on the table agree with the record, in case one of the two files is older
    /// than the other. `expected` is what the record held when the state was stored.
    fn reconcile(&mut self, loaded: &mut Loaded, expected: Option<Extent>) -> Option<String> {
        let State { table, ledger, .. } = &mut loaded.state;
        let found = self.games_file.extent();
        let stored_next = ledger.next_number.max(expected.unwrap_or_default().next_number);
        let mut record = Record::with(std::mem::take(&mut loaded.games), ledger.clone());
        table.change_rounds(|round| {
            let Some(id) = round.id else { return };
            match record.get(id) {
                // The game went on after the state was stored, so the record knows better.
                Some(entry) if entry.number >= stored_next => {
                    if entry.includes(&round.game.move_numbers()) {
                        (round.terms, round.game) = (entry.terms.clone(), entry.game().clone());
                    } else {
                        round.id = None;
                    }
                }
                // Another ending under the same id is another window's game.
                Some(entry) if entry.ending().is_some() => {
                    let is_same = entry.game().move_numbers() == round.game.move_numbers();
                    round.id = round.id.filter(|_| is_same || round.game.ending().is_none());
                }
                _ if round.game.ending().is_some() => {
                    record.keep(id, &round.terms, round.game.clone(), Timestamp::now());
                }
                _ => {}
            }
        });
        let put_back = record.take_changes();
        let is_short = match expected {
            Some(expected) => {
                found.games < expected.games || found.next_number < expected.next_number
            }
            None => !put_back.is_empty(),
        };
        self.needs_saving |= !put_back.is_empty();
        self.games_file.add(put_back);
        (loaded.games, *ledger) = record.into_parts();

        if found.next_number > stored_next {
            Some(format!(
                "{STATE_FILE} is older than {GAMES_FILE}. Every recorded game is here, but the \
                 names, the settings, Puzzles and MENACE may be as they were earlier."
            ))
        } else if is_short {
            let before = expected.map_or("more".to_owned(), |expected| expected.games.to_string());
            Some(format!(
                "{GAMES_FILE} was cut short or replaced by an older copy. It holds {}, and it held \
                 {before}. Those games and any on the board are kept, but a score may be lower.",
                counted(found.games, "game")
            ))
        } else {
            None
        }
    }

    /// Writes the games and then the state, so that a kill between them loses nothing. If one of
    /// them fails, the other is still written.
    pub(crate) fn save(&mut self, state: &State, changes: Vec<Change>) -> io::Result<()> {
        let is_reset = changes.contains(&Change::Cleared);
        self.games_file.add(changes);
        fs::create_dir_all(&self.files.folder)?;
        let mut result = Ok(());
        if is_reset {
            result = self.files.remove_copies().and(remove_abandoned_copies());
            // Whatever is there now may be replaced with no copy.
            let there = read(&self.files.folder.join(STATE_FILE)).unwrap_or_default();
            self.state_file = Some(StateFile::new(there, &Value::Null, state));
        }

        let games = self.games_file.save(&mut self.files);
        let extent = games.is_ok().then(|| self.games_file.extent());
        let stored = match &mut self.state_file {
            None => Err(io::Error::other("it could not be read when the game started")),
            Some(file) if is_reset => file.save(&mut self.files, state, extent),
            Some(file) => file
                .catch_up(&mut self.files)
                .and_then(|()| file.save(&mut self.files, state, extent)),
        };
        games.map_err(|cause| about(GAMES_FILE, &cause))?;
        stored.map_err(|cause| about(STATE_FILE, &cause))?;
        if is_reset && !self.is_only_window() {
            return Err(io::Error::other("another window of the game is open, and has them"));
        }
        result
    }
}
