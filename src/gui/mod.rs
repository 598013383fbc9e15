//! The window. It is the only part of the program that knows egui.
//!
//! A frame goes one way: `app` hands each view a [`Scene`] to read and a canvas to draw on, the
//! views send back commands, and `App::apply` carries them out. Start with `board_view.rs`, which
//! draws the 3x3 board and turns a click into a move.

mod app;
mod board_view;
mod command;
mod computer;
mod controls;
mod cube;
mod cursor;
mod dialogs;
mod draw;
mod files;
mod geometry;
mod job;
mod keys;
mod launch;
mod layout;
mod lessons;
mod options;
mod play;
mod seats;
#[cfg(target_os = "linux")]
mod system_theme;
#[cfg(test)]
mod tests;
mod theme;
mod window_size;
mod wording;
#[cfg(feature = "workshop")]
pub(crate) mod workbench;

use std::sync::Arc;

pub use launch::run_window;

use crate::engine::cube::Memory;
use crate::engine::grid::Menace;
use crate::settings::Settings;
use crate::table::Table;
use computer::Advice;

/// What views may read. They can change none of it.
#[derive(Clone, Copy)]
struct Scene<'a> {
    table: &'a Table,
    settings: &'a Settings,
    menace: &'a Menace,
    memory: &'a Arc<Memory>,
    advice: Option<&'a Advice>,
    /// The answer to what the user just did, if it needs one.
    notice: Option<&'a str>,
}
