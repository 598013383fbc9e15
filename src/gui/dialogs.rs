//! The menu, and the other dialogs that can open over any page. The page is disabled meanwhile.

use std::collections::VecDeque;

use egui::accesskit::Live;
use egui::{Context, Grid, Id, Ui};

use super::context::{Command, Dialog, Navigate, Request, Subpage, ViewContext};
use super::layout;
use super::platform::files::FileTask;
use super::platform::{is_full_screen, set_full_screen};
use super::shortcuts::KEY_LIST;
use super::style::{BODY_TEXT, CONTROL, GAP, SMALL_LINE};
use super::widgets::{Button, Text, USUAL_WIDTH, choices, confirm, dialog, switch};
use crate::play::Action;
use crate::settings::ThemeChoice;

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
                let answer = confirm(ctx, "Clear everything?", RESET_WARNING, "Reset");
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
fn show_problem(ctx: &Context, words: &str, below: impl FnOnce(&mut Ui)) -> bool {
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
fn show_keys(ctx: &Context) -> bool {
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

const THEMES: [(ThemeChoice, &str); 3] = [
    (ThemeChoice::System, "System theme"),
    (ThemeChoice::Light, "Light"),
    (ThemeChoice::Dark, "Dark"),
];

/// Returns whether it is still open.
fn show_menu(cx: &mut ViewContext) -> bool {
    dialog(cx.egui, "menu", "Menu", USUAL_WIDTH, |ui| {
        show_menu_items(ui, cx);
        show_text_size(ui, cx);
        show_settings(ui, cx);
        ui.columns_const(|[left, right]| {
            if Button::new("Set the score to zero").show(left) {
                cx.send(Action::ZeroScore);
                let notice = "The score is back to zero. The games are kept.";
                cx.notify(notice);
                left.close();
            }
            if Button::new("Reset for the next class").show(right) {
                cx.send(Dialog::ConfirmReset);
            }
        });
    })
}

/// The words on a button of the menu, and what pressing it does.
type MenuItem = (&'static str, fn(&mut ViewContext));

/// Buttons, two to a row, each of which closes the menu and does one thing.
fn show_menu_items(ui: &mut Ui, cx: &mut ViewContext) {
    let full_screen = if is_full_screen(cx.egui) { "Leave full screen" } else { "Full screen" };
    let items: [MenuItem; 10] = [
        ("Games", |cx| cx.send(Navigate::Subpage(Subpage::Games))),
        ("Set up", |cx| cx.send(Navigate::SetUp)),
        ("Save game", |cx| cx.send(Command::Save)),
        ("Open", |cx| cx.send(FileTask::open_game())),
        ("Copy game", |cx| cx.send(Command::CopyGame)),
        ("Copy board", |cx| cx.send(Command::CopyBoard)),
        ("Paste board", ask_for_paste),
        ("Keys", |cx| cx.send(Dialog::Keys)),
        (full_screen, |cx| set_full_screen(cx.egui, !is_full_screen(cx.egui))),
        ("Grade programs", |cx| cx.send(Navigate::Subpage(Subpage::Grade))),
    ];
    for pair in items.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for ((words, action), column) in pair.iter().zip(columns) {
                if Button::new(words).show(column) {
                    action(cx);
                    column.close();
                }
            }
        });
    }
}

/// The system answers with the same event as for Ctrl+V. The notice stays only if none comes.
fn ask_for_paste(cx: &mut ViewContext) {
    cx.notify("To paste a board, first copy one as text.");
    cx.egui.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
}

fn show_text_size(ui: &mut Ui, cx: &mut ViewContext) {
    let size = cx.model.settings.text_size;
    let [mut smaller, mut middle, mut larger] = layout::columns(&mut layout::row(ui, CONTROL));
    if Button::new("Smaller text").stepping().enabled(size.smaller() != size).show(&mut smaller) {
        cx.change_settings(|settings| settings.text_size = size.smaller());
    }
    Text::small(format!("{}%", size.percent())).announce(&mut middle);
    if Button::new("Larger text").stepping().enabled(size.larger() != size).show(&mut larger) {
        cx.change_settings(|settings| settings.text_size = size.larger());
    }
}

fn show_settings(ui: &mut Ui, cx: &mut ViewContext) {
    if let Some(theme) = choices(ui, &THEMES, cx.model.settings.theme) {
        cx.change_settings(|settings| settings.theme = theme);
    }
    let alternate = cx.model.play.snapshot().alternate;
    if switch(ui, "Take turns to go first", alternate) {
        cx.send(Action::Alternate(!alternate));
    }
    if switch(ui, "Animate marks and wins", cx.model.settings.motion) {
        cx.change_settings(|settings| settings.motion = !settings.motion);
    }
}
