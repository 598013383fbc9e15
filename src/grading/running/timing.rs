//! Knowing when a program waits for input: what the system says that it is doing, and what we have
//! learned of how fast it answers.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::grading::lexicon;
use crate::grading::program::{GradeError, ProgramReply, WaitPolicy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
pub(super) enum ProcessActivity {
    /// A thread waits for a line from the terminal.
    Reading(ReadingThread),
    Busy,
    /// It sleeps, and will wake without input.
    Asleep,
    /// The system does not say, or the program waits for several things at once.
    Unknown,
}

/// A thread, and how much it has read. While both stay the same, it has not taken our last line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ReadingThread {
    pub(super) thread: u32,
    pub(super) bytes_read: u64,
}

/// The longest wait for one reply, sleep included.
pub(super) const MAX_REPLY_TIME: Duration = Duration::from_secs(20);
/// The least and the most time that a program may spend awake on one reply.
const MIN_THOUGHT: Duration = Duration::from_secs(2);
const MAX_THOUGHT: Duration = Duration::from_secs(12);
/// How many times slower than its slowest reply so far a program may become.
const SLOWDOWN: u32 = 3;

/// Where the system does not say that a program waits, these lengths of silence do. A line is a
/// known prompt only once the longest of them has followed it.
const AFTER_NEW_TEXT: Duration = Duration::from_millis(3500);
const AFTER_NO_TEXT: Duration = Duration::from_millis(700);
const AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(30);
const CAREFUL_AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(400);
/// Before a fault is believed, this much silence must have followed each prompt once.
const TO_CONFIRM_A_PROMPT: Duration = Duration::from_secs(12);
/// A shorter silence may be no more than a busy computer.
pub(super) const MIN_PAUSE: Duration = Duration::from_millis(200);

const RUNS_OF_A_SLEEPER: usize = 12;

#[derive(Default)]
pub(super) struct ReplyTiming {
    slowest_thought: Duration,
    /// The time, over all replies, that it was seen to spend idle and awake.
    idle: Duration,
    awake: Duration,
    /// The time that its runs have waited for other programs' runs to end.
    pub(super) queued: Duration,
    /// The outlines of the last lines at which it has been found waiting.
    prompts: HashSet<String>,
    /// The prompts, word for word, that the longest silence has followed.
    confirmed_prompts: HashSet<String>,
    /// The outlines at which it fell silent and then went on by itself, with the longest silence.
    pauses: HashMap<String, Duration>,
}

impl ReplyTiming {
    /// How long it may be awake before we call it hung.
    pub(super) fn most_thought(&self, wait_policy: WaitPolicy) -> Duration {
        match wait_policy {
            WaitPolicy::Usual => (SLOWDOWN * self.slowest_thought).clamp(MIN_THOUGHT, MAX_THOUGHT),
            WaitPolicy::Learning | WaitPolicy::Careful => MAX_THOUGHT,
        }
    }

    /// How long a silence after this reply means that it waits for input.
    pub(super) fn telling_silence(
        &self,
        reply: &ProgramReply,
        wait_policy: WaitPolicy,
    ) -> Duration {
        if wait_policy == WaitPolicy::Careful
            && !self.confirmed_prompts.contains(&exact_prompt(reply))
        {
            TO_CONFIRM_A_PROMPT + self.pauses.values().max().copied().unwrap_or_default()
        } else {
            self.usual_silence(reply, wait_policy)
        }
    }

    fn usual_silence(&self, reply: &ProgramReply, wait_policy: WaitPolicy) -> Duration {
        let outline = lexicon::outline(reply.last_line());
        let usual = match wait_policy {
            _ if !self.prompts.contains(&outline) => AFTER_NEW_TEXT,
            // With nothing printed, it may be slow to start or to answer.
            _ if reply.last_line().is_empty() => AFTER_NO_TEXT,
            WaitPolicy::Careful => CAREFUL_AFTER_KNOWN_PROMPT,
            WaitPolicy::Learning | WaitPolicy::Usual => AFTER_KNOWN_PROMPT,
        };
        usual + self.pauses.get(&outline).copied().unwrap_or_default()
    }

    /// Returns whether the prompt was confirmed just now, which will not be needed again.
    pub(super) fn note_prompt(&mut self, reply: &ProgramReply, wait_policy: WaitPolicy) -> bool {
        self.prompts.insert(lexicon::outline(reply.last_line()));
        wait_policy == WaitPolicy::Careful
            && !reply.last_line().is_empty()
            && self.confirmed_prompts.insert(exact_prompt(reply))
    }

    /// It is an error if earlier runs would have taken this pause for a prompt, and typed too soon.
    pub(super) fn note_pause(
        &mut self,
        after: &ProgramReply,
        length: Duration,
    ) -> Result<(), GradeError> {
        let outline = lexicon::outline(after.last_line());
        let was_misread = length > MIN_PAUSE + self.usual_silence(after, WaitPolicy::Careful);
        let longest = self.pauses.entry(outline.clone()).or_default();
        *longest = length.max(*longest);
        if was_misread {
            self.prompts.remove(&outline);
            self.confirmed_prompts.clear();
            return Err(GradeError::MisreadPause);
        }
        Ok(())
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

/// The line that asks for input. A program may also ask by only showing its board, or by nothing.
fn exact_prompt(reply: &ProgramReply) -> String {
    let last_line = reply.last_line().to_owned();
    let holds_cursor = reply.lines.last().is_some_and(|line| !line.trim().is_empty());
    if !holds_cursor && lexicon::prompt(std::slice::from_ref(&last_line)).is_empty() {
        return reply.text();
    }
    // Several numbers may list the free squares, and so differ at every turn.
    let lists_numbers = last_line.matches(char::is_numeric).count() > 1;
    if lists_numbers { lexicon::outline(&last_line) } else { last_line }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::program::RunState;

    fn reply(text: &str) -> ProgramReply {
        ProgramReply {
            lines: text.split('\n').map(str::to_owned).collect(),
            state: RunState::Waiting,
        }
    }

    #[test]
    fn a_careful_run_waits_long_wherever_a_pause_is_not_ruled_out() {
        let mut timing = ReplyTiming::default();
        for text in ["Player X to move\n", "X|O| \n | | \n", ""] {
            timing.note_prompt(&reply(text), WaitPolicy::Careful);
        }
        let is_long =
            |text| timing.telling_silence(&reply(text), WaitPolicy::Careful) >= TO_CONFIRM_A_PROMPT;
        assert!(!is_long("X|O| \nPlayer X to move\n") && !is_long("X|O| \n | | \n"));
        assert!(is_long("Player O to move\n") && is_long("X|X|X\n | | \n") && is_long(""));
    }

    #[test]
    fn a_pause_of_a_second_before_the_result_is_not_taken_for_a_prompt() {
        let mut timing = ReplyTiming::default();
        timing.note_prompt(&reply("Player X, your move: "), WaitPolicy::Learning);
        let (unfinished, pause) = (reply("And the result is: "), Duration::from_secs(1));
        for wait_policy in [WaitPolicy::Learning, WaitPolicy::Usual, WaitPolicy::Careful] {
            assert!(timing.telling_silence(&unfinished, wait_policy) > pause, "{wait_policy:?}");
        }
    }

    #[test]
    fn a_pause_that_was_taken_for_a_prompt_is_waited_out_from_then_on() {
        let (mut timing, thinking) = (ReplyTiming::default(), reply("Thinking..."));
        let pause = Duration::from_secs(5);
        timing.note_prompt(&thinking, WaitPolicy::Learning);
        assert_eq!(timing.note_pause(&thinking, pause), Err(GradeError::MisreadPause));
        assert!(timing.telling_silence(&thinking, WaitPolicy::Usual) > pause);
        assert_eq!(timing.note_pause(&thinking, pause), Ok(()));
    }
}
