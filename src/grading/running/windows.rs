//! Reading a terminal and ending a program, on Windows.

use std::io::{self, Read};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair};

use crate::grading::confining::ProcessExit;

/// How long output may trail behind the end of a program. The console draws on a timer.
pub(super) const OUTPUT_LAG: Duration = Duration::from_millis(150);

/// What a program prints. A pipe cannot be read with a time limit here, so a thread reads it.
pub(super) struct TerminalOutput(Receiver<Vec<u8>>);

impl TerminalOutput {
    pub(super) fn of(terminal: &dyn MasterPty) -> io::Result<TerminalOutput> {
        let mut reader = terminal.try_clone_reader().map_err(io::Error::other)?;
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            // It reads on when nobody listens, since a console with unread output cannot close.
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Ok(TerminalOutput(receiver))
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

/// The launcher. Windows ends all that it started when it ends.
pub(super) struct ProcessGroup(Box<dyn Child + Send + Sync>);

impl ProcessGroup {
    #[expect(clippy::needless_pass_by_value, reason = "other systems need to own it")]
    pub(super) fn spawn(terminal: &PtyPair, launcher: Command) -> io::Result<ProcessGroup> {
        let mut builder = CommandBuilder::new(launcher.get_program());
        builder.args(launcher.get_args());
        builder.cwd(launcher.get_current_dir().ok_or(io::ErrorKind::NotFound)?);
        builder.env_clear();
        for (name, value) in launcher.get_envs() {
            builder.env(name, value.unwrap_or_default());
        }
        terminal.slave.spawn_command(builder).map(ProcessGroup).map_err(io::Error::other)
    }

    pub(super) fn ending(&mut self) -> Option<ProcessExit> {
        let Ok(status) = self.0.try_wait() else { return Some(ProcessExit::Aborted) };
        status.map(|status| ProcessExit::reported_by_launcher(status.exit_code()))
    }

    pub(super) fn kill(&mut self) {
        // This fails only if it has ended.
        let _ = self.0.kill();
    }
}
