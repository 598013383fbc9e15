//! The list of keys, and the kinds of line on 4x4x4. Each returns whether it is still open.

use egui::{Context, Grid};

use super::frame::dialog;
use crate::gui::cube::paint_example;
use crate::gui::shortcuts::KEY_LIST;
use crate::gui::style::sizes::{GAP, SMALL_LINE};
use crate::gui::style::{Text, layout};

const KEYS_WIDTH: f32 = 580.0;
const EXAMPLES_WIDTH: f32 = 860.0;
const EXAMPLE_HEIGHT: f32 = 380.0;
/// In a narrower dialog than this, the examples stand in two rows, each this high.
const ONE_ROW_FROM: f32 = 700.0;
const SMALL_EXAMPLE_HEIGHT: f32 = 280.0;

/// Each kind of line, by whether the layer, the row and the column change along it.
const KINDS: [(&str, [bool; 3]); 5] = [
    ("A row or a column", [false, false, true]),
    ("A diagonal in a layer", [false, true, true]),
    ("Straight down", [true, false, false]),
    ("A diagonal down the layers", [true, false, true]),
    ("Corner to corner", [true, true, true]),
];

pub(super) fn keys(ctx: &Context) -> bool {
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    dialog(ctx, "keys", "Keys", KEYS_WIDTH, |ui| {
        Grid::new("keys").num_columns(2).min_row_height(SMALL_LINE).spacing([2.0 * GAP, GAP]).show(
            ui,
            |ui| {
                for (keys, effect) in KEY_LIST {
                    ui.label(Text::small(keys.replace("Ctrl", control)).bold().rich());
                    ui.add(egui::Label::new(effect).wrap());
                    ui.end_row();
                }
            },
        );
    })
}

pub(crate) fn how_to_win(ctx: &Context) -> bool {
    dialog(ctx, "how to win", "How to win: four in any straight line", EXAMPLES_WIDTH, |ui| {
        let mut places = Vec::new();
        if ui.available_width() >= ONE_ROW_FROM {
            places.extend(layout::columns::<5>(&mut layout::row(ui, EXAMPLE_HEIGHT)));
        } else {
            places.extend(layout::columns::<3>(&mut layout::row(ui, SMALL_EXAMPLE_HEIGHT)));
            places.extend(layout::columns::<2>(&mut layout::row(ui, SMALL_EXAMPLE_HEIGHT)));
        }
        for ((name, changes), mut place) in KINDS.into_iter().zip(places) {
            Text::small(name).show(&mut layout::bottom(&mut place, 2.0 * SMALL_LINE));
            paint_example(&place, place.available_rect_before_wrap(), changes);
        }
    })
}
