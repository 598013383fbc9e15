//! The 192 ways to rearrange the cube that take lines to lines.
//!
//! A cell's number has six bits, two each for layer, row and column. Every symmetry flips and
//! exchanges those bits, which moves all 64 cells of a set at once in a few shifts and masks.

use std::sync::LazyLock;

use super::state::Sets;
use crate::rules::{Cell, cells_in};

const COUNT: usize = 192;

/// For each bit of a cell's number, the cells in whose number it is set.
const HAS_BIT: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
/// Where each coordinate's two bits start.
const COLUMN: usize = 0;
const ROW: usize = 2;
const LAYER: usize = 4;

/// Exchanges the cells in `mask` with those `distance` further on.
fn swap(set: u64, mask: u64, distance: u32) -> u64 {
    let different = (set ^ set >> distance) & mask;
    set ^ different ^ different << distance
}

fn flip_bit(set: u64, bit: usize) -> u64 {
    swap(set, !HAS_BIT[bit], 1 << bit)
}

fn exchange_bits(set: u64, low: usize, high: usize) -> u64 {
    swap(set, HAS_BIT[low] & !HAS_BIT[high], (1 << high) - (1 << low))
}

fn mirror(set: u64, axis: usize) -> u64 {
    flip_bit(flip_bit(set, axis), axis + 1)
}

fn exchange_axes(set: u64, low: usize, high: usize) -> u64 {
    exchange_bits(exchange_bits(set, low, high), low + 1, high + 1)
}

/// Every image of a set. Each step applies one more symmetry to images that are already made.
fn images(set: u64) -> [u64; COUNT] {
    fn extend(images: &mut [u64], from: usize, to: usize, count: usize, map: impl Fn(u64) -> u64) {
        let (made, new) = images.split_at_mut(to);
        for (image, &source) in new[..count].iter_mut().zip(&made[from..from + count]) {
            *image = map(source);
        }
    }
    let mut all = [set; COUNT];
    let axes = [COLUMN, ROW, LAYER];
    // Two symmetries are not rigid: on every axis 1 and 2 change places, or 0 with 1 and 2 with 3.
    extend(&mut all, 0, 1, 1, |s| axes.iter().fold(s, |s, &axis| exchange_bits(s, axis, axis + 1)));
    extend(&mut all, 0, 2, 2, |s| axes.iter().fold(s, |s, &axis| flip_bit(s, axis)));
    extend(&mut all, 0, 4, 4, |s| exchange_axes(s, COLUMN, ROW));
    extend(&mut all, 0, 8, 8, |s| exchange_axes(s, ROW, LAYER));
    extend(&mut all, 8, 16, 8, |s| exchange_axes(s, COLUMN, ROW));
    extend(&mut all, 0, 24, 24, |s| mirror(s, COLUMN));
    extend(&mut all, 0, 48, 48, |s| mirror(s, ROW));
    extend(&mut all, 0, 96, 96, |s| mirror(s, LAYER));
    all
}

/// Where each cell goes under each symmetry.
static CELL_IMAGES: LazyLock<[[u64; COUNT]; 64]> =
    LazyLock::new(|| std::array::from_fn(|cell| images(1 << cell)));

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry(usize);

impl Symmetry {
    /// Every symmetry, with the image that it makes of a position.
    pub(super) fn all((mine, yours): Sets) -> impl Iterator<Item = (Sets, Symmetry)> {
        let (mine, yours) = (images(mine), images(yours));
        (0..COUNT).map(move |index| ((mine[index], yours[index]), Symmetry(index)))
    }

    fn apply(self, cell: Cell) -> u64 {
        CELL_IMAGES[cell.number()][self.0]
    }

    /// The cell that this symmetry takes to `image`.
    pub(super) fn undo(self, image: Cell) -> Cell {
        cells_in(u64::MAX).find(|&cell| self.apply(cell) == image.bit()).unwrap_or(image)
    }
}

/// The least image of a position, which stands for all of them, and a symmetry that gives it.
pub(super) fn canonical(sets: Sets) -> (Sets, Symmetry) {
    let (mine, yours) = (images(sets.0), images(sets.1));
    let least = mine.iter().copied().min().unwrap_or(sets.0);
    let index = (0..COUNT)
        .filter(|&index| mine[index] == least)
        .min_by_key(|&index| yours[index])
        .unwrap_or(0);
    ((least, yours[index]), Symmetry(index))
}

/// The symmetries that leave a position as it is.
fn fixing(sets: Sets) -> impl Iterator<Item = Symmetry> {
    Symmetry::all(sets).filter(move |&(image, _)| image == sets).map(|(_, symmetry)| symmetry)
}

/// All the moves that are the same as `cell` in this position, itself included.
pub(super) fn equivalent_moves(sets: Sets, cell: Cell) -> u64 {
    fixing(sets).fold(0, |same, symmetry| same | symmetry.apply(cell))
}

/// One move of each kind: the lowest of the empty cells that are the same in this position.
pub(super) fn distinct_moves(sets: Sets) -> u64 {
    let mut moves = !(sets.0 | sets.1);
    // The first symmetry changes nothing, and is usually the only one.
    for symmetry in fixing(sets).skip(1) {
        for cell in cells_in(moves).filter(|&cell| symmetry.apply(cell) < cell.bit()) {
            moves &= !cell.bit();
        }
    }
    moves
}
