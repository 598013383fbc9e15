//! The stored form of the progress in Puzzles.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::spelling::Word;
use crate::puzzles::{Kind, Practice, Progress, Streak, Topic, tutorial};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredProgress {
    topics: [Option<StoredTopic>; 2],
    tutorial: usize,
    kinds: Vec<StoredPractice>,
    last_day: Option<Date>,
    days: u32,
    earlier: Option<(Date, u32)>,
    found: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredPractice {
    kind: Word<Kind>,
    solved: u32,
    step: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredTopic {
    Tutorial(usize),
    Day(Date),
    Practice(Word<Kind>),
    OwnGames,
}

impl StoredTopic {
    fn of(topic: Topic) -> StoredTopic {
        match topic {
            Topic::Tutorial(step) => StoredTopic::Tutorial(step),
            Topic::Day(day) => StoredTopic::Day(day),
            Topic::Practice(kind) => StoredTopic::Practice(Word(kind)),
            Topic::OwnGames => StoredTopic::OwnGames,
        }
    }

    fn load(self) -> Topic {
        match self {
            StoredTopic::Tutorial(step) => Topic::Tutorial(step),
            StoredTopic::Day(day) => Topic::Day(day),
            StoredTopic::Practice(kind) => Topic::Practice(kind.0),
            StoredTopic::OwnGames => Topic::OwnGames,
        }
    }
}

impl StoredProgress {
    pub(super) fn of(progress: &Progress) -> StoredProgress {
        let stored =
            |(&kind, &Practice { solved, step })| StoredPractice { kind: Word(kind), solved, step };
        StoredProgress {
            topics: progress.topics.map(|topic| topic.map(StoredTopic::of)),
            tutorial: progress.tutorial_steps,
            kinds: progress.practice.iter().map(stored).collect(),
            last_day: progress.streak.map(|streak| streak.last_day),
            days: progress.streak.map_or(0, |streak| streak.days),
            earlier: progress.earlier_streak.map(|streak| (streak.last_day, streak.days)),
            found: progress.found_wins.clone(),
        }
    }

    pub(super) fn load(self) -> Progress {
        let loaded = |StoredPractice { kind, solved, step }| {
            (kind.0, Practice { solved, step: step.min(Kind::HARDEST_STEP) })
        };
        Progress {
            topics: self.topics.map(|topic| topic.map(StoredTopic::load)),
            tutorial_steps: self.tutorial.min(tutorial::STEPS.len()),
            practice: self.kinds.into_iter().map(loaded).collect(),
            streak: self.last_day.map(|last_day| Streak { last_day, days: self.days }),
            earlier_streak: self.earlier.map(|(last_day, days)| Streak { last_day, days }),
            found_wins: self.found,
        }
    }
}
