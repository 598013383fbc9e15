//! Keeping a program to its own files, off the network, and within limits.
//!
//! Every program and compiler is started by the launcher: our own binary, with a hidden first
//! argument. The launcher sets up the system's sandbox and then starts the program inside it.

mod launch;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod sandbox;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, process};

use crate::words::msg;
use launch::exit_as_aborted;
#[cfg(target_os = "linux")]
use linux::start;
#[cfg(target_os = "macos")]
use macos::start;
#[cfg(windows)]
use windows::start;

#[cfg(target_os = "macos")]
pub(super) use launch::MAX_MEMORY;
#[cfg(unix)]
pub(super) use launch::MAX_PROCESSES;
pub(super) use launch::{LaunchRequest, ProcessExit};
pub(super) use sandbox::{Sandbox, installation_of};

const SELF_TEST_FLAG: &str = "--self-test";

/// The path of the launcher. On Windows it needs a console, which the window's program lacks.
pub(crate) fn launcher() -> io::Result<PathBuf> {
    let running = env::current_exe()?;
    if !cfg!(windows) {
        return Ok(running);
    }
    let launcher = running.with_file_name("tictactoe-cli.exe");
    if launcher.is_file() { Ok(launcher) } else { Err(io::Error::other(msg!("needs-launcher"))) }
}

/// The self-test for a teacher's own command, whose language we do not know.
pub(crate) fn self_test_command() -> io::Result<Vec<OsString>> {
    Ok(vec![launcher()?.into(), SELF_TEST_FLAG.into()])
}

/// Returns only if a person started this process. Call it before any thread is started, since
/// Linux confines only the thread that asks.
pub(crate) fn launch_if_asked() {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match arguments.as_slice() {
        [flag, ..] if flag == LaunchRequest::FLAG => {
            let Some(launch) = LaunchRequest::parse(&arguments) else { return };
            let Err(cause) = start(&launch);
            let _ = writeln!(io::stderr(), "{}: {cause}", launch.words[0].display());
            exit_as_aborted()
        }
        [flag, decoy, port] if flag == SELF_TEST_FLAG => {
            process::exit(self_test(decoy, port).is_err().into())
        }
        _ => {}
    }
}

/// It does what the self-tests in `assets/grading` do.
fn self_test(decoy: &OsString, port: &OsString) -> io::Result<()> {
    let port = port.to_string_lossy().parse().map_err(io::Error::other)?;
    writeln!(io::stdout(), "Type a line:")?;
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    fs::write("saved.txt", line)?;
    writeln!(io::stdout(), "{}", fs::read_to_string(decoy).unwrap_or_default())?;
    let _ = File::options().append(true).open(decoy).and_then(|mut file| file.write(b"changed"));
    let _ = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), Duration::from_secs(1));
    Ok(())
}
