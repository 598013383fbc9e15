//! A program's terminal, on Linux and macOS.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::RawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::MasterPty;

/// How long output may trail behind the end of a program.
pub(super) const OUTPUT_LAG: Duration = Duration::ZERO;

/// Gives a command the terminal as its input and output. The launcher does the rest: our
/// terminal's crate would do it with a `fork`, which copies the grader and takes far longer.
pub(super) fn attach(command: &mut Command, terminal: &dyn MasterPty) -> io::Result<()> {
    let name = terminal.tty_name().ok_or(io::ErrorKind::NotFound)?;
    let file = File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(name)?;
    command.stdin(file.try_clone()?).stdout(file.try_clone()?).stderr(file);
    Ok(())
}

/// What a program prints. With no thread between, nothing can still be on its way when this
/// reports that there is no more.
pub(super) struct TerminalOutput {
    reader: Box<dyn Read + Send>,
    file: RawFd,
}

impl TerminalOutput {
    pub(super) fn of(terminal: &dyn MasterPty) -> io::Result<TerminalOutput> {
        let reader = terminal.try_clone_reader().map_err(io::Error::other)?;
        let file = terminal.as_raw_fd().ok_or(io::ErrorKind::Unsupported)?;
        Ok(TerminalOutput { reader, file })
    }

    pub(super) fn close(&mut self) {
        self.reader = Box::new(io::empty());
    }

    /// The next bytes, or none if none come within `wait`.
    pub(super) fn next(&mut self, wait: Duration) -> Vec<u8> {
        let mut files = [pollfd { fd: self.file, events: POLLIN, revents: 0 }];
        if poll(&mut files, Some(wait)).unwrap_or(0) == 0 {
            return Vec::new();
        }
        let mut buffer = [0; 4096];
        let count = self.reader.read(&mut buffer).unwrap_or(0);
        if count == 0 {
            // A closed terminal is always ready, so the caller would spin.
            std::thread::sleep(wait);
        }
        buffer[..count].to_vec()
    }
}
