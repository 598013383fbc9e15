//! One game: where it started, its moves, and a cursor that steps back and forth through them.

use crate::players::Seat;
use crate::rules::{
    AnyMove, Board, BoardKind, Cube, Diagram, IllegalMove, ImpossibleBoard, Outcome, Place, Player,
    Position,
};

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

    pub(crate) fn diagram(&self) -> Diagram {
        Diagram::of(&self.position())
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

    /// Plays at the cursor, in place of any undone moves.
    pub(crate) fn add_move(&mut self, place: P::Move) -> Result<(), IllegalMove> {
        let mut next = self.position();
        next.play(place)?;
        self.forget_undone_moves();
        self.moves.push(place);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Puts the first `count` moves on the board, or all of them if there are fewer.
    pub(crate) fn go_to(&mut self, count: usize) {
        self.cursor = count.min(self.moves.len());
    }

    pub(crate) fn forget_undone_moves(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }
}

/// A game on either board. Code that needs the squares or the cells matches on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyGame {
    Grid(Game<Board>),
    Cube(Game<Cube>),
}

impl AnyGame {
    pub(crate) fn on_grid(&self) -> Option<&Game<Board>> {
        if let AnyGame::Grid(game) = self { Some(game) } else { None }
    }

    pub(crate) fn on_cube(&self) -> Option<&Game<Cube>> {
        if let AnyGame::Cube(game) = self { Some(game) } else { None }
    }

    /// A game with no moves yet.
    pub(crate) fn empty(board: BoardKind) -> AnyGame {
        AnyGame::begun_by(board, Player::X)
    }

    pub(crate) fn begun_by(board: BoardKind, first: Player) -> AnyGame {
        match board {
            BoardKind::Grid => AnyGame::Grid(Game::starting_at(Board::begun_by(first))),
            BoardKind::Cube => AnyGame::Cube(Game::starting_at(Cube::begun_by(first))),
        }
    }

    pub(crate) fn starting_at(diagram: &Diagram) -> Result<AnyGame, ImpossibleBoard> {
        Ok(match diagram.kind() {
            BoardKind::Grid => AnyGame::Grid(Game::starting_at(diagram.position()?)),
            BoardKind::Cube => AnyGame::Cube(Game::starting_at(diagram.position()?)),
        })
    }

    /// Plays the place with this number at the cursor. `None` if that is no legal move.
    pub(crate) fn add_numbered_move(&mut self, number: usize) -> Option<()> {
        match self {
            AnyGame::Grid(game) => game.add_move(Place::from_index(number)?).ok(),
            AnyGame::Cube(game) => game.add_move(Place::from_index(number)?).ok(),
        }
    }

    /// Puts the first `count` moves on the board, or all of them if there are fewer.
    pub(crate) fn go_to(&mut self, count: usize) {
        match self {
            AnyGame::Grid(game) => game.go_to(count),
            AnyGame::Cube(game) => game.go_to(count),
        }
    }

    pub(crate) fn forget_undone_moves(&mut self) {
        match self {
            AnyGame::Grid(game) => game.forget_undone_moves(),
            AnyGame::Cube(game) => game.forget_undone_moves(),
        }
    }

    pub(crate) fn kind(&self) -> BoardKind {
        match self {
            AnyGame::Grid(_) => BoardKind::Grid,
            AnyGame::Cube(_) => BoardKind::Cube,
        }
    }

    /// How many of the moves are on the board.
    pub(crate) fn cursor(&self) -> usize {
        match self {
            AnyGame::Grid(game) => game.cursor(),
            AnyGame::Cube(game) => game.cursor(),
        }
    }

    /// How many moves it has, the undone ones included.
    pub(crate) fn length(&self) -> usize {
        match self {
            AnyGame::Grid(game) => game.moves().len(),
            AnyGame::Cube(game) => game.moves().len(),
        }
    }

    /// The number of every move's place, the undone ones included.
    pub(crate) fn move_numbers(&self) -> Vec<usize> {
        match self {
            AnyGame::Grid(game) => game.moves().iter().map(|square| square.index()).collect(),
            AnyGame::Cube(game) => game.moves().iter().map(|cell| cell.index()).collect(),
        }
    }

    pub(crate) fn last_move(&self) -> Option<AnyMove> {
        match self {
            AnyGame::Grid(game) => game.last_move().map(AnyMove::Square),
            AnyGame::Cube(game) => game.last_move().map(AnyMove::Cell),
        }
    }

    pub(crate) fn starts_empty(&self) -> bool {
        match self {
            AnyGame::Grid(game) => game.start() == Board::default(),
            AnyGame::Cube(game) => game.start() == Cube::default(),
        }
    }

    /// Whose turn it is after this many moves.
    pub(crate) fn mover_after(&self, count: usize) -> Player {
        match self {
            AnyGame::Grid(game) => game.start().to_move().after(count),
            AnyGame::Cube(game) => game.start().to_move().after(count),
        }
    }

    fn outcome_after(&self, count: usize) -> Option<Outcome> {
        match self {
            AnyGame::Grid(game) => game.positions()[count].outcome(),
            AnyGame::Cube(game) => game.positions()[count].outcome(),
        }
    }

    fn diagram_after(&self, count: usize) -> Diagram {
        match self {
            AnyGame::Grid(game) => Diagram::of(&game.positions()[count]),
            AnyGame::Cube(game) => Diagram::of(&game.positions()[count]),
        }
    }

    pub(crate) fn to_move(&self) -> Player {
        self.mover_after(self.cursor())
    }

    /// How the game stands at the cursor.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome_after(self.cursor())
    }

    /// How the game stands after its last move, wherever the cursor is.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        self.outcome_after(self.length())
    }

    /// The marks on the board at the cursor.
    pub(crate) fn diagram(&self) -> Diagram {
        self.diagram_after(self.cursor())
    }

    pub(crate) fn start_diagram(&self) -> Diagram {
        self.diagram_after(0)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.cursor() < self.length()
    }

    /// Whether this is an empty board on which nothing was ever played.
    pub(crate) fn is_blank(&self) -> bool {
        self.length() == 0 && self.starts_empty()
    }
}

impl From<Game<Board>> for AnyGame {
    fn from(game: Game<Board>) -> AnyGame {
        AnyGame::Grid(game)
    }
}

impl From<Game<Cube>> for AnyGame {
    fn from(game: Game<Cube>) -> AnyGame {
        AnyGame::Cube(game)
    }
}

/// A game, and if they are known, who played X and who played O.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub(crate) game: AnyGame,
    pub(crate) players: Option<[Seat; 2]>,
}
