//! `games.jsonl`: the history's games, one a line. A game is stored by adding a line at the end,
//! which costs the same however many there are. Of two lines for one game, the later one holds.
//!
//! Another window or a sync tool may change the file at any time. Before each change of ours, we
//! take in what they added, and put back any game that has gone, unless the user deleted it.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;
use std::{fs, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::damage::DamageReport;
use super::files::{DELETED_FILE, DataFiles, GAMES_FILE, append};
use super::stored_types::StoredGame;
use crate::game::AnyGame;
use crate::history::{GameId, HistoryChange, HistoryEntry};
use crate::notation::shortened;
use crate::notation::{read_file, tidy};
use crate::words::{Message, msg, verbatim};

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    number: u64,
    time: Option<Timestamp>,
    game: StoredGame,
    #[serde(default)]
    side_lines: Vec<Vec<usize>>,
    #[serde(default)]
    tick: bool,
}

/// The line for a game, with its line end.
fn line_for(entry: &HistoryEntry) -> serde_json::Result<String> {
    let stored = StoredEntry {
        number: entry.number,
        time: entry.time,
        tick: entry.has_earned_star,
        game: StoredGame::of(Some(entry.id), &entry.meta, entry.game()),
        side_lines: entry.side_lines.iter().map(AnyGame::move_numbers).collect(),
    };
    Ok(serde_json::to_string(&stored)? + "\n")
}

fn entry_in(line: &[u8]) -> Result<HistoryEntry, Message> {
    load(
        serde_json::from_slice(line)
            .map_err(|cause| verbatim(shortened(&cause.to_string(), 80)))?,
    )
}

/// The game on a damaged line and a clean line for it, if it can do without the wrong values.
fn repaired(line: &[u8]) -> Option<(HistoryEntry, Vec<u8>)> {
    let stored: Option<StoredEntry> =
        DamageReport::default().read(serde_json::from_slice(line).ok()?);
    let entry = load(stored?).ok()?;
    let line = line_for(&entry).ok()?.into_bytes();
    Some((entry, line))
}

fn load(stored: StoredEntry) -> Result<HistoryEntry, Message> {
    let side_lines = stored.side_lines.iter().map(|moves| stored.game.line(moves));
    let side_lines = side_lines.collect::<Result<_, _>>()?;
    let active = stored.game.load()?;
    let id = active.id.ok_or(msg!("stored-no-id"))?;
    let mut entry = HistoryEntry::new(id, stored.number, stored.time, active.meta, active.game);
    entry.side_lines = side_lines;
    entry.has_earned_star = stored.tick;
    Ok(entry)
}

/// How much the file holds. `state.json` keeps this, so that a loss is noticed at the next start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GamesFileTotals {
    pub(super) games: usize,
    /// The first number that is later than those of all its games.
    pub(super) next_number: u64,
}

/// The latest line for one game.
struct GameLine {
    number: u64,
    text: Vec<u8>,
}

#[derive(Default)]
pub(super) struct GamesFile {
    lines: HashMap<GameId, GameLine>,
    /// The games whose lines have yet to be added to the file.
    unwritten: Vec<GameId>,
    needs_rewrite: bool,
    /// Changes that wait until the file has been read.
    waiting: Vec<HistoryChange>,
    /// The file's length and time when we last read or wrote it.
    last_seen: Option<(u64, SystemTime)>,
    /// If another window has gone on with one of our games, ours is stored under another id.
    new_ids: HashMap<GameId, GameId>,
    /// The moves of the games that another window has deleted. Ours may still be on the board.
    deleted_elsewhere: HashMap<GameId, Vec<usize>>,
}

impl GamesFile {
    /// The games, oldest first.
    pub(super) fn load(&mut self, files: &mut DataFiles) -> io::Result<Vec<HistoryEntry>> {
        let entries = self.read(files)?;
        self.new_ids.clear();
        Ok(entries)
    }

    pub(super) fn totals(&self) -> GamesFileTotals {
        let latest = self.lines.values().map(|line| line.number.saturating_add(1)).max();
        GamesFileTotals { games: self.lines.len(), next_number: latest.unwrap_or(0) }
    }

    pub(super) fn add(&mut self, changes: Vec<HistoryChange>) {
        self.waiting.extend(changes);
    }

    /// What fails to be written is tried again by the next call.
    pub(super) fn save(&mut self, files: &mut DataFiles) -> io::Result<()> {
        if !self.waiting.contains(&HistoryChange::Cleared)
            && length_and_time(files) != self.last_seen
        {
            self.read(files)?;
        }
        for change in std::mem::take(&mut self.waiting) {
            self.apply(change, files)?;
        }
        let length = if self.needs_rewrite {
            let mut lines: Vec<_> = self.lines.iter().collect();
            lines.sort_by_key(|&(id, line)| (line.number, id));
            let text: Vec<u8> = lines.iter().flat_map(|(_, line)| &line.text).copied().collect();
            files.replace(GAMES_FILE, &text)?;
            text.len() as u64
        } else if self.unwritten.is_empty() {
            return Ok(());
        } else {
            let lines = self.unwritten.iter().filter_map(|id| self.lines.get(id));
            let text: Vec<u8> = lines.flat_map(|line| &line.text).copied().collect();
            append(&files.folder.join(GAMES_FILE), &text)?;
            self.last_seen.map_or(0, |(length, _)| length) + text.len() as u64
        };
        // The length is the one that we expect, so that a line that came meanwhile is noticed.
        self.last_seen = length_and_time(files).map(|(_, time)| (length, time));
        self.needs_rewrite = false;
        self.unwritten.clear();
        Ok(())
    }

    fn apply(&mut self, change: HistoryChange, files: &DataFiles) -> io::Result<()> {
        let stored_id = |id| self.new_ids.get(&id).copied().unwrap_or(id);
        match change {
            HistoryChange::Kept(mut entry) => {
                let id = stored_id(entry.id);
                // The same moves under a new id would be one game counted twice.
                let is_stored = id != entry.id
                    && self.entry(entry.id).is_some_and(|stored| moves(&stored) == moves(&entry));
                if !is_stored && self.deleted_elsewhere.get(&id) != Some(&moves(&entry)) {
                    entry.id = id;
                    self.put(&entry)?;
                }
            }
            HistoryChange::Deleted(id) => {
                let id = stored_id(id);
                // Another window must be able to tell this from a loss. Failing that, it keeps the game.
                let _ = append(&files.folder.join(DELETED_FILE), format!("{}\n", id.0).as_bytes());
                self.lines.remove(&id);
                self.needs_rewrite = true;
            }
            HistoryChange::Cleared => {
                let last_seen = length_and_time(files);
                *self = GamesFile { needs_rewrite: true, last_seen, ..GamesFile::default() };
            }
        }
        Ok(())
    }

    fn put(&mut self, entry: &HistoryEntry) -> io::Result<()> {
        let line = GameLine { number: entry.number, text: line_for(entry)?.into_bytes() };
        self.lines.insert(entry.id, line);
        self.unwritten.push(entry.id);
        Ok(())
    }

    fn entry(&self, id: GameId) -> Option<HistoryEntry> {
        entry_in(&self.lines.get(&id)?.text).ok()
    }

    /// Takes in a line of the file, unless we know a later form of its game. Returns whether it
    /// did.
    fn take_in(&mut self, theirs: &HistoryEntry, text: Vec<u8>) -> io::Result<bool> {
        if self.lines.get(&theirs.id).is_some_and(|line| line.text == text) {
            return Ok(true);
        }
        let mut has_gone_on = true;
        if let Some(mut ours) = self.entry(theirs.id) {
            match (theirs.includes(&moves(&ours)), ours.includes(&moves(theirs))) {
                (false, true) => return Ok(false),
                (true, true) if ours.number > theirs.number => return Ok(false),
                (true, true) if self.unwritten.contains(&ours.id) => return Ok(false),
                (true, _) => has_gone_on = moves(&ours) != moves(theirs),
                // Two computers have gone on from one game in two ways, so there are now two games.
                (false, false) => {
                    ours.id = GameId::random();
                    self.new_ids.entry(theirs.id).or_insert(ours.id);
                    self.put(&ours)?;
                }
            }
        }
        if has_gone_on {
            self.new_ids.entry(theirs.id).or_insert_with(GameId::random);
        }
        self.lines.insert(theirs.id, GameLine { number: theirs.number, text });
        Ok(true)
    }

    /// Returns the games of the file, and merges them with those that we know.
    fn read(&mut self, files: &mut DataFiles) -> io::Result<Vec<HistoryEntry>> {
        let seen = length_and_time(files);
        let bytes = files.read(GAMES_FILE)?.unwrap_or_default();
        self.last_seen = seen.map(|(_, time)| (bytes.len() as u64, time));
        // A line can be added only after a whole one.
        self.needs_rewrite |= !bytes.is_empty() && !bytes.ends_with(b"\n");

        let (games, damage) = games_in(&bytes);
        let mut lost: HashSet<GameId> = self.lines.keys().copied().collect();
        let mut entries = Vec::new();
        for (entry, text) in games {
            if self.take_in(&entry, text)? {
                lost.remove(&entry.id);
            }
            entries.push(entry);
        }
        lost.retain(|id| !self.unwritten.contains(id));
        for id in deleted_games(files) {
            if let Some(entry) = lost.take(&id).and_then(|id| self.entry(id)) {
                self.deleted_elsewhere.insert(id, moves(&entry));
                self.lines.remove(&id);
            }
        }
        if !lost.is_empty() {
            files.problems.push(msg!("store-games-taken", games = GAMES_FILE, count = lost.len()));
            self.needs_rewrite = true;
        }

        if let Some(problem) = damage {
            self.needs_rewrite = true;
            files.keep_and_report(GAMES_FILE, bytes, problem);
        }
        Ok(entries)
    }
}

fn moves(entry: &HistoryEntry) -> Vec<usize> {
    entry.game().move_numbers()
}

pub(super) fn deleted_games(files: &DataFiles) -> Vec<GameId> {
    let text = read_file(&files.folder.join(DELETED_FILE)).unwrap_or_default();
    tidy(&text).split_whitespace().filter_map(|id| id.parse().ok()).map(GameId).collect()
}

fn length_and_time(files: &DataFiles) -> Option<(u64, SystemTime)> {
    let about = fs::metadata(files.folder.join(GAMES_FILE)).ok()?;
    Some((about.len(), about.modified().ok()?))
}

/// Each game with its latest line, oldest first, and a sentence about any lines that are damaged.
/// Each line is decoded by itself, so that one bad byte costs one game at most.
fn games_in(bytes: &[u8]) -> (Vec<(HistoryEntry, Vec<u8>)>, Option<Message>) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut games = Vec::new();
    let mut first_damage = None;
    let mut lost_games = 0_usize;
    for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
        match entry_in(line) {
            Ok(entry) => games.push((entry, [line.trim_ascii_end(), b"\n"].concat())),
            // A kill can cut off the last line. If a game is lost with it, the extent shows that.
            Err(_) if line.trim_ascii().is_empty() || !line.ends_with(b"\n") => {}
            Err(cause) => {
                first_damage.get_or_insert((number, cause));
                let game = repaired(line);
                lost_games += usize::from(game.is_none());
                games.extend(game);
            }
        }
    }
    let mut seen = HashSet::new();
    games.reverse();
    games.retain(|(entry, _)| seen.insert(entry.id));
    games.sort_by_key(|(entry, _)| entry.number);
    let damage = first_damage.map(|(number, cause): (usize, Message)| {
        msg!("store-damaged-line", number, games = GAMES_FILE, cause, count = lost_games)
    });
    (games, damage)
}
