//! The sizes that many views share, in egui's points. `zoom.rs` makes the window about 720 high.

/// Between the window's edge and the page.
pub(crate) const MARGIN: f32 = 14.0;
/// Between two things that stand next to each other.
pub(crate) const GAP: f32 = 10.0;
/// The height of a button or a row of choices.
pub(crate) const CONTROL: f32 = 44.0;
/// The radius of the corners of cards and buttons.
pub(crate) const CORNER: f32 = 12.0;

pub(crate) const THIN_LINE: f32 = 1.25;
pub(crate) const MEDIUM_LINE: f32 = 2.0;
pub(crate) const THICK_LINE: f32 = 3.0;

/// The smallest text: a fortieth of the window's height reads from the back of a classroom.
pub(crate) const SMALL_TEXT: f32 = 18.0;
pub(crate) const BUTTON_TEXT: f32 = 19.0;
pub(crate) const BODY_TEXT: f32 = 21.0;
pub(crate) const LARGE_TEXT: f32 = 25.0;
pub(crate) const STATUS_TEXT: f32 = 32.0;
/// The height of one line of small text.
pub(crate) const SMALL_LINE: f32 = 22.0;
