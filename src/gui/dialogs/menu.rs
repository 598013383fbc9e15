//! The menu: files, the clipboard and the settings.

use egui::Ui;

use super::frame::{USUAL_WIDTH, dialog};
use crate::gui::scene::{Command, Dialog, Navigate, Scene, Visit};
use crate::gui::shell::files::FileTask;
use crate::gui::shell::{is_full_screen, set_full_screen};
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, Text, choices, layout, switch};
use crate::settings::ThemeChoice;
use crate::table::Action;

const THEMES: [(ThemeChoice, &str); 3] = [
    (ThemeChoice::System, "System theme"),
    (ThemeChoice::Light, "Light"),
    (ThemeChoice::Dark, "Dark"),
];

/// Returns whether it is still open.
pub(super) fn show_menu(scene: &mut Scene) -> bool {
    dialog(scene.egui, "menu", "Menu", USUAL_WIDTH, |ui| {
        actions(ui, scene);
        text_size(ui, scene);
        settings(ui, scene);
        ui.columns_const(|[left, right]| {
            if Button::new("Set the score to zero").show(left) {
                scene.send(Action::ZeroScore);
                let notice = "The score is back to zero. The games are kept.";
                scene.notify(notice);
                left.close();
            }
            if Button::new("Reset for the next class").show(right) {
                scene.send(Dialog::ConfirmReset);
            }
        });
    })
}

/// Buttons, two to a row, each of which closes the menu and does one thing.
fn actions(ui: &mut Ui, scene: &mut Scene) {
    let full_screen = if is_full_screen(scene.egui) { "Leave full screen" } else { "Full screen" };
    let items: [(&str, fn(&mut Scene)); 10] = [
        ("Games", |scene| scene.send(Navigate::Subpage(Visit::Games))),
        ("Set up", |scene| scene.send(Navigate::SetUp)),
        ("Save game", |scene| scene.send(Command::Save)),
        ("Open", |scene| scene.send(FileTask::open_game())),
        ("Copy game", |scene| scene.send(Command::CopyGame)),
        ("Copy board", |scene| scene.send(Command::CopyBoard)),
        ("Paste board", ask_for_paste),
        ("Keys", |scene| scene.send(Dialog::Keys)),
        (full_screen, |scene| set_full_screen(scene.egui, !is_full_screen(scene.egui))),
        ("Grade programs", |scene| scene.send(Navigate::Subpage(Visit::Grade))),
    ];
    for pair in items.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for ((words, action), column) in pair.iter().zip(columns) {
                if Button::new(words).show(column) {
                    action(scene);
                    column.close();
                }
            }
        });
    }
}

/// The system answers with the same event as for Ctrl+V. The notice stays only if none comes.
fn ask_for_paste(scene: &mut Scene) {
    scene.notify("To paste a board, first copy one as text.");
    scene.egui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
}

fn text_size(ui: &mut Ui, scene: &mut Scene) {
    let size = scene.model.settings.text_size;
    let [mut smaller, mut middle, mut larger] = layout::columns(&mut layout::row(ui, CONTROL));
    if Button::new("Smaller text").stepping().enabled(size.smaller() != size).show(&mut smaller) {
        scene.change_settings(|settings| settings.text_size = size.smaller());
    }
    Text::small(format!("{}%", size.percent())).announce(&mut middle);
    if Button::new("Larger text").stepping().enabled(size.larger() != size).show(&mut larger) {
        scene.change_settings(|settings| settings.text_size = size.larger());
    }
}

fn settings(ui: &mut Ui, scene: &mut Scene) {
    if let Some(theme) = choices(ui, &THEMES, scene.model.settings.theme) {
        scene.change_settings(|settings| settings.theme = theme);
    }
    let alternate = scene.model.table.contents().alternate;
    if switch(ui, "Take turns to go first", alternate) {
        scene.send(Action::Alternate(!alternate));
    }
    if switch(ui, "Animate marks and wins", scene.model.settings.motion) {
        scene.change_settings(|settings| settings.motion = !settings.motion);
    }
}
