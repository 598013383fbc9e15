//! Reading a `state.json` of format 1, which held its games itself, up to 50 on each board.

use serde::Deserialize;
use serde_json::Value;

use super::damage::DamageReport;
use super::state_file::AppState;
use super::stored_types::{
    StoredAsName, StoredMenace, StoredScore, StoredSeats, StoredSettings, on_board, replayed,
};
use crate::history::{
    GameId, GameMeta, HistoryEntry, HistoryMeta, Matchup, ScoreStart, number_after,
};
use crate::play::{ActiveGame, PlaySnapshot};
use crate::players::{Lineup, SeatId, Seats};
use crate::rules::{BoardKind, Player};
use crate::words::Message;

#[derive(Default, Deserialize)]
#[serde(default)]
struct StateV1 {
    board: StoredAsName<BoardKind>,
    seats: StoredSeats,
    alternate: bool,
    paused: bool,
    #[serde(rename = "3x3")]
    grid: SeriesV1,
    #[serde(rename = "4x4x4")]
    cube: SeriesV1,
    settings: StoredSettings,
    menace: StoredMenace,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SeriesV1 {
    banked: StoredScore,
    /// Oldest first.
    earlier: Vec<GameV1>,
    current: Option<GameV1>,
    /// The games that Redo led to, the next one last.
    later: Vec<GameV1>,
}

#[derive(Deserialize)]
struct GameV1 {
    start: String,
    moves: Vec<usize>,
    cursor: usize,
    x_seat: StoredAsName<SeatId>,
    /// Set for a game that was opened when it was already over.
    replay: bool,
}

impl GameV1 {
    fn load(&self, board: BoardKind, seats: &Seats) -> Result<ActiveGame, Message> {
        let game = replayed(&self.start, Player::X, &self.moves, self.cursor)?;
        let lineup = Lineup { seats: seats.clone(), x_seat: self.x_seat.0 };
        // Nothing says who really played it, or with what help, so it earns no star.
        let meta = GameMeta {
            lineup,
            counts: game.starts_empty() && !self.replay,
            is_aided: !game.is_blank(),
        };
        on_board(board, ActiveGame { id: None, meta, game })
    }
}

/// The games that have been brought over so far.
struct MigratedGames {
    entries: Vec<HistoryEntry>,
    next_number: u64,
}

impl MigratedGames {
    fn new_id(&mut self) -> GameId {
        self.next_number = self.next_number.saturating_add(1);
        GameId(self.next_number - 1)
    }

    /// Lists a game, unless it is blank. Returns it with its id.
    fn list(&mut self, mut active: ActiveGame) -> ActiveGame {
        if active.game.is_blank() {
            return active;
        }
        // Format 1 did not score an ending that had been undone, and the score is to stay as it
        // was.
        active.meta.counts &= active.game.outcome() == active.game.ending();
        let id = self.new_id();
        active.id = Some(id);
        self.entries.push(HistoryEntry::new(
            id,
            id.0,
            None,
            active.meta.clone(),
            active.game.clone(),
        ));
        active
    }
}

/// The state, and the games of `kept` followed by the games of `json`.
pub(super) fn migrate(
    json: Value,
    kept: &[HistoryEntry],
    damage: &mut DamageReport,
) -> (AppState, Vec<HistoryEntry>) {
    let old: StateV1 = damage.read(json);
    let seats = old.seats.load();
    let mut play = PlaySnapshot::new(old.board.0, seats.clone());
    play.alternate = Some(old.alternate);
    play.is_paused = old.paused;
    let mut history_meta = HistoryMeta::default();
    // The games take their numbers as their ids.
    let after_ids = kept.iter().map(|entry| entry.id.0.saturating_add(1));
    let next_number = after_ids.fold(number_after(kept), u64::max);
    let mut brought = MigratedGames { entries: Vec::new(), next_number };

    for (board, series) in [(BoardKind::Grid, old.grid), (BoardKind::Cube, old.cube)] {
        let balance = series.banked.load().turned_for(&seats);
        history_meta
            .score_starts
            .insert(Matchup::of(board, &seats), ScoreStart { since: 0, balance });
        let mut load = |active: &GameV1| damage.check_game(board, active.load(board, &seats));
        for active in series.earlier.iter().filter_map(&mut load) {
            play.replaced[board as usize] = Some(brought.list(active));
        }
        if let Some(mut current) = series.current.as_ref().and_then(&mut load) {
            if current.game.ending().is_some() {
                current = brought.list(current);
            } else if current.game.length() > 0 {
                current.id = Some(brought.new_id());
            }
            play.put(current);
        }
        for active in series.later.iter().rev().filter_map(load) {
            brought.list(active);
        }
    }
    history_meta.next_number = brought.next_number;

    // A migration that was killed halfway has left these very games behind, with no time.
    let is_left_over = |entry: &HistoryEntry| {
        entry.time.is_none()
            && brought
                .entries
                .iter()
                .any(|new| new.game() == entry.game() && new.meta == entry.meta)
    };
    let mut entries: Vec<HistoryEntry> =
        kept.iter().filter(|entry| !is_left_over(entry)).cloned().collect();
    entries.extend(brought.entries);
    (
        AppState {
            play,
            history_meta,
            settings: old.settings.load(),
            menace: old.menace.load(),
            ..AppState::default()
        },
        entries,
    )
}
