//! The 3x3 board in lessons: with its rows and columns numbered, or as a small picture.

use egui::{Rect, Ui, Vec2, pos2};

use super::geometry::{board_rect, grid_lines, square_size, square_to_point};
use super::marks::{WHOLE, draw_mark};
use crate::gui::style::sizes::{BODY_TEXT, THIN_LINE};
use crate::gui::style::{Palette, Text, layout};
use crate::rules::{Board, Place, Square};

/// The room for the numbers, above and to the left of the board.
const BORDER: f32 = 26.0;
/// The marks of a small board are this much larger than usual, so that they stay clear.
const SMALL_MARK_BOOST: f32 = 1.1;

/// Numbers the rows and columns, and returns the space for the board itself.
pub(crate) fn numbered(ui: &mut Ui) -> Ui {
    let whole = board_rect(ui);
    let inside = layout::within(ui, Rect::from_min_max(whole.min + Vec2::splat(BORDER), whole.max));
    let rect = board_rect(&inside);
    for on_diagonal in [Square::NorthWest, Square::Center, Square::SouthEast] {
        let centre = square_to_point(rect, on_diagonal);
        let above = pos2(centre.x, rect.top() - BORDER / 2.0);
        let beside = pos2(rect.left() - BORDER / 2.0, centre.y);
        for point in [above, beside] {
            let number = Text::new(on_diagonal.row().to_string(), BODY_TEXT);
            number.code().colour(Palette::of(ui).muted).paint_at(ui, point);
        }
    }
    inside
}

/// A picture of a board, which cannot be clicked.
pub(crate) fn small_board(ui: &Ui, rect: Rect, board: &Board) {
    for ends in grid_lines(rect) {
        ui.painter().line_segment(ends, (THIN_LINE, Palette::of(ui).muted));
    }
    let side = SMALL_MARK_BOOST * square_size(rect).x;
    for square in Square::all() {
        if let Some(player) = board.mark_at(square) {
            draw_mark(ui, player, square_to_point(rect, square), side, WHOLE);
        }
    }
}
