//! How far somebody has got in each topic, and which topic comes next.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::maker::PuzzleKind;
use super::own_games::GAMES_SEARCHED;
use super::tutorial;
use crate::notation::plain;
use crate::rules::{BoardKind, Diagram, Position};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleTopic {
    /// The index of a step.
    Tutorial(usize),
    Day(Date),
    Practice(PuzzleKind),
    OwnGames,
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttemptResult {
    Easily,
    /// Solved after a hint or a mistake.
    WithTrouble,
    GivenUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PracticeStats {
    pub(crate) solved: u32,
    /// How hard the next puzzle is. The window shows it as a level, counted from 1.
    pub(crate) step: u8,
}

/// The puzzle of the day was solved on this many days in a row, up to `last_day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyStreak {
    pub(crate) last_day: Date,
    pub(crate) days: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleProgress {
    /// For each board, the topic that was open last.
    pub(crate) topics: [Option<PuzzleTopic>; 2],
    /// For each board, how many steps of its tutorial are done.
    pub(crate) tutorial_steps: [usize; 2],
    /// For each board, the day of the last daily puzzle that was solved.
    pub(crate) solved_days: [Option<Date>; 2],
    pub(crate) practice: BTreeMap<PuzzleKind, PracticeStats>,
    pub(crate) streak: Option<DailyStreak>,
    /// The streak before that one. It comes back if only a wrong clock ended it.
    pub(crate) earlier_streak: Option<DailyStreak>,
    /// The missed wins and blocks that have since been found, as plain boards, the latest last.
    pub(crate) found: Vec<String>,
}

impl PuzzleProgress {
    pub(crate) fn of(&self, kind: PuzzleKind) -> PracticeStats {
        self.practice.get(&kind).copied().unwrap_or_default()
    }

    /// The next puzzle of the kind is harder after an easy one, and easier after giving up.
    pub(crate) fn note(&mut self, kind: PuzzleKind, ending: AttemptResult) {
        let practice = self.practice.entry(kind).or_default();
        if ending != AttemptResult::GivenUp {
            practice.solved = practice.solved.saturating_add(1);
        }
        practice.step = match ending {
            AttemptResult::Easily => practice.step.saturating_add(1).min(PuzzleKind::MAX_STEP),
            AttemptResult::WithTrouble => practice.step,
            AttemptResult::GivenUp => practice.step.saturating_sub(1),
        };
    }

    /// The streak that is alive today. Today's puzzle is not missed until the day is over.
    fn streak_on(&self, today: Date) -> Option<DailyStreak> {
        let latest = self.streak?;
        let days_since = |streak: DailyStreak| (today - streak.last_day).get_days();
        // The days of the latest streak may have been the days after the earlier one, under a
        // wrong date. If a day was really missed, they are too few to fill the gap.
        if let Some(earlier) = self.earlier_streak
            && !(0..=1).contains(&days_since(latest))
            && let Ok(gap) = u32::try_from(days_since(earlier))
            && gap.saturating_sub(1) <= latest.days
        {
            let last_day = today.yesterday().ok()?.max(earlier.last_day);
            let days = earlier.days.saturating_add(gap.saturating_sub(1));
            return Some(DailyStreak { last_day, days });
        }
        // After a journey west, its last day can be tomorrow.
        (days_since(latest).abs() <= 1).then_some(latest)
    }

    pub(crate) fn days_running(&self, today: Date) -> u32 {
        self.streak_on(today).map_or(0, |streak| streak.days)
    }

    pub(crate) fn has_solved(&self, board: BoardKind, day: Date) -> bool {
        self.solved_days[board as usize] == Some(day)
    }

    /// The puzzle of `day` has been solved `today`. Either board's keeps the streak going.
    pub(crate) fn note_day(&mut self, board: BoardKind, day: Date, today: Date) {
        self.solved_days[board as usize] = Some(day);
        // A puzzle that was left open overnight must not count a day twice.
        if self.streak_on(today).is_some_and(|streak| day <= streak.last_day) {
            return;
        }
        let days = self.days_running(day).saturating_add(1);
        self.earlier_streak = match self.streak_on(day) {
            None => self.streak,
            alive if alive == self.streak => self.earlier_streak,
            Some(_) => None,
        };
        self.streak = Some(DailyStreak { last_day: day, days });
    }

    pub(crate) fn has_found(&self, position: &impl Position) -> bool {
        self.found.contains(&plain(&Diagram::of(position)))
    }

    pub(crate) fn note_found(&mut self, position: &impl Position) {
        /// Enough that one is forgotten only long after its game has stopped being searched.
        const KEPT: usize = 8 * GAMES_SEARCHED;
        self.found.push(plain(&Diagram::of(position)));
        self.found.drain(..self.found.len().saturating_sub(KEPT));
    }
}

impl PuzzleTopic {
    /// The first step that is not done, or the very first if all are.
    pub(crate) fn tutorial(board: BoardKind, progress: &PuzzleProgress) -> PuzzleTopic {
        PuzzleTopic::Tutorial(
            progress.tutorial_steps[board as usize] % tutorial::steps(board).len(),
        )
    }

    /// What the page opens on.
    pub(crate) fn first(board: BoardKind, progress: &PuzzleProgress, today: Date) -> PuzzleTopic {
        let is_new_to_it = PuzzleKind::on(board).all(|kind| progress.of(kind).solved == 0);
        let has_tutorial_left =
            progress.tutorial_steps[board as usize] < tutorial::steps(board).len();
        let has_begun = !is_new_to_it || progress.streak.is_some();
        if let Some(topic) = progress.topics[board as usize].filter(|topic| topic.is_on(board)) {
            if let PuzzleTopic::Day(_) = topic { PuzzleTopic::Day(today) } else { topic }
        } else if board == BoardKind::Cube && is_new_to_it && has_tutorial_left {
            PuzzleTopic::tutorial(board, progress)
        } else if has_begun && !progress.has_solved(board, today) {
            PuzzleTopic::Day(today)
        } else {
            PuzzleTopic::practice(board, progress)
        }
    }

    fn is_on(self, board: BoardKind) -> bool {
        match self {
            PuzzleTopic::Tutorial(step) => step < tutorial::steps(board).len(),
            PuzzleTopic::Practice(kind) => kind.board() == board,
            PuzzleTopic::Day(_) | PuzzleTopic::OwnGames => true,
        }
    }

    /// The first kind that has not become easy yet.
    pub(crate) fn practice(board: BoardKind, progress: &PuzzleProgress) -> PuzzleTopic {
        let stage = |&kind: &PuzzleKind| progress.of(kind).step / (PuzzleKind::MAX_STEP / 2);
        PuzzleKind::on(board).min_by_key(stage).map_or(PuzzleTopic::OwnGames, PuzzleTopic::Practice)
    }

    /// Where `Next` leads.
    pub(crate) fn next(
        self,
        board: BoardKind,
        progress: &PuzzleProgress,
        today: Date,
    ) -> PuzzleTopic {
        match self {
            PuzzleTopic::Tutorial(step) if step + 1 < tutorial::steps(board).len() => {
                PuzzleTopic::Tutorial(step + 1)
            }
            PuzzleTopic::Day(day) if day != today => PuzzleTopic::Day(today),
            PuzzleTopic::Tutorial(_) | PuzzleTopic::Day(_) => {
                PuzzleTopic::practice(board, progress)
            }
            PuzzleTopic::Practice(_) | PuzzleTopic::OwnGames => self,
        }
    }

    /// Whether both stand under one entry of the list.
    pub(crate) fn is_listed_with(self, other: PuzzleTopic) -> bool {
        matches!(
            (self, other),
            (PuzzleTopic::Tutorial(_), PuzzleTopic::Tutorial(_))
                | (PuzzleTopic::Day(_), PuzzleTopic::Day(_))
        ) || self == other
    }
}
