//! Which topic comes first, and which comes next.

use jiff::civil::Date;

use super::kind::Kind;
use super::progress::{Progress, Topic};
use super::tutorial;
use crate::rules::BoardKind;

impl Topic {
    /// The first step that is not done, or the very first if all are.
    pub(crate) fn tutorial(progress: &Progress) -> Topic {
        Topic::Tutorial(progress.tutorial_steps % tutorial::STEPS.len())
    }

    /// What the page opens on.
    pub(crate) fn first(board: BoardKind, progress: &Progress, today: Date) -> Topic {
        let is_new_to_it = Kind::on(board).all(|kind| progress.of(kind).solved == 0);
        let has_tutorial_left = progress.tutorial_steps < tutorial::STEPS.len();
        let has_begun = !is_new_to_it || progress.streak.is_some();
        if let Some(topic) = progress.topics[board as usize].filter(|topic| topic.is_on(board)) {
            if let Topic::Day(_) = topic { Topic::Day(today) } else { topic }
        } else if board == BoardKind::Cube && is_new_to_it && has_tutorial_left {
            Topic::tutorial(progress)
        } else if has_begun && !progress.has_solved(today) {
            Topic::Day(today)
        } else {
            Topic::practice(board, progress)
        }
    }

    fn is_on(self, board: BoardKind) -> bool {
        match self {
            Topic::Tutorial(step) => board == BoardKind::Cube && step < tutorial::STEPS.len(),
            Topic::Practice(kind) => kind.board() == board,
            Topic::Day(_) | Topic::OwnGames => true,
        }
    }

    /// The first kind that has not become easy yet.
    pub(crate) fn practice(board: BoardKind, progress: &Progress) -> Topic {
        let stage = |&kind: &Kind| progress.of(kind).step / (Kind::HARDEST_STEP / 2);
        Kind::on(board).min_by_key(stage).map_or(Topic::OwnGames, Topic::Practice)
    }

    /// Where `Next` leads.
    pub(crate) fn next(self, board: BoardKind, progress: &Progress, today: Date) -> Topic {
        match self {
            Topic::Tutorial(step) if step + 1 < tutorial::STEPS.len() => Topic::Tutorial(step + 1),
            Topic::Day(day) if day != today => Topic::Day(today),
            Topic::Tutorial(_) | Topic::Day(_) => Topic::practice(board, progress),
            Topic::Practice(_) | Topic::OwnGames => self,
        }
    }

    /// Whether both stand under one entry of the list.
    pub(crate) fn is_listed_with(self, other: Topic) -> bool {
        matches!(
            (self, other),
            (Topic::Tutorial(_), Topic::Tutorial(_)) | (Topic::Day(_), Topic::Day(_))
        ) || self == other
    }
}
