//! The sandbox on Linux. Landlock decides which files can be opened, and a seccomp filter refuses
//! the system calls that Landlock does not cover.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::error::Error;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::launch::LaunchRequest;
use super::unix::{set_resource_limits, take_terminal};

/// The version of Landlock from Linux 6.12, the first that covers signals.
const LANDLOCK: ABI = ABI::V6;
/// `/dev/stdin` leads to the program's own terminal.
const DEVICES: [&str; 6] =
    ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/stdin"];
/// Java and Node size themselves by these.
const SYSTEM_FACTS: [&str; 5] =
    ["/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/sys/fs/cgroup"];
/// How many more threads than now exist the user may have. It backs up the count for each run.
const SPARE_THREADS: u64 = 2048;

#[rustfmt::skip]
const REFUSED_CALLS: &[libc::c_long] = &[
    // The network. io_uring could open a socket without the system call for it.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_bind, libc::SYS_io_uring_setup,
    // Leaving the process group, by which the grader ends all that a program started.
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare, libc::SYS_setns,
    // The user's keys, and shared objects that outlive a process.
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key, libc::SYS_mq_open,
    libc::SYS_mq_unlink, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget,
    libc::SYS_semctl, libc::SYS_msgget, libc::SYS_msgctl,
];
/// Landlock does not guard a file's permissions, owner, times or attributes. Copying a score file
/// sets them too, so these calls report success and do nothing.
#[rustfmt::skip]
const IGNORED_CALLS: &[libc::c_long] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which libc does not name everywhere.
    452, 463, 466, 469,
];
/// Older forms of the same calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const IGNORED_OLD_CALLS: &[libc::c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown,
    libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD_CALLS: &[libc::c_long] = &[];

/// Turns this process into the program. It returns only if that fails.
pub(super) fn start(launch: &LaunchRequest) -> Result<Infallible, Box<dyn Error>> {
    take_terminal()?;
    set_resource_limits(threads_on_system() + SPARE_THREADS)?;
    // The grader counts processes by tracing. Where that is forbidden, the limit above still holds.
    let _ = nix::sys::ptrace::traceme();
    if let Some(readable) = &launch.readable {
        // Run by root, a program could otherwise raise its limits, or restart the computer.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // With no Landlock at all we go on, so that the self-test can show what is open.
        let version = restrict_files(&launch.home, readable)?;
        restrict_calls(version)?;
    }
    Err(Command::new(&launch.words[0]).args(&launch.words[1..]).exec().into())
}

fn threads_on_system() -> u64 {
    // The file reads like "0.20 0.18 0.12 1/80 11206", for 80 threads.
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    load.split([' ', '/']).nth(4).and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// Returns the version of Landlock that the kernel has.
fn restrict_files(home: &Path, readable: &[PathBuf]) -> Result<ABI, RulesetError> {
    let (read, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(SYSTEM_FACTS, read))?
        .add_rules(path_beneath_rules(DEVICES, all))?
        .add_rules(path_beneath_rules([home], all))?
        .restrict_self()?;
    Ok(match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi,
        LandlockStatus::NotEnabled | LandlockStatus::NotImplemented => ABI::Unsupported,
    })
}

/// A system call, the index of one of its arguments, and a test on that argument.
type SyscallRule = (libc::c_long, u8, SeccompCmpOp, i32);

fn restrict_calls(landlock: ABI) -> Result<(), Box<dyn Error>> {
    let mut calls = REFUSED_CALLS.to_vec();
    let mut cases: Vec<SyscallRule> = vec![
        // Changing the limits of another process.
        (libc::SYS_prlimit64, 0, Ne, 0),
        // Node talks to its children through a pair of stream sockets. The other kinds, which
        // have this bit, can send to any socket.
        (libc::SYS_socketpair, 1, MaskedEq(libc::SOCK_DGRAM as u64), libc::SOCK_DGRAM),
    ];
    if landlock < LANDLOCK {
        // Here Landlock may not cover signals, nor cutting a file short without writing to it.
        const F_SETOWN_EX: i32 = 15;
        let own_id = std::process::id() as i32;
        let opens = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        calls.extend([libc::SYS_tkill, libc::SYS_pidfd_send_signal, libc::SYS_ptrace]);
        calls.extend([libc::SYS_truncate, libc::SYS_openat2]);
        cases.extend([
            (libc::SYS_kill, 0, Ne, own_id),
            (libc::SYS_tgkill, 0, Ne, own_id),
            (libc::SYS_rt_sigqueueinfo, 0, Ne, own_id),
            (libc::SYS_rt_tgsigqueueinfo, 0, Ne, own_id),
            (libc::SYS_fcntl, 1, Eq, libc::F_SETOWN),
            (libc::SYS_fcntl, 1, Eq, F_SETOWN_EX),
            (libc::SYS_openat, 2, opens.clone(), libc::O_RDONLY | libc::O_TRUNC),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_open, 1, opens, libc::O_RDONLY | libc::O_TRUNC),
        ]);
    }

    let ignored = filter(&[IGNORED_CALLS, IGNORED_OLD_CALLS].concat(), Vec::new(), 0)?;
    seccompiler::apply_filter(&ignored)?;
    Ok(seccompiler::apply_filter(&[refuse_x32(), filter(&calls, cases, libc::EPERM)?].concat())?)
}

/// A filter that answers these calls and rules with an error number, and does not make them.
fn filter(
    calls: &[libc::c_long],
    cases: Vec<SyscallRule>,
    error: i32,
) -> Result<BpfProgram, BackendError> {
    // A call with no rules always matches.
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        calls.iter().map(|&call| (call as _, Vec::new())).collect();
    for (call, argument, test, value) in cases {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?;
        rules.entry(call as _).or_default().push(SeccompRule::new(vec![condition])?);
    }
    let (answer, processor) = (SeccompAction::Errno(error as u32), env::consts::ARCH.try_into()?);
    SeccompFilter::new(rules, SeccompAction::Allow, answer, processor)?.try_into()
}

/// Some kernels also take each call under a second number, for the x32 ABI, which the filter
/// would let through. These instructions load the number, and refuse the call if it is that high.
fn refuse_x32() -> BpfProgram {
    let instruction = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, 0x4000_0000),
        instruction(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::EPERM as u32),
    ]
}

#[cfg(test)]
mod tests {
    use std::net::UdpSocket;
    use std::os::unix::net::{UnixDatagram, UnixStream};
    use std::thread;
    use std::time::UNIX_EPOCH;

    use rustix::process::{Pid, getpid, test_kill_process};

    use super::*;

    /// A filter holds only for the thread that asked for it.
    fn with_filter<T: Send>(landlock: ABI, attempt: impl FnOnce() -> T + Send) -> T {
        let filtered = || {
            restrict_calls(landlock).unwrap();
            attempt()
        };
        thread::scope(|scope| scope.spawn(filtered).join().unwrap())
    }

    #[test]
    fn the_filter_refuses_sockets() {
        let attempts = || {
            [
                UnixStream::pair().is_ok(),
                UnixDatagram::pair().is_ok(),
                UdpSocket::bind("127.0.0.1:0").is_ok(),
            ]
        };
        assert_eq!(attempts(), [true; 3]);
        assert_eq!(with_filter(LANDLOCK, attempts), [true, false, false]);
    }

    #[test]
    fn a_change_of_permissions_or_times_does_nothing() {
        let decoy = tempfile::NamedTempFile::new().unwrap();
        let changes = || {
            let mut read_only = decoy.path().metadata().unwrap().permissions();
            read_only.set_readonly(true);
            fs::set_permissions(decoy.path(), read_only).unwrap();
            decoy.as_file().set_modified(UNIX_EPOCH).unwrap();
            let after = decoy.path().metadata().unwrap();
            [after.permissions().readonly(), after.modified().unwrap() == UNIX_EPOCH]
        };
        assert_eq!(with_filter(LANDLOCK, changes), [false; 2]);
        assert_eq!(changes(), [true; 2]);
    }

    #[test]
    fn the_filter_refuses_signals_and_truncation_where_landlock_is_too_old_to() {
        use std::os::unix::fs::OpenOptionsExt;

        let decoy = tempfile::NamedTempFile::new().unwrap();
        // A child that has not been waited for keeps its id.
        let mut other = Command::new("true").spawn().unwrap();
        let attempts = || {
            let mut truncate = fs::File::options();
            truncate.read(true).custom_flags(libc::O_TRUNC);
            [
                test_kill_process(getpid()).is_ok(),
                test_kill_process(Pid::from_child(&other)).is_ok(),
                truncate.open(decoy.path()).is_ok(),
            ]
        };
        assert_eq!(with_filter(LANDLOCK, attempts), [true; 3]);
        assert_eq!(with_filter(ABI::V1, attempts), [true, false, false]);
        other.wait().unwrap();
    }
}
