//! What a button needs when it shows more than words, as a seat or a row of a list does.

use egui::{CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo};

use super::palette::Palette;
use super::sizes::{CORNER, MEDIUM_LINE, THICK_LINE};

/// Between a widget and the ring round it.
const RING_GAP: f32 = 2.0;

/// Makes `rect` a button that a screen reader calls `name`. The caller paints it.
pub(crate) fn tile(ui: &mut Ui, rect: Rect, name: &str) -> Response {
    let response = ui.allocate_rect(rect, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    focus_ring(ui, &response, CORNER);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows that a widget has the keyboard's focus, if it has.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let ring = response.rect.expand(RING_GAP);
        let stroke = (THICK_LINE, Palette::of(ui).ink);
        ui.painter().rect_stroke(ring, radius + RING_GAP, stroke, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Paints the background of the thing to look at. The outline is for those who miss the colour.
pub(crate) fn highlight(ui: &Ui, rect: Rect) {
    const RADIUS: f32 = 8.0;
    let palette = Palette::of(ui);
    ui.painter().rect(rect, RADIUS, palette.glow, (MEDIUM_LINE, palette.ink), StrokeKind::Inside);
}
