//! The 192 ways to rearrange the cube that take lines to lines.
//!
//! Positions that are images of each other have the same value, so one of them, the canonical one,
//! stands for all.

use std::sync::LazyLock;

use fastrand::Rng;

use super::state::Bitboards;
use crate::rules::{Cell, CellSet, Cube, Place, Position};

const COUNT: usize = 192;

/// The six orders of layer, row and column.
const AXIS_ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
/// Ways to renumber all three axes at once. Only the first leaves the cube rigid.
const RENUMBERINGS: [[usize; 4]; 4] = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]];

/// A set of symmetries, with one bit for each.
type SymmetrySet = [u64; COUNT / 64];

struct SymmetryTables {
    /// Where each symmetry takes each cell, and the way back.
    image: [[Cell; 64]; COUNT],
    source: [[Cell; 64]; COUNT],
    /// `taking[target][cell]` holds the symmetries that take the cell to the target.
    taking: Vec<[SymmetrySet; 64]>,
}

static TABLES: LazyLock<SymmetryTables> = LazyLock::new(|| {
    let mut tables = SymmetryTables {
        image: [[Cell::FIRST; 64]; COUNT],
        source: [[Cell::FIRST; 64]; COUNT],
        taking: vec![[SymmetrySet::default(); 64]; 64],
    };
    for index in 0..COUNT {
        for cell in Cell::all() {
            let target = work_out_image(index, cell);
            tables.image[index][cell.number()] = target;
            tables.source[index][target.number()] = cell;
            tables.taking[target.number()][cell.number()][index / 64] |= 1 << (index % 64);
        }
    }
    tables
});

/// A symmetry reorders the axes, renumbers them, and mirrors any of the three: 6 x 4 x 8 ways.
fn work_out_image(index: usize, cell: Cell) -> Cell {
    let order = AXIS_ORDERS[index / 32];
    let renumbering = RENUMBERINGS[index / 8 % 4];
    let from = [cell.layer(), cell.row(), cell.column()];
    let [layer, row, column] = [0, 1, 2].map(|axis| {
        let coordinate = renumbering[from[order[axis]]];
        let is_mirrored = index >> axis & 1 == 1;
        if is_mirrored { 3 - coordinate } else { coordinate }
    });
    Cell::at(layer, row, column).unwrap_or(cell)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry(usize);

impl Symmetry {
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Symmetry> {
        (0..COUNT).map(Symmetry)
    }

    pub(super) fn random(rng: &mut Rng) -> Symmetry {
        Symmetry(rng.u8(..COUNT as u8).into())
    }

    pub(super) fn turn(self, cube: &Cube) -> Cube {
        Cube::for_drawing(cube.first(), |cell| cube.mark_at(self.undo(cell)))
    }

    pub(super) fn apply(self, cell: Cell) -> Cell {
        TABLES.image[self.0][cell.number()]
    }

    /// The cell that this symmetry takes to `image`.
    pub(super) fn undo(self, image: Cell) -> Cell {
        TABLES.source[self.0][image.number()]
    }

    pub(super) fn image_of(self, (mine, yours): Bitboards) -> Bitboards {
        let image = &TABLES.image[self.0];
        let of = |cells: CellSet| cells.iter().map(|cell| image[cell.number()]).collect();
        (of(mine), of(yours))
    }
}

/// The symmetries that take a position to its canonical image. There is usually just one.
#[derive(Clone, Copy)]
pub(super) struct CanonicalSymmetries(SymmetrySet);

impl CanonicalSymmetries {
    /// The canonical image has a mark on cell 0 if any image has; of those, a mark on cell 1 if
    /// any has; and so on. A few such questions are usually enough to leave one symmetry.
    pub(super) fn of((mine, yours): Bitboards) -> CanonicalSymmetries {
        let mut left = [u64::MAX; COUNT / 64];
        for cells in [mine | yours, mine] {
            for taking in &TABLES.taking {
                let mut covering = SymmetrySet::default();
                for cell in cells.iter() {
                    let more = taking[cell.number()];
                    covering = std::array::from_fn(|word| covering[word] | more[word] & left[word]);
                }
                match covering {
                    [0, 0, 0] => {}
                    [one, 0, 0] | [0, one, 0] | [0, 0, one] if one.is_power_of_two() => {
                        return CanonicalSymmetries(covering);
                    }
                    _ => left = covering,
                }
            }
        }
        CanonicalSymmetries(left)
    }

    fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let word = left.iter().position(|&bits| bits != 0)?;
            let bit = left[word].trailing_zeros() as usize;
            left[word] ^= 1 << bit;
            Some(Symmetry(64 * word + bit))
        })
    }

    pub(super) fn to_canonical(self) -> Symmetry {
        self.symmetries().next().unwrap_or(Symmetry(0))
    }

    /// All the moves that are the same as `cell` in this position, itself included.
    pub(super) fn equivalent_moves(self, cell: Cell) -> CellSet {
        let image = self.to_canonical().apply(cell);
        self.symmetries().map(|symmetry| symmetry.undo(image)).collect()
    }

    /// The lowest of each kind among `moves`.
    pub(super) fn distinct(self, moves: CellSet) -> CellSet {
        if self.symmetries().nth(1).is_none() {
            return moves;
        }
        let is_lowest = |&cell: &Cell| (self.equivalent_moves(cell) & moves).first() == Some(cell);
        moves.iter().filter(is_lowest).collect()
    }
}

/// The image of a position that stands for all of them, and a symmetry that gives it.
pub(super) fn canonical(sets: Bitboards) -> (Bitboards, Symmetry) {
    let symmetry = CanonicalSymmetries::of(sets).to_canonical();
    (symmetry.image_of(sets), symmetry)
}

/// One legal move of each kind.
pub(super) fn distinct_moves(sets: Bitboards) -> CellSet {
    CanonicalSymmetries::of(sets).distinct(!(sets.0 | sets.1))
}
