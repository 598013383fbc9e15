//! What the 3x3 board can show beside its lines and marks, and the small picture of a board that
//! lists and lessons use.

use egui::{Rect, StrokeKind, Ui, Vec2, pos2};

use super::cursor;
use super::effects::{self, BoardOptions};
use super::geometry::{board_rect, grid_lines, square_rect, square_size, square_to_point};
use super::marks::{WHOLE, draw_faint_mark, draw_line, draw_mark};
use super::text::Text;
use crate::gui::layout;
use crate::gui::style::{BODY_TEXT, Palette, THIN_LINE};
use crate::rules::{Board, Square};

/// Sizes, as parts of a square's side.
const TILE_MARGIN: f32 = 0.07;
const TILE_CORNER: f32 = 0.1;
const RING_WIDTH: f32 = 0.028;
/// Wide enough to lie behind the marks, so that on a diagonal it cannot pass for an arm of an X.
const BAND_WIDTH: f32 = 0.86;

/// A square without the grid lines round it, and the radius of its corners.
fn square_inside_lines(rect: Rect, square: Square) -> (Rect, f32) {
    let side = square_size(rect).x;
    (square_rect(rect, square).shrink(TILE_MARGIN * side), TILE_CORNER * side)
}

pub(super) fn highlights(ui: &Ui, rect: Rect, options: &BoardOptions<Square>) {
    let palette = Palette::of(ui);
    for &square in &options.lit {
        let (tile, corner) = square_inside_lines(rect, square);
        ui.painter().rect(
            tile,
            corner,
            palette.glow,
            (THIN_LINE, palette.glow_edge),
            StrokeKind::Inside,
        );
    }
    for ends in &options.drawn_lines {
        let points = ends.map(|square| square_to_point(rect, square));
        draw_line(ui, points, RING_WIDTH * square_size(rect).x, palette.muted);
    }
}

/// Signs, faint marks and rings, on the squares that are explained, pointed at, hinted at or refused.
pub(super) fn previews_and_rings(
    ui: &Ui,
    rect: Rect,
    board: &Board,
    options: &BoardOptions<Square>,
    chosen: Option<Square>,
) {
    let palette = Palette::of(ui);
    let side = square_size(rect).x;
    let previewed = if options.previews { cursor::pointed_square(ui, rect) } else { None };
    for square in Square::all().filter(|&square| board.mark_at(square).is_none()) {
        let centre = square_to_point(rect, square);
        let has_sign = effects::paint_sign(ui, options, square, board.to_move(), (centre, side));
        if !has_sign && [previewed, options.hint].contains(&Some(square)) {
            draw_faint_mark(ui, board.to_move(), centre, side);
        }
    }
    let rings = [
        (cursor::shown(ui), palette.ink),
        (options.hint, palette.good),
        (options.wrong_move, palette.bad),
        (effects::just_refused(ui, board, chosen), palette.muted),
    ];
    for (square, colour) in rings {
        if let Some(square) = square {
            let (tile, corner) = square_inside_lines(rect, square);
            ui.painter().rect_stroke(tile, corner, (RING_WIDTH * side, colour), StrokeKind::Inside);
        }
    }
}

/// A band in the winner's colour behind each winning line, as far as `progress` has drawn it.
pub(super) fn winning_bands(
    ui: &Ui,
    rect: Rect,
    board: &Board,
    options: &BoardOptions<Square>,
    progress: f32,
) {
    if !options.shows_win || progress <= 0.0 {
        return;
    }
    let width = BAND_WIDTH * square_size(rect).x;
    let colour = Palette::of(ui).tint(board.to_move().opponent());
    for line in board.winning_lines() {
        let [first, _, last] = line.squares.map(|square| square_to_point(rect, square));
        draw_line(ui, [first, first.lerp(last, progress)], width, colour);
    }
}

/// The room for the numbers, above and to the left of the board.
const BORDER: f32 = 26.0;
/// The marks of a small board are this much larger than usual, so that they stay clear.
const SMALL_MARK_BOOST: f32 = 1.1;

/// Numbers the rows and columns, and returns the space for the board itself.
pub(crate) fn number_rows_and_columns(ui: &mut Ui) -> Ui {
    let whole = board_rect(ui);
    let inside = layout::within(ui, Rect::from_min_max(whole.min + Vec2::splat(BORDER), whole.max));
    let rect = board_rect(&inside);
    for on_diagonal in [Square::NorthWest, Square::Center, Square::SouthEast] {
        let centre = square_to_point(rect, on_diagonal);
        let above = pos2(centre.x, rect.top() - BORDER / 2.0);
        let beside = pos2(rect.left() - BORDER / 2.0, centre.y);
        for point in [above, beside] {
            let number = Text::code(on_diagonal.row(), BODY_TEXT);
            number.colour(Palette::of(ui).muted).paint_at(ui, point);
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
