//! The 4x4x4 board: four flat layers beside a stack that turns. Start with `widget.rs`.

mod geometry;
mod layers;
mod picture;
mod stack;
mod widget;

pub(super) use geometry::Layers;
pub(super) use layers::pointed_cell;
pub(super) use stack::paint_small_cube;
#[cfg(test)]
pub(super) use stack::point_on_stack;
pub(super) use widget::{cube, flat_cube, has_room_for_a_line};
