//! Single keys, on any layout of keyboard.

use egui::{Event, Key, Modifiers, Ui};

pub(crate) const DIGITS: [Key; 10] = [
    Key::Num0,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// What the digits of the keypad mean while Num Lock is off.
const KEYPAD_MOVES: [Key; 9] = [
    Key::Insert,
    Key::End,
    Key::ArrowDown,
    Key::PageDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::ArrowUp,
    Key::PageUp,
];

const NOT_TYPED: [Key; 4] = [Key::Enter, Key::Escape, Key::PageUp, Key::PageDown];

/// Whether `key` was pressed for `ui`, and not for a dialog above it. Nobody else then gets it.
pub(crate) fn pressed(ui: &Ui, key: Key) -> bool {
    // A text field keeps the keys that it has a use for.
    let is_typed = ui.ctx().text_edit_focused() && !NOT_TYPED.contains(&key);
    !is_typed && ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether Enter was pressed while nothing has the focus, so that it means nothing else.
pub(crate) fn spare_enter(ui: &Ui) -> bool {
    ui.memory(egui::Memory::focused).is_none() && pressed(ui, Key::Enter)
}

/// Makes a key of the digit row its digit. On a French keyboard the 6 would be a minus.
pub(super) fn with_digit_row(mut event: Event) -> Event {
    if let Event::Key { key, physical_key: Some(physical), modifiers, .. } = &mut event
        && DIGITS.contains(physical)
        && modifiers.is_none()
        && !KEYPAD_MOVES.contains(key)
    {
        *key = *physical;
    }
    event
}
