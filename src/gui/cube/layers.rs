//! The cube as four flat layers.

use egui::{Align2, FontId, StrokeKind, Ui, Vec2};

use super::geometry::{Layers, Projection};
use super::picture::Picture;
use crate::gui::board::cursor;
use crate::gui::input::{keys, presses};
use crate::gui::style::Palette;
use crate::gui::style::sizes::{SMALL_TEXT, THIN_LINE};
use crate::rules::{Cell, Cube, Place};

/// Sizes, as parts of a cell's side.
const CELL_CORNER: f32 = 0.13;
const DOT_RADIUS: f32 = 0.06;

/// The cell that was chosen in this frame, by pointer, by key or by screen reader.
pub(super) fn chosen_cell(ui: &Ui, layers: &Layers, cube: &Cube) -> Option<Cell> {
    // The keys 0 to 3 move the cursor straight up or down to that layer.
    let at = cursor::place_or(ui, Cell::FIRST);
    for cell in (0..4).filter_map(|layer| Cell::at(layer, at.row(), at.column())) {
        if keys::pressed(ui, keys::DIGITS[cell.layer()]) {
            cursor::go_to(ui.ctx(), cell);
        }
    }
    let rect_of = |cell| layers.cell_rect(cell);
    let by_key =
        cursor::chosen(ui, cube, Cell::FIRST, rect_of, |cell, step| layers.step(cell, step));
    presses::clicked(ui, |point| layers.point_to_cell(point)).or(by_key)
}

/// The cell that the pointer or the cursor is on.
pub(crate) fn pointed_cell(ui: &Ui, layers: &Layers) -> Option<Cell> {
    cursor::pointed(ui, presses::pointer(ui).and_then(|point| layers.point_to_cell(point)))
}

pub(super) fn paint(ui: &Ui, layers: &Layers, picture: &Picture) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let corner = CELL_CORNER * layers.cell_side;
    let tile = |cell| layers.cell_rect(cell).shrink(THIN_LINE);

    for layer in 0..4 {
        let top_left = layers.spot_to_point(layer, Vec2::ZERO);
        let font = FontId::proportional(SMALL_TEXT);
        painter.text(top_left, Align2::LEFT_BOTTOM, format!("Layer {layer}"), font, palette.muted);
    }
    for cell in Cell::all() {
        let fill = picture.fill(cell).unwrap_or(palette.card);
        painter.rect(tile(cell), corner, fill, (THIN_LINE, palette.edge), StrokeKind::Inside);
        if picture.has_dot(cell) {
            painter.circle_filled(tile(cell).center(), DOT_RADIUS * layers.cell_side, palette.good);
        }
    }
    for (cell, stroke) in picture.frames() {
        painter.rect_stroke(tile(cell), corner, stroke, StrokeKind::Inside);
    }
    picture.paint_marks(ui, layers);
    for &line in &picture.winning_lines {
        let [changes_layer, _, _] = line.changes();
        if !changes_layer {
            picture.paint_strike(ui, layers, line);
        }
    }
}
