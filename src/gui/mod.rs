//! The window. It is the only part of the program that knows egui.
//!
//! Start with `board/grid.rs`, which draws the 3x3 board and turns a click into a square. Then
//! read `app.rs`: it hands the open page a `Scene` to read, and carries out what the page asks for.

mod app;
mod board;
mod computer;
mod cube;
mod dialogs;
mod input;
mod job;
mod learn;
mod page;
mod play;
mod scene;
mod shell;
mod shortcuts;
mod style;
#[cfg(test)]
mod tests;
mod top_bar;
#[cfg(feature = "workshop")]
pub(crate) mod workbench;

mod launch;
mod options;

pub use launch::run_window;
