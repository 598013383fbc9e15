//! The cards that open over the page. `frame.rs` is what they share.
//!
//! A dialog belongs to whoever opens it: those here to the App, a seat's to the seats.

pub(super) mod frame;
pub(super) mod help;
mod menu;
mod of_app;

pub(super) use of_app::Dialogs;
