//! A real program as a [`Program`]: each reply is waited for, within limits.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::activity::{Activity, Reader};
use super::pace::{MAX_REPLY_TIME, MIN_PAUSE, Pace};
use super::process::{CommandLine, Process};
use super::scratch::Scratch;
use super::slot::Slot;
use crate::engine::CancelFlag;
use crate::grading::confining::Ending;
use crate::grading::lexicon::Pattern;
use crate::grading::obstacles::Obstacles;
use crate::grading::program::{Halt, Patience, Program, Reply, Run, State};

/// The most time for all the runs of one program.
const MAX_GRADING_TIME: Duration = Duration::from_mins(10);
/// We look at a program often at first, and less often as its reply drags on.
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(1);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The most lines of one reply that are kept: the first of a flood, or else the last.
const LINES_OF_A_FLOOD: usize = 40;
const LINES_OF_A_REPLY: usize = 400;

/// How to tell that a program waits for input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Waiting {
    /// Ask the system. Only Linux answers; elsewhere this is the same as `BySilence`.
    #[default]
    AskSystem,
    BySilence,
}

pub(crate) struct Executable<'a> {
    command: CommandLine,
    obstacles: &'a Obstacles,
    scratch: &'a Scratch,
    waiting: Waiting,
    cancel: &'a CancelFlag,
    deadline: Instant,
    pace: Mutex<Pace>,
}

impl<'a> Executable<'a> {
    pub(crate) fn new(
        command: CommandLine,
        obstacles: &'a Obstacles,
        scratch: &'a Scratch,
        waiting: Waiting,
        cancel: &'a CancelFlag,
    ) -> Executable<'a> {
        let deadline = Instant::now() + MAX_GRADING_TIME;
        Executable {
            command,
            obstacles,
            scratch,
            waiting,
            cancel,
            deadline,
            pace: Mutex::default(),
        }
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Program for Executable<'_> {
    fn start(&self, patience: Patience) -> Result<Box<dyn Run + '_>, Halt> {
        let arrived = Instant::now();
        let slot = Slot::wait_for_one();
        self.pace().queued += arrived.elapsed();
        if self.cancel.is_requested() {
            return Err(Halt::Cancelled);
        }
        if Instant::now() > self.deadline + self.pace().queued {
            return Err(Halt::OutOfTime);
        }
        let (home, folder) = self.scratch.copy_for_a_run(&self.command.folder)?;
        let command = CommandLine { folder, ..self.command.clone() };
        let process = Process::start(&command, home.path())?;
        Ok(Box::new(RealRun {
            program: self,
            process,
            _home: home,
            _slot: slot,
            patience,
            has_typed: false,
            last_reader: None,
        }))
    }

    fn runs_at_once(&self) -> usize {
        self.pace().runs_at_once()
    }

    fn time_taken(&self) -> Duration {
        self.pace().time_taken()
    }
}

struct RealRun<'a> {
    program: &'a Executable<'a>,
    process: Process,
    /// The run's own files, which are removed after the process has ended.
    _home: TempDir,
    _slot: Slot,
    patience: Patience,
    has_typed: bool,
    /// Who was reading when we last typed.
    last_reader: Option<Reader>,
}

impl Run for RealRun<'_> {
    fn type_line(&mut self, line: &str) {
        self.has_typed = true;
        self.process.type_line(line);
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let state = self.wait()?;
        let mut lines = self.process.new_lines();
        lines.retain(|line| !Pattern::ShellComplaint.is_in(line));
        if matches!(state, State::Flooding | State::Hanging) && lines.len() > LINES_OF_A_REPLY {
            lines.truncate(LINES_OF_A_FLOOD);
        }
        lines.drain(..lines.len().saturating_sub(LINES_OF_A_REPLY));
        Ok(Reply { lines, state })
    }
}

impl RealRun<'_> {
    fn wait(&mut self) -> Result<State, Halt> {
        let most_thought = self.program.pace().most_thought(self.patience);
        let started = Instant::now();
        let queued_before = self.process.time_in_queue();
        // A busy computer must not make a program seem slow.
        let own_time = |process: &Process| {
            started.elapsed().saturating_sub(process.time_in_queue().saturating_sub(queued_before))
        };
        // Its reply so far, while only its silence suggests that it waits for us.
        let mut silent_after: Option<Reply> = None;
        let mut idle = Duration::ZERO;
        let mut last_sign_of_life = started;
        // The long wait that confirms a prompt is our time, and not the program's.
        let mut confirming = Duration::ZERO;
        let state = loop {
            let now = Instant::now();
            let elapsed = own_time(&self.process);
            if self.program.cancel.is_requested() {
                return Err(Halt::Cancelled);
            }
            if self.process.is_flooding() {
                return Ok(State::Flooding);
            }
            let is_late = elapsed > MAX_REPLY_TIME && silent_after.is_none();
            if is_late || elapsed.saturating_sub(idle) > most_thought {
                return Ok(State::Hanging);
            }
            if self.process.listen((elapsed / 16).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL)) {
                if let Some(so_far) = silent_after.take() {
                    self.program.pace().note_pause(&so_far, last_sign_of_life.elapsed())?;
                }
                last_sign_of_life = Instant::now();
                continue;
            }
            if let Some(ending) = self.process.ending() {
                break self.state_after(ending)?;
            }
            match self.activity() {
                Activity::Reading(reader) if Some(reader) != self.last_reader => {
                    self.last_reader = Some(reader);
                    while self.process.listen(Duration::ZERO) && !self.process.is_flooding() {}
                    break State::Waiting;
                }
                Activity::Busy => (last_sign_of_life, silent_after) = (Instant::now(), None),
                Activity::Asleep | Activity::Reading(_) => {
                    idle += now.elapsed();
                    silent_after = None;
                }
                Activity::Unknown => {
                    idle += now.elapsed();
                    let so_far = Reply { lines: self.process.new_lines(), state: State::Waiting };
                    let silence = last_sign_of_life.elapsed();
                    let mut pace = self.program.pace();
                    if silence > pace.telling_silence(&so_far, self.patience) {
                        if pace.note_prompt(&so_far, self.patience) {
                            confirming = silence;
                        }
                        break State::Waiting;
                    }
                    silent_after = (silence > MIN_PAUSE).then_some(so_far);
                }
            }
        };
        let awake = own_time(&self.process).saturating_sub(idle);
        self.program.pace().note_times(awake, idle.saturating_sub(confirming));
        Ok(state)
    }

    fn activity(&self) -> Activity {
        match self.program.waiting {
            Waiting::AskSystem => self.process.activity(),
            Waiting::BySilence => Activity::Unknown,
        }
    }

    fn state_after(&self, ending: Ending) -> Result<State, Halt> {
        if ending == Ending::Success {
            return Ok(State::Exited);
        }
        let output = self.process.new_lines().join("\n");
        let obstacle = match ending.obstacle() {
            Some(cause) => Some(cause.to_owned()),
            None if self.has_typed => self.program.obstacles.behind_ending(&output),
            None => self.program.obstacles.behind_failed_start(&output),
        };
        if let Some(cause) = obstacle {
            return Err(Halt::Hindered { cause, output });
        }
        // An exit code alone is no crash: `void main()` returns any number.
        let is_crash = ending == Ending::Crash || Pattern::Error.is_in(&output);
        Ok(if is_crash { State::Crashed } else { State::Exited })
    }
}
