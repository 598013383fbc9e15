//! The game's dealings with the desktop: files, sound, the window, and crashes.

pub(super) mod files;
pub(super) mod speaker;
pub(super) mod window;

pub(super) use files::{FileEvent, FileJobs};
pub(super) use window::{DEFAULT_SIZE, MIN_SIZE, WindowSize, is_full_screen, set_full_screen};
