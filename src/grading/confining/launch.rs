//! What the launcher is asked to do, the limits that it sets whether or not it confines, and the
//! ways in which a run can end.

use std::ffi::OsString;
use std::path::PathBuf;

#[cfg(unix)]
use rustix::process::{Signal, getpid, kill_process};

use crate::words::{Message, msg};

/// In bytes, for each process.
pub(crate) const MAX_MEMORY: u64 = 1 << 30;
pub(super) const MAX_FILE_SIZE: u64 = 64 << 20;
/// How many may exist at once. On Linux each thread counts.
pub(crate) const MAX_PROCESSES: usize = 128;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LaunchRequest {
    /// The one folder that a confined program may change.
    pub(crate) home: PathBuf,
    /// The other files and folders that it may read, or `None` if it is not confined.
    pub(crate) readable: Option<Vec<PathBuf>>,
    /// Whether a Windows console must be told to expect UTF-8.
    pub(crate) prints_utf8: bool,
    /// The program and its arguments.
    pub(crate) words: Vec<OsString>,
}

impl LaunchRequest {
    pub(super) const FLAG: &str = "--launch";

    /// `--launch confined|unconfined utf-8|any HOME READABLE... -- PROGRAM ARGUMENT...`
    pub(crate) fn arguments(&self) -> Vec<OsString> {
        let mode = if self.readable.is_some() { "confined" } else { "unconfined" };
        let encoding = if self.prints_utf8 { "utf-8" } else { "any" };
        let mut arguments = Vec::from([LaunchRequest::FLAG, mode, encoding].map(OsString::from));
        arguments.push(self.home.clone().into());
        arguments.extend(self.readable.iter().flatten().map(OsString::from));
        arguments.push("--".into());
        arguments.extend(self.words.iter().cloned());
        arguments
    }

    pub(super) fn parse(arguments: &[OsString]) -> Option<LaunchRequest> {
        let (ours, theirs) = arguments.split_at(arguments.iter().position(|word| word == "--")?);
        let ([_, mode, encoding, home, readable @ ..], [_, _, ..]) = (ours, theirs) else {
            return None;
        };
        Some(LaunchRequest {
            home: home.into(),
            readable: (mode != "unconfined").then(|| readable.iter().map(PathBuf::from).collect()),
            prints_utf8: encoding == "utf-8",
            words: theirs[1..].to_vec(),
        })
    }
}

/// On Windows the number of each is the exit code by which the launcher reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProcessExit {
    Success = 0,
    /// It chose another exit code than 0.
    Failure = 10,
    Crash = 11,
    FileTooLarge = 12,
    TooManyProcesses = 13,
    #[cfg(target_os = "macos")]
    TooMuchMemory = 14,
    /// The launcher failed, or the system ended the program. Neither is the student's fault.
    Aborted = 15,
}

impl ProcessExit {
    pub(crate) fn of_exit_code(code: i32) -> ProcessExit {
        // Windows reports a crash by a code that starts with 0xC. That of `exit(-1)` starts with
        // 0xF.
        match code.cast_unsigned() {
            0 => ProcessExit::Success,
            // Windows could not load the program or a library: access was denied, one was missing
            // or wrong, or it failed to start.
            0xC000_0022 | 0xC000_0135 | 0xC000_0139 | 0xC000_0142 => ProcessExit::Aborted,
            0xC000_0000..0xD000_0000 => ProcessExit::Crash,
            _ => ProcessExit::Failure,
        }
    }

    #[cfg(unix)]
    pub(crate) fn of_signal(signal: i32) -> ProcessExit {
        match Signal::from_named_raw(signal) {
            Some(Signal::KILL) => ProcessExit::Aborted,
            Some(Signal::XFSZ) => ProcessExit::FileTooLarge,
            _ => ProcessExit::Crash,
        }
    }

    #[cfg(windows)]
    pub(crate) fn reported_by_launcher(code: u32) -> ProcessExit {
        use ProcessExit::{Aborted, Crash, Failure, FileTooLarge, Success, TooManyProcesses};
        let endings = [Success, Failure, Crash, FileTooLarge, TooManyProcesses];
        endings.into_iter().find(|&ending| ending as u32 == code).unwrap_or(Aborted)
    }

    /// Why the run tells us nothing about the game, if it does not.
    pub(crate) fn obstacle(self) -> Option<Message> {
        Some(match self {
            ProcessExit::Success | ProcessExit::Failure | ProcessExit::Crash => return None,
            ProcessExit::FileTooLarge => msg!("unsure-file-limit"),
            ProcessExit::TooManyProcesses => msg!("unsure-process-limit"),
            #[cfg(target_os = "macos")]
            ProcessExit::TooMuchMemory => msg!("unsure-memory-limit"),
            ProcessExit::Aborted => msg!("unsure-aborted"),
        })
    }
}

/// Ends the launcher in a way that the grader cannot mistake for the program's own exit.
pub(super) fn exit_as_aborted() -> ! {
    #[cfg(unix)]
    let _ = kill_process(getpid(), Signal::KILL);
    std::process::exit(ProcessExit::Aborted as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_launcher_reads_what_the_grader_wrote() {
        for readable in [None, Some(vec![]), Some(vec!["/usr/lib".into(), "/a b".into()])] {
            let launch = LaunchRequest {
                home: "/scratch/run".into(),
                prints_utf8: readable.is_some(),
                readable,
                words: ["game", "--", "unconfined"].map(OsString::from).into(),
            };
            assert_eq!(LaunchRequest::parse(&launch.arguments()), Some(launch));
        }
    }

    #[test]
    fn no_code_that_a_student_would_choose_is_a_crash() {
        assert_eq!([-1, 1, 259].map(ProcessExit::of_exit_code), [ProcessExit::Failure; 3]);
        let access_violation = 0xC000_0005_u32.cast_signed();
        assert_eq!(ProcessExit::of_exit_code(access_violation), ProcessExit::Crash);
        let missing_library = 0xC000_0135_u32.cast_signed();
        assert_eq!(ProcessExit::of_exit_code(missing_library), ProcessExit::Aborted);
    }
}
