//! How far somebody has got: the tutorial, each kind of puzzle, and the days in a row.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::kind::Kind;
use super::missed_wins::GAMES_SEARCHED;
use crate::notation::plain;
use crate::rules::{Diagram, Position};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The index of a step.
    Tutorial(usize),
    Day(Date),
    Practice(Kind),
    OwnGames,
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Easily,
    /// Solved after a hint or a mistake.
    WithTrouble,
    GivenUp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Practice {
    pub(crate) solved: u32,
    /// How hard the next puzzle is.
    pub(crate) step: u8,
}

/// The puzzle of the day was solved on this many days in a row, up to `last_day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) last_day: Date,
    pub(crate) days: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// For each board, the topic that was open last.
    pub(crate) topics: [Option<Topic>; 2],
    /// How many steps of the tutorial are done.
    pub(crate) tutorial_steps: usize,
    pub(crate) practice: BTreeMap<Kind, Practice>,
    pub(crate) streak: Option<Streak>,
    /// The streak before that one. It comes back if only a wrong clock ended it.
    pub(crate) earlier_streak: Option<Streak>,
    /// The missed wins that have since been found, as plain boards, the latest last.
    pub(crate) found_wins: Vec<String>,
}

impl Progress {
    pub(crate) fn of(&self, kind: Kind) -> Practice {
        self.practice.get(&kind).copied().unwrap_or_default()
    }

    /// The next puzzle of the kind is harder after an easy one, and easier after giving up.
    pub(crate) fn note(&mut self, kind: Kind, ending: Ending) {
        let practice = self.practice.entry(kind).or_default();
        if ending != Ending::GivenUp {
            practice.solved = practice.solved.saturating_add(1);
        }
        practice.step = match ending {
            Ending::Easily => practice.step.saturating_add(1).min(Kind::HARDEST_STEP),
            Ending::WithTrouble => practice.step,
            Ending::GivenUp => practice.step.saturating_sub(1),
        };
    }

    /// The streak that is alive today. Today's puzzle is not missed until the day is over.
    fn streak_on(&self, today: Date) -> Option<Streak> {
        let latest = self.streak?;
        let days_since = |streak: Streak| (today - streak.last_day).get_days();
        // The days of the latest streak may have been the days after the earlier one, under a
        // wrong date. If a day was really missed, they are too few to fill the gap.
        if let Some(earlier) = self.earlier_streak
            && !(0..=1).contains(&days_since(latest))
            && let Ok(gap) = u32::try_from(days_since(earlier))
            && gap.saturating_sub(1) <= latest.days
        {
            let last_day = today.yesterday().ok()?.max(earlier.last_day);
            let days = earlier.days.saturating_add(gap.saturating_sub(1));
            return Some(Streak { last_day, days });
        }
        // After a journey west, its last day can be tomorrow.
        (days_since(latest).abs() <= 1).then_some(latest)
    }

    pub(crate) fn days_running(&self, today: Date) -> u32 {
        self.streak_on(today).map_or(0, |streak| streak.days)
    }

    pub(crate) fn has_solved(&self, day: Date) -> bool {
        self.streak_on(day).is_some_and(|streak| streak.last_day == day)
    }

    /// The puzzle of `day` has been solved `today`.
    pub(crate) fn note_day(&mut self, day: Date, today: Date) {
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
        self.streak = Some(Streak { last_day: day, days });
    }

    pub(crate) fn has_found(&self, position: &impl Position) -> bool {
        self.found_wins.contains(&plain(&Diagram::of(position)))
    }

    pub(crate) fn note_found(&mut self, position: &impl Position) {
        /// Enough that a win is forgotten only long after its game has stopped being searched.
        const KEPT: usize = 8 * GAMES_SEARCHED;
        self.found_wins.push(plain(&Diagram::of(position)));
        self.found_wins.drain(..self.found_wins.len().saturating_sub(KEPT));
    }
}
