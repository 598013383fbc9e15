//! Keeping a program to its own files, off the network, and within limits.
//!
//! Every program and compiler is started by the launcher: our own binary, with a hidden first
//! argument. The launcher sets up the system's sandbox and then starts the program inside it.

mod ending;
mod launch;
pub(super) mod launcher;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod sandbox;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(super) use ending::Ending;
pub(super) use launch::Launch;
#[cfg(target_os = "macos")]
pub(super) use launch::MAX_MEMORY;
#[cfg(unix)]
pub(super) use launch::MAX_PROCESSES;
pub(crate) use launcher::launch_if_asked;
pub(super) use launcher::{launcher, self_test_command};
pub(super) use sandbox::{Sandbox, installation_of};
