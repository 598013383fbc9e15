//! What the 3x3 board shows behind and over its marks.

use egui::{Rect, StrokeKind, Ui};

use super::geometry::{square_rect, square_size, square_to_point};
use super::look::Look;
use super::marks::{draw_faint_mark, draw_line};
use super::{cursor, motion};
use crate::gui::style::Palette;
use crate::gui::style::sizes::THIN_LINE;
use crate::rules::{Board, Square};

/// Sizes, as parts of a square's side.
const TILE_MARGIN: f32 = 0.07;
const TILE_CORNER: f32 = 0.1;
const RING_WIDTH: f32 = 0.028;
/// Wide enough to lie behind the marks, so that on a diagonal it cannot pass for an arm of an X.
const BAND_WIDTH: f32 = 0.86;

/// A square without the grid lines round it, and the radius of its corners.
fn tile(rect: Rect, square: Square) -> (Rect, f32) {
    let side = square_size(rect).x;
    (square_rect(rect, square).shrink(TILE_MARGIN * side), TILE_CORNER * side)
}

pub(super) fn glow(ui: &Ui, rect: Rect, look: &Look<Square>) {
    let palette = Palette::of(ui);
    for &square in &look.lit {
        let (tile, corner) = tile(rect, square);
        ui.painter().rect(
            tile,
            corner,
            palette.glow,
            (THIN_LINE, palette.edge),
            StrokeKind::Inside,
        );
    }
}

/// Faint marks and rings, on the squares that are pointed at, hinted at or refused.
pub(super) fn pointers(
    ui: &Ui,
    rect: Rect,
    board: &Board,
    look: &Look<Square>,
    chosen: Option<Square>,
) {
    let palette = Palette::of(ui);
    let side = square_size(rect).x;
    let previewed = if look.previews { cursor::pointed_square(ui, rect) } else { None };
    for square in [previewed, look.hint].into_iter().flatten() {
        if board.mark_at(square).is_none() {
            draw_faint_mark(ui, board.to_move(), square_to_point(rect, square), side);
        }
    }
    let rings = [
        (cursor::shown(ui), palette.ink),
        (look.hint, palette.good),
        (motion::just_refused(ui, board, chosen), palette.muted),
    ];
    for (square, colour) in rings {
        if let Some(square) = square {
            let (tile, corner) = tile(rect, square);
            ui.painter().rect_stroke(tile, corner, (RING_WIDTH * side, colour), StrokeKind::Inside);
        }
    }
}

/// A band in the winner's colour behind each winning line, as far as `progress` has drawn it.
pub(super) fn winning_bands(
    ui: &Ui,
    rect: Rect,
    board: &Board,
    look: &Look<Square>,
    progress: f32,
) {
    if !look.shows_win || progress <= 0.0 {
        return;
    }
    let width = BAND_WIDTH * square_size(rect).x;
    let colour = Palette::of(ui).tint(board.to_move().opponent());
    for line in board.winning_lines() {
        let [first, _, last] = line.squares.map(|square| square_to_point(rect, square));
        draw_line(ui, [first, first.lerp(last, progress)], width, colour);
    }
}
