//! The sandbox on macOS, which `sandbox-exec` sets up from a profile.

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::fmt::Write;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::{Resource, getrlimit};

use super::launch::LaunchRequest;
use super::unix::{set_resource_limits, take_terminal};

/// The rules that are the same for every run. One more is added for each readable path.
const PROFILE: &str = r#"
(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal process-info* (target same-sandbox))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
(allow sysctl-read file-read-metadata)
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/zero" "/dev/random" "/dev/urandom") (subpath "/dev/fd"))
(allow file-read* file-write-data file-ioctl
    (literal "/dev/null" "/dev/tty") (literal (param "TERMINAL")))
(allow file-read* file-write* (subpath (param "HOME")))
"#;

/// Turns this process into the program. It returns only if that fails.
pub(super) fn start(launch: &LaunchRequest) -> Result<Infallible, Box<dyn Error>> {
    take_terminal()?;
    // This leaves the user room to start programs of their own, whatever a student's does.
    let user_processes = getrlimit(Resource::Nproc).current.unwrap_or(u64::MAX);
    set_resource_limits(user_processes / 4 * 3)?;
    let mut words = match &launch.readable {
        Some(readable) => sandbox_exec(&launch.home, readable)?,
        None => Vec::new(),
    };
    words.extend(launch.words.iter().cloned());
    Err(Command::new(&words[0]).args(&words[1..]).exec().into())
}

/// Paths are passed as parameters, so that no name can be read as a rule.
fn sandbox_exec(home: &Path, readable: &[PathBuf]) -> Result<Vec<OsString>, Box<dyn Error>> {
    let terminal = OsString::from_vec(rustix::termios::ttyname(io::stdin(), Vec::new())?.into());
    let mut parameters =
        vec![("HOME".to_owned(), home.canonicalize()?.into()), ("TERMINAL".to_owned(), terminal)];
    let mut profile = PROFILE.to_owned();
    for (index, path) in readable.iter().enumerate() {
        writeln!(profile, r#"(allow file-read* (subpath (param "READ_{index}")))"#)?;
        parameters.push((format!("READ_{index}"), path.into()));
    }
    let mut words = vec!["/usr/bin/sandbox-exec".into(), "-p".into(), profile.into()];
    for (name, path) in parameters {
        words.push(OsString::from_iter([format!("-D{name}=").into(), path]));
    }
    words.push("--".into());
    Ok(words)
}
