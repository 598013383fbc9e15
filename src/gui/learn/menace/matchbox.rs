//! The picture of one matchbox: its position, and the beads for each move.

use egui::{Rect, Ui, vec2};

use super::game::OpenBox;
use crate::engine::grid::Menace;
use crate::gui::board::geometry::{board_rect, square_rect};
use crate::gui::board::small_board;
use crate::gui::style::sizes::{CORNER, GAP, SMALL_LINE, THICK_LINE};
use crate::gui::style::{Palette, Text, highlight, layout};
use crate::notation::counted;

const BEADS_IN_A_ROW: u32 = 5;
const MOST_BEADS_SHOWN: u32 = 2 * BEADS_IN_A_ROW;
/// The part of a square's height that its number takes, and that number's size beside its width.
const NUMBER_SHARE: f32 = 0.55;
const NUMBER_TEXT: f32 = 0.36;
/// A bead's radius, as a part of the distance between two beads.
const BEAD_RADIUS: f32 = 0.42;

pub(super) fn show(ui: &mut Ui, menace: &Menace, opened: &OpenBox, is_hidden: bool) {
    let palette = Palette::of(ui);
    let caption = format!(
        "One of {} boxes, after {}. Moves that mirror each other share their beads.",
        Menace::box_count(),
        counted(menace.games(), "game")
    );
    Text::small(caption).colour(palette.muted).show(&mut layout::bottom(ui, 2.0 * SMALL_LINE));

    let lid = board_rect(ui);
    let board = lid.shrink(GAP);
    ui.painter().rect_filled(lid, CORNER, palette.well);
    if let Some(square) = opened.drawn {
        highlight(ui, square_rect(board, square).shrink(THICK_LINE));
    }
    small_board(ui, board, &opened.board);
    for &(square, count) in &opened.beads {
        let rect = square_rect(board, square).shrink(GAP / 2.0);
        let (above, below) = rect.split_top_bottom_at_fraction(NUMBER_SHARE);
        let number = if is_hidden { "?".to_owned() } else { count.to_string() };
        Text::new(number, NUMBER_TEXT * rect.width()).bold().show(&mut layout::within(ui, above));
        if !is_hidden {
            paint_beads(ui, below, count.min(MOST_BEADS_SHOWN));
        }
    }
}

/// In rows that hang from the middle of the top of `rect`.
fn paint_beads(ui: &Ui, rect: Rect, count: u32) {
    let pitch = rect.width() / BEADS_IN_A_ROW as f32;
    for bead in 0..count {
        let row = bead / BEADS_IN_A_ROW;
        let column = bead % BEADS_IN_A_ROW;
        let in_this_row = (count - row * BEADS_IN_A_ROW).min(BEADS_IN_A_ROW);
        let offset = vec2(column as f32 + 0.5 - in_this_row as f32 / 2.0, row as f32 + 0.5);
        ui.painter().circle_filled(
            rect.center_top() + pitch * offset,
            BEAD_RADIUS * pitch,
            Palette::of(ui).good,
        );
    }
}
