//! Where a puzzle comes from.

use jiff::civil::Date;

use crate::puzzles::{Kind, Progress, tutorial};
use crate::rules::BoardKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The index of a step.
    Tutorial(usize),
    Day(Date),
    Practice(Kind),
    OwnGames,
}

impl Topic {
    /// The first step that is not done, or the very first if all are.
    pub(super) fn tutorial(progress: &Progress) -> Topic {
        Topic::Tutorial(progress.tutorial_steps % tutorial::STEPS.len())
    }

    /// What the page opens on.
    pub(super) fn first(board: BoardKind, progress: &Progress, today: Date) -> Topic {
        let is_new_to_it = Kind::on(board).all(|kind| progress.of(kind).solved == 0);
        let has_tutorial_left = progress.tutorial_steps < tutorial::STEPS.len();
        let has_begun = !is_new_to_it || progress.streak.is_some();
        if board == BoardKind::Cube && is_new_to_it && has_tutorial_left {
            Topic::tutorial(progress)
        } else if has_begun && !progress.has_solved(today) {
            Topic::Day(today)
        } else {
            Topic::practice(board, progress)
        }
    }

    /// The first kind that has not become easy yet.
    pub(super) fn practice(board: BoardKind, progress: &Progress) -> Topic {
        let stage = |&kind: &Kind| progress.of(kind).step / (Kind::HARDEST_STEP / 2);
        Kind::on(board).min_by_key(stage).map_or(Topic::OwnGames, Topic::Practice)
    }

    /// Where `Next` leads.
    pub(super) fn next(self, board: BoardKind, progress: &Progress, today: Date) -> Topic {
        match self {
            Topic::Tutorial(step) if step + 1 < tutorial::STEPS.len() => Topic::Tutorial(step + 1),
            Topic::Day(day) if day != today => Topic::Day(today),
            Topic::Tutorial(_) | Topic::Day(_) => Topic::practice(board, progress),
            Topic::Practice(_) | Topic::OwnGames => self,
        }
    }

    /// Whether both stand under one entry of the list.
    pub(super) fn is_listed_with(self, other: Topic) -> bool {
        matches!(
            (self, other),
            (Topic::Tutorial(_), Topic::Tutorial(_)) | (Topic::Day(_), Topic::Day(_))
        ) || self == other
    }
}
