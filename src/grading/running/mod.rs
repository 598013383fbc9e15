//! Running a real program on a pseudo-terminal, and knowing when it waits for input.

mod activity;
mod executable;
#[cfg(target_os = "linux")]
mod linux;
mod pace;
mod process;
mod scratch;
mod screen;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(super) use executable::Executable;
pub(crate) use executable::Waiting;
pub(super) use process::{CommandLine, run_to_end};
pub(super) use scratch::Scratch;
