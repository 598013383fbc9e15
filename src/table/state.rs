//! The table, and what can be read from it. `play.rs` changes it.

use super::action::Ticket;
use super::contents::Contents;
use crate::game::{AnyGame, Scoresheet};
use crate::players::{Level, Lineup, Seats, Who};
use crate::record::{Change, Record, Score, Terms};
use crate::rules::BoardKind;

#[derive(Debug, Default)]
pub(crate) struct Table {
    pub(super) contents: Contents,
    pub(super) record: Record,
    pub(super) ticket: Ticket,
}

impl Table {
    pub(crate) fn with(contents: Contents, record: Record) -> Table {
        Table { contents, record, ticket: Ticket::default() }
    }

    pub(crate) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The changes to the record since this was last called.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.record.take_changes()
    }

    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(crate) fn board(&self) -> BoardKind {
        self.contents.board
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.contents.seats
    }

    /// The game on the board that is in use.
    pub(crate) fn game(&self) -> &AnyGame {
        &self.contents.round().game
    }

    /// The terms on which its moves were made.
    pub(crate) fn terms(&self) -> &Terms {
        &self.contents.round().terms
    }

    /// Who sits at that game now, and which of them is X.
    pub(crate) fn lineup(&self) -> Lineup {
        Lineup { seats: self.seats().clone(), x_seat: self.terms().lineup.x_seat }
    }

    pub(crate) fn score(&self) -> Score {
        self.record.score(self.board(), self.seats())
    }

    /// Who is to move, or `None` when the game is over.
    pub(crate) fn mover(&self) -> Option<Who> {
        self.game().outcome().is_none().then(|| self.mover_after(self.game().cursor()))
    }

    fn mover_after(&self, count: usize) -> Who {
        self.seats()[self.terms().lineup.seat_of(self.game().mover_after(count))].who
    }

    /// Whether the computer holds back. It must not overwrite moves that could be redone.
    pub(crate) fn computer_waits(&self) -> bool {
        self.contents.is_paused || self.game().can_redo()
    }

    /// The level at which the computer should be choosing a move now.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.mover()? {
            Who::Computer(level) if !self.computer_waits() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.contents.replaced[self.board() as usize].is_some()
    }

    /// The whole game and its players, as a game file holds them.
    pub(crate) fn scoresheet(&self) -> Scoresheet {
        let lineup = if self.game().ending().is_some() {
            self.terms().lineup.clone()
        } else {
            self.lineup()
        };
        Scoresheet { game: self.game().clone(), players: Some(lineup.players()) }
    }

    /// Whether Undo and Redo stop after `count` moves: on a person's turn, or on every turn when
    /// two computers play.
    fn stops_at(&self, count: usize) -> bool {
        self.mover_after(count) == Who::Human || self.seats().people().is_empty()
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.game().cursor()).rfind(|&count| self.stops_at(count))
    }

    pub(super) fn redo_target(&self) -> usize {
        let end = self.game().length();
        (self.game().cursor() + 1..end).find(|&count| self.stops_at(count)).unwrap_or(end)
    }
}
