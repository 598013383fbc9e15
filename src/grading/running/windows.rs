//! Reading a terminal and ending a family of processes, on Windows.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, MasterPty};
use win32job::{ExtendedLimitInfo, Job};

/// How long output may trail behind the end of a program. The console draws on a timer.
pub(super) const OUTPUT_LAG: Duration = Duration::from_millis(150);

/// What a program prints. A pipe cannot be read with a time limit here, so a thread reads it.
pub(super) struct Output(Receiver<Vec<u8>>);

impl Output {
    pub(super) fn of(terminal: &dyn MasterPty) -> io::Result<Output> {
        let mut reader = terminal.try_clone_reader().map_err(io::Error::other)?;
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            // It reads on when nobody listens, since a console with unread output cannot close.
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Ok(Output(receiver))
    }

    /// The next bytes, or none if none come within `wait`.
    pub(super) fn next(&mut self, wait: Duration) -> Vec<u8> {
        let received = self.0.recv_timeout(wait);
        if received == Err(RecvTimeoutError::Disconnected) {
            // A closed channel answers at once, so the caller would spin.
            thread::sleep(wait);
        }
        received.unwrap_or_default()
    }
}

/// A program and all that it starts: a job, which Windows ends when it is closed or we die.
pub(super) struct Family(Job);

impl Family {
    pub(super) fn of(child: &dyn Child) -> io::Result<Family> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits)?;
        let process = child.as_raw_handle().ok_or(io::ErrorKind::NotFound)?;
        // This fails only if it has ended.
        let _ = job.assign_process(process as isize);
        Ok(Family(job))
    }

    pub(super) fn end(self) {
        drop(self.0);
    }
}
