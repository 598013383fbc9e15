//! What Clicks paints over the board, to show a point and a square's centre.

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2};

use crate::gui::style::{Palette, THICK_LINE};

const DASH: f32 = 6.0;
const DOT_RADIUS: f32 = 5.0;
const CROSS_ARM: f32 = 8.0;

/// Dots at the board's corner and at the point, and dashed lines from the board's edges to it.
pub(super) fn paint_point(ui: &Ui, board: Rect, point: Pos2) {
    let palette = Palette::of(ui);
    let stroke = Stroke::new(THICK_LINE, palette.good);
    for from in [pos2(board.left(), point.y), pos2(point.x, board.top())] {
        ui.painter().extend(Shape::dashed_line(&[from, point], stroke, DASH, DASH));
    }
    ui.painter().circle_filled(point, DOT_RADIUS, palette.good);
    ui.painter().circle_filled(board.min, DOT_RADIUS, palette.ink);
}

pub(super) fn paint_centre(ui: &Ui, centre: Pos2) {
    for arm in [CROSS_ARM * Vec2::X, CROSS_ARM * Vec2::Y] {
        ui.painter().line_segment([centre - arm, centre + arm], (THICK_LINE, Palette::of(ui).ink));
    }
}
