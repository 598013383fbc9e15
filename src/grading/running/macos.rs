//! Watching and ending a program's processes, on macOS.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use portable_pty::PtyPair;
use rustix::process::{Pid, Signal, kill_process_group};

use super::unix::attach;
use crate::grading::confining::{MAX_MEMORY, MAX_PROCESSES, ProcessExit};

/// macOS can limit neither the memory nor the processes of one program, so we look this often.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

/// A program and all that it starts: the process group that its terminal gave it.
pub(super) struct ProcessGroup {
    leader: Child,
    last_look: Instant,
    is_killed: bool,
}

impl ProcessGroup {
    pub(super) fn spawn(terminal: &PtyPair, mut launcher: Command) -> io::Result<ProcessGroup> {
        attach(&mut launcher, terminal.master.as_ref())?;
        Ok(ProcessGroup { leader: launcher.spawn()?, last_look: Instant::now(), is_killed: false })
    }

    pub(super) fn ending(&mut self) -> Option<ProcessExit> {
        match self.leader.try_wait() {
            Ok(Some(status)) => status
                .code()
                .map(ProcessExit::of_exit_code)
                .or(status.signal().map(ProcessExit::of_signal)),
            Ok(None) if !self.is_killed && self.last_look.elapsed() > WATCH_INTERVAL => {
                self.last_look = Instant::now();
                self.broken_limit()
            }
            Ok(None) => None,
            Err(_) => Some(ProcessExit::Aborted),
        }
    }

    fn broken_limit(&self) -> Option<ProcessExit> {
        // It prints the kibibytes that each process of the group holds.
        let group = self.leader.id().to_string();
        let listing = Command::new("/bin/ps").args(["-o", "rss=", "-g", &group]).output().ok()?;
        let listing = String::from_utf8_lossy(&listing.stdout);
        let sizes: Vec<u64> = listing.split_whitespace().flat_map(str::parse).collect();
        if sizes.len() > MAX_PROCESSES {
            Some(ProcessExit::TooManyProcesses)
        } else {
            sizes.iter().any(|size| size * 1024 > MAX_MEMORY).then_some(ProcessExit::TooMuchMemory)
        }
    }

    pub(super) fn kill(&mut self) {
        self.is_killed = true;
        // The launcher may not have made its group yet. These fail only if all have ended.
        let _ = self.leader.kill();
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
    }
}
