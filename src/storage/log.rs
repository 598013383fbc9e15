//! `games.jsonl`: the record's games, one a line. A game is stored by adding a line at the end,
//! which costs the same however many there are. Of two lines for one game, the later one holds.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::parts::{StoredGame, Unusable, damaged};
use crate::record::Entry;

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    number: u64,
    time: Option<Timestamp>,
    game: StoredGame,
    side_lines: Vec<Vec<usize>>,
    tick: bool,
}

/// The line for a game, with its line end.
pub(super) fn line_for(entry: &Entry) -> serde_json::Result<String> {
    let stored = StoredEntry {
        number: entry.number,
        time: entry.time,
        tick: entry.has_earned_tick,
        game: StoredGame::of(Some(entry.id), &entry.terms, &**entry.game()),
        side_lines: entry.side_lines.iter().map(|line| line.move_numbers()).collect(),
    };
    Ok(serde_json::to_string(&stored)? + "\n")
}

fn entry_in(line: &[u8]) -> Result<Entry, Unusable> {
    let stored: StoredEntry = serde_json::from_slice(line).map_err(damaged)?;
    let side_lines = stored.side_lines.iter().map(|moves| stored.game.line(moves));
    let side_lines = side_lines.collect::<Result<_, _>>()?;
    let round = stored.game.load()?;
    let id = round.id.ok_or_else(|| damaged("a game has no id"))?;
    let mut entry = Entry::new(id, stored.number, stored.time, round.terms, round.game);
    entry.side_lines = side_lines;
    entry.has_earned_tick = stored.tick;
    Ok(entry)
}

/// What the file holds.
#[derive(Default)]
pub(super) struct Log {
    /// Oldest first.
    pub(super) entries: Vec<Entry>,
    /// The first line that is not a game, and why.
    pub(super) damage: Option<(usize, Unusable)>,
}

impl Log {
    /// Each line is decoded by itself, so that one bad byte costs one game at most.
    pub(super) fn read(bytes: &[u8]) -> Log {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut log = Log::default();
        for (number, line) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
            match entry_in(line) {
                Ok(entry) => log.entries.push(entry),
                // A last line with no end was cut off by a kill. Its game is still on the board.
                Err(_) if line.trim_ascii().is_empty() || !line.ends_with(b"\n") => {}
                Err(cause) => log.damage = log.damage.or(Some((number, cause))),
            }
        }
        let mut seen = HashSet::new();
        log.entries.reverse();
        log.entries.retain(|entry| seen.insert(entry.id));
        log.entries.sort_by_key(|entry| entry.number);
        log
    }
}
