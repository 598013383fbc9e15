//! Somebody's program, as the grader meets it: lines are typed in, and replies come out. Several
//! runs of it can go on at once.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::words::{Message, msg};

/// A program that can be started afresh any number of times.
pub(super) trait Program: Sync {
    fn start(&self, wait_policy: WaitPolicy) -> Result<Box<dyn ProgramRun + '_>, GradeError>;

    /// How many runs are worth having at once. A program that sleeps leaves room for more.
    fn runs_at_once(&self) -> usize;

    /// The time that all its replies have taken, without any wait for a busy computer.
    fn time_taken(&self) -> Duration;
}

/// One run of a program. Dropping it ends the run.
pub(super) trait ProgramRun {
    fn type_line(&mut self, line: &str);

    /// Waits until the program wants input, or will clearly never want any.
    fn reply(&mut self) -> Result<ProgramReply, GradeError>;
}

/// How long to wait for a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WaitPolicy {
    /// Nothing is known yet of how fast it is.
    Learning,
    /// Somewhat longer than it has ever taken.
    Usual,
    /// A fault is being repeated, so no short cut is taken.
    Careful,
}

/// What a program showed after one line was typed, or after it started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ProgramReply {
    /// The last is the line that the cursor is on.
    pub(super) lines: Vec<String>,
    pub(super) state: RunState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunState {
    Waiting,
    Exited,
    Crashed,
    /// It went past the limit on output.
    Flooding,
    /// It went past the limit on time.
    Hanging,
}

/// Why grading cannot go on. None of these is the student's fault.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum GradeError {
    Cancelled,
    OutOfTime,
    CannotStart(Message),
    /// The sandbox, a limit or this computer got in its way. The output is its last.
    Hindered {
        cause: Message,
        output: String,
    },
    /// The games so far are worthless, but new ones will wait long enough.
    MisreadPause,
}

impl From<GradeError> for Message {
    fn from(error: GradeError) -> Message {
        match error {
            GradeError::Cancelled => msg!("unsure-stopped"),
            GradeError::OutOfTime => msg!("unsure-too-slow"),
            GradeError::CannotStart(cause) => msg!("unsure-cannot-start", cause),
            GradeError::Hindered { cause, .. } => cause,
            GradeError::MisreadPause => msg!("unsure-pause"),
        }
    }
}

impl From<io::Error> for GradeError {
    fn from(cause: io::Error) -> GradeError {
        GradeError::CannotStart(cause.into())
    }
}

impl ProgramReply {
    /// The last line that is not blank.
    pub(super) fn last_line(&self) -> &str {
        self.lines.iter().map(|line| line.trim()).rfind(|line| !line.is_empty()).unwrap_or("")
    }

    pub(super) fn text(&self) -> String {
        self.lines.join("\n")
    }
}

/// The result of `work` on each item, in order. At most `threads` are worked on at once. A run
/// spends most of its time waiting, so that may be more than there are cores.
pub(super) fn parallel_map<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    // Unlike `par_iter`, `par_bridge` starts the items in their order.
    let numbered = items.iter().enumerate().par_bridge().map(|(index, item)| (index, work(item)));
    match ThreadPoolBuilder::new().num_threads(threads.min(items.len()).max(1)).build() {
        Ok(pool) => pool.install(|| numbered.collect::<BTreeMap<_, _>>()).into_values().collect(),
        // The system has refused the threads.
        Err(_) => items.iter().map(&work).collect(),
    }
}
