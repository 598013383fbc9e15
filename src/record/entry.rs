//! One game of the record.

use jiff::Timestamp;

use super::score::Pairing;
use crate::game::{AnyGame, Scoresheet};
use crate::players::{Level, Lineup, SeatId};
use crate::rules::{BoardKind, Outcome};

/// Names a game for as long as it is kept, however often it is taken back or resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(crate) u64);

impl GameId {
    /// Two windows that store in one folder must not give out the same ids. Any reader of JSON
    /// can hold a number of this size exactly.
    pub(crate) fn random() -> GameId {
        GameId(fastrand::u64(..1 << 52))
    }
}

/// Who plays a game, and how fairly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) lineup: Lineup,
    /// Whether it scores: these players have played it from the empty board.
    pub(crate) counts: bool,
    /// Whether there was a hint, an undo or a look at the values.
    pub(crate) is_aided: bool,
}

impl Terms {
    pub(crate) fn fair(lineup: Lineup) -> Terms {
        Terms { lineup, counts: true, is_aided: false }
    }

    /// The level that a person beats, with no help, if a game on these terms has this ending.
    /// Nobody wins against `best` on 3x3, so there a tie is enough.
    pub(crate) fn level_beaten(&self, board: BoardKind, ending: Option<Outcome>) -> Option<Level> {
        let (person, level) = self.lineup.seats.person_and_level()?;
        let is_enough = match ending? {
            Outcome::Win(winner) => self.lineup.seat_of(winner) == person,
            Outcome::Tie => board == BoardKind::Grid && level == Level::Best,
        };
        (is_enough && self.counts && !self.is_aided).then_some(level)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// Its place in the order of recording. Clocks can be wrong, so the time does not give that.
    pub(crate) number: u64,
    /// When it was recorded. Format 1 kept no times.
    pub(crate) time: Option<Timestamp>,
    pub(crate) terms: Terms,
    /// The other ways that it went: earlier endings, and moves that were taken back.
    pub(crate) side_lines: Vec<AnyGame>,
    /// Whether any of its endings beat the level with no help. Taking it back does not undo that.
    pub(crate) has_earned_tick: bool,
    game: AnyGame,
    /// Kept beside the game, since a score looks at every entry.
    ending: Option<Outcome>,
}

impl Entry {
    pub(crate) fn new(
        id: GameId,
        number: u64,
        time: Option<Timestamp>,
        terms: Terms,
        game: AnyGame,
    ) -> Entry {
        let ending = game.ending();
        let has_earned_tick = terms.level_beaten(game.kind(), ending).is_some();
        Entry { id, number, time, terms, side_lines: Vec::new(), has_earned_tick, game, ending }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        &self.game
    }

    /// `None` for a game that was left unfinished.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        self.ending
    }

    pub(super) fn pairing(&self) -> Pairing {
        Pairing::of(self.game.kind(), &self.terms.lineup.seats)
    }

    pub(crate) fn winner(&self) -> Option<SeatId> {
        Some(self.terms.lineup.seat_of(self.ending?.winner()?))
    }

    pub(crate) fn scoresheet(&self) -> Scoresheet {
        Scoresheet { game: self.game.clone(), players: Some(self.terms.lineup.players()) }
    }

    /// Whether the game, or one of its side lines, begins with these moves.
    pub(crate) fn includes(&self, moves: &[usize]) -> bool {
        let mut lines = self.side_lines.iter().chain([&self.game]);
        lines.any(|line| line.move_numbers().starts_with(moves))
    }

    /// Adds a side line, unless the entry includes it already.
    pub(super) fn add_side_line(&mut self, mut line: AnyGame) {
        let moves = line.move_numbers();
        line.go_to(moves.len());
        if self.includes(&moves) {
            return;
        }
        self.side_lines.retain(|shorter| !moves.starts_with(&shorter.move_numbers()));
        self.side_lines.push(line);
    }
}
