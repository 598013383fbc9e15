//! What the two boards have in common, so that the rest of the program is written once.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::board::{Board, LINES, Line, Square};
use super::cell::Cell;
use super::player::{IllegalMove, Outcome, Player};

/// A move on either board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyMove {
    Square(Square),
    Cell(Cell),
}

/// Where a mark can go: a square or a cell.
pub(crate) trait Place: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// Its number in reading order.
    fn index(self) -> usize;
    fn from_index(index: usize) -> Option<Self>;
    fn into_any(self) -> AnyMove;
    /// `None` for a move on the other board.
    fn from_any(place: AnyMove) -> Option<Self>;

    /// Every place, in reading order.
    fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::from_index)
    }
}

/// A board that legal moves reach. Its default value is the empty board, with X to move.
pub(crate) trait Position:
    Copy + Debug + Default + Eq + Hash + Send + Sync + 'static
{
    type Move: Place;
    type Line: Copy + Debug + Eq + Send + 'static;
    const KIND: BoardKind;
    const LINES: &'static [Self::Line];

    /// Any marks at all, for a widget to draw. Unless a game reaches them, no search may be given
    /// the result: `Diagram::position` is the way to a position that can be played.
    fn for_drawing(first: Player, mark_at: impl Fn(Self::Move) -> Option<Player>) -> Self;
    /// Who began.
    fn first(&self) -> Player;
    /// The places on a line, from one end to the other.
    fn places_on(line: Self::Line) -> impl Iterator<Item = Self::Move>;
    fn mark_at(&self, place: Self::Move) -> Option<Player>;
    fn to_move(&self) -> Player;
    fn play(&mut self, place: Self::Move) -> Result<(), IllegalMove>;
    fn outcome(&self) -> Option<Outcome>;

    /// The empty board.
    fn begun_by(first: Player) -> Self {
        Self::for_drawing(first, |_| None)
    }

    fn legal_moves(&self) -> Vec<Self::Move> {
        self.successors().map(|(place, _)| place).collect()
    }

    /// Each legal move, in reading order, with the position that it makes.
    fn successors(&self) -> impl Iterator<Item = (Self::Move, Self)> {
        Self::Move::all().filter_map(|place| Some((place, self.after(place).ok()?)))
    }

    fn after(&self, place: Self::Move) -> Result<Self, IllegalMove> {
        let mut next = *self;
        next.play(place).map(|()| next)
    }

    /// The lines on which `player` lacks exactly `missing` marks and the opponent has none.
    fn open_lines(&self, player: Player, missing: usize) -> impl Iterator<Item = Self::Line> {
        Self::LINES.iter().copied().filter(move |&line| {
            let count = |mark| Self::places_on(line).filter(|&p| self.mark_at(p) == mark).count();
            count(Some(player.opponent())) == 0 && count(None) == missing
        })
    }

    /// Those of them that `place` is on.
    fn open_lines_through(
        &self,
        place: Self::Move,
        player: Player,
        missing: usize,
    ) -> impl Iterator<Item = Self::Line> {
        self.open_lines(player, missing)
            .filter(move |&line| Self::places_on(line).any(|on| on == place))
    }
}

impl Place for Square {
    fn index(self) -> usize {
        self as usize
    }

    fn from_index(index: usize) -> Option<Square> {
        Square::at(index / 3, index % 3)
    }

    fn all() -> impl Iterator<Item = Square> {
        Square::all()
    }

    fn into_any(self) -> AnyMove {
        AnyMove::Square(self)
    }

    fn from_any(place: AnyMove) -> Option<Square> {
        match place {
            AnyMove::Square(square) => Some(square),
            AnyMove::Cell(_) => None,
        }
    }
}

impl Place for Cell {
    fn index(self) -> usize {
        self.number()
    }

    fn from_index(index: usize) -> Option<Cell> {
        Cell::at(index / 16, index / 4 % 4, index % 4)
    }

    fn into_any(self) -> AnyMove {
        AnyMove::Cell(self)
    }

    fn from_any(place: AnyMove) -> Option<Cell> {
        match place {
            AnyMove::Cell(cell) => Some(cell),
            AnyMove::Square(_) => None,
        }
    }
}

impl Position for Board {
    type Move = Square;
    type Line = Line;
    const KIND: BoardKind = BoardKind::Grid;
    const LINES: &'static [Line] = &LINES;

    fn for_drawing(first: Player, mark_at: impl Fn(Square) -> Option<Player>) -> Board {
        let row = |row| [0, 1, 2].map(|column| Square::at(row, column).and_then(&mark_at));
        Board { marks: [0, 1, 2].map(row), first }
    }

    fn first(&self) -> Player {
        self.first
    }

    fn places_on(line: Line) -> impl Iterator<Item = Square> {
        line.squares.into_iter()
    }

    fn mark_at(&self, square: Square) -> Option<Player> {
        Board::mark_at(self, square)
    }

    fn to_move(&self) -> Player {
        Board::to_move(self)
    }

    fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        Board::play(self, square)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(self)
    }
}

/// Which of the two boards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum BoardKind {
    #[default]
    #[strum(to_string = "3x3")]
    Grid,
    #[strum(to_string = "4x4x4")]
    Cube,
}

impl BoardKind {
    pub(crate) const BOTH: [BoardKind; 2] = [BoardKind::Grid, BoardKind::Cube];

    /// The number of places on a line.
    pub(crate) fn side(self) -> usize {
        match self {
            BoardKind::Grid => 3,
            BoardKind::Cube => 4,
        }
    }

    /// The names of the numbers that locate a place, outermost first.
    pub(crate) fn axes(self) -> &'static [&'static str] {
        match self {
            BoardKind::Grid => &["row", "column"],
            BoardKind::Cube => &["layer", "row", "column"],
        }
    }

    pub(crate) fn place_count(self) -> usize {
        self.side().pow(self.axes().len() as u32)
    }

    /// The coordinates of the place with this index, in the order of [`Self::axes`].
    pub(crate) fn coordinates(self, index: usize) -> Vec<usize> {
        let powers = (0..self.axes().len() as u32).rev();
        powers.map(|power| index / self.side().pow(power) % self.side()).collect()
    }

    /// The reverse of [`Self::coordinates`].
    pub(crate) fn index(self, coordinates: &[usize]) -> usize {
        coordinates.iter().fold(0, |index, coordinate| index * self.side() + coordinate)
    }
}
