//! Pairing: the simplest proof that an attack cannot win.
//!
//! If every line that is open to the attacker has two empty cells of its own, the defender answers
//! a mark on one with a mark on the other, and no line is ever completed.
//!
//! ```text
//! X a a .    In this layer X can still complete the top row, the left column and a diagonal.
//! b c . O    They have the pairs a, b and c. If X takes one a, O takes the other, and the row
//! b O c .    is dead. No cell is in two pairs, so O never has to be in two places at once.
//! . . O .
//! ```
//!
//! Handing out the cells is a matching problem. A line that finds all its cells given away asks
//! their owners to make do with other ones.

use super::lines::LineSet;
use crate::rules::{Cell, CellSet};

/// As many lines as can be, each with two cells of its own.
pub(super) struct Pairing {
    /// The empty cells of the line that owns each cell.
    owner: [CellSet; 64],
    /// The cells that are given away.
    pub(super) paired: CellSet,
    /// The cells that more lines need than can have them. Every line outside the knot has a pair
    /// that is outside it too, so such lines can be set aside.
    pub(super) knot: CellSet,
    /// How many more cells the lines in the knot would need.
    pub(super) shortfall: usize,
}

impl Pairing {
    pub(super) fn of(lines: LineSet, empty: CellSet) -> Pairing {
        let mut pairing = Pairing {
            owner: [CellSet::NONE; 64],
            paired: CellSet::NONE,
            knot: CellSet::NONE,
            shortfall: 0,
        };
        lines.for_each(|cells| {
            pairing.find_one_cell_for(cells & empty);
            pairing.find_one_cell_for(cells & empty);
        });
        pairing
    }

    fn find_one_cell_for(&mut self, line: CellSet) {
        // No owner of a cell in the knot has anywhere else to go.
        let mut asked = self.knot;
        if !self.claim(line, &mut asked) {
            self.knot = asked;
            self.shortfall += 1;
        }
    }

    /// Gives the line one more cell, if need be by moving other lines to other cells.
    fn claim(&mut self, line: CellSet, asked: &mut CellSet) -> bool {
        if let Some(free) = (line & !self.paired).first() {
            self.give(free, line);
            return true;
        }
        let unasked = line & !*asked;
        *asked |= unasked;
        for cell in unasked.iter() {
            if self.claim(self.owner[cell.number()], asked) {
                self.give(cell, line);
                return true;
            }
        }
        false
    }

    fn give(&mut self, cell: Cell, line: CellSet) {
        self.owner[cell.number()] = line;
        self.paired = self.paired.with(cell);
    }
}
