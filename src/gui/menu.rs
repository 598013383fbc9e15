//! The menu. Its top has what a player uses, and the rest stands in three groups that open from there.

use egui::Ui;

use super::context::{Command, Dialog, MenuSection, Navigate, Subpage, ViewContext};
use super::layout;
use super::model::ModelUpdate;
use super::platform::files::FileTask;
use super::platform::{is_full_screen, set_full_screen};
use super::style::CONTROL;
use super::widgets::{Button, ButtonRow, Icon, Text, choices, dialog, language_choices, switch};
use crate::play::Action;
use crate::settings::{TextSize, ThemeChoice};
use crate::words::{Message, msg};

fn title(section: MenuSection) -> Message {
    match section {
        MenuSection::Top => msg!("menu"),
        MenuSection::Files => msg!("menu-files"),
        MenuSection::Settings => msg!("menu-settings"),
        MenuSection::Teachers => msg!("menu-teachers"),
    }
}

/// Returns whether it is still open.
pub(super) fn show_menu(section: MenuSection, cx: &mut ViewContext) -> bool {
    dialog(cx.egui, "menu", title(section), |ui| {
        match section {
            MenuSection::Top => return show_top(ui, cx),
            MenuSection::Files => show_files(ui, cx),
            MenuSection::Settings => show_settings(ui, cx),
            MenuSection::Teachers => show_for_teachers(ui, cx),
        }
        if ButtonRow::new([Button::new(msg!("back")).icon(Icon::Back)]).pressed(ui).is_some() {
            cx.send(Dialog::Menu(MenuSection::Top));
        }
    })
}

fn show_top(ui: &mut Ui, cx: &mut ViewContext) {
    // The languages come first, and each is named in itself, for somebody who cannot read the rest.
    if let Some(language) = language_choices(ui, cx.model.language) {
        cx.send(ModelUpdate::Language(language));
    }
    let full_screen = if is_full_screen(cx.egui) {
        msg!("menu-leave-full-screen")
    } else {
        msg!("menu-full-screen")
    };
    show_items(
        ui,
        cx,
        2,
        &[
            (msg!("games"), |cx| cx.send(Navigate::Subpage(Subpage::Games))),
            (msg!("set-up"), |cx| cx.send(Navigate::SetUp)),
            (full_screen, |cx| set_full_screen(cx.egui, !is_full_screen(cx.egui))),
            (msg!("menu-keys"), |cx| cx.send(Dialog::Keys)),
        ],
    );
    let groups = [MenuSection::Files, MenuSection::Settings, MenuSection::Teachers];
    let buttons = ButtonRow::new(groups.map(|group| Button::new(title(group)).icon(Icon::Next)));
    if let Some(index) = buttons.in_columns(groups.len()).pressed(ui) {
        cx.send(Dialog::Menu(groups[index]));
    }
    if switch(ui, &msg!("menu-sound"), cx.model.settings.sound) {
        cx.change_settings(|settings| settings.sound = !settings.sound);
    }
}

fn show_files(ui: &mut Ui, cx: &mut ViewContext) {
    show_items(
        ui,
        cx,
        2,
        &[
            (msg!("menu-save"), |cx| cx.send(Command::Save)),
            (msg!("open"), |cx| cx.send(FileTask::open_game(cx.model.language))),
            (msg!("menu-copy-game"), |cx| cx.send(Command::CopyGame)),
            (msg!("menu-copy-board"), |cx| cx.send(Command::CopyBoard)),
            (msg!("menu-paste"), ask_for_paste),
        ],
    );
}

fn show_for_teachers(ui: &mut Ui, cx: &mut ViewContext) {
    show_items(
        ui,
        cx,
        1,
        &[
            (msg!("grade-programs"), |cx| cx.send(Navigate::Subpage(Subpage::Grade))),
            (msg!("menu-zero-score"), |cx| {
                cx.send(Action::ZeroScore);
                cx.notify(msg!("score-zeroed"));
            }),
            (msg!("menu-reset"), |cx| cx.send(Dialog::ConfirmReset)),
        ],
    );
}

/// The words on a button of the menu, and what pressing it does.
type MenuItem = (Message, fn(&mut ViewContext));

/// Buttons, each of which closes the menu and does one thing.
fn show_items(ui: &mut Ui, cx: &mut ViewContext, columns: usize, items: &[MenuItem]) {
    let buttons = ButtonRow::new(items.iter().map(|(words, _)| Button::new(words.clone())));
    if let Some(index) = buttons.in_columns(columns).pressed(ui) {
        let (_, action) = items[index];
        action(cx);
        ui.close();
    }
}

/// The system answers with the same event as for Ctrl+V. The notice stays only if none comes.
fn ask_for_paste(cx: &mut ViewContext) {
    cx.notify(msg!("nothing-to-paste"));
    cx.egui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
}

fn show_text_size(ui: &mut Ui, cx: &mut ViewContext) {
    let size = cx.model.settings.text_size;
    let buttons = [(msg!("menu-smaller"), size.smaller()), (msg!("menu-larger"), size.larger())];
    let mut show_button = |ui: &mut Ui, (words, new_size): (Message, TextSize)| {
        if Button::new(words).stepping().enabled(new_size != size).show(ui) {
            cx.change_settings(|settings| settings.text_size = new_size);
        }
    };
    let [smaller, larger] = buttons;
    layout::centred_row(ui, "text size", |ui| {
        show_button(ui, smaller);
        // The figure has a place of one size, so that the buttons stay under the pointer.
        let figure = Text::small(msg!("percent", number = size.percent()));
        figure
            .at_least(CONTROL)
            .announce(&mut layout::space(ui, egui::vec2(2.0 * CONTROL, CONTROL)));
        show_button(ui, larger);
    });
}

fn show_settings(ui: &mut Ui, cx: &mut ViewContext) {
    show_text_size(ui, cx);
    let themes = [
        (ThemeChoice::System, msg!("theme-system")),
        (ThemeChoice::Light, msg!("theme-light")),
        (ThemeChoice::Dark, msg!("theme-dark")),
    ];
    if let Some(theme) = choices(ui, &themes, cx.model.settings.theme) {
        cx.change_settings(|settings| settings.theme = theme);
    }
    let is_alternating = cx.model.play.are_alternating(cx.model.play.seats());
    if switch(ui, &msg!("menu-alternate"), is_alternating) {
        cx.send(Action::Alternate(!is_alternating));
    }
    if switch(ui, &msg!("menu-animate"), cx.model.settings.motion) {
        cx.change_settings(|settings| settings.motion = !settings.motion);
    }
}
