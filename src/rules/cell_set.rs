//! Sets of cells, each in one number.

use derive_more::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use super::cell::Cell;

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
