//! The window. It is the only part of the program that knows egui.
//!
//! Start with `widgets/grid.rs`, which draws the 3x3 board and turns a click into a square.
//! `game_view.rs` asks for that square to be played, and `app.rs` carries the request out.

mod app;
mod board_layout;
mod computer;
mod context;
mod dialogs;
mod evaluator;
#[cfg(any(test, feature = "devtools"))]
pub(crate) mod frame_benchmark;
mod game_buttons;
mod game_view;
mod input;
mod job;
mod launch;
mod layout;
mod menu;
mod model;
mod options;
mod page;
mod pages;
mod platform;
mod shortcuts;
mod sounds;
mod style;
#[cfg(test)]
mod tests;
mod top_bar;
mod widgets;
mod wording;

pub use launch::run_window;
