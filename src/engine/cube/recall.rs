//! The moves that have succeeded lately. Positions that are searched one after another differ by a
//! mark or two, so what worked in one is worth trying first in the next.

use crate::rules::Cell;

/// The part of a habit that each new success replaces.
const FADING: f32 = 0.03;

/// The successes of one side of a proof.
#[derive(Clone)]
pub(super) struct Recall {
    /// By the number of marks on the board.
    killers: [Option<Cell>; 64],
    /// By the cell that the opponent had just played.
    replies: [Option<Cell>; 64],
    /// By cell: from 0, up to 1 if every recent success was there.
    habits: [f32; 64],
}

impl Default for Recall {
    fn default() -> Recall {
        Recall { killers: [None; 64], replies: [None; 64], habits: [0.0; 64] }
    }
}

impl Recall {
    pub(super) fn note(&mut self, marks: u8, against: Option<Cell>, success: Cell) {
        self.killers[usize::from(marks)] = Some(success);
        if let Some(against) = against {
            self.replies[against.number()] = Some(success);
        }
        for habit in &mut self.habits {
            // The floor keeps the numbers from growing so tiny that the processor slows down.
            *habit = (*habit * (1.0 - FADING)).max(f32::EPSILON);
        }
        self.habits[success.number()] += FADING;
    }

    pub(super) fn killer(&self, marks: u8) -> Option<Cell> {
        self.killers[usize::from(marks)]
    }

    pub(super) fn reply(&self, against: Option<Cell>) -> Option<Cell> {
        self.replies[against?.number()]
    }

    pub(super) fn habit(&self, cell: Cell) -> f32 {
        self.habits[cell.number()].sqrt()
    }
}
