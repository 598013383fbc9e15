//! The format of `state.json`: all that is stored but the record's games. `docs/formats.md`
//! describes it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::Damage;
use super::parts::{StoredGame, StoredMenace, StoredScore, StoredSeats, StoredSettings, on_board};
use super::puzzles::StoredProgress;
use super::spelling::Word;
use crate::engine::grid::Menace;
use crate::players::Who;
use crate::puzzles::Progress;
use crate::record::{Ledger, Opening, Pairing};
use crate::rules::BoardKind;
use crate::settings::Settings;
use crate::table::{Contents, Round};

pub(super) const VERSION: u64 = 2;

/// What is stored after every change. Its size does not depend on the number of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) table: Contents,
    pub(crate) ledger: Ledger,
    pub(crate) settings: Settings,
    pub(crate) menace: Menace,
    pub(crate) progress: Progress,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredState {
    version: u64,
    board: Word<BoardKind>,
    seats: StoredSeats,
    alternate: bool,
    paused: bool,
    #[serde(rename = "3x3")]
    grid: StoredBoard,
    #[serde(rename = "4x4x4")]
    cube: StoredBoard,
    next_number: u64,
    scores: Vec<StoredOpening>,
    settings: StoredSettings,
    menace: StoredMenace,
    puzzles: StoredProgress,
    /// These two are about the file and not the state. `state_file.rs` writes them.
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
struct StoredOpening {
    board: Word<BoardKind>,
    players: [Word<Who>; 2],
    #[serde(default)]
    since: u64,
    #[serde(default)]
    balance: StoredScore,
}

impl State {
    pub(super) fn to_json(&self) -> serde_json::Result<Value> {
        let table = &self.table;
        let stored = |round: &Round| StoredGame::of(round.id, &round.terms, &round.game);
        let board = |board| StoredBoard {
            current: Some(stored(table.game_on(board))),
            replaced: table.replaced[board as usize].as_ref().map(stored),
        };
        let opening = |(pairing, opening): (&Pairing, &Opening)| StoredOpening {
            board: Word(pairing.board),
            players: pairing.players.map(Word),
            since: opening.since,
            balance: StoredScore::of(opening.balance),
        };
        serde_json::to_value(StoredState {
            version: VERSION,
            board: Word(table.board),
            seats: StoredSeats::of(&table.seats),
            alternate: table.alternate,
            paused: table.is_paused,
            grid: board(BoardKind::Grid),
            cube: board(BoardKind::Cube),
            next_number: self.ledger.next_number,
            scores: self.ledger.openings.iter().map(opening).collect(),
            settings: StoredSettings::of(&self.settings),
            menace: StoredMenace::of(&self.menace),
            puzzles: StoredProgress::of(&self.progress),
            record: IgnoredAny,
            writes: IgnoredAny,
        })
    }

    pub(super) fn from_json(json: Value, damage: &mut Damage) -> State {
        let stored: StoredState = damage.read(json);
        let mut table = Contents::new(stored.board.0, stored.seats.load());
        table.alternate = stored.alternate;
        table.is_paused = stored.paused;
        for (kind, board) in [(BoardKind::Grid, stored.grid), (BoardKind::Cube, stored.cube)] {
            let mut load = |game: Option<StoredGame>| {
                damage.check_game(kind, game?.load().and_then(|round| on_board(kind, round)))
            };
            if let Some(current) = load(board.current) {
                table.put(current);
            }
            table.replaced[kind as usize] = load(board.replaced);
        }
        let mut ledger = Ledger { next_number: stored.next_number, ..Ledger::default() };
        for StoredOpening { board, players, since, balance } in stored.scores {
            let pairing = Pairing { board: board.0, players: players.map(|who| who.0) };
            ledger.openings.insert(pairing, Opening { since, balance: balance.load() });
        }
        State {
            table,
            ledger,
            settings: stored.settings.load(),
            menace: stored.menace.load(),
            progress: stored.puzzles.load(),
        }
    }
}
