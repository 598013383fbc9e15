//! The menu: files, the clipboard and the settings.

use egui::{Context, Ui};

use super::frame::{USUAL_WIDTH, dialog};
use crate::gui::scene::{Command, Request, Scene, Visit};
use crate::gui::shortcuts::is_full_screen;
use crate::gui::style::sizes::CONTROL;
use crate::gui::style::{Button, Text, choices, layout, switch};
use crate::settings::ThemeChoice;
use crate::table::Action;

const THEMES: [(ThemeChoice, &str); 3] = [
    (ThemeChoice::System, "System theme"),
    (ThemeChoice::Light, "Light"),
    (ThemeChoice::Dark, "Dark"),
];

/// What follows this frame of the menu.
pub(super) enum Next {
    Stay,
    ConfirmReset,
    Close,
}

pub(super) fn show(ctx: &Context, scene: &mut Scene) -> Next {
    let mut wants_reset = false;
    let is_open = dialog(ctx, "menu", "Menu", USUAL_WIDTH, |ui| {
        actions(ui, scene);
        text_size(ui, scene);
        settings(ui, scene);
        ui.columns_const(|[left, right]| {
            if Button::new("Set the score to zero").show(left) {
                scene.requests.push(Request::Table(Action::ZeroScore));
                let notice = "The score is back to zero. The games are kept.";
                scene.requests.push(Request::Notice(notice.to_owned()));
                left.close();
            }
            wants_reset = Button::new("Reset for the next class").show(right);
        });
    });
    if wants_reset {
        Next::ConfirmReset
    } else if is_open {
        Next::Stay
    } else {
        Next::Close
    }
}

/// Pairs of buttons, each of which closes the menu and does one thing.
fn actions(ui: &mut Ui, scene: &mut Scene) {
    let pairs = [
        [("Games", Request::Visit(Visit::Games)), ("Set up", Request::SetUp)],
        [("Save game", Request::Command(Command::Save)), ("Open", Request::AskWhatToOpen)],
        [
            ("Copy game", Request::Command(Command::CopyGame)),
            ("Copy board", Request::Command(Command::Copy)),
        ],
        [("Paste board", Request::AskForPaste), ("Keys", Request::ShowKeys)],
        [full_screen(ui), ("Grade programs", Request::Visit(Visit::Grade))],
    ];
    for pair in pairs {
        ui.columns(pair.len(), |columns| {
            for ((words, request), column) in pair.into_iter().zip(columns) {
                if Button::new(words).show(column) {
                    scene.requests.push(request);
                    column.close();
                }
            }
        });
    }
}

fn full_screen(ui: &Ui) -> (&'static str, Request) {
    let is_on = is_full_screen(ui);
    (if is_on { "Leave full screen" } else { "Full screen" }, Request::FullScreen(!is_on))
}

fn text_size(ui: &mut Ui, scene: &mut Scene) {
    let size = scene.settings.text_size;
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
    if let Some(theme) = choices(ui, &THEMES, scene.settings.theme) {
        scene.change_settings(|settings| settings.theme = theme);
    }
    let alternate = scene.table.contents().alternate;
    if switch(ui, "Take turns to go first", alternate) {
        scene.requests.push(Request::Table(Action::Alternate(!alternate)));
    }
    if switch(ui, "Animate marks and wins", scene.settings.motion) {
        scene.change_settings(|settings| settings.motion = !settings.motion);
    }
}
