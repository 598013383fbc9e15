//! The dialogs that can open over any page. The page is disabled while one is open.

use std::collections::VecDeque;

use egui::accesskit::Live;
use egui::{Context, Grid, Id, Ui};

use super::context::{Dialog, Navigate, Request, ViewContext};
use super::menu;
use super::shortcuts::KEY_LIST;
use super::style::{BODY_TEXT, GAP, SMALL_LINE};
use super::widgets::{Button, Text, USUAL_WIDTH, confirm, dialog};

const RESET_WARNING: &str = "This clears the names, the scores, all the games, the ticks, the \
    progress in Puzzles, any grades on the screen, and what MENACE has learned. It cannot be \
    undone. Folders of results are left alone.";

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
        match dialog {
            Dialog::Problem(_) | Dialog::UnreadBoard(_) => self.problems.push_back(dialog),
            _ => self.open = Some(dialog),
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
            Some(Dialog::Menu) => menu::show_menu(cx),
            Some(Dialog::Keys) => show_keys(ctx),
            Some(Dialog::ConfirmReset) => {
                let answer = confirm(ctx, "Clear everything?", RESET_WARNING, "Reset");
                if answer == Some(true) {
                    cx.send(Request::Reset);
                }
                answer.is_none()
            }
            Some(Dialog::Problem(words)) => problem(ctx, words, |_| {}),
            Some(Dialog::UnreadBoard(words)) => problem(ctx, words, |ui| set_up_button(ui, cx)),
            None => false,
        };
        if !is_still_open {
            self.open = None;
        }
    }
}

/// Returns whether it is still open.
fn problem(ctx: &Context, words: &str, below: impl FnOnce(&mut Ui)) -> bool {
    dialog(ctx, "problem", "Sorry", USUAL_WIDTH, |ui| {
        let label = Text::new(words, BODY_TEXT).paragraph(ui);
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        below(ui);
    })
}

fn set_up_button(ui: &mut Ui, cx: &mut ViewContext) {
    Text::new("You can place the marks yourself instead.", BODY_TEXT).paragraph(ui);
    ui.add_space(GAP);
    if Button::new("Set up").primary().show(ui) {
        cx.send(Navigate::SetUp);
        ui.close();
    }
}

const KEYS_WIDTH: f32 = 580.0;

/// Returns whether it is still open.
pub(super) fn show_keys(ctx: &Context) -> bool {
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    dialog(ctx, "keys", "Keys", KEYS_WIDTH, |ui| {
        Grid::new("keys").num_columns(2).min_row_height(SMALL_LINE).spacing([2.0 * GAP, GAP]).show(
            ui,
            |ui| {
                for (keys, effect) in KEY_LIST {
                    ui.label(Text::small(keys.replace("Ctrl", control)).bold().rich());
                    ui.add(egui::Label::new(effect).wrap());
                    ui.end_row();
                }
            },
        );
    })
}
