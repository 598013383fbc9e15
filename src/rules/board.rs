//! The rules of 3x3 tic-tac-toe: the nine squares, the eight winning lines, and the board.

use std::fmt;
use std::hash::{Hash, Hasher};

use Square::{Center, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

use super::player::{IllegalMove, Outcome, Player};

/// A square of the 3x3 board, named like a point of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are laid out as the grid they name")]
#[rustfmt::skip]
pub enum Square {
    NorthWest, North,  NorthEast,
    West,      Center, East,
    SouthWest, South,  SouthEast,
}

#[rustfmt::skip]
const GRID: [[Square; 3]; 3] = [
    [NorthWest, North,  NorthEast],
    [West,      Center, East     ],
    [SouthWest, South,  SouthEast],
];

#[rustfmt::skip]
const NAMES: [[&str; 3]; 3] = [
    ["North West", "North",  "North East"],
    ["West",       "Center", "East"      ],
    ["South West", "South",  "South East"],
];

impl Square {
    /// The square in this row and column, each counted from 0 at the top left.
    #[must_use]
    pub fn at(row: usize, column: usize) -> Option<Square> {
        GRID.get(row)?.get(column).copied()
    }

    /// The nine squares, in reading order.
    pub(crate) fn all() -> impl Iterator<Item = Square> {
        GRID.into_iter().flatten()
    }

    /// The row: 0, 1 or 2, from the top.
    #[must_use]
    pub fn row(self) -> usize {
        self as usize / 3
    }

    /// The column: 0, 1 or 2, from the left.
    #[must_use]
    pub fn column(self) -> usize {
        self as usize % 3
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[self.row()][self.column()])
    }
}

/// Three squares in a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// What people call it, such as "top row".
    pub name: &'static str,
    /// Its squares, from one end to the other.
    pub squares: [Square; 3],
}

#[rustfmt::skip]
pub(crate) const LINES: [Line; 8] = [
    Line { name: "top row",          squares: [NorthWest, North,  NorthEast] },
    Line { name: "middle row",       squares: [West,      Center, East     ] },
    Line { name: "bottom row",       squares: [SouthWest, South,  SouthEast] },
    Line { name: "left column",      squares: [NorthWest, West,   SouthWest] },
    Line { name: "middle column",    squares: [North,     Center, South    ] },
    Line { name: "right column",     squares: [NorthEast, East,   SouthEast] },
    Line { name: "falling diagonal", squares: [NorthWest, Center, SouthEast] },
    Line { name: "rising diagonal",  squares: [SouthWest, Center, NorthEast] },
];

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.name)
    }
}

/// A 3x3 position. It starts empty and changes only by legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// `marks[row][column]`, with `None` for an empty square.
    pub(super) marks: [[Option<Player>; 3]; 3],
    /// Who began.
    pub(super) first: Player,
}

impl Board {
    /// An empty board, with X to move.
    #[must_use]
    pub fn new() -> Board {
        Board { marks: [[None; 3]; 3], first: Player::X }
    }

    /// The mark on a square, or `None` if it is empty.
    #[must_use]
    pub fn mark_at(&self, square: Square) -> Option<Player> {
        self.marks[square.row()][square.column()]
    }

    /// Whose turn it is. It follows from who began and the marks, so it cannot disagree with them.
    #[must_use]
    pub fn to_move(&self) -> Player {
        self.first.after(9 - self.empty_count())
    }

    /// Puts the mark of the player to move on `square`.
    ///
    /// # Errors
    /// If the game is over or the square is taken. The board is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(owner) = self.mark_at(square) {
            return Err(IllegalMove::Taken(owner));
        }
        self.marks[square.row()][square.column()] = Some(self.to_move());
        Ok(())
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        for line in LINES {
            if let Some(winner) = self.owner_of(line) {
                return Some(Outcome::Win(winner));
            }
        }
        // The tie comes last, because the move that fills the board may also win.
        if self.is_full() { Some(Outcome::Tie) } else { None }
    }

    /// Every completed line. One move can complete two.
    #[must_use]
    pub fn winning_lines(&self) -> Vec<Line> {
        LINES.into_iter().filter(|&line| self.owner_of(line).is_some()).collect()
    }

    /// The player who holds all three squares of `line`.
    pub(crate) fn owner_of(&self, line: Line) -> Option<Player> {
        let [a, b, c] = line.squares.map(|square| self.mark_at(square));
        // Three empty squares are equal too, but then `a` is `None`: nobody.
        if a == b && b == c { a } else { None }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_count() == 0
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.marks.as_flattened().iter().filter(|mark| mark.is_none()).count()
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::new()
    }
}

// A seeded game draws its chances from this hash, so it must stay that of the marks alone.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.marks.hash(state);
    }
}
