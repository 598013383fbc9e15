//! What we have learned of how fast a program answers, and so how long to wait for it.

use std::collections::HashSet;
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

/// Where the system does not say that a program waits, these lengths of silence do.
const AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(30);
const AFTER_LIKELY_PROMPT: Duration = Duration::from_millis(700);
const AFTER_OTHER_TEXT: Duration = Duration::from_millis(3500);
const CAREFUL_AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(300);

const RUNS_OF_A_SLEEPER: usize = 12;

#[derive(Default)]
pub(super) struct Pace {
    slowest_thought: Duration,
    /// The time, over all replies, that it was seen to spend idle and awake.
    idle: Duration,
    awake: Duration,
    /// The last lines at which it has been found waiting.
    prompts: HashSet<String>,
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
        let line = reply.last_line();
        let is_known = self.prompts.contains(&words::outline(line));
        let stays_on_line = reply.lines.last().is_some_and(|last| !last.trim().is_empty());
        let is_likely = !line.ends_with("..") && (stays_on_line || line.ends_with([':', '?', '>']));
        match (is_known, patience) {
            // With nothing printed, it may be slow to start or to answer.
            (true, _) if line.is_empty() => AFTER_LIKELY_PROMPT,
            (true, Patience::Careful) if is_likely => CAREFUL_AFTER_KNOWN_PROMPT,
            (true, Patience::Careful) => 2 * AFTER_LIKELY_PROMPT,
            (true, _) => AFTER_KNOWN_PROMPT,
            (false, Patience::Careful) => AFTER_OTHER_TEXT,
            (false, _) if is_likely => AFTER_LIKELY_PROMPT,
            (false, _) => AFTER_OTHER_TEXT,
        }
    }

    pub(super) fn note_prompt(&mut self, reply: &Reply) {
        self.prompts.insert(words::outline(reply.last_line()));
    }

    pub(super) fn note_times(&mut self, awake: Duration, idle: Duration) {
        self.slowest_thought = self.slowest_thought.max(awake);
        self.awake += awake;
        self.idle += idle;
    }

    pub(super) fn runs_at_once(&self) -> usize {
        if self.idle > self.awake { RUNS_OF_A_SLEEPER } else { 1 }
    }
}
