//! The stored state as JSON. `docs/formats.md` describes it.
//!
//! Games are stored as moves and loaded by playing them, so only legal games can come back.

use serde::{Deserialize, Serialize};

use super::parts::{StoredMenace, StoredScore, StoredSeats, StoredSettings};
use super::spelling::Word;
use crate::engine::grid::Menace;
use crate::game::Game;
use crate::notation::{plain, read_board};
use crate::rules::{BoardKind, Diagram, Place, Position};
use crate::settings::Settings;
use crate::table::{Contents, MAX_ROUNDS, Round, SeatId, Series};

const VERSION: u64 = 1;

/// Everything that comes back at the next start.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub(crate) table: Contents,
    pub(crate) settings: Settings,
    pub(crate) menace: Menace,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unusable {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer version of the game (format {0})")]
    Newer(u64),
}

fn damaged(cause: impl std::error::Error) -> Unusable {
    Unusable::Damaged(crate::notation::shortened(&cause.to_string(), 80))
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredState {
    version: u64,
    board: Word<BoardKind>,
    seats: StoredSeats,
    alternate: bool,
    paused: bool,
    #[serde(rename = "3x3")]
    grid: StoredSeries,
    #[serde(rename = "4x4x4")]
    cube: StoredSeries,
    settings: StoredSettings,
    menace: StoredMenace,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    banked: StoredScore,
    earlier: Vec<StoredRound>,
    current: StoredRound,
    later: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    start: String,
    moves: Vec<usize>,
    cursor: usize,
    x_seat: Word<SeatId>,
    replay: bool,
    left_at: usize,
    other_seats: Option<StoredSeats>,
}

impl Saved {
    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        let Contents { board, seats, alternate, paused, grid, cube } = &self.table;
        serde_json::to_string(&StoredState {
            version: VERSION,
            board: Word(*board),
            seats: StoredSeats::of(seats),
            alternate: *alternate,
            paused: *paused,
            grid: StoredSeries::of(grid),
            cube: StoredSeries::of(cube),
            settings: StoredSettings::of(&self.settings),
            menace: StoredMenace::of(&self.menace),
        })
    }

    pub(super) fn from_json(text: &str) -> Result<Saved, Unusable> {
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            return Err(Unusable::Newer(version));
        }
        let StoredState { board, seats, alternate, paused, grid, cube, settings, menace, .. } =
            serde_json::from_str(text).map_err(damaged)?;
        let table = Contents {
            board: board.0,
            seats: seats.load(),
            alternate,
            paused,
            grid: grid.load()?,
            cube: cube.load()?,
        };
        Ok(Saved { table, settings: settings.load(), menace: menace.load() })
    }
}

impl StoredSeries {
    fn of<P: Position>(series: &Series<P>) -> StoredSeries {
        StoredSeries {
            banked: StoredScore::of(series.banked),
            earlier: series.earlier.iter().map(StoredRound::of).collect(),
            current: StoredRound::of(&series.current),
            later: series.later.iter().map(StoredRound::of).collect(),
        }
    }

    fn load<P: Position>(self) -> Result<Series<P>, Unusable> {
        if self.earlier.len() + self.later.len() > MAX_ROUNDS {
            return Err(Unusable::Damaged("it holds too many games".to_owned()));
        }
        let load_all = |rounds: Vec<StoredRound>| {
            rounds.into_iter().map(StoredRound::load).collect::<Result<_, _>>()
        };
        Ok(Series {
            banked: self.banked.load(),
            earlier: load_all(self.earlier)?,
            current: self.current.load()?,
            later: load_all(self.later)?,
        })
    }
}

impl StoredRound {
    fn of<P: Position>(round: &Round<P>) -> StoredRound {
        StoredRound {
            start: plain(&Diagram::of(&round.game.start())),
            moves: round.game.moves().iter().map(|place| place.index()).collect(),
            cursor: round.game.cursor(),
            x_seat: Word(round.x_seat),
            replay: round.replay,
            left_at: round.left_at,
            other_seats: round.other_seats.as_ref().map(StoredSeats::of),
        }
    }

    fn load<P: Position>(self) -> Result<Round<P>, Unusable> {
        let StoredRound { start, moves, cursor, x_seat, replay, left_at, other_seats } = self;
        // Most games start empty, and the window should not wait for those to be read.
        let mut game = Game::default();
        if start != ".".repeat(P::KIND.place_count()) {
            game = Game::starting_at(
                read_board(&start).map_err(damaged)?.diagram.position().map_err(damaged)?,
            );
        }
        for number in moves {
            let place = P::Move::from_index(number).filter(|&place| game.add_move(place).is_ok());
            place.ok_or_else(|| Unusable::Damaged(format!("move {number} is illegal")))?;
        }
        if cursor > game.moves().len() {
            return Err(Unusable::Damaged("a game stands past its last move".to_owned()));
        }
        game.go_to(cursor);
        let other_seats = other_seats.map(StoredSeats::load);
        Ok(Round { game, x_seat: x_seat.0, replay, left_at, other_seats })
    }
}
