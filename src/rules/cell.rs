//! The 64 cells of the cube, and sets of them.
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

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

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

/// A set of cells. Bit `n` of the number says whether cell `n` is in it, so `a & b` is the cells
/// in both sets, `a | b` those in either, and `a & !b` those in `a` alone.
///
/// ```text
///  row 1      column 2    row & column    row & !column
///  . . . .    . . # .     . . . .         . . . .
///  # # # #    . . # .     . . # .         # # . #
///  . . . .    . . # .     . . . .         . . . .
///  . . . .    . . # .     . . . .         . . . .
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    BitAnd,
    BitAndAssign,
    BitOr,
    BitOrAssign,
    Not,
)]
pub(crate) struct CellSet(u64);

impl CellSet {
    pub(crate) const NONE: CellSet = CellSet(0);
    pub(crate) const ALL: CellSet = CellSet(u64::MAX);

    pub(crate) const fn from_bits(bits: u64) -> CellSet {
        CellSet(bits)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn of(cell: Cell) -> CellSet {
        CellSet(1 << cell.number())
    }

    pub(crate) fn with(self, cell: Cell) -> CellSet {
        self | CellSet::of(cell)
    }

    pub(crate) fn without(self, cell: Cell) -> CellSet {
        self & !CellSet::of(cell)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.meets(CellSet::of(cell))
    }

    /// Whether some cell is in both sets.
    pub(crate) fn meets(self, other: CellSet) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds two cells or more. This is quicker than counting them.
    pub(crate) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// The cell with the lowest number.
    pub(crate) fn first(self) -> Option<Cell> {
        Cell::numbered(self.0.trailing_zeros() as usize)
    }

    fn without_first(self) -> CellSet {
        // Subtracting 1 clears the lowest bit that is set, and sets only bits below it.
        CellSet(self.0 & self.0.wrapping_sub(1))
    }

    /// The cells, lowest first.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self = self.without_first();
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::NONE, CellSet::with)
    }
}
