//! One process on a pseudo-terminal of its own.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, PtyPair, PtySize, native_pty_system};

use super::activity::Activity;
use super::scratch::Scratch;
use super::screen::{COLUMNS, ROWS, Screen};
#[cfg(unix)]
use super::unix::{Family, OUTPUT_LAG, Output};
#[cfg(windows)]
use super::windows::{Family, OUTPUT_LAG, Output};
use crate::grading::program::Halt;
use crate::grading::together::Cancel;

/// The most that a program may print between two of our lines.
const MOST_OUTPUT: usize = 1 << 19;
/// The most times in a run that we say where the cursor is.
const MOST_ANSWERS: usize = 50;
const LONGEST_BUILD: Duration = Duration::from_mins(2);

/// A program with its arguments, and the folder that it runs in.
pub(in crate::grading) struct CommandLine {
    pub(in crate::grading) words: Vec<OsString>,
    pub(in crate::grading) folder: PathBuf,
}

/// Dropping it ends the process and all that it started.
pub(super) struct Process {
    child: Box<dyn Child + Send + Sync>,
    family: Option<Family>,
    output: Output,
    keyboard: Box<dyn Write + Send>,
    /// The terminal closes when this is dropped.
    _terminal: PtyPair,
    screen: Screen,
    bytes_since_typing: usize,
    answers_left: usize,
}

impl Process {
    pub(super) fn start(command: &CommandLine, scratch: &Scratch) -> Result<Process, Halt> {
        Process::spawn(command, scratch).map_err(|error| {
            // Its further lines list the whole PATH.
            let cause = error.to_string();
            Halt::CannotStart(cause.split(" in PATH").next().unwrap_or_default().replace('\n', " "))
        })
    }

    fn spawn(command: &CommandLine, scratch: &Scratch) -> io::Result<Process> {
        let mut builder = CommandBuilder::from_argv(command.words.clone());
        builder.cwd(&command.folder);
        builder.env_clear();
        for (name, value) in scratch.environment() {
            builder.env(name, value);
        }
        let size = PtySize { rows: ROWS.get(), cols: COLUMNS.get(), ..PtySize::default() };
        let terminal = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let output = Output::of(terminal.master.as_ref())?;
        let keyboard = terminal.master.take_writer().map_err(io::Error::other)?;
        let mut child = terminal.slave.spawn_command(builder).map_err(io::Error::other)?;
        let family = Family::of(child.as_ref()).inspect_err(|_| drop(child.kill()))?;
        Ok(Process {
            family: Some(family),
            child,
            output,
            keyboard,
            _terminal: terminal,
            screen: Screen::new(),
            bytes_since_typing: 0,
            answers_left: MOST_ANSWERS,
        })
    }

    pub(super) fn type_line(&mut self, line: &str) {
        self.screen.note_typing();
        self.bytes_since_typing = 0;
        self.send(&format!("{line}\r"));
    }

    fn send(&mut self, keys: &str) {
        // This fails only if it has ended, which the next reply shows.
        let _ = self.keyboard.write_all(keys.as_bytes());
    }

    /// Puts its next output on the screen. Returns whether any came within `wait`.
    pub(super) fn listen(&mut self, wait: Duration) -> bool {
        let bytes = self.output.next(wait);
        self.bytes_since_typing += bytes.len();
        let answer = self.screen.print(&bytes);
        // Typing at a program that asks without end, and never reads, would block us.
        if !answer.is_empty() && self.answers_left > 0 {
            self.answers_left -= 1;
            self.send(&answer);
        }
        !bytes.is_empty()
    }

    pub(super) fn is_flooding(&self) -> bool {
        self.bytes_since_typing > MOST_OUTPUT
    }

    /// How it ended, if it has. Its last output is then on the screen.
    pub(super) fn ending(&mut self) -> Option<ExitStatus> {
        let status = self.child.try_wait().ok()??;
        while self.listen(OUTPUT_LAG) && !self.is_flooding() {}
        Some(status)
    }

    pub(super) fn new_lines(&self) -> Vec<String> {
        self.screen.new_lines()
    }

    /// How long it has been kept from running by other processes, where the system says.
    pub(super) fn time_in_queue(&self) -> Duration {
        match self.child.process_id() {
            #[cfg(target_os = "linux")]
            Some(process) => super::linux::time_in_queue(process),
            _ => Duration::ZERO,
        }
    }

    pub(super) fn activity(&self) -> Activity {
        match self.child.process_id() {
            #[cfg(target_os = "linux")]
            Some(process) => super::linux::activity(process),
            _ => Activity::Unknown,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(family) = self.family.take() {
            family.end();
        }
        // It may have been refused a place in the job.
        #[cfg(windows)]
        let _ = self.child.kill();
        // On macOS a process cannot end while its output is unread.
        while matches!(self.child.try_wait(), Ok(None)) {
            self.output.next(Duration::from_millis(1));
        }
    }
}

pub(in crate::grading) struct Finished {
    pub(in crate::grading) is_success: bool,
    pub(in crate::grading) output: String,
}

/// Runs a compiler under the limits of a student's program.
pub(in crate::grading) fn run_to_end(
    command: &CommandLine,
    scratch: &Scratch,
    cancel: &Cancel,
) -> Result<Finished, Halt> {
    let mut process = Process::start(command, scratch)?;
    let started = Instant::now();
    while !cancel.is_requested() {
        process.listen(Duration::from_millis(2));
        let ending = process.ending();
        if ending.is_some() || process.is_flooding() {
            let is_success = ending.is_some_and(|status| status.success());
            return Ok(Finished { is_success, output: process.new_lines().join("\n") });
        }
        if started.elapsed() > LONGEST_BUILD {
            return Err(Halt::OutOfTime);
        }
    }
    Err(Halt::Cancelled)
}
