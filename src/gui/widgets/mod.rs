//! The widgets that the pages share. Each takes data and returns what the user chose, and none
//! knows the model or a page. Start with `grid.rs`, the 3x3 board.

pub(super) mod buttons;
mod code;
pub(super) mod cube;
pub(super) mod cursor;
mod effects;
pub(super) mod geometry;
pub(super) mod grid;
mod heading;
mod icons;
pub(super) mod marks;
pub(super) mod modal;
pub(super) mod move_list;
mod overlays;
pub(super) mod text;

pub(super) use buttons::{
    Button, ButtonRow, ChoiceLabel, choices, choices_grid, highlight, highlight_frame,
    language_choices, switch, switch_width, tile,
};
pub(super) use code::{CODE_LINE_HEIGHT, ColouredCode, LineLook, coloured_line};
pub(super) use cube::{LayersProjection, cube, pointed_cell, small_cube};
pub(super) use effects::{BoardOptions, ShowBoardFn};
pub(super) use grid::grid;
pub(super) use heading::Heading;
pub(super) use icons::Icon;
pub(super) use modal::{confirm, dialog, take_focus};
pub(super) use overlays::{number_rows_and_columns, small_board};
pub(super) use text::{Text, set_language, text_field, translated};
