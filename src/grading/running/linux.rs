//! Counting and ending a program's processes, on Linux.
//!
//! A thread of ours traces each program, as a debugger would. The kernel then stops every new
//! process or thread until we let it go, and kills them all when our thread ends, even if the
//! grader itself is killed. The system's own limit on processes is no substitute: it counts all
//! of a user's programs together, and does not hold for root.

use std::collections::HashSet;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use nix::errno::Errno;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use portable_pty::PtyPair;

use super::unix::attach;
use crate::grading::confining::{Ending, MAX_PROCESSES};

const TRACE_ALL: Options = Options::PTRACE_O_EXITKILL
    .union(Options::PTRACE_O_TRACEFORK)
    .union(Options::PTRACE_O_TRACEVFORK)
    .union(Options::PTRACE_O_TRACECLONE)
    .union(Options::PTRACE_O_TRACEEXEC);

/// A program and all that it starts.
pub(super) struct ProcessGroup {
    leader: Pid,
    from_tracer: Receiver<Ending>,
    ending: Option<Ending>,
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
            let _ = ending_sender.send(leader.map_or(Ending::Aborted, trace));
        })?;
        let leader = leader.recv().map_err(io::Error::other)??;
        Ok(ProcessGroup { leader, from_tracer, ending: None })
    }

    pub(super) fn leader(&self) -> u32 {
        self.leader.as_raw().cast_unsigned()
    }

    pub(super) fn ending(&mut self) -> Option<Ending> {
        self.ending = self.ending.or_else(|| self.from_tracer.try_recv().ok());
        self.ending
    }

    pub(super) fn kill(&mut self) {
        if self.ending().is_none() {
            // The tracer ends the rest.
            let _ = kill(self.leader, Signal::SIGKILL);
            self.ending = Some(self.from_tracer.recv().unwrap_or(Ending::Aborted));
        }
    }
}

/// Follows a program until its first process ends. A call fails only if its process has ended.
fn trace(leader: Pid) -> Ending {
    let mut alive = HashSet::new();
    let mut stopped_by_us = None;
    let ending = loop {
        match waitpid(None, Some(WaitPidFlag::__WALL | WaitPidFlag::__WNOTHREAD)) {
            Ok(WaitStatus::Exited(id, code)) if id == leader => break Ending::of_exit_code(code),
            Ok(WaitStatus::Signaled(id, signal, _)) if id == leader => {
                break Ending::of_signal(signal as i32);
            }
            Ok(WaitStatus::Exited(id, _) | WaitStatus::Signaled(id, ..)) => drop(alive.remove(&id)),
            // Each stops once before its first instruction.
            Ok(WaitStatus::Stopped(id, _)) if alive.insert(id) => {
                if alive.len() > MAX_PROCESSES {
                    stopped_by_us = Some(Ending::TooManyProcesses);
                } else {
                    let _ = ptrace::setoptions(id, TRACE_ALL).and(ptrace::cont(id, None));
                }
            }
            Ok(WaitStatus::Stopped(id, signal)) => drop(ptrace::cont(id, signal)),
            Ok(WaitStatus::PtraceEvent(id, ..)) => drop(ptrace::cont(id, None)),
            Ok(_) | Err(Errno::EINTR) => {}
            // It got a real-time signal, which this crate can neither name nor pass on.
            Err(Errno::EINVAL) => stopped_by_us = Some(Ending::Aborted),
            Err(_) => break Ending::Aborted,
        }
        if stopped_by_us.is_some() {
            let _ = killpg(leader, Signal::SIGKILL);
        }
    };
    let _ = killpg(leader, Signal::SIGKILL);
    stopped_by_us.unwrap_or(ending)
}
