//! Reading a `state.json` of format 1, which held its games itself, up to 50 on each board.

use serde::Deserialize;
use serde_json::Value;

use super::damage::Damage;
use super::parts::{StoredMenace, StoredScore, StoredSeats, StoredSettings, on_board, replayed};
use super::spelling::Word;
use super::state::State;
use crate::players::{Lineup, SeatId, Seats};
use crate::record::{Entry, GameId, Ledger, Opening, Pairing, Terms, number_after};
use crate::rules::{BoardKind, Player};
use crate::table::{Contents, Round};

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldState {
    board: Word<BoardKind>,
    seats: StoredSeats,
    alternate: bool,
    paused: bool,
    #[serde(rename = "3x3")]
    grid: OldSeries,
    #[serde(rename = "4x4x4")]
    cube: OldSeries,
    settings: StoredSettings,
    menace: StoredMenace,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSeries {
    banked: StoredScore,
    /// Oldest first.
    earlier: Vec<OldRound>,
    current: Option<OldRound>,
    /// The games that Redo led to, the next one last.
    later: Vec<OldRound>,
}

#[derive(Deserialize)]
struct OldRound {
    start: String,
    moves: Vec<usize>,
    cursor: usize,
    x_seat: Word<SeatId>,
    /// Set for a game that was opened when it was already over.
    replay: bool,
}

impl OldRound {
    fn load(&self, board: BoardKind, seats: &Seats) -> Result<Round, String> {
        let game = replayed(&self.start, Player::X, &self.moves, self.cursor)?;
        let lineup = Lineup { seats: seats.clone(), x_seat: self.x_seat.0 };
        // Nothing says who really played it, or with what help, so it earns no tick.
        let terms = Terms {
            lineup,
            counts: game.starts_empty() && !self.replay,
            is_aided: !game.is_blank(),
        };
        on_board(board, Round { id: None, terms, game })
    }
}

/// The games that have been brought over so far.
struct Brought {
    entries: Vec<Entry>,
    next_number: u64,
}

impl Brought {
    fn new_id(&mut self) -> GameId {
        self.next_number = self.next_number.saturating_add(1);
        GameId(self.next_number - 1)
    }

    /// Lists a game, unless it is blank. Returns it with its id.
    fn list(&mut self, mut round: Round) -> Round {
        if round.game.is_blank() {
            return round;
        }
        // Format 1 did not score an ending that had been undone, and the score is to stay as it was.
        round.terms.counts &= round.game.outcome() == round.game.ending();
        let id = self.new_id();
        round.id = Some(id);
        self.entries.push(Entry::new(id, id.0, None, round.terms.clone(), round.game.clone()));
        round
    }
}

/// The state, and the games of `kept` followed by the games of `json`.
pub(super) fn migrate(json: Value, kept: &[Entry], damage: &mut Damage) -> (State, Vec<Entry>) {
    let old: OldState = damage.read(json);
    let seats = old.seats.load();
    let mut table = Contents::new(old.board.0, seats.clone());
    table.alternate = old.alternate;
    table.is_paused = old.paused;
    let mut ledger = Ledger::default();
    // The games take their numbers as their ids.
    let after_ids = kept.iter().map(|entry| entry.id.0.saturating_add(1));
    let next_number = after_ids.fold(number_after(kept), u64::max);
    let mut brought = Brought { entries: Vec::new(), next_number };

    for (board, series) in [(BoardKind::Grid, old.grid), (BoardKind::Cube, old.cube)] {
        let balance = series.banked.load().turned_for(&seats);
        ledger.openings.insert(Pairing::of(board, &seats), Opening { since: 0, balance });
        let mut load = |round: &OldRound| damage.check_game(board, round.load(board, &seats));
        for round in series.earlier.iter().filter_map(&mut load) {
            table.replaced[board as usize] = Some(brought.list(round));
        }
        if let Some(mut current) = series.current.as_ref().and_then(&mut load) {
            if current.game.ending().is_some() {
                current = brought.list(current);
            } else if current.game.length() > 0 {
                current.id = Some(brought.new_id());
            }
            table.put(current);
        }
        for round in series.later.iter().rev().filter_map(load) {
            brought.list(round);
        }
    }
    ledger.next_number = brought.next_number;

    // A migration that was killed halfway has left these very games behind, with no time.
    let is_left_over = |entry: &Entry| {
        entry.time.is_none()
            && brought
                .entries
                .iter()
                .any(|new| new.game() == entry.game() && new.terms == entry.terms)
    };
    let mut entries: Vec<Entry> =
        kept.iter().filter(|entry| !is_left_over(entry)).cloned().collect();
    entries.extend(brought.entries);
    (
        State {
            table,
            ledger,
            settings: old.settings.load(),
            menace: old.menace.load(),
            ..State::default()
        },
        entries,
    )
}
