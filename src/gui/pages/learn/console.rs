//! The console that a lesson's program prints to.

use egui::{Rect, Ui, Vec2, vec2};

use crate::gui::layout;
use crate::gui::style::{CORNER, GAP, Palette, SMALL_TEXT, THICK_LINE};
use crate::gui::widgets::{CODE_LINE_HEIGHT, Text};

/// The room that a printed board and the cursor need, in the smallest text.
const MIN_SIZE: Vec2 = vec2(142.0, 154.0);

/// The places of a board and its console. In a narrow space the board stands above the console.
pub(super) fn board_and_console(ui: &mut Ui) -> [Ui; 2] {
    let room = ui.available_size();
    // The board gets half, or less if the console needs that, but never less than a third.
    let for_board = (room / 2.0).min(room - MIN_SIZE - Vec2::splat(GAP)).max(room / 3.0);
    if room.x > room.y {
        let row = &mut layout::side_by_side(ui);
        [layout::space(row, vec2(for_board.x, room.y)), layout::rest(row)]
    } else {
        [layout::space(ui, vec2(room.x, for_board.y)), layout::rest(ui)]
    }
}

/// Fills `ui` with the last lines of `text` and a cursor after them. The text is as large as leaves
/// room for this many columns and rows.
pub(super) fn show_console(ui: &mut Ui, text: &str, [columns, rows]: [usize; 2]) {
    let palette = Palette::of(ui);
    let rect = ui.available_rect_before_wrap();
    ui.painter().rect_filled(rect, CORNER, palette.well);
    let inside = rect.shrink(GAP);
    let by_width =
        SMALL_TEXT * inside.width() / Text::code("0".repeat(columns), SMALL_TEXT).width(ui);
    let size =
        by_width.min(inside.height() / rows as f32 / CODE_LINE_HEIGHT).max(SMALL_TEXT).floor();
    let height = CODE_LINE_HEIGHT * size;

    let lines: Vec<&str> = text.split('\n').collect();
    let first = lines.len().saturating_sub((inside.height() / height) as usize);
    for (index, line) in lines[first..].iter().enumerate() {
        let text = Text::code(line, size).left();
        let corner = inside.min + vec2(0.0, index as f32 * height);
        let row = Rect::from_min_size(corner, vec2(text.width(ui) + 1.0, height));
        let place = &mut layout::within(ui, row);
        place.shrink_clip_rect(rect);
        text.fill(place);
        if first + index + 1 == lines.len() {
            let cursor = row.right()..=row.right() + size / 2.0;
            place.painter().hline(cursor, row.bottom() - THICK_LINE, (THICK_LINE, palette.good));
        }
    }
}
