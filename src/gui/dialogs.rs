//! The dialogs that can open over any page, such as the menu. The page is disabled meanwhile.

use std::collections::VecDeque;

use egui::{Context, Grid, Id, Ui};

use super::context::{Dialog, Navigate, Request, ViewContext};
use super::menu::show_menu;
use super::shortcuts::key_list;
use super::style::{BODY_TEXT, GAP, SMALL_LINE};
use super::widgets::{Button, Text, confirm, dialog};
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
            Some(Dialog::Menu(section)) => show_menu(*section, cx),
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
