//! The 4x4x4 board on the screen: a `Cube` goes in, and the cell that was chosen comes out. It has
//! two views, four flat layers and a stack that turns.

mod geometry;
mod overlays;

use egui::{
    Color32, CursorIcon, Id, Key, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2,
    vec2,
};

use super::buttons::tile;
use super::cursor;
use super::effects::BoardOptions;
use super::marks::{WHOLE, draw_line, draw_mark};
use super::text::{Text, describe, translated};
use crate::gui::style::{
    CONTROL, CORNER, LARGE_TEXT, MEDIUM_LINE, Palette, SMALL_LINE, SMALL_TEXT, THICK_LINE,
    THIN_LINE,
};
use crate::gui::{input, layout};
use crate::rules::{Cell, Cube, Place, Position};
use crate::words::{msg, verbatim};
use geometry::{Projection, StackProjection, ViewAngle, corner_of};
use overlays::{CubeOverlays, ends};

pub(crate) use geometry::LayersProjection;

/// Draws the flat layers in what is left of `ui`, and the stack where `options` says. Either view
/// can be played on.
pub(crate) fn cube(ui: &mut Ui, cube: &Cube, options: &BoardOptions<Cell>) -> Option<Cell> {
    let layers = LayersProjection::of(ui);
    let stack = options.stack_area.map(|area| turned_stack(&mut layout::within(ui, area)));

    let chosen = chosen_on_layers(ui, &layers, cube).or_else(|| clicked_on_stack(ui, &stack?));
    let pointed =
        stack.and_then(|stack| hovered_on_stack(ui, &stack)).or(pointed_cell(ui, &layers));

    let overlays = CubeOverlays::new(ui, cube, options, pointed, chosen);
    // The layers alone are for a lesson, which writes on the empty cells.
    let overlays = if stack.is_some() { overlays.with_open_lines() } else { overlays };
    paint_layers(ui, &layers, &overlays);
    if let Some((stack, area)) = stack.zip(options.stack_area) {
        paint_stack(ui, &stack, &overlays);
        overlays.paint_confetti(ui, area.union(ui.max_rect()));
    }
    chosen
}

/// As a part of a cell's side.
const CELL_CORNER: f32 = 0.13;

/// The cell that was chosen in this frame, by pointer, by key or by screen reader.
fn chosen_on_layers(ui: &Ui, layers: &LayersProjection, cube: &Cube) -> Option<Cell> {
    // The keys 0 to 3 move the cursor straight up or down to that layer.
    let at = cursor::place_or(ui, Cell::FIRST);
    for cell in (0..4).filter_map(|layer| Cell::at(layer, at.row(), at.column())) {
        if input::key_pressed(ui, input::DIGITS[cell.layer()]) {
            cursor::go_to(ui.ctx(), cell);
        }
    }
    let rect_of = |cell| layers.cell_rect(cell);
    let by_key =
        cursor::chosen(ui, cube, Cell::FIRST, rect_of, |cell, step| layers.step(cell, step));
    input::clicked(ui, |point| layers.point_to_cell(point)).or(by_key)
}

/// The cell that the pointer or the cursor is on.
pub(crate) fn pointed_cell(ui: &Ui, layers: &LayersProjection) -> Option<Cell> {
    cursor::pointed(ui, input::pointer(ui).and_then(|point| layers.point_to_cell(point)))
}

fn paint_layers(ui: &Ui, layers: &LayersProjection, overlays: &CubeOverlays) {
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
    overlays.paint_dots(ui, layers);
    overlays.paint_marks(ui, layers);
}

/// The title of a layer and the numbers of its rows and columns, so that a cell can be called out.
fn paint_labels(ui: &Ui, layers: &LayersProjection, layer: usize) {
    let muted = Palette::of(ui).muted;
    let at = |column, row| layers.spot_to_point(layer, vec2(column, row));
    let above_numbers = vec2(0.0, LayersProjection::BORDER.y - SMALL_TEXT / 2.0 - THICK_LINE);
    Text::small(msg!("cube-layer", layer)).bold().paint_at(ui, at(2.0, 0.0) - above_numbers);
    for index in 0..4_u8 {
        let middle = f32::from(index) + 0.5;
        let above = at(middle, 0.0) - vec2(0.0, SMALL_LINE / 2.0);
        let beside = at(0.0, middle) - vec2(SMALL_TEXT / 2.0, 0.0);
        for point in [above, beside] {
            Text::small(verbatim(index)).colour(muted).paint_at(ui, point);
        }
    }
}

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

fn stack_id() -> Id {
    Id::unique("stack")
}

fn stack_angle(ctx: &egui::Context) -> ViewAngle {
    ctx.data(|data| data.get_temp(stack_id())).unwrap_or_default()
}

/// Takes what is left of `ui` for the stack, and turns it as drags and keys ask.
fn turned_stack(ui: &mut Ui) -> StackProjection {
    let mut angle = stack_angle(ui.ctx());
    // The room for the button is always kept, so that the stack does not jump as a drag begins.
    let area = ui.max_rect().with_min_x(ui.max_rect().left() + NUMBERS_WIDTH);
    let (area, margin) = area.split_left_right_at_x(area.right() - CONTROL);
    let response = ui.interact(area, stack_id(), Sense::DRAG);
    describe(&response, Role::Image, || msg!("cube-picture"));

    // The button may lie on the stack's area, so it is added later and gets the click.
    let beside_plates = StackProjection::new(area, angle).reach() + area.center().x;
    let button =
        Rect::from_min_size(pos2(beside_plates, margin.bottom() - CONTROL), Vec2::splat(CONTROL));
    if angle != ViewAngle::default()
        && (straighten_button(ui, button) || input::key_pressed(ui, Key::R))
    {
        angle = ViewAngle::default();
    }

    let is_turning = response.dragged() && input::is_drag(ui);
    if is_turning {
        angle = angle.turned(response.drag_delta() * DRAG_RATE);
    }
    for (key, by) in TURN_KEYS {
        if input::key_pressed(ui, key) {
            angle = angle.turned(by);
        }
    }
    ui.data_mut(|data| data.insert_temp(stack_id(), angle));
    response.on_hover_cursor(if is_turning { CursorIcon::Grabbing } else { CursorIcon::Grab });
    StackProjection::new(area, angle)
}

/// Returns whether it was pressed. Words would take too much room from the stack.
fn straighten_button(ui: &mut Ui, rect: Rect) -> bool {
    let palette = Palette::of(ui);
    let name = msg!("cube-straighten");
    let response = tile(ui, rect, &name).on_hover_text(translated(ui, &name));
    let fill = if response.hovered() { palette.well } else { palette.card };
    ui.painter().rect(rect, CORNER, fill, (THIN_LINE, palette.edge), StrokeKind::Inside);
    Text::new(verbatim('↺'), LARGE_TEXT).paint_at(ui, rect.center());
    input::is_pressed(&response)
}

fn clicked_on_stack(ui: &Ui, stack: &StackProjection) -> Option<Cell> {
    if input::is_drag(ui) {
        return None;
    }
    input::clicked(ui, |point| stack.point_to_cell(point))
}

fn hovered_on_stack(ui: &Ui, stack: &StackProjection) -> Option<Cell> {
    if input::is_drag(ui) {
        return None;
    }
    stack.point_to_cell(input::pointer(ui)?)
}

fn paint_stack(ui: &Ui, stack: &StackProjection, overlays: &CubeOverlays) {
    let palette = Palette::of(ui);
    paint_plates(ui, stack, |cell| overlays.fill(cell));
    for layer in 0..4 {
        let beside = stack.centre_of(layer) - vec2(stack.reach() + NUMBERS_WIDTH / 2.0, 0.0);
        Text::small(verbatim(layer)).colour(palette.muted).paint_at(ui, beside);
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

/// A picture of the four layers side by side, which cannot be clicked. It fills the width of `rect`.
pub(crate) fn small_cube(ui: &Ui, rect: Rect, cube: &Cube) {
    /// Small marks are this much larger than usual, so that they stay clear.
    const MARK_BOOST: f32 = 1.3;
    let palette = Palette::of(ui);
    // Each layer leaves the room of half a cell at its right.
    let pitch = rect.width() / 4.0;
    let side = pitch / 4.5;
    for cell in Cell::all() {
        let offset = vec2(cell.layer() as f32 * pitch, -2.0 * side) + side * corner_of(cell);
        let square = Rect::from_min_size(rect.left_center() + offset, Vec2::splat(side));
        ui.painter().rect_stroke(square, 0.0, (1.0, palette.edge), StrokeKind::Middle);
        if let Some(player) = cube.mark_at(cell) {
            draw_mark(ui, player, square.center(), MARK_BOOST * side, WHOLE);
        }
    }
}

/// Where a cell of the stack was last drawn.
#[cfg(test)]
pub(crate) fn point_on_stack(ctx: &egui::Context, cell: Cell) -> egui::Pos2 {
    StackProjection::new(ctx.read_response(stack_id()).unwrap().rect, stack_angle(ctx))
        .cell_to_point(cell)
}
