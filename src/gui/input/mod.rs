//! What counts as a press, whether by mouse, by finger or by key.

pub(super) mod keys;
pub(super) mod presses;
mod touches;
