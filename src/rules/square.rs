//! The nine squares of the 3x3 board and the eight lines through them.

use std::fmt;

use Square::{Center, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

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
