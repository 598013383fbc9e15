//! The games that are being played, and who plays them.

use crate::game::AnyGame;
use crate::players::{Lineup, SeatId, Seats};
use crate::record::{GameId, Terms};
use crate::rules::BoardKind;

/// A game that is on a board now, or that Undo can bring back there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// `None` until a move is made here. A game that was only opened is not recorded.
    pub(crate) id: Option<GameId>,
    pub(crate) terms: Terms,
    pub(crate) game: AnyGame,
}

impl Round {
    pub(crate) fn empty(board: BoardKind, lineup: Lineup) -> Round {
        Round { id: None, terms: Terms::fair(lineup), game: AnyGame::empty(board) }
    }

    /// Whether a seat made any of the first `count` moves.
    pub(crate) fn has_moved(&self, seat: SeatId, count: usize) -> bool {
        let mark = self.terms.lineup.mark_of(seat);
        (0..count).any(|earlier| self.game.mover_after(earlier) == mark)
    }
}

/// The seats and the game on each board. It is all that must be stored for play to go on later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contents {
    /// The board that is in use.
    pub(crate) board: BoardKind,
    pub(crate) seats: Seats,
    /// Whether the seats take turns to start.
    pub(crate) alternate: bool,
    /// Whether somebody has pressed Pause.
    pub(crate) is_paused: bool,
    /// The game on each board, in the order of [`BoardKind::BOTH`].
    games: [Round; 2],
    /// For each board, the game that the present one replaced. Undo can bring it back.
    pub(crate) replaced: [Option<Round>; 2],
}

impl Default for Contents {
    fn default() -> Contents {
        Contents::new(BoardKind::Grid, Seats::default())
    }
}

impl Contents {
    /// Both boards start empty.
    pub(crate) fn new(board: BoardKind, seats: Seats) -> Contents {
        let games = BoardKind::BOTH.map(|board| Round::empty(board, Lineup::default()));
        Contents { board, seats, alternate: false, is_paused: false, games, replaced: [None, None] }
    }

    pub(crate) fn game_on(&self, board: BoardKind) -> &Round {
        &self.games[board as usize]
    }

    /// The game on the board that is in use.
    pub(crate) fn round(&self) -> &Round {
        self.game_on(self.board)
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.games[self.board as usize]
    }

    /// Puts a game on its own board, whichever is in use.
    pub(crate) fn put(&mut self, round: Round) {
        let board = round.game.kind();
        self.games[board as usize] = round;
    }

    /// Calls `change` with every game that is here.
    pub(crate) fn change_rounds(&mut self, change: impl FnMut(&mut Round)) {
        self.games.iter_mut().chain(self.replaced.iter_mut().flatten()).for_each(change);
    }
}
