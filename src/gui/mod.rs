//! The window. It is the only part of the program that knows egui.
//!
//! Start with `board/grid.rs`, which draws the 3x3 board and turns a click into a square. Then
//! read `app.rs`: it hands the open page a `Scene` to read, and carries out what the page asks for.

mod app;
mod board;
mod clicker;
mod computer;
mod cube;
mod dialogs;
mod games;
mod grade;
mod input;
mod job;
mod launch;
mod learn;
mod model;
mod options;
mod page;
mod pages;
mod play;
mod puzzles;
mod review;
mod scene;
mod set_up;
mod shell;
mod shortcuts;
mod style;
#[cfg(test)]
mod tests;
mod top_bar;
#[cfg(feature = "workshop")]
pub(crate) mod workbench;

pub use launch::run_window;
