//! How the window looks: colours, fonts, sizes, and the few widgets that egui lacks.

mod bidi;
mod button;
mod choices;
mod fonts;
mod heading;
pub(super) mod layout;
mod palette;
pub(super) mod sizes;
mod text;
pub(super) mod theme;
mod tile;
pub(super) mod zoom;

pub(super) use button::{Button, switch};
pub(super) use choices::{choices, choices_width};
pub(super) use heading::{HEADING_HEIGHT, Heading};
pub(super) use palette::Palette;
pub(super) use text::Text;
pub(super) use tile::{highlight, tile};
