//! Shortcuts, the clipboard and dropped files: input that belongs to no one widget.

use eframe::egui::{Context, Event, Key, Modifiers};

use super::command::Command;
use super::dialogs::Dialog;
use crate::table::Action;

/// The list that `?` shows. "Ctrl" is replaced on a Mac.
pub(super) const KEY_LIST: [(&str, &str); 13] = [
    ("Arrows", "Move about the board"),
    ("Enter or Space", "Place a mark, or press a button"),
    ("1 to 9", "Play a square, in reading order"),
    ("0 to 3", "On 4×4×4, go to that layer"),
    ("W A S D", "Turn the cube"),
    ("Tab", "Go to the next button"),
    ("N, H", "New game, Hint"),
    ("Ctrl+Z, Ctrl+Y", "Undo, Redo"),
    ("Ctrl+C, Ctrl+V", "Copy the board, paste a board"),
    ("Ctrl+S, Ctrl+O", "Save game, Open"),
    ("Page Down, Page Up", "Step through a lesson"),
    ("F11, Esc", "Full screen, close or leave"),
    ("?", "Show this list"),
];

/// The commands that this frame's input asks for.
pub(super) fn commands(ctx: &Context, dialog_is_open: bool) -> Vec<Command> {
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        let is_full_screen = input.viewport().fullscreen == Some(true);
        commands.extend(
            input.raw.dropped_files.first().map(|file| Command::Open(file.path().to_owned())),
        );
        if input.consume_key(Modifiers::NONE, Key::F11) {
            commands.push(Command::ToggleFullScreen);
        }
        // The only text field is in a dialog, so no shortcut below fires while one is typed in.
        if dialog_is_open {
            commands.extend(input.key_pressed(Key::Escape).then_some(Command::CloseDialog));
            return;
        }
        commands.extend(
            (is_full_screen && input.key_pressed(Key::Escape)).then_some(Command::ToggleFullScreen),
        );
        for event in &input.events {
            match event {
                Event::Copy => commands.push(Command::Copy),
                Event::Paste(text) => commands.push(Command::Paste(text.clone())),
                Event::Text(text) if text == "?" => commands.push(Dialog::Keys.into()),
                _ => {}
            }
        }
        let control = Modifiers::COMMAND;
        // Ctrl+Z also matches with Shift held, so Ctrl+Shift+Z must come first.
        let shortcuts: [(Modifiers, Key, Command); 8] = [
            (control | Modifiers::SHIFT, Key::Z, Action::Redo.into()),
            (control, Key::Z, Action::Undo.into()),
            (control, Key::Y, Action::Redo.into()),
            (control, Key::S, Command::AskWhereToSave),
            (control, Key::O, Command::AskWhatToOpen),
            (Modifiers::NONE, Key::N, Action::NewGame.into()),
            (Modifiers::NONE, Key::H, Command::Hint),
            (Modifiers::NONE, Key::F1, Dialog::Keys.into()),
        ];
        let pressed =
            shortcuts.into_iter().filter(|&(modifiers, key, _)| input.consume_key(modifiers, key));
        commands.extend(pressed.map(|(_, _, command)| command));
    });
    commands
}
