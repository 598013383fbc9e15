//! One process on a pseudo-terminal of its own, and the limit on how many run at once.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::Receiver;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{PtyPair, PtySize, native_pty_system};

#[cfg(target_os = "linux")]
use super::linux::ProcessGroup;
#[cfg(target_os = "macos")]
use super::macos::ProcessGroup;
use super::scratch::{ScratchFolder, environment};
use super::screen::{COLUMNS, ROWS, TerminalScreen};
use super::timing::ProcessActivity;
#[cfg(unix)]
use super::unix::{OUTPUT_LAG, TerminalOutput};
#[cfg(windows)]
use super::windows::{OUTPUT_LAG, ProcessGroup, TerminalOutput};
use crate::engine::CancelFlag;
use crate::grading::confining::{LaunchRequest, ProcessExit, Sandbox, launcher};
use crate::grading::program::GradeError;
use crate::words::{Message, msg};

/// The most that a program may print between two of our lines.
const MAX_OUTPUT: usize = 1 << 19;
/// The most times in a run that we say where the cursor is.
const MAX_ANSWERS: usize = 50;
const MAX_BUILD_TIME: Duration = Duration::from_mins(2);

/// macOS refuses a terminal now and then, while it takes back one that was closed.
const RETRY_DELAYS: [Duration; 3] =
    [Duration::from_millis(50), Duration::from_millis(300), Duration::from_secs(2)];

/// A program with its arguments, and how it is to run.
#[derive(Clone)]
pub(crate) struct CommandLine {
    pub(crate) words: Vec<OsString>,
    pub(crate) folder: PathBuf,
    /// `None` if it is not confined.
    pub(crate) sandbox: Option<Sandbox>,
    /// Whether a Windows console must be told to expect UTF-8.
    pub(crate) prints_utf8: bool,
}

/// Dropping it ends the process and all that it started.
pub(super) struct Process {
    group: ProcessGroup,
    output: TerminalOutput,
    keyboard: Box<dyn Write + Send>,
    /// The terminal closes when this is dropped.
    terminal: Option<PtyPair>,
    screen: TerminalScreen,
    /// The path of its folder, which error messages would show.
    home: String,
    bytes_since_typing: usize,
    answers_left: usize,
}

/// On macOS, opening a terminal can fail while another thread opens or closes one.
fn lock_terminals() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    /// `home` is the folder that it may change.
    pub(super) fn start(command: &CommandLine, home: &Path) -> io::Result<Process> {
        #[cfg(windows)]
        if windows_version::OsVersion::current().build < 17763 {
            return Err(io::Error::other(msg!("needs-windows-10")));
        }
        let launch = LaunchRequest {
            home: home.to_owned(),
            readable: command.sandbox.as_ref().map(|sandbox| sandbox.readable().to_vec()),
            prints_utf8: command.prints_utf8,
            words: command.words.clone(),
        };
        let (program, arguments) = (launcher()?, launch.arguments());
        let spawn = || {
            let mut launcher = Command::new(&program);
            launcher.args(&arguments).current_dir(&command.folder);
            launcher.env_clear().envs(environment(home));
            Process::spawn(launcher, home)
        };
        for delay in RETRY_DELAYS {
            if let Ok(process) = spawn() {
                return Ok(process);
            }
            thread::sleep(delay);
        }
        spawn()
    }

    fn spawn(launcher: Command, home: &Path) -> io::Result<Process> {
        let _lock = lock_terminals();
        let size = PtySize { rows: ROWS.get(), cols: COLUMNS.get(), ..PtySize::default() };
        let terminal = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let output = TerminalOutput::of(terminal.master.as_ref())?;
        let keyboard = terminal.master.take_writer().map_err(io::Error::other)?;
        let group = ProcessGroup::spawn(&terminal, launcher)?;
        Ok(Process {
            group,
            output,
            keyboard,
            terminal: Some(terminal),
            screen: TerminalScreen::new(),
            home: format!("{}{MAIN_SEPARATOR}", home.display()),
            bytes_since_typing: 0,
            answers_left: MAX_ANSWERS,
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
        self.bytes_since_typing > MAX_OUTPUT
    }

    /// How it ended, if it has. Its last output is then on the screen.
    pub(super) fn ending(&mut self) -> Option<ProcessExit> {
        let ending = self.group.ending()?;
        while self.listen(OUTPUT_LAG) && !self.is_flooding() {}
        Some(ending)
    }

    pub(super) fn new_lines(&self) -> Vec<String> {
        let lines = self.screen.new_lines().into_iter();
        lines.map(|line| line.replace(&self.home, "")).collect()
    }
}

#[cfg(target_os = "linux")]
impl Process {
    /// How long it has been kept from running by other processes.
    pub(super) fn time_in_queue(&self) -> Duration {
        crate::grading::running::linux::time_in_queue(self.group.leader())
    }

    pub(super) fn activity(&self) -> ProcessActivity {
        crate::grading::running::linux::activity(self.group.leader())
    }
}

#[cfg(not(target_os = "linux"))]
#[expect(clippy::unused_self, reason = "only Linux tells")]
impl Process {
    pub(super) fn time_in_queue(&self) -> Duration {
        Duration::ZERO
    }

    pub(super) fn activity(&self) -> ProcessActivity {
        ProcessActivity::Unknown
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.kill();
        // On macOS a process cannot end while its output is unread.
        while self.group.ending().is_none() {
            self.output.next(Duration::from_millis(1));
        }
        // Every handle is closed while we hold the lock. On Windows that may take long.
        let _lock = cfg!(unix).then(lock_terminals);
        self.keyboard = Box::new(io::sink());
        #[cfg(unix)]
        self.output.close();
        self.terminal = None;
    }
}

pub(crate) struct FinishedProcess {
    pub(crate) is_success: bool,
    pub(crate) output: String,
}

/// Runs a compiler or a self-test. `answer` is typed once it has printed something.
pub(crate) fn run_to_end(
    command: &CommandLine,
    home: &Path,
    mut answer: Option<&str>,
    cancel: &CancelFlag,
) -> Result<FinishedProcess, GradeError> {
    let _slot = RunPermit::wait_for_one();
    let mut process = Process::start(command, home)?;
    let started = Instant::now();
    while !cancel.is_requested() {
        process.listen(Duration::from_millis(2));
        let ending = process.ending();
        if ending.is_some() || process.is_flooding() {
            let output = process.new_lines().join("\n");
            return match ending.and_then(ProcessExit::obstacle) {
                Some(cause) => Err(GradeError::Hindered { cause, output }),
                None => {
                    Ok(FinishedProcess { is_success: ending == Some(ProcessExit::Success), output })
                }
            };
        }
        if let Some(line) = answer.take_if(|_| !process.new_lines().concat().trim().is_empty()) {
            process.type_line(line);
        }
        if started.elapsed() > MAX_BUILD_TIME {
            return Err(GradeError::OutOfTime);
        }
    }
    Err(GradeError::Cancelled)
}

/// The most lines of output that a person can scroll back through.
const MAX_SHOWN_LINES: usize = 500;
/// How long a typed line or new output may wait.
const KEY_DELAY: Duration = Duration::from_millis(20);

/// Runs a program until it ends or is cancelled. Returns how it ended, in a sentence.
pub(crate) fn run_for_a_person(
    command: &CommandLine,
    scratch: &ScratchFolder,
    typed: &Receiver<String>,
    cancel: &CancelFlag,
    show: impl Fn(&str),
) -> Result<Message, GradeError> {
    let (home, folder) = scratch.copy_for_a_run(&command.folder)?;
    let mut process = Process::start(&CommandLine { folder, ..command.clone() }, home.path())?;
    while !cancel.is_requested() {
        if let Ok(line) = typed.try_recv() {
            // Unlike `type_line`, this leaves the earlier output to be read.
            process.bytes_since_typing = 0;
            process.send(&format!("{line}\r"));
        }
        let (started, mut has_printed) = (Instant::now(), false);
        while started.elapsed() < KEY_DELAY && !process.is_flooding() {
            has_printed |= process.listen(KEY_DELAY);
        }
        let ending = process.ending();
        if has_printed || ending.is_some() {
            process.screen.forget_all_but(MAX_SHOWN_LINES);
            show(&process.new_lines().join("\n"));
        }
        if process.is_flooding() {
            return Ok(msg!("try-floods"));
        }
        if let Some(ending) = ending {
            return Ok(ending.obstacle().unwrap_or_else(|| msg!("try-ended")));
        }
    }
    Err(GradeError::Cancelled)
}

/// More runs than this would crowd the memory of a laptop.
const MAX_RUNS: u64 = 64;
/// A run holds four files open, and a few more while we copy its folder or look at it.
const FILES_PER_RUN: u64 = 8;
/// The open files that are left for the window, and for starting a process.
const SPARE_FILES: u64 = 40;

static TAKEN: Mutex<usize> = Mutex::new(0);
static FREED: Condvar = Condvar::new();

pub(crate) fn max_runs() -> usize {
    #[cfg(unix)]
    let open_files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(windows)]
    let open_files = None;
    let room = |limit: u64| limit.saturating_sub(SPARE_FILES) / FILES_PER_RUN;
    open_files.map_or(MAX_RUNS, room).clamp(1, MAX_RUNS) as usize
}

/// The right to one run, from a counting semaphore.
/// A thread that holds one must not wait for another, which could deadlock.
pub(super) struct RunPermit(());

impl RunPermit {
    pub(super) fn wait_for_one() -> RunPermit {
        let taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        let free = FREED.wait_while(taken, |taken| *taken >= max_runs());
        *free.unwrap_or_else(PoisonError::into_inner) += 1;
        RunPermit(())
    }
}

impl Drop for RunPermit {
    fn drop(&mut self) {
        *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        FREED.notify_one();
    }
}
