//! What we have learned of how fast a program answers, and so how long to wait for it.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::grading::program::{Patience, Reply};
use crate::grading::words;

/// The longest wait for one reply, sleep included.
pub(super) const LONGEST_REPLY: Duration = Duration::from_secs(20);
/// The least and the most time that a program may spend awake on one reply.
const LEAST_THOUGHT: Duration = Duration::from_secs(2);
const MOST_THOUGHT: Duration = Duration::from_secs(12);
/// How many times slower than its slowest reply so far a program may become.
const SLOWDOWN: u32 = 3;

/// Where the system does not say that a program waits, these lengths of silence do. A line is a
/// known prompt only once the longest of them has followed it.
const AFTER_NEW_TEXT: Duration = Duration::from_millis(3500);
const AFTER_NO_TEXT: Duration = Duration::from_millis(700);
const AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(30);
const CAREFUL_AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(400);
/// A shorter silence may be no more than a busy computer.
pub(super) const SHORTEST_PAUSE: Duration = Duration::from_millis(200);

const RUNS_OF_A_SLEEPER: usize = 12;

#[derive(Default)]
pub(super) struct Pace {
    slowest_thought: Duration,
    /// The time, over all replies, that it was seen to spend idle and awake.
    idle: Duration,
    awake: Duration,
    /// The outlines of the last lines at which it has been found waiting.
    prompts: HashSet<String>,
    /// Those at which it fell silent and then went on by itself, with the longest silence.
    pauses: HashMap<String, Duration>,
}

impl Pace {
    /// How long it may be awake before we call it hung.
    pub(super) fn most_thought(&self, patience: Patience) -> Duration {
        match patience {
            Patience::Usual => (SLOWDOWN * self.slowest_thought).clamp(LEAST_THOUGHT, MOST_THOUGHT),
            Patience::Learning | Patience::Careful => MOST_THOUGHT,
        }
    }

    /// How long a silence after this reply means that it waits for input.
    pub(super) fn telling_silence(&self, reply: &Reply, patience: Patience) -> Duration {
        let outline = words::outline(reply.last_line());
        let usual = match patience {
            _ if !self.prompts.contains(&outline) => AFTER_NEW_TEXT,
            // With nothing printed, it may be slow to start or to answer.
            _ if reply.last_line().is_empty() => AFTER_NO_TEXT,
            Patience::Careful => CAREFUL_AFTER_KNOWN_PROMPT,
            Patience::Learning | Patience::Usual => AFTER_KNOWN_PROMPT,
        };
        usual + self.pauses.get(&outline).copied().unwrap_or_default()
    }

    pub(super) fn note_prompt(&mut self, reply: &Reply) {
        self.prompts.insert(words::outline(reply.last_line()));
    }

    pub(super) fn note_pause(&mut self, after: &Reply, length: Duration) {
        let longest = self.pauses.entry(words::outline(after.last_line())).or_default();
        *longest = length.max(*longest);
    }

    pub(super) fn note_times(&mut self, awake: Duration, idle: Duration) {
        self.slowest_thought = self.slowest_thought.max(awake);
        self.awake += awake;
        self.idle += idle;
    }

    pub(super) fn time_taken(&self) -> Duration {
        self.awake + self.idle
    }

    pub(super) fn runs_at_once(&self) -> usize {
        if self.idle > self.awake { RUNS_OF_A_SLEEPER } else { 1 }
    }
}
