//! The 64 cells of the cube.
//!
//! A cell's number is `16 * layer + 4 * row + column`:
//!
//! ```text
//!   layer 0        layer 1        layer 2        layer 3
//!  0  1  2  3    16 17 18 19    32 33 34 35    48 49 50 51
//!  4  5  6  7    20 21 22 23    36 37 38 39    52 53 54 55
//!  8  9 10 11    24 25 26 27    40 41 42 43    56 57 58 59
//! 12 13 14 15    28 29 30 31    44 45 46 47    60 61 62 63
//! ```

use std::fmt;

/// A cell of the 4x4x4 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Cell = Cell(0);

    pub(crate) fn at(layer: usize, row: usize, column: usize) -> Option<Cell> {
        (layer < 4 && row < 4 && column < 4).then(|| Cell((16 * layer + 4 * row + column) as u8))
    }

    pub(crate) const fn numbered(number: usize) -> Option<Cell> {
        if number < 64 { Some(Cell(number as u8)) } else { None }
    }

    pub(crate) const fn number(self) -> usize {
        // The remainder changes nothing, but spares a bounds check in every table of 64.
        self.0 as usize % 64
    }

    pub(crate) fn layer(self) -> usize {
        self.number() / 16
    }

    pub(crate) fn row(self) -> usize {
        self.number() / 4 % 4
    }

    pub(crate) fn column(self) -> usize {
        self.number() % 4
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("Layer {}, row {}, column {}", self.layer(), self.row(), self.column()))
    }
}
