//! The bar that every page has: the two boards, the pages and the Menu button.

use egui::Ui;

use super::context::{Dialog, MenuSection, Navigate, ViewContext};
use super::layout;
use super::page::Page;
use super::style::{CONTROL, GAP};
use super::widgets::{Button, ChoiceLabel, choices, choices_grid};
use crate::rules::BoardKind;
use crate::settings::PageName;
use crate::words::{Message, board_name, msg};

/// Returns the middle of the bar, which is left free for the page.
pub(super) fn show_top_bar(ui: &mut Ui, page: &mut dyn Page, cx: &mut ViewContext) -> Ui {
    let boards = BoardKind::BOTH.map(|board| (board, board_name(board)));
    let pages = [
        (PageName::Play, msg!("page-play")),
        (PageName::Puzzles, msg!("page-puzzles")),
        (PageName::Learn, msg!("page-learn")),
    ];
    let menu = Button::new(msg!("menu"));
    let show = |ui: &mut Ui| {
        if let Some(current) = page.board_switch(cx) {
            if let Some(board) = choices(ui, &boards, current).filter(|&board| board != current) {
                page.switch_board(board, cx);
            }
        } else {
            // Its place stays empty, so that nothing else moves.
            ui.allocate_space([choices_grid(ui, &boards).width(), CONTROL].into());
        }
        let free = ui.available_rect_before_wrap();
        let width = choices_grid(ui, &pages).width() + GAP + menu.width(ui);
        layout::skip_to_right(ui, width);
        ui.push_id("pages", |ui| {
            if let Some(page) = choices(ui, &pages, cx.model.settings.page) {
                cx.send(Navigate::Page(page));
            }
            if menu.show(ui) {
                cx.send(Dialog::Menu(MenuSection::Top));
            }
        });
        free.with_max_x(free.right() - width - GAP)
    };
    let middle = ui.horizontal_wrapped(show).inner;
    layout::within(ui, middle)
}

/// A page's own choices: in the middle of the top bar if they fit there, and otherwise below it.
pub(super) fn page_choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    bar: &mut Ui,
    options: &[(T, impl ChoiceLabel)],
    current: T,
) -> Option<T> {
    let without_icons: Vec<(T, Message)> =
        options.iter().map(|(option, label)| (*option, label.parts().1.clone())).collect();
    let fits = choices_grid(ui, options).width() <= bar.available_width();
    // Icons are not worth a row that the board could have.
    if !fits && choices_grid(ui, &without_icons).width() <= bar.available_width() {
        return bar.vertical_centered(|ui| choices(ui, &without_icons, current)).inner;
    }
    let place = if fits { bar } else { ui };
    place.vertical_centered(|ui| choices(ui, options, current)).inner
}
