//! The stages of a turn, beside the console that the program prints on.

use egui::{Align, Layout, Ui, vec2};

use crate::gui::board::geometry::{board_rect, square_size, square_to_point};
use crate::gui::style::sizes::{BODY_TEXT, CORNER, GAP, LARGE_TEXT, SMALL_LINE};
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::listings::turns::{Deed, Moment};
use crate::rules::{Board, Place, Square};

const STAGES: [&str; 9] = [
    "Display the board",
    "Ask for a square",
    "Is it a number?",
    "Is it from 1 to 9?",
    "Is the square free?",
    "If not, refuse it",
    "Place the mark",
    "Check for the end",
    "Switch player",
];
/// The size of a square's number, as a part of its side.
const NUMBER_TEXT: f32 = 0.2;
/// The size of a row's text, as a part of the row's height.
const TEXT_BY_HEIGHT: f32 = 0.7;

/// The place in [`STAGES`].
fn stage_of(deed: &Deed) -> usize {
    match deed {
        Deed::Display => 0,
        Deed::Ask => 1,
        Deed::TestNumber { .. } => 2,
        Deed::TestRange { .. } => 3,
        Deed::TestFree { .. } | Deed::LeaveArray { .. } => 4,
        Deed::Refuse(_) => 5,
        Deed::Place(_) => 6,
        Deed::Check(_) | Deed::Announce => 7,
        Deed::Switch => 8,
    }
}

/// The last of the moments is the present one.
pub(super) fn show(ui: &mut Ui, moments: &[Moment], typed: &[String]) {
    let [stages, console] = &mut layout::columns(ui);
    let current = moments.last().map(|now| stage_of(&now.deed));
    let height = stages.available_height() / STAGES.len() as f32;
    stages.spacing_mut().item_spacing.y = 0.0;
    for (index, words) in STAGES.into_iter().enumerate() {
        let row = &mut layout::row(stages, height);
        let mut text = Text::new(words, LARGE_TEXT.min(TEXT_BY_HEIGHT * height)).left();
        if current == Some(index) {
            highlight(row, row.max_rect());
            text = text.bold();
        }
        text.show(&mut layout::within(row, row.max_rect().shrink2(vec2(GAP, 0.0))));
    }
    show_console(console, moments, typed);
}

fn show_console(ui: &mut Ui, moments: &[Moment], typed: &[String]) {
    let mut text = String::new();
    for moment in moments {
        if matches!(moment.deed, Deed::TestNumber { .. }) {
            text += &typed[moment.lines_read - 1];
            text.push('\n');
        }
        text += &moment.printed;
    }
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, CORNER, Palette::of(ui).well);
    let inside = &mut layout::within(ui, rect.shrink(GAP));
    let line_height = SMALL_LINE + GAP / 2.0;
    let lines: Vec<&str> = text.lines().collect();
    let room = (inside.available_height() / line_height) as usize;
    inside.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in &lines[lines.len().saturating_sub(room)..] {
            Text::new(*line, BODY_TEXT).code().left().show(&mut layout::row(ui, line_height));
        }
    });
}

/// Writes on each free square the number that stands for it.
pub(super) fn number_free_squares(ui: &Ui, board: &Board) {
    let rect = board_rect(ui);
    for square in Square::all().filter(|&square| board.mark_at(square).is_none()) {
        let number = Text::new((square.index() + 1).to_string(), NUMBER_TEXT * square_size(rect).x);
        number.colour(Palette::of(ui).muted).paint_at(ui, square_to_point(rect, square));
    }
}
