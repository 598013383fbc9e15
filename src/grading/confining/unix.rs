//! What the launcher does alike on Linux and macOS.

use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, ioctl_tiocsctty, setrlimit, setsid};

use super::launch::MAX_FILE_SIZE;

/// Starts a process group that owns the terminal, with none of the grader's files left open.
pub(super) fn take_terminal() -> io::Result<()> {
    portable_pty::unix::close_random_fds();
    setsid()?;
    Ok(ioctl_tiocsctty(io::stdin())?)
}

/// Limits this process and all that it starts. `user_processes` counts the user's other programs
/// too.
pub(super) fn set_resource_limits(user_processes: u64) -> io::Result<()> {
    let limits = [
        // Not the address space, of which Java and Node reserve far more than they use. macOS
        // counts even reserved space as data.
        #[cfg(target_os = "linux")]
        (Resource::Data, super::launch::MAX_MEMORY),
        (Resource::Fsize, MAX_FILE_SIZE),
        (Resource::Nproc, user_processes),
        (Resource::Core, 0),
        // In seconds. It ends an endless loop even if the grader is killed first.
        (Resource::Cpu, 120),
    ];
    for (resource, limit) in limits {
        let limit = Some(limit.min(getrlimit(resource).current.unwrap_or(u64::MAX)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    Ok(())
}
