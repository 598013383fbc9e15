//! The menu, and the other dialogs that can open over any page. The page is disabled meanwhile.

use std::collections::VecDeque;

use egui::{Context, Grid, Id, Ui};

use super::context::{Command, Dialog, Navigate, Request, Subpage, ViewContext};
use super::layout;
use super::model::ModelUpdate;
use super::platform::files::FileTask;
use super::platform::{is_full_screen, set_full_screen};
use super::shortcuts::key_list;
use super::style::{BODY_TEXT, CONTROL, GAP, SMALL_LINE};
use super::widgets::{Button, ButtonRow, Text, choices, confirm, dialog, language_choices, switch};
use crate::play::Action;
use crate::settings::{TextSize, ThemeChoice};
use crate::words::{Message, msg};

#[derive(Default)]
pub(crate) struct Dialogs {
    open: Option<Dialog>,
    /// Messages that wait until no dialog is open.
    problems: VecDeque<Dialog>,
    /// Whether any dialog was open in the last frame, a page's own included.
    is_page_covered: bool,
    focus_on_page: Option<Id>,
}

impl Dialogs {
    /// A problem waits its turn, so that none is missed. Any other dialog opens at once.
    pub(crate) fn open(&mut self, dialog: Dialog) {
        let is_problem =
            |dialog: &Dialog| matches!(dialog, Dialog::Problem(_) | Dialog::UnreadBoard(_));
        if is_problem(&dialog) {
            self.problems.push_back(dialog);
        } else if let Some(covered) = self.open.replace(dialog).filter(is_problem) {
            self.problems.push_front(covered);
        }
    }

    /// Disables the page while a dialog covers it, and gives it back its focus afterwards.
    pub(crate) fn guard(&mut self, page: &mut Ui) {
        let was_covered = self.is_page_covered;
        self.is_page_covered = page.memory(|memory| memory.top_modal_layer().is_some());
        if self.is_page_covered {
            page.disable();
        } else if !was_covered {
            self.focus_on_page = page.memory(egui::Memory::focused);
        } else if let Some(id) = self.focus_on_page {
            page.memory_mut(|memory| memory.request_focus(id));
        }
    }

    pub(crate) fn show(&mut self, cx: &mut ViewContext) {
        if self.open.is_none() && !self.is_page_covered {
            self.open = self.problems.pop_front();
        }
        let ctx = cx.egui;
        let is_still_open = match &self.open {
            Some(Dialog::Menu) => show_menu(cx),
            Some(Dialog::Keys) => show_keys(ctx),
            Some(Dialog::ConfirmReset) => {
                let answer =
                    confirm(ctx, msg!("reset-question"), msg!("reset-warning"), msg!("reset"));
                if answer == Some(true) {
                    cx.send(Request::Reset);
                }
                answer.is_none()
            }
            Some(Dialog::Problem(words)) => show_problem(ctx, words, |_| {}),
            Some(Dialog::UnreadBoard(words)) => {
                show_problem(ctx, words, |ui| set_up_button(ui, cx))
            }
            None => false,
        };
        if !is_still_open {
            self.open = None;
        }
    }
}

/// Returns whether it is still open.
fn show_problem(ctx: &Context, words: &Message, below: impl FnOnce(&mut Ui)) -> bool {
    dialog(ctx, "problem", msg!("sorry"), |ui| {
        Text::new(words.clone(), BODY_TEXT).left().announce(ui);
        below(ui);
    })
}

fn set_up_button(ui: &mut Ui, cx: &mut ViewContext) {
    Text::new(msg!("set-up-offer"), BODY_TEXT).left().show(ui);
    ui.add_space(GAP);
    if Button::new(msg!("set-up")).primary().show(ui) {
        cx.send(Navigate::SetUp);
        ui.close();
    }
}

/// Returns whether it is still open.
fn show_keys(ctx: &Context) -> bool {
    dialog(ctx, "keys", msg!("menu-keys"), |ui| {
        Grid::new("keys").num_columns(2).min_row_height(SMALL_LINE).spacing([2.0 * GAP, GAP]).show(
            ui,
            |ui| {
                for (keys, effect) in key_list() {
                    ui.label(Text::small(keys).bold().rich(ui));
                    ui.add(egui::Label::new(Text::small(effect).rich(ui)).wrap());
                    ui.end_row();
                }
            },
        );
    })
}

/// Returns whether it is still open.
fn show_menu(cx: &mut ViewContext) -> bool {
    dialog(cx.egui, "menu", msg!("menu"), |ui| {
        show_languages(ui, cx);
        show_menu_items(ui, cx);
        show_text_size(ui, cx);
        show_settings(ui, cx);
        let buttons = [msg!("menu-zero-score"), msg!("menu-reset")];
        let [zeroes, resets] = ButtonRow::new(buttons.map(Button::new)).in_columns(2).show(ui);
        if zeroes {
            cx.send(Action::ZeroScore);
            cx.notify(msg!("score-zeroed"));
            ui.close();
        }
        if resets {
            cx.send(Dialog::ConfirmReset);
        }
    })
}

/// They come first, and each is named in itself, for somebody who cannot read the rest.
fn show_languages(ui: &mut Ui, cx: &mut ViewContext) {
    if let Some(language) = language_choices(ui, cx.model.language) {
        cx.send(ModelUpdate::Language(language));
    }
}

/// The words on a button of the menu, and what pressing it does.
type MenuItem = (Message, fn(&mut ViewContext));

/// Buttons, two to a row, each of which closes the menu and does one thing.
fn show_menu_items(ui: &mut Ui, cx: &mut ViewContext) {
    let full_screen = if is_full_screen(cx.egui) {
        msg!("menu-leave-full-screen")
    } else {
        msg!("menu-full-screen")
    };
    let items: [MenuItem; 10] = [
        (msg!("games"), |cx| cx.send(Navigate::Subpage(Subpage::Games))),
        (msg!("set-up"), |cx| cx.send(Navigate::SetUp)),
        (msg!("menu-save"), |cx| cx.send(Command::Save)),
        (msg!("open"), |cx| cx.send(FileTask::open_game(cx.model.language))),
        (msg!("menu-copy-game"), |cx| cx.send(Command::CopyGame)),
        (msg!("menu-copy-board"), |cx| cx.send(Command::CopyBoard)),
        (msg!("menu-paste"), ask_for_paste),
        (msg!("menu-keys"), |cx| cx.send(Dialog::Keys)),
        (full_screen, |cx| set_full_screen(cx.egui, !is_full_screen(cx.egui))),
        (msg!("grade-programs"), |cx| cx.send(Navigate::Subpage(Subpage::Grade))),
    ];
    let buttons = ButtonRow::new(items.iter().map(|(words, _)| Button::new(words.clone())));
    if let Some(index) = buttons.in_columns(2).pressed(ui) {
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
    let themes = [
        (ThemeChoice::System, msg!("theme-system")),
        (ThemeChoice::Light, msg!("theme-light")),
        (ThemeChoice::Dark, msg!("theme-dark")),
    ];
    if let Some(theme) = choices(ui, &themes, cx.model.settings.theme) {
        cx.change_settings(|settings| settings.theme = theme);
    }
    let alternate = cx.model.play.snapshot().alternate;
    if switch(ui, &msg!("menu-alternate"), alternate) {
        cx.send(Action::Alternate(!alternate));
    }
    if switch(ui, &msg!("menu-animate"), cx.model.settings.motion) {
        cx.change_settings(|settings| settings.motion = !settings.motion);
    }
}
