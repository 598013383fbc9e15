//! `state.json`, which holds all that is stored but the history's games. `docs/formats.md`
//! describes the format.
//!
//! Another window or a sync tool may change the file at any time. If it has gone on from what this
//! window last saw, the two are merged field by field. Any other file is kept as a copy before it
//! is replaced.

use std::io;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::damage::DamageReport;
use super::files::{DataFiles, STATE_FILE};
use super::games_file::GamesFileTotals;
use super::stored_types::{
    StoredAsName, StoredGame, StoredMenace, StoredProgress, StoredScore, StoredSeats,
    StoredSettings, on_board,
};
use crate::engine::grid::Menace;
use crate::history::{HistoryMeta, Matchup, ScoreStart};
use crate::notation::decode;
use crate::play::{ActiveGame, PlaySnapshot};
use crate::players::PlayerKind;
use crate::puzzles::PuzzleProgress;
use crate::rules::BoardKind;
use crate::settings::Settings;
use crate::words::msg;

pub(super) const VERSION: u64 = 2;

/// What is stored after every change. Its size does not depend on the number of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AppState {
    pub(crate) play: PlaySnapshot,
    pub(crate) history_meta: HistoryMeta,
    pub(crate) settings: Settings,
    pub(crate) menace: Menace,
    pub(crate) progress: PuzzleProgress,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredState {
    version: u64,
    board: StoredAsName<BoardKind>,
    seats: StoredSeats,
    alternate: Option<bool>,
    paused: bool,
    #[serde(rename = "3x3")]
    grid: StoredBoard,
    #[serde(rename = "4x4x4")]
    cube: StoredBoard,
    next_number: u64,
    scores: Vec<StoredScoreStart>,
    settings: StoredSettings,
    menace: StoredMenace,
    puzzles: StoredProgress,
    /// These two are about the file and not the state. `StateFile` writes them.
    #[serde(skip_serializing)]
    record: IgnoredAny,
    #[serde(skip_serializing)]
    writes: IgnoredAny,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredBoard {
    current: Option<StoredGame>,
    replaced: Option<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredScoreStart {
    board: StoredAsName<BoardKind>,
    players: [StoredAsName<PlayerKind>; 2],
    #[serde(default)]
    since: u64,
    #[serde(default)]
    balance: StoredScore,
}

impl AppState {
    pub(super) fn to_json(&self) -> serde_json::Result<Value> {
        let play = &self.play;
        let stored = |active: &ActiveGame| StoredGame::of(active.id, &active.meta, &active.game);
        let board = |board| StoredBoard {
            current: Some(stored(play.game_on(board))),
            replaced: play.replaced[board as usize].as_ref().map(stored),
        };
        let start = |(matchup, start): (&Matchup, &ScoreStart)| StoredScoreStart {
            board: StoredAsName(matchup.board),
            players: matchup.players.map(StoredAsName),
            since: start.since,
            balance: StoredScore::of(start.balance),
        };
        serde_json::to_value(StoredState {
            version: VERSION,
            board: StoredAsName(play.board),
            seats: StoredSeats::of(&play.seats),
            alternate: play.alternate,
            paused: play.is_paused,
            grid: board(BoardKind::Grid),
            cube: board(BoardKind::Cube),
            next_number: self.history_meta.next_number,
            scores: self.history_meta.score_starts.iter().map(start).collect(),
            settings: StoredSettings::of(&self.settings),
            menace: StoredMenace::of(&self.menace),
            puzzles: StoredProgress::of(&self.progress),
            record: IgnoredAny,
            writes: IgnoredAny,
        })
    }

    pub(super) fn from_json(json: Value, damage: &mut DamageReport) -> AppState {
        let stored: StoredState = damage.read(json);
        let mut play = PlaySnapshot::new(stored.board.0, stored.seats.load());
        play.alternate = stored.alternate;
        play.is_paused = stored.paused;
        for (kind, board) in [(BoardKind::Grid, stored.grid), (BoardKind::Cube, stored.cube)] {
            let mut load = |game: Option<StoredGame>| {
                damage.check_game(kind, game?.load().and_then(|active| on_board(kind, active)))
            };
            if let Some(current) = load(board.current) {
                play.put(current);
            }
            play.replaced[kind as usize] = load(board.replaced);
        }
        let mut history_meta =
            HistoryMeta { next_number: stored.next_number, ..HistoryMeta::default() };
        for StoredScoreStart { board, players, since, balance } in stored.scores {
            let matchup = Matchup { board: board.0, players: players.map(|who| who.0) };
            history_meta
                .score_starts
                .insert(matchup, ScoreStart { since, balance: balance.load() });
        }
        AppState {
            play,
            history_meta,
            settings: stored.settings.load(),
            menace: stored.menace.load(),
            progress: stored.puzzles.load(),
        }
    }
}

/// How many windows the version vector remembers.
const MAX_WINDOWS: usize = 16;

/// One entry of a version vector: how often a window has written the file.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct VersionVectorEntry {
    window: u32,
    count: u64,
}

/// The version vector in a file. The window that wrote it last comes last.
fn writes_in(json: &Value) -> Vec<VersionVectorEntry> {
    Vec::deserialize(&json["writes"]).unwrap_or_default()
}

pub(super) struct StateFile {
    this_window: VersionVectorEntry,
    /// The file as we last read or wrote it.
    last_seen: Option<Vec<u8>>,
    /// What the file is to hold, apart from the changes that come next.
    fields: Value,
    /// This window's state when it last stored it, which shows what it has changed since.
    own_fields: Value,
}

impl StateFile {
    /// `state` is what was loaded from the bytes `last_seen`, and `json` what they hold.
    pub(super) fn new(last_seen: Option<Vec<u8>>, json: &Value, state: &AppState) -> StateFile {
        let own_fields = state.to_json().unwrap_or_default();
        let mut fields = own_fields.clone();
        fields["writes"] = json!(writes_in(json));
        let this_window = VersionVectorEntry { window: fastrand::u32(..), count: 0 };
        StateFile { this_window, last_seen, fields, own_fields }
    }

    /// Takes in what others have written.
    pub(super) fn catch_up(&mut self, files: &mut DataFiles) -> io::Result<()> {
        let there = files.read(STATE_FILE)?;
        if let Some(bytes) = there.clone().filter(|_| there != self.last_seen) {
            let theirs: Value = serde_json::from_str(&decode(&bytes)).unwrap_or_default();
            if self.is_continued_by(&theirs) {
                self.fields = theirs;
            } else {
                let problem = msg!("store-replaced", state = STATE_FILE);
                files.keep_and_report(STATE_FILE, bytes, problem);
            }
        }
        self.last_seen = there;
        Ok(())
    }

    fn is_continued_by(&self, theirs: &Value) -> bool {
        let our_last = writes_in(&self.fields).pop();
        let includes_it = |writes: &VersionVectorEntry| {
            our_last.is_none_or(|ours| writes.window == ours.window && writes.count >= ours.count)
        };
        theirs["version"] == VERSION && writes_in(theirs).iter().any(includes_it)
    }

    /// Writes the fields that this window has changed. `games` is what `games.jsonl` holds.
    pub(super) fn save(
        &mut self,
        files: &mut DataFiles,
        state: &AppState,
        games: Option<GamesFileTotals>,
    ) -> io::Result<()> {
        let own_fields = state.to_json()?;
        for (name, value) in own_fields.as_object().unwrap_or(&Map::new()) {
            if self.own_fields[name] != *value {
                self.fields[name] = value.clone();
            }
        }
        self.own_fields = own_fields;
        if let Some(games) = games {
            self.fields["record"] = json!(games);
            self.fields["next_number"] =
                json!(state.history_meta.next_number.max(games.next_number));
        }
        if self.last_seen == Some(serde_json::to_vec(&self.fields)?) {
            return Ok(());
        }

        self.this_window.count += 1;
        let mut writes = writes_in(&self.fields);
        writes.retain(|writes| writes.window != self.this_window.window);
        writes.push(self.this_window);
        let mut fields = self.fields.clone();
        fields["writes"] = json!(writes[writes.len().saturating_sub(MAX_WINDOWS)..]);
        let bytes = serde_json::to_vec(&fields)?;
        files.replace(STATE_FILE, &bytes)?;
        (self.fields, self.last_seen) = (fields, Some(bytes));
        Ok(())
    }
}
