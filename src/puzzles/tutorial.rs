//! How to play each board, in steps that are each a small puzzle.

use super::puzzle::{Puzzle, PuzzleTask};
use crate::rules::{BoardKind, Place, Position};
use crate::words::{Message, msg};

pub(crate) struct TutorialWords {
    pub(crate) title: Message,
    pub(crate) advice: Message,
    /// What to take away, once it is done.
    pub(crate) moral: Message,
}

pub(crate) struct TutorialStep {
    pub(crate) words: fn() -> TutorialWords,
    /// The places of X and O in turn, by number.
    moves: &'static [usize],
    task: PuzzleTask,
}

const FINISH: PuzzleTask = PuzzleTask::Win { moves: 1 };

pub(crate) fn steps(board: BoardKind) -> &'static [TutorialStep] {
    match board {
        BoardKind::Grid => &GRID_STEPS,
        BoardKind::Cube => &CUBE_STEPS,
    }
}

static GRID_STEPS: [TutorialStep; 5] = [
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-row-title"),
            advice: msg!("tutorial-grid-row-advice"),
            moral: msg!("tutorial-grid-row-moral"),
        },
        moves: &[0, 4, 1, 8],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-column-title"),
            advice: msg!("tutorial-grid-column-advice"),
            moral: msg!("tutorial-grid-column-moral"),
        },
        moves: &[1, 0, 7, 5],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-diagonal-title"),
            advice: msg!("tutorial-grid-diagonal-advice"),
            moral: msg!("tutorial-grid-diagonal-moral"),
        },
        moves: &[0, 1, 4, 5],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-block-title"),
            advice: msg!("tutorial-grid-block-advice"),
            moral: msg!("tutorial-grid-block-moral"),
        },
        moves: &[0, 4, 7, 5],
        task: PuzzleTask::Block,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-grid-fork-title"),
            advice: msg!("tutorial-grid-fork-advice"),
            moral: msg!("tutorial-grid-fork-moral"),
        },
        moves: &[0, 1, 4, 8],
        task: PuzzleTask::Win { moves: 2 },
    },
];

static CUBE_STEPS: [TutorialStep; 8] = [
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-row-title"),
            advice: msg!("tutorial-row-advice"),
            moral: msg!("tutorial-row-moral"),
        },
        moves: &[4, 26, 5, 45, 7, 51],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-diagonal-title"),
            advice: msg!("tutorial-diagonal-advice"),
            moral: msg!("tutorial-diagonal-moral"),
        },
        moves: &[16, 3, 21, 41, 31, 54],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-down-title"),
            advice: msg!("tutorial-down-advice"),
            moral: msg!("tutorial-down-moral"),
        },
        moves: &[6, 12, 22, 27, 54, 33],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-stairs-title"),
            advice: msg!("tutorial-stairs-advice"),
            moral: msg!("tutorial-stairs-moral"),
        },
        moves: &[8, 2, 25, 23, 59, 52],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-corners-title"),
            advice: msg!("tutorial-corners-advice"),
            moral: msg!("tutorial-corners-moral"),
        },
        moves: &[3, 9, 22, 31, 60, 34],
        task: FINISH,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-block-title"),
            advice: msg!("tutorial-block-advice"),
            moral: msg!("tutorial-block-moral"),
        },
        moves: &[0, 13, 22, 29, 43, 61],
        task: PuzzleTask::Block,
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-fork-title"),
            advice: msg!("tutorial-fork-advice"),
            moral: msg!("tutorial-fork-moral"),
        },
        moves: &[1, 23, 2, 30, 16, 41, 32, 59],
        task: PuzzleTask::Win { moves: 2 },
    },
    TutorialStep {
        words: || TutorialWords {
            title: msg!("tutorial-chain-title"),
            advice: msg!("tutorial-chain-advice"),
            moral: msg!("tutorial-chain-moral"),
        },
        moves: &[1, 7, 2, 26, 16, 29, 36, 49, 40, 62],
        task: PuzzleTask::Win { moves: 3 },
    },
];

impl TutorialStep {
    /// `None` if its moves cannot be played on that board.
    pub(crate) fn puzzle<P: Position>(&self) -> Option<Puzzle<P>> {
        let mut position = P::default();
        for &index in self.moves {
            position.play(P::Move::from_index(index)?).ok()?;
        }
        Some(Puzzle { position, task: self.task })
    }
}
