//! The ways that a run can end.

#[cfg(unix)]
use rustix::process::{Signal, getpid, kill_process};

/// On Windows the number of each is the exit code by which the launcher reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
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

impl Ending {
    pub(crate) fn of_exit_code(code: i32) -> Ending {
        // Windows reports a crash by a code that starts with 0xC. That of `exit(-1)` starts with 0xF.
        match code.cast_unsigned() {
            0 => Ending::Success,
            // Windows could not load the program or a library: access was denied, one was missing
            // or wrong, or it failed to start.
            0xC000_0022 | 0xC000_0135 | 0xC000_0139 | 0xC000_0142 => Ending::Aborted,
            0xC000_0000..0xD000_0000 => Ending::Crash,
            _ => Ending::Failure,
        }
    }

    #[cfg(unix)]
    pub(crate) fn of_signal(signal: i32) -> Ending {
        match Signal::from_named_raw(signal) {
            Some(Signal::KILL) => Ending::Aborted,
            Some(Signal::XFSZ) => Ending::FileTooLarge,
            _ => Ending::Crash,
        }
    }

    #[cfg(windows)]
    pub(crate) fn reported_by_launcher(code: u32) -> Ending {
        use Ending::{Aborted, Crash, Failure, FileTooLarge, Success, TooManyProcesses};
        let endings = [Success, Failure, Crash, FileTooLarge, TooManyProcesses];
        endings.into_iter().find(|&ending| ending as u32 == code).unwrap_or(Aborted)
    }

    /// Why the run tells us nothing about the game, if it does not.
    pub(crate) fn obstacle(self) -> Option<&'static str> {
        Some(match self {
            Ending::Success | Ending::Failure | Ending::Crash => return None,
            Ending::FileTooLarge => "It was stopped at the limit of 64 MiB for a file.",
            Ending::TooManyProcesses => "It was stopped at the limit of 128 processes and threads.",
            #[cfg(target_os = "macos")]
            Ending::TooMuchMemory => "It was stopped at the limit of 1 GiB of memory.",
            Ending::Aborted => "This computer could not start it, or could not keep it running.",
        })
    }
}

/// Ends the launcher in a way that the grader cannot mistake for the program's own exit.
pub(super) fn exit_as_aborted() -> ! {
    #[cfg(unix)]
    let _ = kill_process(getpid(), Signal::KILL);
    std::process::exit(Ending::Aborted as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_code_that_a_student_would_choose_is_a_crash() {
        assert_eq!([-1, 1, 259].map(Ending::of_exit_code), [Ending::Failure; 3]);
        let access_violation = 0xC000_0005_u32.cast_signed();
        assert_eq!(Ending::of_exit_code(access_violation), Ending::Crash);
        let missing_library = 0xC000_0135_u32.cast_signed();
        assert_eq!(Ending::of_exit_code(missing_library), Ending::Aborted);
    }
}
