//! How to play 4x4x4, in steps that are each a small puzzle.

use super::puzzle::{Puzzle, PuzzleTask};
use crate::rules::{Place, Position};

pub(crate) struct TutorialStep {
    pub(crate) title: &'static str,
    pub(crate) advice: &'static str,
    /// What to take away, once it is done.
    pub(crate) moral: &'static str,
    /// The cells of X and O in turn, by number.
    moves: &'static [usize],
    task: PuzzleTask,
}

const FINISH: PuzzleTask = PuzzleTask::Win { moves: 1 };

pub(crate) static STEPS: [TutorialStep; 8] = [
    TutorialStep {
        title: "Finish the row",
        advice: "You are X, and four in a line wins. Click the gap, on the cube or on the flat layers.",
        moral: "The flat layers and the cube are two pictures of the same board.",
        moves: &[4, 26, 5, 45, 7, 51],
        task: FINISH,
    },
    TutorialStep {
        title: "Finish the diagonal",
        advice: "Within a layer, rows, columns and the two long diagonals are lines.",
        moral: "Now for the lines that run through the layers.",
        moves: &[16, 3, 21, 41, 31, 54],
        task: FINISH,
    },
    TutorialStep {
        title: "Go straight down",
        advice: "The same cell in all four layers is a line too.",
        moral: "Drag the cube to turn it, and see the line stand up.",
        moves: &[6, 12, 22, 27, 54, 33],
        task: FINISH,
    },
    TutorialStep {
        title: "Go down the stairs",
        advice: "This line takes one step to the right in each layer.",
        moral: "Stairs can run along any row or column, in either direction.",
        moves: &[8, 2, 25, 23, 59, 52],
        task: FINISH,
    },
    TutorialStep {
        title: "Go from corner to corner",
        advice: "This line takes one step along a diagonal in each layer.",
        moral: "That is every kind of line. There are 76 lines in all.",
        moves: &[3, 9, 22, 31, 60, 34],
        task: FINISH,
    },
    TutorialStep {
        title: "Block O",
        advice: "O has three in a line. Find the gap, and take it first.",
        moral: "A three must always be blocked. You can use that against O.",
        moves: &[0, 13, 22, 29, 43, 61],
        task: PuzzleTask::Defend,
    },
    TutorialStep {
        title: "Make two threes at once",
        advice: "Find the cell where two of your lines cross. O can block only one.",
        moral: "Two threes at once is how nearly every game is won.",
        moves: &[1, 23, 2, 30, 16, 41, 32, 59],
        task: PuzzleTask::Win { moves: 2 },
    },
    TutorialStep {
        title: "Win by a chain",
        advice: "Make a three, so that O must block. Then use that mark to make two threes at once.",
        moral: "You know how to play. The puzzles have longer chains to find.",
        moves: &[1, 7, 2, 26, 16, 29, 36, 49, 40, 62],
        task: PuzzleTask::Win { moves: 3 },
    },
];

impl TutorialStep {
    /// `None` on 3x3, which has no such cells.
    pub(crate) fn puzzle<P: Position>(&self) -> Option<Puzzle<P>> {
        let mut position = P::default();
        for &index in self.moves {
            position.play(P::Move::from_index(index)?).ok()?;
        }
        Some(Puzzle { position, task: self.task })
    }
}
