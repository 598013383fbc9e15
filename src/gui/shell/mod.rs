//! The game's dealings with the desktop: files, the window's size, the theme, and trouble.

pub(super) mod files;
#[cfg(target_os = "linux")]
pub(super) mod system_theme;
pub(super) mod trouble;
mod window_size;

pub(super) use files::{Arrival, Files};
pub(super) use window_size::{
    DEFAULT_SIZE, SMALLEST_SIZE, WindowSize, is_full_screen, set_full_screen,
};
