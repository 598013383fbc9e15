//! The data folder as a whole: loading its two files so that they agree, saving, and Reset. Saving
//! has a thread of its own, so that a slow disk never holds up a frame.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::damage::DamageReport;
use super::files::{DataFiles, GAMES_FILE, STATE_FILE, about, read};
use super::games_file::{GamesFile, GamesFileTotals, deleted_games};
use super::state_file::{AppState, StateFile, VERSION};
use super::version_1::migrate;
use crate::grading::remove_abandoned_copies;
use crate::history::{History, HistoryChange, HistoryEntry};
use crate::notation::{decode, shortened};
use crate::words::{Message, msg, verbatim};

/// Everything that comes back at a start.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct LoadedData {
    pub(crate) state: AppState,
    pub(crate) games: Vec<HistoryEntry>,
}

pub(crate) struct DataFolder {
    files: DataFiles,
    games_file: GamesFile,
    /// `None` if it could not be read. It may be a good file, so only Reset replaces it.
    state_file: Option<StateFile>,
    /// Every open window holds a shared lock on this file. Some network drives have no locks.
    lock: Option<File>,
    /// Whether loading found something that should be written at once.
    needs_saving: bool,
}

impl DataFolder {
    pub(crate) fn open(path: PathBuf) -> (DataFolder, LoadedData) {
        let _ = fs::create_dir_all(&path);
        let lock = File::options().create(true).append(true).read(true).open(path.join("lock"));
        let mut folder = DataFolder {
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
    pub(super) fn take_problems(&mut self) -> Vec<Message> {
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

    fn load(&mut self) -> LoadedData {
        let is_only_window = self.is_only_window();
        let games = self.games_file.load(&mut self.files);
        let games = self.unless_unreadable(GAMES_FILE, games);
        // Once the user has been told of damage to the games, it is no news that some are missing.
        let are_games_whole = self.files.problems.is_empty();
        let are_games_read = games.is_some();
        let mut loaded =
            LoadedData { state: AppState::default(), games: games.unwrap_or_default() };
        let bytes = self.files.read(STATE_FILE);
        let Some(bytes) = self.unless_unreadable(STATE_FILE, bytes) else { return loaded };

        if bytes.is_none() && !loaded.games.is_empty() && self.files.problems.is_empty() {
            self.files.problems.push(only_games_are_left(msg!("store-missing", file = STATE_FILE)));
        }
        let json = bytes.as_ref().and_then(|bytes| self.load_state(bytes, &mut loaded));
        if let Some(json) =
            json.as_ref().filter(|json| json["version"] == VERSION && are_games_read)
        {
            let expected = GamesFileTotals::deserialize(&json["record"]).ok();
            let problem = self.reconcile(&mut loaded, expected);
            self.files.problems.extend(problem.filter(|_| are_games_whole));
        }
        if !is_only_window {
            // The other window may finish these games, so here they go on as new ones.
            loaded.state.play.change_games(|active| {
                active.id = active.id.filter(|_| active.game.ending().is_some());
            });
        }
        self.state_file = Some(StateFile::new(bytes, &json.unwrap_or_default(), &loaded.state));
        loaded
    }

    fn unless_unreadable<T>(&mut self, name: &str, contents: io::Result<T>) -> Option<T> {
        let report = |cause: io::Error| {
            let file = self.files.folder.join(name);
            let problem = msg!("store-unreadable", cause, file = file.display().to_string());
            self.files.problems.push(problem);
        };
        contents.map_err(report).ok()
    }

    /// Returns the file's JSON, unless nothing in it can be used.
    fn load_state(&mut self, bytes: &[u8], loaded: &mut LoadedData) -> Option<Value> {
        let json = match serde_json::from_str::<Value>(&decode(bytes)) {
            Err(cause) => Err(msg!(
                "store-damaged",
                file = STATE_FILE,
                cause = shortened(&cause.to_string(), 80)
            )),
            Ok(json) => match json["version"].as_u64() {
                Some(newer) if newer > VERSION => {
                    Err(msg!("store-newer", newer, file = STATE_FILE))
                }
                None if json["seats"].is_null() => Err(msg!("store-foreign", file = STATE_FILE)),
                _ => Ok(json),
            },
        };
        let start_fresh = |cause| {
            let problem = only_games_are_left(cause);
            self.files.keep_and_report(STATE_FILE, bytes.to_vec(), problem);
        };
        let json = json.map_err(start_fresh).ok()?;

        let mut damage = DamageReport::default();
        if json["version"] == 1 {
            let (state, games) = migrate(json.clone(), &loaded.games, &mut damage);
            let ids =
                |games: &[HistoryEntry]| games.iter().map(|game| game.id).collect::<HashSet<_>>();
            let (before, after) = (ids(&loaded.games), ids(&games));
            let new = games.iter().filter(|game| !before.contains(&game.id));
            self.games_file
                .add(before.difference(&after).map(|&id| HistoryChange::Deleted(id)).collect());
            self.games_file
                .add(new.map(|game| HistoryChange::Kept(Box::new(game.clone()))).collect());
            *loaded = LoadedData { state, games };
            let name_for = |number| match number {
                1 => "state.v1.json".to_owned(),
                _ => format!("state.v1-{number}.json"),
            };
            self.files.keep(&name_for, bytes.to_vec());
            self.needs_saving = true;
        } else {
            loaded.state = AppState::from_json(json.clone(), &mut damage);
        }
        if let Some(parts) = damage.in_words() {
            let problem = msg!("store-partly-damaged", parts, file = STATE_FILE);
            self.files.keep_and_report(STATE_FILE, bytes.to_vec(), problem);
        }
        Some(json)
    }

    /// Makes the games on the boards agree with the history, in case one of the two files is older
    /// than the other. `expected` is what the history held when the state was stored.
    fn reconcile(
        &mut self,
        loaded: &mut LoadedData,
        expected: Option<GamesFileTotals>,
    ) -> Option<Message> {
        let AppState { play, history_meta, .. } = &mut loaded.state;
        let found = self.games_file.totals();
        let stored_next = history_meta.next_number.max(expected.unwrap_or_default().next_number);
        let mut history = History::with(std::mem::take(&mut loaded.games), history_meta.clone());
        let deleted = deleted_games(&self.files);
        play.change_games(|active| {
            let Some(id) = active.id else { return };
            match history.get(id) {
                // The game went on after the state was stored, so the history knows better.
                Some(entry) if entry.number >= stored_next => {
                    if entry.includes(&active.game.move_numbers()) {
                        (active.meta, active.game) = (entry.meta.clone(), entry.game().clone());
                    } else {
                        active.id = None;
                    }
                }
                // Another ending under the same id is another window's game.
                Some(entry) if entry.ending().is_some() => {
                    let is_same = entry.game().move_numbers() == active.game.move_numbers();
                    active.id = active.id.filter(|_| is_same || active.game.ending().is_none());
                }
                None if deleted.contains(&id) => active.id = None,
                _ if active.game.ending().is_some() => {
                    history.keep(id, &active.meta, active.game.clone(), Timestamp::now());
                }
                _ => {}
            }
        });
        let put_back = history.take_changes();
        let is_short = match expected {
            Some(expected) => {
                found.games < expected.games || found.next_number < expected.next_number
            }
            None => !put_back.is_empty(),
        };
        self.needs_saving |= !put_back.is_empty();
        self.games_file.add(put_back);
        (loaded.games, *history_meta) = history.into_parts();

        if found.next_number > stored_next {
            Some(msg!("store-state-older", state = STATE_FILE, games = GAMES_FILE))
        } else if is_short {
            let before =
                expected.map_or(msg!("store-more-games"), |expected| verbatim(expected.games));
            Some(msg!("store-games-short", before, games = GAMES_FILE, count = found.games))
        } else {
            None
        }
    }

    /// Writes the games and then the state, so that a kill between them loses nothing. If one of
    /// them fails, the other is still written.
    pub(crate) fn save(&mut self, state: &AppState, changes: Vec<HistoryChange>) -> io::Result<()> {
        let is_reset = changes.contains(&HistoryChange::Cleared);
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
        let totals = games.is_ok().then(|| self.games_file.totals());
        let stored = match &mut self.state_file {
            None => Err(io::Error::other(msg!("store-was-unreadable"))),
            Some(file) if is_reset => file.save(&mut self.files, state, totals),
            Some(file) => file
                .catch_up(&mut self.files)
                .and_then(|()| file.save(&mut self.files, state, totals)),
        };
        games.map_err(|cause| about(GAMES_FILE, &cause))?;
        stored.map_err(|cause| about(STATE_FILE, &cause))?;
        if is_reset && !self.is_only_window() {
            return Err(io::Error::other(msg!("store-other-window")));
        }
        result
    }
}

/// The state after a change, and what that change did to the history.
type SaveRequest = (AppState, Vec<HistoryChange>);

pub(crate) struct Store {
    /// `None` once it is closed, or if there is nowhere to store.
    writer: Option<(Sender<SaveRequest>, JoinHandle<()>)>,
    problems: Receiver<Message>,
}

impl Store {
    /// Loads what `path` holds. `wake` is called when there is a new [`Self::problem`].
    pub(crate) fn open(
        path: Option<PathBuf>,
        wake: impl Fn() + Send + 'static,
    ) -> (Store, LoadedData) {
        let (sender, problems) = mpsc::channel();
        let report = move |problem| {
            let _ = sender.send(problem);
            wake();
        };
        let Some(path) = path else {
            report(cannot_save(msg!("store-no-folder")));
            return (Store { writer: None, problems }, LoadedData::default());
        };
        let (mut folder, loaded) = DataFolder::open(path);
        folder.take_problems().into_iter().for_each(&report);
        let (updates, queue) = mpsc::channel();
        if folder.needs_saving {
            let _ = updates.send((loaded.state.clone(), Vec::new()));
        }
        let state = loaded.state.clone();
        let thread = std::thread::spawn(move || write_until_closed(folder, state, &queue, report));
        (Store { writer: Some((updates, thread)), problems }, loaded)
    }

    pub(crate) fn save(&self, state: AppState, changes: Vec<HistoryChange>) {
        if let Some((updates, _)) = &self.writer {
            let _ = updates.send((state, changes));
        }
    }

    /// Something that the user should be told, once.
    pub(crate) fn problem(&self) -> Option<Message> {
        self.problems.try_recv().ok()
    }

    /// Waits for the last change to reach the disk.
    pub(crate) fn close(&mut self) {
        if let Some((updates, thread)) = self.writer.take() {
            drop(updates);
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn write_until_closed(
    mut folder: DataFolder,
    mut state: AppState,
    queue: &Receiver<SaveRequest>,
    report: impl Fn(Message),
) {
    let mut was_failing = false;
    while let Ok(first) = queue.recv() {
        // Only the latest state matters, but every change to the history does.
        let mut changes = Vec::new();
        for (later_state, later_changes) in std::iter::once(first).chain(queue.try_iter()) {
            state = later_state;
            changes.extend(later_changes);
        }
        let is_reset = changes.contains(&HistoryChange::Cleared);
        let result = folder.save(&state, changes);
        folder.take_problems().into_iter().for_each(&report);
        match &result {
            Err(cause) if is_reset => report(msg!("store-reset-failed", cause)),
            // One complaint for each spell of failures, and not one for each move.
            Err(cause) if !was_failing => report(cannot_save(cause.into())),
            _ => {}
        }
        was_failing = result.is_err() && !is_reset;
    }
    // This is the last chance for anything that failed, or that has since gone from the files.
    let _ = folder.save(&state, Vec::new());
}

fn cannot_save(cause: Message) -> Message {
    msg!("store-cannot-save", cause)
}

fn only_games_are_left(cause: Message) -> Message {
    Message::join([cause, msg!("store-only-games")], " ")
}
