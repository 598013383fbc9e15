//! A real program as a [`Program`]: each reply is waited for, within limits.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use portable_pty::ExitStatus;
use tempfile::TempDir;

use super::activity::{Activity, Reader};
use super::pace::{LONGEST_REPLY, Pace, SHORTEST_PAUSE};
use super::process::{CommandLine, Process};
use super::scratch::Scratch;
use crate::grading::program::{Halt, Patience, Program, Reply, Run, State};
use crate::grading::together::Cancel;
use crate::grading::words;

/// The most time for all the runs of one program.
const LONGEST_GRADING: Duration = Duration::from_mins(10);
/// We look at a program often at first, and less often as its reply drags on.
const SHORTEST_GLANCE: Duration = Duration::from_millis(1);
const LONGEST_GLANCE: Duration = Duration::from_millis(20);
/// The most lines of one reply that are kept: the first of a flood, or else the last.
const LINES_OF_A_FLOOD: usize = 40;
const LINES_OF_A_REPLY: usize = 400;
/// Windows ends a crashed process with a code from here up.
const FIRST_CRASH_CODE: u32 = 0xC000_0000;

/// How to tell that a program waits for input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Waiting {
    /// Ask the system. Only Linux answers; elsewhere this is the same as `BySilence`.
    #[default]
    AskSystem,
    BySilence,
}

pub(in crate::grading) struct Executable<'a> {
    command: CommandLine,
    scratch: &'a Scratch,
    waiting: Waiting,
    cancel: &'a Cancel,
    deadline: Instant,
    pace: Mutex<Pace>,
}

impl<'a> Executable<'a> {
    pub(in crate::grading) fn new(
        command: CommandLine,
        scratch: &'a Scratch,
        waiting: Waiting,
        cancel: &'a Cancel,
    ) -> Executable<'a> {
        let deadline = Instant::now() + LONGEST_GRADING;
        Executable { command, scratch, waiting, cancel, deadline, pace: Mutex::default() }
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Program for Executable<'_> {
    fn start(&self, patience: Patience) -> Result<Box<dyn Run + '_>, Halt> {
        if self.cancel.is_requested() {
            return Err(Halt::Cancelled);
        }
        if Instant::now() > self.deadline {
            return Err(Halt::OutOfTime);
        }
        let copy = self.scratch.copy_for_a_run(&self.command.folder);
        let (copy, folder) = copy.map_err(|cause| Halt::CannotStart(cause.to_string()))?;
        let command = CommandLine { words: self.command.words.clone(), folder };
        let process = Process::start(&command, self.scratch)?;
        Ok(Box::new(RealRun { program: self, process, _copy: copy, patience, last_reader: None }))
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
    _copy: TempDir,
    patience: Patience,
    /// Who was reading when we last typed.
    last_reader: Option<Reader>,
}

impl Run for RealRun<'_> {
    fn type_line(&mut self, line: &str) {
        self.process.type_line(line);
    }

    fn reply(&mut self) -> Result<Reply, Halt> {
        let state = self.wait()?;
        let mut lines = self.process.new_lines();
        if matches!(state, State::Flooding | State::Hanging) && lines.len() > LINES_OF_A_REPLY {
            lines.truncate(LINES_OF_A_FLOOD);
        }
        lines.drain(..lines.len().saturating_sub(LINES_OF_A_REPLY));
        let reply = Reply { lines, state };
        if state == State::Waiting {
            self.program.pace().note_prompt(&reply);
        }
        Ok(reply)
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
        let mut silent_after = None;
        let mut idle = Duration::ZERO;
        let mut last_sign_of_life = started;
        let state = loop {
            let now = Instant::now();
            let elapsed = own_time(&self.process);
            if self.program.cancel.is_requested() {
                return Err(Halt::Cancelled);
            }
            if self.process.is_flooding() {
                return Ok(State::Flooding);
            }
            if elapsed > LONGEST_REPLY || elapsed.saturating_sub(idle) > most_thought {
                return Ok(State::Hanging);
            }
            if self.process.listen((elapsed / 16).clamp(SHORTEST_GLANCE, LONGEST_GLANCE)) {
                if let Some(so_far) = silent_after.take() {
                    self.program.pace().note_pause(&so_far, last_sign_of_life.elapsed());
                }
                last_sign_of_life = Instant::now();
                continue;
            }
            if let Some(status) = self.process.ending() {
                break self.state_after(&status);
            }
            match self.activity() {
                Activity::Reading(reader) if Some(reader) != self.last_reader => {
                    self.last_reader = Some(reader);
                    while self.process.listen(Duration::ZERO) && !self.process.is_flooding() {}
                    break State::Waiting;
                }
                Activity::Busy => last_sign_of_life = Instant::now(),
                Activity::Asleep | Activity::Reading(_) => idle += now.elapsed(),
                Activity::Unknown => {
                    idle += now.elapsed();
                    let so_far = Reply { lines: self.process.new_lines(), state: State::Waiting };
                    let silence = last_sign_of_life.elapsed();
                    if silence > self.program.pace().telling_silence(&so_far, self.patience) {
                        break State::Waiting;
                    }
                    silent_after = (silence > SHORTEST_PAUSE).then_some(so_far);
                }
            }
        };
        self.program.pace().note_times(own_time(&self.process).saturating_sub(idle), idle);
        Ok(state)
    }

    fn activity(&self) -> Activity {
        match self.program.waiting {
            Waiting::AskSystem => self.process.activity(),
            Waiting::BySilence => Activity::Unknown,
        }
    }

    /// An exit code alone is no crash: `void main()` returns any number.
    fn state_after(&self, status: &ExitStatus) -> State {
        let was_ended = status.signal().is_some() || status.exit_code() >= FIRST_CRASH_CODE;
        let shows_error = self.process.new_lines().iter().any(|line| words::is_error(line));
        if was_ended || (shows_error && !status.success()) { State::Crashed } else { State::Exited }
    }
}
