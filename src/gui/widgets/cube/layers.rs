//! The cube as four flat layers.

use egui::{StrokeKind, Ui, vec2};

use super::geometry::{LayersProjection, Projection};
use super::overlays::CubeOverlays;
use crate::gui::style::{Palette, SMALL_LINE, SMALL_TEXT, THICK_LINE, THIN_LINE};
use crate::gui::widgets::cursor;
use crate::gui::widgets::text::Text;
use crate::gui::{keys, presses};
use crate::rules::{Cell, Cube, Place};

/// As a part of a cell's side.
const CELL_CORNER: f32 = 0.13;

/// The cell that was chosen in this frame, by pointer, by key or by screen reader.
pub(super) fn chosen_cell(ui: &Ui, layers: &LayersProjection, cube: &Cube) -> Option<Cell> {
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
pub(crate) fn pointed_cell(ui: &Ui, layers: &LayersProjection) -> Option<Cell> {
    cursor::pointed(ui, presses::pointer(ui).and_then(|point| layers.point_to_cell(point)))
}

pub(super) fn paint(ui: &Ui, layers: &LayersProjection, overlays: &CubeOverlays) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let corner = CELL_CORNER * layers.cell_side;
    let tile = |cell| layers.cell_rect(cell).shrink(THIN_LINE);

    for cell in Cell::all() {
        let fill = overlays.fill(cell).unwrap_or(palette.card);
        painter.rect(tile(cell), corner, fill, (THIN_LINE, palette.edge), StrokeKind::Inside);
    }
    overlays.paint_lines(ui, layers);
    // After the lines, which run across them from layer to layer.
    for layer in 0..4 {
        paint_labels(ui, layers, layer);
    }
    for (cell, stroke) in overlays.frames() {
        painter.rect_stroke(tile(cell), corner, stroke, StrokeKind::Inside);
    }
    overlays.paint_owners(ui, layers);
    overlays.paint_marks(ui, layers);
}

/// The title of a layer and the numbers of its rows and columns, so that a cell can be called out.
fn paint_labels(ui: &Ui, layers: &LayersProjection, layer: usize) {
    let muted = Palette::of(ui).muted;
    let at = |column, row| layers.spot_to_point(layer, vec2(column, row));
    let above_numbers = vec2(0.0, LayersProjection::BORDER.y - SMALL_TEXT / 2.0 - THICK_LINE);
    Text::small(format!("Layer {layer}")).bold().paint_at(ui, at(2.0, 0.0) - above_numbers);
    for index in 0..4_u8 {
        let middle = f32::from(index) + 0.5;
        let above = at(middle, 0.0) - vec2(0.0, SMALL_LINE / 2.0);
        let beside = at(0.0, middle) - vec2(SMALL_TEXT / 2.0, 0.0);
        for point in [above, beside] {
            Text::small(index.to_string()).colour(muted).paint_at(ui, point);
        }
    }
}
