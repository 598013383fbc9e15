//! Running a real program on a pseudo-terminal, and knowing when it waits for input.

mod executable;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod process;
mod scratch;
mod screen;
mod timing;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(super) use executable::Executable;
pub(crate) use executable::WaitDetection;
pub(super) use process::{CommandLine, FinishedProcess, max_runs, run_for_a_person, run_to_end};
pub(crate) use scratch::{ScratchFolder, remove_abandoned_copies};
pub(super) use scratch::{copy_folder, entries_to_copy, search_path};
