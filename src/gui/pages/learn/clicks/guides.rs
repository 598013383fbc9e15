//! What Clicks paints over the board, to show its pixels, a point and a square's centre.

use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::gui::layout;
use crate::gui::style::{Palette, SMALL_TEXT, THICK_LINE};
use crate::gui::widgets::Text;
use crate::gui::widgets::geometry::{board_rect, square_size};
use crate::lessons::clicks::{LEFT, SIZE, TOP};

const DASH: f32 = 6.0;
const DOT_RADIUS: f32 = 5.0;
const CROSS_ARM: f32 = 8.0;
/// The room that a coordinate takes.
const NUMBER_ROOM: Vec2 = vec2(44.0, 26.0);

/// Writes the listing's x above each line and edge of the board, and its y beside each.
/// Returns the place that is left for the board.
pub(super) fn number_pixels(ui: &mut Ui) -> Ui {
    let whole = ui.available_rect_before_wrap();
    let inside = layout::within(
        ui,
        Rect::from_min_max(whole.min + NUMBER_ROOM, whole.max - NUMBER_ROOM / 2.0),
    );
    let board = board_rect(&inside);
    let side = square_size(board).x;
    // A small board has room for numbers only at its edges.
    let lines: &[u8] = if side < NUMBER_ROOM.x { &[0, 3] } else { &[0, 1, 2, 3] };
    for &line in lines {
        let (along, pixels) = (f32::from(line) * side, i32::from(line) * SIZE);
        let above = pos2(board.left() + along, board.top() - 0.7 * NUMBER_ROOM.y);
        let beside = pos2(board.left() - NUMBER_ROOM.x / 2.0, board.top() + along);
        for (number, point) in [(LEFT + pixels, above), (TOP + pixels, beside)] {
            Text::code(number, SMALL_TEXT).colour(Palette::of(ui).muted).paint_at(ui, point);
        }
    }
    inside
}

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
