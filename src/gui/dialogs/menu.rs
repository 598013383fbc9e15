//! The menu: files, the clipboard and the settings.

use eframe::egui::Rect;

use super::{Dialog, closing_button};
use crate::gui::Scene;
use crate::gui::command::Command;
use crate::gui::draw::{Button, Canvas};
use crate::gui::layout::{CONTROL, Cut, GAP, split};
use crate::settings::{Settings, ThemeChoice};
use crate::table::Action;

pub(super) const HEIGHT: f32 = 7.0 * (CONTROL + GAP) - GAP;

pub(super) fn show(canvas: &mut Canvas, mut body: Rect, scene: Scene) {
    let is_full_screen = canvas.ui.input(|input| input.viewport().fullscreen == Some(true));
    let pairs = [
        [("Save game", Command::AskWhereToSave), ("Open", Command::AskWhatToOpen)],
        [("Copy board", Command::Copy), ("Paste board", Command::RequestPaste)],
        [
            (
                if is_full_screen { "Leave full screen" } else { "Full screen" },
                Command::ToggleFullScreen,
            ),
            ("Keys", Dialog::Keys.into()),
        ],
    ];
    for pair in pairs {
        for ((name, command), rect) in pair.into_iter().zip(split(body.top_row(), [1.0; 2], GAP)) {
            closing_button(canvas, rect, Button::new(name), command);
        }
    }

    let settings = scene.settings;
    let themes = [
        (ThemeChoice::System, "System theme"),
        (ThemeChoice::Light, "Light"),
        (ThemeChoice::Dark, "Dark"),
    ];
    if let Some(theme) = canvas.choices(body.top_row(), &themes, settings.theme) {
        canvas.send(Settings { theme, ..settings.clone() });
    }
    let alternate = scene.table.contents().alternate;
    if canvas.switch(body.top_row(), "Take turns to go first", alternate) {
        canvas.send(Action::Alternate(!alternate));
    }
    if canvas.switch(body.top_row(), "Animate the marks", settings.motion) {
        canvas.send(Settings { motion: !settings.motion, ..settings.clone() });
    }
    closing_button(
        canvas,
        body.top_row(),
        Button::new("Reset names and scores"),
        Dialog::ConfirmReset,
    );
}
