//! Input that belongs to no one widget: shortcuts, a presenter's clicker, the clipboard and dropped
//! files.

use egui::{Event, FocusDirection, Key, Modifiers, Ui};

use super::context::{Command, Dialog, ViewContext};
use super::input;
use super::platform::files::{FileTask, paste};
use super::platform::{FileEvent, is_full_screen, set_full_screen};
use super::widgets::cursor;
use crate::settings::TextSize;
use crate::words::{Message, msg, verbatim};

/// The list that `?` shows: the keys, and what they do.
pub(super) fn key_list() -> [(Message, Message); 15] {
    let is_mac = cfg!(target_os = "macos");
    let ctrl = || if is_mac { verbatim("Cmd") } else { msg!("key-ctrl") };
    // On a Mac, F11 shows the desktop.
    let full_screen = if is_mac { msg!("keys-full-screen-mac") } else { msg!("keys-full-screen") };
    [
        (msg!("keys-arrows"), msg!("keys-arrows-effect")),
        (msg!("keys-enter"), msg!("keys-enter-effect")),
        (msg!("keys-squares"), msg!("keys-squares-effect")),
        (msg!("keys-layers"), msg!("keys-layers-effect")),
        (verbatim("W A S D, R"), msg!("keys-turn-effect")),
        (msg!("keys-tab"), msg!("keys-tab-effect")),
        (verbatim("N, H"), msg!("keys-new-effect")),
        (msg!("keys-undo", ctrl = ctrl()), msg!("keys-undo-effect")),
        (msg!("keys-copy", ctrl = ctrl()), msg!("keys-copy-effect")),
        (msg!("keys-save", ctrl = ctrl()), msg!("keys-save-effect")),
        (msg!("keys-size", ctrl = ctrl()), msg!("keys-size-effect")),
        (msg!("keys-step"), msg!("keys-step-effect")),
        (msg!("keys-ends"), msg!("keys-ends-effect")),
        (full_screen, msg!("keys-full-screen-effect")),
        (verbatim('?'), msg!("keys-help-effect")),
    ]
}

/// Ctrl, or on a Mac, Cmd.
const CTRL: Modifiers = Modifiers::COMMAND;

/// Ctrl+Z also matches with Shift held, so Ctrl+Shift+Z must come first.
const COMMAND_KEYS: [(Modifiers, Key, Command); 5] = [
    (CTRL.plus(Modifiers::SHIFT), Key::Z, Command::Redo),
    (CTRL, Key::Z, Command::Undo),
    (CTRL, Key::Y, Command::Redo),
    (CTRL, Key::S, Command::Save),
    (Modifiers::NONE, Key::N, Command::NewGame),
];

/// Turns this frame's input into requests.
pub(super) fn read(ui: &Ui, cx: &mut ViewContext) {
    if let Some(path) = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
        cx.send(FileEvent::Path(path));
    }
    read_full_screen(ui);
    read_text_size(ui, cx);
    if !ui.is_enabled() || ui.ctx().text_edit_focused() {
        return;
    }
    for (modifiers, key, command) in COMMAND_KEYS {
        if is_pressed(ui, modifiers, key) {
            cx.send(command);
        }
    }
    if input::key_pressed(ui, Key::H) {
        cx.send(Command::Hint);
        // With the focus on nothing else, Enter plays the hint.
        if let Some(focused) = ui.memory(egui::Memory::focused) {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        }
    }
    if is_pressed(ui, CTRL, Key::O) {
        cx.send(FileTask::open_game(cx.model.language));
    }
    if input::key_pressed(ui, Key::F1) {
        cx.send(Dialog::Keys);
    }
    ui.input(|input| {
        for event in &input.events {
            match event {
                Event::Copy => cx.send(Command::CopyBoard),
                Event::Paste(text) => cx.send(paste(text)),
                Event::Text(text) if text == "?" => cx.send(Dialog::Keys),
                _ => {}
            }
        }
    });
}

fn is_pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(modifiers, key))
}

fn read_full_screen(ui: &Ui) {
    let is_on = is_full_screen(ui.ctx());
    let mac_keys = Modifiers::MAC_CMD.plus(Modifiers::CTRL);
    if is_pressed(ui, Modifiers::NONE, Key::F11) || is_pressed(ui, mac_keys, Key::F) {
        set_full_screen(ui.ctx(), !is_on);
    }
    // The start button of a presenter's clicker sends F5 and Esc in turn.
    if is_pressed(ui, Modifiers::NONE, Key::F5) {
        set_full_screen(ui.ctx(), true);
    }
    if is_on && input::key_pressed(ui, Key::Escape) {
        set_full_screen(ui.ctx(), false);
    }
}

fn read_text_size(ui: &Ui, cx: &mut ViewContext) {
    let size = cx.model.settings.text_size;
    // On many keyboards the plus is Shift and the equals sign.
    let sizes = [
        (Key::Plus, size.larger()),
        (Key::Equals, size.larger()),
        (Key::Minus, size.smaller()),
        (Key::Num0, TextSize::USUAL),
    ];
    for (key, size) in sizes {
        if is_pressed(ui, CTRL, key) {
            cx.change_settings(|settings| settings.text_size = size);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StepDirection {
    Back,
    Forward,
}

/// Most clickers send these two, and some send arrows.
const PAGE_KEYS: [(Key, StepDirection); 2] =
    [(Key::PageUp, StepDirection::Back), (Key::PageDown, StepDirection::Forward)];
const ARROW_KEYS: [(Key, StepDirection); 4] = [
    (Key::ArrowLeft, StepDirection::Back),
    (Key::ArrowUp, StepDirection::Back),
    (Key::ArrowRight, StepDirection::Forward),
    (Key::ArrowDown, StepDirection::Forward),
];

/// Takes this frame's key for Back or Step, which is what a presenter's clicker sends.
/// A board that has the focus keeps the arrows for its cursor.
pub(super) fn step_key(ui: &Ui) -> Option<StepDirection> {
    let arrows: &[(Key, StepDirection)] = if cursor::is_on_a_board(ui) { &[] } else { &ARROW_KEYS };
    let &(_, direction) =
        PAGE_KEYS.iter().chain(arrows).find(|&&(key, _)| input::key_pressed(ui, key))?;
    // egui would otherwise take an arrow key as a wish to move to another widget.
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(direction)
}
