//! The 4x4x4 board on the screen: a `Cube` goes in, and the cell that was chosen comes out.

use egui::{Ui, vec2};

use super::geometry::Layers;
use super::picture::Picture;
use super::{layers, stack};
use crate::gui::board::Look;
use crate::gui::style::layout;
use crate::rules::{Cell, Cube};

/// The width over the height of the space, from which the two views stand side by side.
const SIDE_BY_SIDE_FROM: f32 = 0.8;
/// In a wider space than this they would only drift apart.
const WIDEST: f32 = 2.2;
/// The most that the layers take of the width, or of the height.
const LAYERS_SHARE_BESIDE: f32 = 0.62;
const LAYERS_SHARE_BELOW: f32 = 0.56;

/// Both views. Either can be played on.
pub(crate) fn cube(ui: &mut Ui, cube: &Cube, look: &Look<Cell>) -> Option<Cell> {
    // The layers come first, since they are for exact clicks. The stack gets what is left.
    let ui = &mut layout::centred(ui, vec2(WIDEST * ui.available_height(), ui.available_height()));
    let size = ui.available_size();
    let layers_ui = if size.x > SIDE_BY_SIDE_FROM * size.y {
        layout::right(ui, size.y.min(LAYERS_SHARE_BESIDE * size.x))
    } else {
        layout::bottom(ui, size.x.min(LAYERS_SHARE_BELOW * size.y))
    };
    let layers = Layers::of(&layers_ui);
    let stack = stack::turned(ui);

    let chosen = layers::chosen_cell(&layers_ui, &layers, cube).or(stack::clicked_cell(ui, &stack));
    let pointed = stack::hovered_cell(ui, &stack).or(layers::pointed_cell(ui, &layers));

    let picture = Picture::new(ui, cube, look, pointed, chosen).with_open_lines();
    layers::paint(ui, &layers, &picture);
    stack::paint(ui, &stack, &picture);
    chosen
}

/// Only the layers, with nothing on the empty cells, so that a lesson can write there.
pub(crate) fn flat_cube(ui: &mut Ui, cube: &Cube, look: &Look<Cell>) -> Option<Cell> {
    let layers = Layers::of(ui);
    let chosen = layers::chosen_cell(ui, &layers, cube);
    let pointed = layers::pointed_cell(ui, &layers);
    layers::paint(ui, &layers, &Picture::new(ui, cube, look, pointed, chosen));
    chosen
}
