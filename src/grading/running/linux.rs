//! Counting and ending a program's processes on Linux, and reading from `/proc` what they are
//! doing.
//!
//! A thread of ours traces each program, as a debugger would. The kernel then stops every new
//! process or thread until we let it go, and kills them all when our thread ends, even if the
//! grader itself is killed. The system's own limit on processes is no substitute: it counts all
//! of a user's programs together, and does not hold for root.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, io, thread};

use nix::errno::Errno;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use portable_pty::PtyPair;

use super::timing::{ProcessActivity, ReadingThread};
use super::unix::attach;
use crate::grading::confining::{MAX_PROCESSES, ProcessExit};

const TRACE_ALL: Options = Options::PTRACE_O_EXITKILL
    .union(Options::PTRACE_O_TRACEFORK)
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEEXEC);

/// A program and all that it starts.
pub(super) struct ProcessGroup {
    leader: Pid,
    from_tracer: Receiver<ProcessExit>,
    ending: Option<ProcessExit>,
}

impl ProcessGroup {
    pub(super) fn spawn(terminal: &PtyPair, mut launcher: Command) -> io::Result<ProcessGroup> {
        attach(&mut launcher, terminal.master.as_ref())?;
        let (leader_sender, leader) = mpsc::channel();
        let (ending_sender, from_tracer) = mpsc::channel();
        // The tracer must be the thread that starts the program.
        thread::Builder::new().spawn(move || {
            let started = launcher.spawn().map(|child| Pid::from_raw(child.id().cast_signed()));
            drop(launcher);
            let leader = started.as_ref().ok().copied();
            let _ = leader_sender.send(started);
            let _ = ending_sender.send(leader.map_or(ProcessExit::Aborted, trace));
        })?;
        let leader = leader.recv().map_err(io::Error::other)??;
        Ok(ProcessGroup { leader, from_tracer, ending: None })
    }

    pub(super) fn leader(&self) -> u32 {
        self.leader.as_raw().cast_unsigned()
    }

    pub(super) fn ending(&mut self) -> Option<ProcessExit> {
        self.ending = self.ending.or_else(|| self.from_tracer.try_recv().ok());
        self.ending
    }

    pub(super) fn kill(&mut self) {
        if self.ending().is_none() {
            // The tracer ends the rest.
            let _ = kill(self.leader, Signal::SIGKILL);
            self.ending = Some(self.from_tracer.recv().unwrap_or(ProcessExit::Aborted));
        }
    }
}

/// Follows a program until its first process ends. A call fails only if its process has ended.
fn trace(leader: Pid) -> ProcessExit {
    let mut alive = HashSet::new();
    let mut stopped_by_us = None;
    let ending = loop {
        match waitpid(None, Some(WaitPidFlag::__WALL | WaitPidFlag::__WNOTHREAD)) {
            Ok(WaitStatus::Exited(id, code)) if id == leader => {
                break ProcessExit::of_exit_code(code);
            }
            Ok(WaitStatus::Signaled(id, signal, _)) if id == leader => {
                break ProcessExit::of_signal(signal as i32);
            }
            Ok(WaitStatus::Exited(id, _) | WaitStatus::Signaled(id, ..)) => drop(alive.remove(&id)),
            // Each stops once before its first instruction.
            Ok(WaitStatus::Stopped(id, _)) if alive.insert(id) => {
                if alive.len() > MAX_PROCESSES {
                    stopped_by_us = Some(ProcessExit::TooManyProcesses);
                } else {
                    let _ = ptrace::setoptions(id, TRACE_ALL).and(ptrace::cont(id, None));
                }
            }
            Ok(WaitStatus::Stopped(id, signal)) => drop(ptrace::cont(id, signal)),
            Ok(WaitStatus::PtraceEvent(id, ..)) => drop(ptrace::cont(id, None)),
            Ok(_) | Err(Errno::EINTR) => {}
            // It got a real-time signal, which this crate can neither name nor pass on.
            Err(Errno::EINVAL) => stopped_by_us = Some(ProcessExit::Aborted),
            Err(_) => break ProcessExit::Aborted,
        }
        if stopped_by_us.is_some() {
            let _ = killpg(leader, Signal::SIGKILL);
        }
    };
    let _ = killpg(leader, Signal::SIGKILL);
    stopped_by_us.unwrap_or(ending)
}

/// The system calls in which a thread waits for a timer, another thread or a child.
const SLEEPS: [libc::c_long; 5] = [
    libc::SYS_nanosleep,
    libc::SYS_clock_nanosleep,
    libc::SYS_futex,
    libc::SYS_wait4,
    libc::SYS_waitid,
];

/// What a process and its descendants are doing.
pub(super) fn activity(process: u32) -> ProcessActivity {
    let mut activities = Vec::new();
    let mut processes = vec![process];
    while let Some(process) = processes.pop() {
        for (thread, folder) in numbered_folders(format!("/proc/{process}/task")) {
            match thread_activity(thread, &folder) {
                reading @ ProcessActivity::Reading(_) => return reading,
                other => activities.push(other),
            }
            let children = fs::read_to_string(folder.join("children")).unwrap_or_default();
            processes.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
    }
    if activities.contains(&ProcessActivity::Busy) {
        ProcessActivity::Busy
    } else if activities.is_empty() || activities.contains(&ProcessActivity::Unknown) {
        ProcessActivity::Unknown
    } else {
        ProcessActivity::Asleep
    }
}

fn thread_activity(thread: u32, folder: &Path) -> ProcessActivity {
    let Ok(call) = fs::read_to_string(folder.join("syscall")) else {
        return ProcessActivity::Unknown;
    };
    // The line is "running", or the number of a system call and then its arguments.
    let mut words = call.split_whitespace();
    let Some(Ok(number)) = words.next().map(str::parse::<libc::c_long>) else {
        return ProcessActivity::Busy;
    };
    let first_argument = words.next().and_then(|hex| u64::from_str_radix(hex.get(2..)?, 16).ok());
    match (number, first_argument) {
        (libc::SYS_read, Some(file)) if is_terminal(folder, file) => {
            let Some(bytes_read) = bytes_read(folder) else { return ProcessActivity::Unknown };
            // It may have woken while the count was read, so the call is looked at again.
            let is_same_call =
                fs::read_to_string(folder.join("syscall")).is_ok_and(|now| now == call);
            if is_same_call && self::bytes_read(folder) == Some(bytes_read) {
                ProcessActivity::Reading(ReadingThread { thread, bytes_read })
            } else {
                ProcessActivity::Busy
            }
        }
        // Python before 3.11 sleeps by waiting on no files.
        (libc::SYS_pselect6, Some(0)) => ProcessActivity::Asleep,
        _ if SLEEPS.contains(&number) => ProcessActivity::Asleep,
        _ => ProcessActivity::Unknown,
    }
}

/// The longest that any thread of a process has stood ready while others had the cores.
pub(super) fn time_in_queue(process: u32) -> Duration {
    let of_thread = |(_, folder): (u32, PathBuf)| {
        let counts = fs::read_to_string(folder.join("schedstat")).ok()?;
        counts.split_whitespace().nth(1)?.parse().ok().map(Duration::from_nanos)
    };
    numbered_folders(format!("/proc/{process}/task"))
        .filter_map(of_thread)
        .max()
        .unwrap_or_default()
}

fn is_terminal(folder: &Path, file: u64) -> bool {
    fs::read_link(folder.join(format!("fd/{file}")))
        .is_ok_and(|target| target.starts_with("/dev/pts") || target == Path::new("/dev/tty"))
}

fn bytes_read(folder: &Path) -> Option<u64> {
    let counts = fs::read_to_string(folder.join("io")).ok()?;
    counts.lines().next()?.strip_prefix("rchar: ")?.parse().ok()
}

fn numbered_folders(parent: impl AsRef<Path>) -> impl Iterator<Item = (u32, PathBuf)> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
}
