//! A real program as a [`Program`]: each reply is waited for, within limits.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::process::{CommandLine, Process, RunPermit};
use super::scratch::ScratchFolder;
use super::timing::{MAX_REPLY_TIME, MIN_PAUSE, ProcessActivity, ReadingThread, ReplyTiming};
use crate::engine::CancelFlag;
use crate::grading::confining::ProcessExit;
use crate::grading::lexicon::LexiconPattern;
use crate::grading::obstacles::RunObstacles;
use crate::grading::program::{
    GradeError, Program, ProgramReply, ProgramRun, RunState, WaitPolicy,
};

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
pub(crate) enum WaitDetection {
    /// Ask the system. Only Linux answers; elsewhere this is the same as `BySilence`.
    #[default]
    AskSystem,
    BySilence,
}

pub(crate) struct Executable<'a> {
    command: CommandLine,
    obstacles: &'a RunObstacles,
    scratch: &'a ScratchFolder,
    waiting: WaitDetection,
    cancel: &'a CancelFlag,
    deadline: Instant,
    timing: Mutex<ReplyTiming>,
}

impl<'a> Executable<'a> {
    pub(crate) fn new(
        command: CommandLine,
        obstacles: &'a RunObstacles,
        scratch: &'a ScratchFolder,
        waiting: WaitDetection,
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
            timing: Mutex::default(),
        }
    }

    fn timing(&self) -> MutexGuard<'_, ReplyTiming> {
        self.timing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Program for Executable<'_> {
    fn start(&self, wait_policy: WaitPolicy) -> Result<Box<dyn ProgramRun + '_>, GradeError> {
        let arrived = Instant::now();
        let slot = RunPermit::wait_for_one();
        self.timing().queued += arrived.elapsed();
        if self.cancel.is_requested() {
            return Err(GradeError::Cancelled);
        }
        if Instant::now() > self.deadline + self.timing().queued {
            return Err(GradeError::OutOfTime);
        }
        let (home, folder) = self.scratch.copy_for_a_run(&self.command.folder)?;
        let command = CommandLine { folder, ..self.command.clone() };
        let process = Process::start(&command, home.path())?;
        Ok(Box::new(ExecutableRun {
            program: self,
            process,
            _home: home,
            _slot: slot,
            wait_policy,
            has_typed: false,
            last_reader: None,
        }))
    }

    fn runs_at_once(&self) -> usize {
        self.timing().runs_at_once()
    }

    fn time_taken(&self) -> Duration {
        self.timing().time_taken()
    }
}

struct ExecutableRun<'a> {
    program: &'a Executable<'a>,
    process: Process,
    /// The run's own files, which are removed after the process has ended.
    _home: TempDir,
    _slot: RunPermit,
    wait_policy: WaitPolicy,
    has_typed: bool,
    /// Who was reading when we last typed.
    last_reader: Option<ReadingThread>,
}

impl ProgramRun for ExecutableRun<'_> {
    fn type_line(&mut self, line: &str) {
        self.has_typed = true;
        self.process.type_line(line);
    }

    fn reply(&mut self) -> Result<ProgramReply, GradeError> {
        let state = self.wait()?;
        let mut lines = self.process.new_lines();
        lines.retain(|line| !LexiconPattern::ShellComplaint.is_in(line));
        if matches!(state, RunState::Flooding | RunState::Hanging) && lines.len() > LINES_OF_A_REPLY
        {
            lines.truncate(LINES_OF_A_FLOOD);
        }
        lines.drain(..lines.len().saturating_sub(LINES_OF_A_REPLY));
        Ok(ProgramReply { lines, state })
    }
}

impl ExecutableRun<'_> {
    fn wait(&mut self) -> Result<RunState, GradeError> {
        let most_thought = self.program.timing().most_thought(self.wait_policy);
        let started = Instant::now();
        let queued_before = self.process.time_in_queue();
        // A busy computer must not make a program seem slow.
        let own_time = |process: &Process| {
            started.elapsed().saturating_sub(process.time_in_queue().saturating_sub(queued_before))
        };
        // Its reply so far, while only its silence suggests that it waits for us.
        let mut silent_after: Option<ProgramReply> = None;
        let mut idle = Duration::ZERO;
        let mut last_sign_of_life = started;
        // The long wait that confirms a prompt is our time, and not the program's.
        let mut confirming = Duration::ZERO;
        let state = loop {
            let now = Instant::now();
            let elapsed = own_time(&self.process);
            if self.program.cancel.is_requested() {
                return Err(GradeError::Cancelled);
            }
            if self.process.is_flooding() {
                return Ok(RunState::Flooding);
            }
            let is_late = elapsed > MAX_REPLY_TIME && silent_after.is_none();
            if is_late || elapsed.saturating_sub(idle) > most_thought {
                return Ok(RunState::Hanging);
            }
            if self.process.listen((elapsed / 16).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL)) {
                if let Some(so_far) = silent_after.take() {
                    self.program.timing().note_pause(&so_far, last_sign_of_life.elapsed())?;
                }
                last_sign_of_life = Instant::now();
                continue;
            }
            if let Some(ending) = self.process.ending() {
                break self.state_after(ending)?;
            }
            match self.activity() {
                ProcessActivity::Reading(reader) if Some(reader) != self.last_reader => {
                    self.last_reader = Some(reader);
                    while self.process.listen(Duration::ZERO) && !self.process.is_flooding() {}
                    break RunState::Waiting;
                }
                ProcessActivity::Busy => (last_sign_of_life, silent_after) = (Instant::now(), None),
                ProcessActivity::Asleep | ProcessActivity::Reading(_) => {
                    idle += now.elapsed();
                    silent_after = None;
                }
                ProcessActivity::Unknown => {
                    idle += now.elapsed();
                    let so_far =
                        ProgramReply { lines: self.process.new_lines(), state: RunState::Waiting };
                    let silence = last_sign_of_life.elapsed();
                    let mut timing = self.program.timing();
                    if silence > timing.telling_silence(&so_far, self.wait_policy) {
                        if timing.note_prompt(&so_far, self.wait_policy) {
                            confirming = silence;
                        }
                        break RunState::Waiting;
                    }
                    silent_after = (silence > MIN_PAUSE).then_some(so_far);
                }
            }
        };
        let awake = own_time(&self.process).saturating_sub(idle);
        self.program.timing().note_times(awake, idle.saturating_sub(confirming));
        Ok(state)
    }

    fn activity(&self) -> ProcessActivity {
        match self.program.waiting {
            WaitDetection::AskSystem => self.process.activity(),
            WaitDetection::BySilence => ProcessActivity::Unknown,
        }
    }

    fn state_after(&self, ending: ProcessExit) -> Result<RunState, GradeError> {
        if ending == ProcessExit::Success {
            return Ok(RunState::Exited);
        }
        let output = self.process.new_lines().join("\n");
        let obstacle = match ending.obstacle() {
            Some(cause) => Some(cause),
            None if self.has_typed => self.program.obstacles.behind_ending(&output),
            None => self.program.obstacles.behind_failed_start(&output),
        };
        if let Some(cause) = obstacle {
            return Err(GradeError::Hindered { cause, output });
        }
        // An exit code alone is no crash: `void main()` returns any number.
        let is_crash = ending == ProcessExit::Crash || LexiconPattern::Error.is_in(&output);
        Ok(if is_crash { RunState::Crashed } else { RunState::Exited })
    }
}
