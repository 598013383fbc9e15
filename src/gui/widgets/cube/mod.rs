//! The 4x4x4 board on the screen: a `Cube` goes in, and the cell that was chosen comes out. It has
//! two views, four flat layers and a stack that turns.

mod geometry;
mod layers;
mod overlays;
mod stack;

use egui::{Ui, vec2};

use super::board_options::BoardOptions;
use crate::gui::layout;
use crate::rules::{Cell, Cube};
use overlays::CubeOverlays;

pub(crate) use geometry::LayersProjection;
pub(crate) use layers::pointed_cell;
pub(crate) use stack::paint_small_cube;
#[cfg(test)]
pub(crate) use stack::point_on_stack;

/// The width over the height of the space, from which the two views stand side by side.
const SIDE_BY_SIDE_FROM: f32 = 0.8;
/// In a wider space than this they would only drift apart.
const MAX_ASPECT_RATIO: f32 = 2.2;
/// The most that the layers take of the width, or of the height.
const LAYERS_SHARE_BESIDE: f32 = 0.64;
const LAYERS_SHARE_BELOW: f32 = 0.56;

/// With the layers in a line: the least side of a cell that is worth offering, and the least with
/// which the stack may stand beside them and take this part of the width.
const MIN_CELL_SIDE: f32 = 30.0;
const COMFORTABLE_CELL: f32 = 42.0;
const STACK_SHARE: f32 = 0.22;
/// With less room than this, the marks on the stack are specks.
const MIN_STACK_SIDE: f32 = 150.0;

/// Both views. Either can be played on.
pub(crate) fn cube(ui: &mut Ui, cube: &Cube, options: &BoardOptions<Cell>) -> Option<Cell> {
    let whole = ui.available_rect_before_wrap();
    let (layers, mut stack_ui) = if options.layers_in_line && has_room_for_a_line(ui) {
        in_a_line(ui)
    } else {
        two_by_two(ui)
    };
    let stack = stack::turned(&mut stack_ui);

    let chosen = layers::chosen_cell(ui, &layers, cube).or(stack::clicked_cell(ui, &stack));
    let pointed = stack::hovered_cell(ui, &stack).or(layers::pointed_cell(ui, &layers));

    let overlays = CubeOverlays::new(ui, cube, options, pointed, chosen).with_open_lines();
    layers::paint(ui, &layers, &overlays);
    stack::paint(ui, &stack, &overlays);
    overlays.paint_confetti(ui, whole);
    chosen
}

/// The layers come first, since they are for exact clicks. The stack gets what is left.
fn two_by_two(ui: &mut Ui) -> (LayersProjection, Ui) {
    let mut ui =
        layout::centred(ui, vec2(MAX_ASPECT_RATIO * ui.available_height(), ui.available_height()));
    let size = ui.available_size();
    let for_layers = if size.x > SIDE_BY_SIDE_FROM * size.y {
        layout::right(&mut ui, size.y.min(LAYERS_SHARE_BESIDE * size.x))
    } else {
        layout::bottom(&mut ui, size.x.min(LAYERS_SHARE_BELOW * size.y))
    };
    (LayersProjection::of(&for_layers), ui)
}

/// Whether the layers can stand in one row or one column in what is left of `ui`.
pub(crate) fn has_room_for_a_line(ui: &Ui) -> bool {
    let area = ui.available_rect_before_wrap();
    [1, 4].into_iter().any(|across| {
        let layers = LayersProjection::new(area, across);
        let left_for_stack = (area.size() - layers.size()).max_elem();
        layers.cell_side >= MIN_CELL_SIDE && left_for_stack >= MIN_STACK_SIDE
    })
}

/// In a row or a column, a line through the layers is straight.
fn in_a_line(ui: &mut Ui) -> (LayersProjection, Ui) {
    let mut ui = layout::rest(ui);
    let area = ui.max_rect();
    let column = LayersProjection::new(area, 1);
    let row = LayersProjection::new(area, 4);
    let (_, beside_stack) = area.split_left_right_at_fraction(STACK_SHARE);
    let (for_layers, across) = if column.cell_side > row.cell_side {
        (layout::right(&mut ui, column.size().x), 1)
    } else if LayersProjection::new(beside_stack, 4).cell_side >= COMFORTABLE_CELL {
        (layout::right(&mut ui, beside_stack.width()), 4)
    } else {
        (layout::bottom(&mut ui, row.size().y), 4)
    };
    (LayersProjection::new(for_layers.max_rect(), across), ui)
}

/// Only the layers, with nothing on the empty cells, so that a lesson can write there.
pub(crate) fn flat_cube(ui: &mut Ui, cube: &Cube, options: &BoardOptions<Cell>) -> Option<Cell> {
    let layers = LayersProjection::of(ui);
    let chosen = layers::chosen_cell(ui, &layers, cube);
    let pointed = layers::pointed_cell(ui, &layers);
    layers::paint(ui, &layers, &CubeOverlays::new(ui, cube, options, pointed, chosen));
    chosen
}
