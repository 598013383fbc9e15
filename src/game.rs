//! One game: where it started, its moves, and a cursor that steps back and forth through them.

use crate::players::Seat;
use crate::rules::{Board, BoardKind, Cube, Diagram, IllegalMove, Impossible, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game<P: Position> {
    moves: Vec<P::Move>,
    /// The start, then the position after each move.
    positions: Vec<P>,
    /// How many of the moves are on the board. The rest can be redone.
    cursor: usize,
}

impl<P: Position> Default for Game<P> {
    fn default() -> Self {
        Game::starting_at(P::default())
    }
}

impl<P: Position> Game<P> {
    pub(crate) fn starting_at(start: P) -> Self {
        Game { moves: Vec::new(), positions: vec![start], cursor: 0 }
    }

    pub(crate) fn start(&self) -> P {
        self.positions[0]
    }

    pub(crate) fn position(&self) -> P {
        self.positions[self.cursor]
    }

    /// The start and the position after each of [`Self::moves`].
    pub(crate) fn positions(&self) -> &[P] {
        &self.positions
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[P::Move] {
        &self.moves[..self.cursor]
    }

    pub(crate) fn last_move(&self) -> Option<P::Move> {
        self.played().last().copied()
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Whether this is an empty board on which nothing was ever played.
    pub(crate) fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.start() == P::default()
    }

    /// Plays at the cursor, in place of any undone moves.
    pub(crate) fn add_move(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        let mut next = self.position();
        next.play(place)?;
        self.moves.truncate(self.cursor);
        self.moves.push(place);
        self.cursor += 1;
        self.positions.truncate(self.cursor);
        self.positions.push(next);
        Ok(())
    }

    /// Puts the first `count` moves on the board, or all of them if there are fewer.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.cursor = count.min(self.moves.len());
    }
}

/// A game on either board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyGame {
    Grid(Game<Board>),
    Cube(Game<Cube>),
}

impl AnyGame {
    pub(crate) fn kind(&self) -> BoardKind {
        match self {
            AnyGame::Grid(_) => BoardKind::Grid,
            AnyGame::Cube(_) => BoardKind::Cube,
        }
    }

    /// A game with no moves yet.
    pub(crate) fn empty(board: BoardKind) -> AnyGame {
        match board {
            BoardKind::Grid => AnyGame::Grid(Game::default()),
            BoardKind::Cube => AnyGame::Cube(Game::default()),
        }
    }

    pub(crate) fn starting_at(diagram: &Diagram) -> Result<AnyGame, Impossible> {
        Ok(match diagram.kind() {
            BoardKind::Grid => AnyGame::Grid(Game::starting_at(diagram.position()?)),
            BoardKind::Cube => AnyGame::Cube(Game::starting_at(diagram.position()?)),
        })
    }

    /// The board as it stands.
    pub(crate) fn diagram(&self) -> Diagram {
        match self {
            AnyGame::Grid(game) => Diagram::of(&game.position()),
            AnyGame::Cube(game) => Diagram::of(&game.position()),
        }
    }
}

/// A game, and if they are known, who played X and who played O.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoresheet {
    pub(crate) game: AnyGame,
    pub(crate) players: Option<[Seat; 2]>,
}
