//! The cube as a stack of four plates, which can be turned.

use egui::{
    Color32, CursorIcon, Id, Key, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use super::geometry::{Projection, StackProjection, ViewAngle, corner_of};
use super::overlays::{CubeOverlays, ends};
use crate::gui::style::{CONTROL, MEDIUM_LINE, Palette, THIN_LINE};
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::marks::draw_line;
use crate::gui::widgets::text::Text;
use crate::gui::{keys, layout, presses};
use crate::rules::{Cell, Place};

const TURN_KEYS: [(Key, Vec2); 4] = [
    (Key::A, vec2(-0.2, 0.0)),
    (Key::D, vec2(0.2, 0.0)),
    (Key::W, vec2(0.0, -0.1)),
    (Key::S, vec2(0.0, 0.1)),
];
/// How far the cube turns and tilts for each point that it is dragged.
const DRAG_RATE: Vec2 = vec2(0.008, 0.003);
/// The room for the layers' numbers, to the left of the plates.
const NUMBERS_WIDTH: f32 = 20.0;
/// Frames are thinner here than on the flat layers, since the cells are smaller.
const FRAME_SCALE: f32 = 0.7;

fn id() -> Id {
    Id::unique("stack")
}

fn angle(ctx: &egui::Context) -> ViewAngle {
    ctx.data(|data| data.get_temp(id())).unwrap_or_default()
}

/// Takes what is left of `ui` for the stack, and turns it as drags and keys ask.
pub(super) fn turned(ui: &mut Ui) -> StackProjection {
    let mut angle = angle(ui.ctx());
    // The button's row is always kept, so that the stack does not jump as a drag begins.
    let mut below = layout::bottom(ui, CONTROL);
    if angle != ViewAngle::default() {
        let button = Button::new("Set straight");
        let place = &mut layout::centred(&mut below, vec2(button.width(ui), CONTROL));
        if button.show(place) || keys::pressed(ui, Key::R) {
            angle = ViewAngle::default();
        }
    }

    let mut area = ui.available_rect_before_wrap();
    area.min.x += NUMBERS_WIDTH;
    let response = ui.interact(area, id(), Sense::DRAG);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, "The cube. W, A, S and D turn it."));

    let is_turning = response.dragged() && presses::is_drag(ui);
    if is_turning {
        angle = angle.turned(response.drag_delta() * DRAG_RATE);
    }
    for (key, by) in TURN_KEYS {
        if keys::pressed(ui, key) {
            angle = angle.turned(by);
        }
    }
    ui.data_mut(|data| data.insert_temp(id(), angle));
    response.on_hover_cursor(if is_turning { CursorIcon::Grabbing } else { CursorIcon::Grab });
    StackProjection::new(area, angle)
}

pub(super) fn clicked_cell(ui: &Ui, stack: &StackProjection) -> Option<Cell> {
    if presses::is_drag(ui) {
        return None;
    }
    presses::clicked(ui, |point| stack.point_to_cell(point))
}

pub(super) fn hovered_cell(ui: &Ui, stack: &StackProjection) -> Option<Cell> {
    if presses::is_drag(ui) {
        return None;
    }
    stack.point_to_cell(presses::pointer(ui)?)
}

pub(super) fn paint(ui: &Ui, stack: &StackProjection, overlays: &CubeOverlays) {
    let palette = Palette::of(ui);
    paint_plates(ui, stack, |cell| overlays.fill(cell));
    for layer in 0..4 {
        let beside = stack.centre_of(layer) - vec2(stack.reach() + NUMBERS_WIDTH / 2.0, 0.0);
        Text::small(layer.to_string()).colour(palette.muted).paint_at(ui, beside);
    }
    for &(owner, line) in &overlays.open_lines {
        draw_line(
            ui,
            ends(stack, line),
            MEDIUM_LINE,
            owner.map_or(palette.good, |owner| palette.mark(owner)),
        );
    }
    overlays.paint_lines(ui, stack);
    for (cell, stroke) in overlays.frames() {
        let corners = stack.corners(cell.layer(), corner_of(cell), 1.0);
        ui.painter().add(Shape::closed_line(corners, (FRAME_SCALE * stroke.width, stroke.color)));
    }
    overlays.paint_marks(ui, stack);
}

fn paint_plates(ui: &Ui, stack: &StackProjection, fill_of: impl Fn(Cell) -> Option<Color32>) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    for layer in 0..4 {
        painter.add(Shape::convex_polygon(
            stack.corners(layer, Vec2::ZERO, 4.0),
            palette.card,
            Stroke::NONE,
        ));
    }
    for cell in Cell::all() {
        if let Some(fill) = fill_of(cell) {
            let corners = stack.corners(cell.layer(), corner_of(cell), 1.0);
            painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
        }
    }
    for layer in 0..4 {
        for at in [1.0, 2.0, 3.0] {
            for spots in [[vec2(at, 0.0), vec2(at, 4.0)], [vec2(0.0, at), vec2(4.0, at)]] {
                let ends = spots.map(|spot| stack.spot_to_point(layer, spot));
                painter.line_segment(ends, (THIN_LINE, palette.edge));
            }
        }
        painter.add(Shape::closed_line(
            stack.corners(layer, Vec2::ZERO, 4.0),
            (THIN_LINE, palette.muted),
        ));
    }
}

/// The four plates alone, as a sign for 4x4x4.
pub(crate) fn paint_small_cube(ui: &Ui, area: Rect) {
    let stack = StackProjection::new(area, ViewAngle::default());
    for layer in 0..4 {
        let corners = stack.corners(layer, Vec2::ZERO, 4.0);
        ui.painter().add(Shape::closed_line(corners, (THIN_LINE, Palette::of(ui).muted)));
    }
}

/// Where a cell of the stack was last drawn.
#[cfg(test)]
pub(crate) fn point_on_stack(ctx: &egui::Context, cell: Cell) -> egui::Pos2 {
    StackProjection::new(ctx.read_response(id()).unwrap().rect, angle(ctx)).cell_to_point(cell)
}
