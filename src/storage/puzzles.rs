//! The stored form of the progress in Puzzles.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::spelling::Word;
use crate::puzzles::{Kind, Practice, Progress, Streak, tutorial};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredProgress {
    tutorial: usize,
    kinds: Vec<StoredPractice>,
    last_day: Option<Date>,
    days: u32,
    found: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredPractice {
    kind: Word<Kind>,
    solved: u32,
    step: u8,
}

impl StoredProgress {
    pub(super) fn of(progress: &Progress) -> StoredProgress {
        let stored =
            |(&kind, &Practice { solved, step })| StoredPractice { kind: Word(kind), solved, step };
        StoredProgress {
            tutorial: progress.tutorial_steps,
            kinds: progress.practice.iter().map(stored).collect(),
            last_day: progress.streak.map(|streak| streak.last_day),
            days: progress.streak.map_or(0, |streak| streak.days),
            found: progress.found_wins.clone(),
        }
    }

    pub(super) fn load(self) -> Progress {
        let loaded = |StoredPractice { kind, solved, step }| {
            (kind.0, Practice { solved, step: step.min(Kind::HARDEST_STEP) })
        };
        Progress {
            tutorial_steps: self.tutorial.min(tutorial::STEPS.len()),
            practice: self.kinds.into_iter().map(loaded).collect(),
            streak: self.last_day.map(|last_day| Streak { last_day, days: self.days }),
            found_wins: self.found,
        }
    }
}
