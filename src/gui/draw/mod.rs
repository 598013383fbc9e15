//! The drawing kit that every view uses.

mod canvas;
mod marks;
mod motion;
mod text;
mod widgets;

pub(super) use canvas::Canvas;
pub(super) use motion::Motion;
pub(super) use text::{SMALLEST_TEXT, Text};
pub(super) use widgets::Button;
