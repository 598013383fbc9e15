//! Running a real program on a pseudo-terminal, and knowing when it waits for input.

mod activity;
mod executable;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod pace;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod scratch;
mod screen;
mod slot;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(super) use executable::Executable;
pub(crate) use executable::Waiting;
pub(super) use process::{CommandLine, Finished, run_to_end};
pub(crate) use scratch::remove_abandoned_copies;
pub(super) use scratch::{Scratch, copy_folder, entries_to_copy, search_path};
pub(super) use slot::max_runs;
