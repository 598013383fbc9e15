//! The dialogs that can open over any page, and the guard that keeps the page still meanwhile.

use std::collections::VecDeque;

use egui::accesskit::Live;
use egui::{Context, Id, Ui};

use super::frame::{USUAL_WIDTH, confirm, dialog};
use super::{help, menu};
use crate::gui::scene::{Request, Scene};
use crate::gui::style::sizes::{BODY_TEXT, GAP};
use crate::gui::style::{Button, Text};

const RESET_WARNING: &str = "This clears the names, the scores, all the games, the ticks, the \
    progress in Puzzles, any grades on the screen, and what MENACE has learned. It cannot be \
    undone. Folders of results are left alone.";

enum Open {
    Menu,
    Keys,
    ConfirmReset,
    Problem(String),
    UnreadBoard(String),
}

#[derive(Default)]
pub(crate) struct Dialogs {
    open: Option<Open>,
    /// Messages that wait until no dialog is open.
    problems: VecDeque<Open>,
    /// Whether any dialog was open in the last frame, a page's own included.
    is_page_covered: bool,
    focus_on_page: Option<Id>,
}

impl Dialogs {
    pub(crate) fn open_menu(&mut self) {
        self.open = Some(Open::Menu);
    }

    pub(crate) fn open_keys(&mut self) {
        self.open = Some(Open::Keys);
    }

    pub(crate) fn report(&mut self, problem: String) {
        self.problems.push_back(Open::Problem(problem));
    }

    pub(crate) fn offer_set_up(&mut self, problem: String) {
        self.problems.push_back(Open::UnreadBoard(problem));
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

    pub(crate) fn show(&mut self, ctx: &Context, scene: &mut Scene) {
        if self.open.is_none() && !self.is_page_covered {
            self.open = self.problems.pop_front();
        }
        self.open = match self.open.take() {
            Some(Open::Menu) => match menu::show(ctx, scene) {
                menu::Next::Stay => Some(Open::Menu),
                menu::Next::ConfirmReset => Some(Open::ConfirmReset),
                menu::Next::Close => None,
            },
            Some(Open::Keys) => help::keys(ctx).then_some(Open::Keys),
            Some(Open::ConfirmReset) => confirm_reset(ctx, scene).then_some(Open::ConfirmReset),
            Some(Open::Problem(words)) => {
                problem(ctx, &words, |_| {}).then_some(Open::Problem(words))
            }
            Some(Open::UnreadBoard(words)) => problem(ctx, &words, |ui| set_up_button(ui, scene))
                .then_some(Open::UnreadBoard(words)),
            None => None,
        };
    }
}

/// Returns whether it is still open.
fn confirm_reset(ctx: &Context, scene: &mut Scene) -> bool {
    let answer = confirm(ctx, "Clear everything?", RESET_WARNING, "Reset");
    if answer == Some(true) {
        scene.requests.push(Request::Reset);
    }
    answer.is_none()
}

/// Returns whether it is still open.
fn problem(ctx: &Context, words: &str, below: impl FnOnce(&mut Ui)) -> bool {
    dialog(ctx, "problem", "Sorry", USUAL_WIDTH, |ui| {
        let label = Text::new(words, BODY_TEXT).paragraph(ui);
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        below(ui);
    })
}

fn set_up_button(ui: &mut Ui, scene: &mut Scene) {
    Text::new("You can place the marks yourself instead.", BODY_TEXT).paragraph(ui);
    ui.add_space(GAP);
    if Button::new("Set up").primary().show(ui) {
        scene.requests.push(Request::SetUp);
        ui.close();
    }
}
