//! What can be done at the table, and why it may be refused.

use crate::game::Scoresheet;
use crate::players::{Name, SeatId, Who};
use crate::record::GameId;
use crate::rules::{AnyMove, BoardKind, IllegalMove};

/// Names one state of the games and seats. A computer's move lands only with the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Ticket {
        Ticket(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A person's move.
    Play(AnyMove),
    ComputerPlays(Ticket, AnyMove),
    NewGame,
    /// Starts a game in which this seat plays X.
    GoFirst(SeatId),
    /// Takes back a move, or at the start of a game, goes back to the one that it replaced.
    Undo,
    Redo,
    /// Shows the game after this many moves.
    GoTo(usize),
    Pause,
    /// Lets the computer play on from the position on the board.
    Continue,
    /// Notes that the players were shown a hint or the values.
    TakeHelp,
    SwitchBoard(BoardKind),
    /// Replaces the game with one that was pasted or opened.
    Open(Box<Scoresheet>),
    /// Replaces the game with one from the record.
    Resume(GameId),
    /// Brings the record up to date with any resumed game that has gone on since.
    UpdateRecord,
    /// Notes that a game from the record is about to be reviewed.
    Study(GameId),
    Delete(GameId),
    /// Puts another player in a seat. A game that is not over goes on.
    Sit(SeatId, Who),
    /// Seats this opponent against a person, for a game that will count.
    Challenge(Who),
    Rename(SeatId, Name),
    Alternate(bool),
    ZeroScore,
    /// Clears the names, scores and games for the next class.
    Reset,
}

impl Action {
    /// Whether a move or a hint that is being worked out is no use after it.
    pub(super) fn retires_ticket(&self) -> bool {
        !matches!(
            self,
            Action::TakeHelp
                | Action::UpdateRecord
                | Action::Study(_)
                | Action::Delete(_)
                | Action::Rename(..)
                | Action::Alternate(_)
                | Action::ZeroScore
        )
    }
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the game has changed since that was chosen")]
    Stale,
    #[error("there is nothing to undo")]
    NothingToUndo,
}
