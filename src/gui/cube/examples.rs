//! A small cube with one line on it, to show what counts.

use eframe::egui::Rect;

use super::geometry::{Angle, Projection, Stack};
use super::picture::{paint_line, paint_plates};
use crate::gui::draw::Canvas;
use crate::rules::{CUBE_LINES, Player, cells_in};

/// Paints a line along which the layer, the row and the column change as `changes` says.
pub(crate) fn paint_example(canvas: &Canvas, area: Rect, changes: [bool; 3]) {
    let Some(line) = CUBE_LINES.into_iter().rfind(|line| line.changes() == changes) else { return };
    let (stack, palette) = (Stack::new(area, Angle::default()), canvas.palette);
    paint_plates(canvas, &stack, |cell| (line.set() & cell.bit() != 0).then_some(palette.glow));
    paint_line(canvas, &stack, line, 2.0, palette.ink);
    for cell in cells_in(line.set()) {
        canvas.mark(Player::X, stack.cell_to_point(cell), 1.3 * stack.mark_radius());
    }
}
