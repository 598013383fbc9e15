//! A game on either board.

use std::ops::{Deref, DerefMut};

use super::Game;
use crate::players::Seat;
use crate::rules::{Board, BoardKind, Cube, Diagram, Impossible, Outcome, Place, Player, Position};

/// A game, for code that does not care which board it is played on.
pub(crate) trait EitherGame {
    fn kind(&self) -> BoardKind;
    /// How many of the moves are on the board.
    fn cursor(&self) -> usize;
    /// The number of every move's place, the undone ones included.
    fn move_numbers(&self) -> Vec<usize>;
    /// How many moves it has, the undone ones included.
    fn length(&self) -> usize;
    /// Whose turn it is after this many moves.
    fn mover_after(&self, count: usize) -> Player;
    /// How the game stands at the cursor.
    fn outcome(&self) -> Option<Outcome>;
    /// How the game stands after its last move, wherever the cursor is.
    fn ending(&self) -> Option<Outcome>;
    /// The marks on the board at the cursor.
    fn diagram(&self) -> Diagram;
    fn start_diagram(&self) -> Diagram;
    fn starts_empty(&self) -> bool;
    fn to_any(&self) -> AnyGame;
    /// Puts the first `count` moves on the board, or all of them if there are fewer.
    fn go_to(&mut self, count: usize);
    fn forget_undone_moves(&mut self);

    fn to_move(&self) -> Player {
        self.mover_after(self.cursor())
    }

    fn can_redo(&self) -> bool {
        self.cursor() < self.length()
    }

    /// Whether this is an empty board on which nothing was ever played.
    fn is_blank(&self) -> bool {
        self.length() == 0 && self.starts_empty()
    }
}

impl<P: Position> EitherGame for Game<P>
where
    AnyGame: From<Game<P>>,
{
    fn kind(&self) -> BoardKind {
        P::KIND
    }

    fn cursor(&self) -> usize {
        Game::cursor(self)
    }

    fn move_numbers(&self) -> Vec<usize> {
        self.moves().iter().map(|place| place.index()).collect()
    }

    fn length(&self) -> usize {
        self.moves().len()
    }

    fn mover_after(&self, count: usize) -> Player {
        self.start().to_move().after(count)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    fn ending(&self) -> Option<Outcome> {
        self.positions()[self.length()].outcome()
    }

    fn diagram(&self) -> Diagram {
        Diagram::of(&self.position())
    }

    fn start_diagram(&self) -> Diagram {
        Diagram::of(&self.start())
    }

    fn starts_empty(&self) -> bool {
        self.start() == P::default()
    }

    fn to_any(&self) -> AnyGame {
        self.clone().into()
    }

    fn go_to(&mut self, count: usize) {
        Game::go_to(self, count);
    }

    fn forget_undone_moves(&mut self) {
        Game::forget_undone_moves(self);
    }
}

/// A game on either board.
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

    pub(crate) fn starting_at(diagram: &Diagram) -> Result<AnyGame, Impossible> {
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

impl Deref for AnyGame {
    type Target = dyn EitherGame;

    fn deref(&self) -> &Self::Target {
        match self {
            AnyGame::Grid(game) => game,
            AnyGame::Cube(game) => game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            AnyGame::Grid(game) => game,
            AnyGame::Cube(game) => game,
        }
    }
}

/// A game, and if they are known, who played X and who played O.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoresheet {
    pub(crate) game: AnyGame,
    pub(crate) players: Option<[Seat; 2]>,
}
