//! The bar that every page has: the two boards, the pages and the Menu button.

use egui::Ui;

use super::context::{Dialog, Navigate, ViewContext};
use super::layout;
use super::page::Page;
use super::style::CONTROL;
use super::widgets::{Button, choices, choices_width};
use crate::rules::BoardKind;
use crate::settings::PageName;

const BOARDS: [(BoardKind, &str); 2] = [(BoardKind::Grid, "3×3"), (BoardKind::Cube, "4×4×4")];

const PAGES: [(PageName, &str); 3] =
    [(PageName::Play, "Play"), (PageName::Puzzles, "Puzzles"), (PageName::Learn, "Learn")];

/// Takes the top of `ui`. Returns the middle of the bar, which is left free for the page.
pub(super) fn show_top_bar(ui: &mut Ui, page: &mut dyn Page, cx: &mut ViewContext) -> Ui {
    let menu_button = Button::new("Menu");
    let mut bar = layout::top(ui, CONTROL);
    let mut boards = layout::left(&mut bar, choices_width(ui, &BOARDS));
    let mut menu = layout::right(&mut bar, menu_button.width(ui));
    let mut pages = layout::right(&mut bar, choices_width(ui, &PAGES));

    if let Some(board) = choices(&mut boards, &BOARDS, page.board(cx))
        && board != page.board(cx)
    {
        page.switch_board(board, cx);
    }
    if let Some(page) = choices(&mut pages, &PAGES, cx.model.settings.page) {
        cx.send(Navigate::Page(page));
    }
    if menu_button.show(&mut menu) {
        cx.send(Dialog::Menu);
    }
    layout::rest(&mut bar)
}
