//! What lies on the table, apart from the record.

use crate::game::{AnyGame, EitherGame, Game};
use crate::players::{Lineup, SeatId, Seats};
use crate::record::{GameId, Terms};
use crate::rules::{Board, BoardKind, Cube};

/// A game and its terms. `G` is a game on one board, or on either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round<G: ?Sized = AnyGame> {
    /// `None` until a move is made here. A game that was only opened is not recorded.
    pub(crate) id: Option<GameId>,
    pub(crate) terms: Terms,
    pub(crate) game: G,
}

impl<G: Default> Default for Round<G> {
    fn default() -> Self {
        Round { id: None, terms: Terms::fair(Lineup::default()), game: G::default() }
    }
}

impl Round<dyn EitherGame> {
    pub(crate) fn to_any(&self) -> Round {
        Round { id: self.id, terms: self.terms.clone(), game: self.game.to_any() }
    }

    /// Whether a seat made any of the first `count` moves.
    pub(crate) fn has_moved(&self, seat: SeatId, count: usize) -> bool {
        let mark = self.terms.lineup.mark_of(seat);
        (0..count).any(|earlier| self.game.mover_after(earlier) == mark)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) board: BoardKind,
    pub(crate) seats: Seats,
    /// Whether the seats take turns to start.
    pub(crate) alternate: bool,
    /// Whether somebody has pressed Pause.
    pub(crate) is_paused: bool,
    pub(crate) grid: Round<Game<Board>>,
    pub(crate) cube: Round<Game<Cube>>,
    /// For each board, the game that the present one replaced. Undo can bring it back.
    pub(crate) replaced: [Option<Round>; 2],
}

impl Contents {
    /// The game on the board that is in use.
    pub(crate) fn round(&self) -> &Round<dyn EitherGame> {
        match self.board {
            BoardKind::Grid => &self.grid,
            BoardKind::Cube => &self.cube,
        }
    }

    pub(super) fn round_mut(&mut self) -> &mut Round<dyn EitherGame> {
        match self.board {
            BoardKind::Grid => &mut self.grid,
            BoardKind::Cube => &mut self.cube,
        }
    }

    /// Puts a game on its own board, whichever is in use.
    pub(crate) fn put(&mut self, Round { id, terms, game }: Round) {
        match game {
            AnyGame::Grid(game) => self.grid = Round { id, terms, game },
            AnyGame::Cube(game) => self.cube = Round { id, terms, game },
        }
    }

    /// Calls `change` with every game that is here.
    pub(crate) fn change_rounds(&mut self, mut change: impl FnMut(&mut Round)) {
        let rounds: [&Round<dyn EitherGame>; 2] = [&self.grid, &self.cube];
        for mut round in rounds.map(Round::to_any) {
            change(&mut round);
            self.put(round);
        }
        self.replaced.iter_mut().flatten().for_each(change);
    }
}
