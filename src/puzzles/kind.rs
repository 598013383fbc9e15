//! The kinds of puzzle, and how each gets harder.

use std::ops::RangeInclusive;

use crate::rules::BoardKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Win,
    Block,
    Fork,
    StopAFork,
    WinIn2,
    WinIn3,
    WinIn4Or5,
    LongChain,
    Defend,
}

/// What a position must be like to become a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    /// Whether the forcing win is the opponent's, and is to be stopped.
    pub(crate) defends: bool,
    /// The winner's moves in the shortest forcing win.
    pub(crate) moves: RangeInclusive<usize>,
    pub(crate) marks: RangeInclusive<usize>,
}

impl Kind {
    /// Each kind has steps from 0 to this.
    pub(crate) const HARDEST_STEP: u8 = 8;

    pub(crate) const ALL: [Kind; 9] = [
        Kind::Win,
        Kind::Block,
        Kind::Fork,
        Kind::StopAFork,
        Kind::WinIn2,
        Kind::WinIn3,
        Kind::WinIn4Or5,
        Kind::LongChain,
        Kind::Defend,
    ];

    pub(crate) fn board(self) -> BoardKind {
        match self {
            Kind::Win | Kind::Block | Kind::Fork | Kind::StopAFork => BoardKind::Grid,
            _ => BoardKind::Cube,
        }
    }

    pub(crate) fn on(board: BoardKind) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |kind| kind.board() == board)
    }

    /// A higher step has more marks to see through, and a longer chain where the kind allows.
    pub(crate) fn recipe(self, step: u8) -> Recipe {
        let step = usize::from(step.min(Kind::HARDEST_STEP));
        // Each kind starts with about the fewest marks that its positions can have, and stays
        // where they are common enough to be found at once.
        let (defends, moves, marks) = match self {
            Kind::Win => (false, 1..=1, 4 + step / 4..=5 + step / 4),
            Kind::Block => (true, 1..=1, 3 + step / 3..=4 + step / 3),
            Kind::Fork => (false, 2..=2, 4..=4 + step / 4),
            Kind::StopAFork => (true, 2..=2, 3..=3 + step / 4),
            Kind::WinIn2 => (false, 2..=2, 8 + step..=9 + 2 * step),
            Kind::WinIn3 => (false, 3..=3, 8 + step..=10 + 2 * step),
            Kind::WinIn4Or5 => (false, 4 + step / 6..=4 + step / 5, 8 + step..=11 + step),
            Kind::LongChain => (false, 6 + step / 4..=6 + step / 2, 10 + step..=14 + step),
            Kind::Defend => (true, 2 + step / 6..=4 + step / 2, 7..=10 + step / 4),
        };
        Recipe { defends, moves, marks }
    }
}
