//! The keys that step back and forth, which are what a presenter's clicker sends.

use egui::{FocusDirection, Key, Ui};

use super::board::cursor;
use super::input::keys;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stride {
    Back,
    Forward,
}

/// Most clickers send these two, and some send arrows.
const PAGE_KEYS: [(Key, Stride); 2] =
    [(Key::PageUp, Stride::Back), (Key::PageDown, Stride::Forward)];
const ARROW_KEYS: [(Key, Stride); 4] = [
    (Key::ArrowLeft, Stride::Back),
    (Key::ArrowUp, Stride::Back),
    (Key::ArrowRight, Stride::Forward),
    (Key::ArrowDown, Stride::Forward),
];

/// Takes this frame's key. A board that has the focus keeps the arrows for its cursor.
pub(super) fn stride(ui: &Ui) -> Option<Stride> {
    let arrows: &[(Key, Stride)] = if cursor::is_on_a_board(ui) { &[] } else { &ARROW_KEYS };
    let &(_, stride) = PAGE_KEYS.iter().chain(arrows).find(|&&(key, _)| keys::pressed(ui, key))?;
    // egui would otherwise take an arrow key as a wish to move to another widget.
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(stride)
}
