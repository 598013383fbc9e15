//! The list of keys, and the kinds of line on 4x4x4.

use eframe::egui::Rect;

use crate::gui::cube::paint_example;
use crate::gui::draw::{Canvas, Text};
use crate::gui::keys::KEY_LIST;
use crate::gui::layout::{Cut, GAP, rows, split};

/// Each kind of line, by whether the layer, the row and the column change along it.
const KINDS: [(&str, [bool; 3]); 5] = [
    ("A row or a column", [false, false, true]),
    ("A diagonal in a layer", [false, true, true]),
    ("Straight down", [true, false, false]),
    ("A diagonal down the layers", [true, false, true]),
    ("Corner to corner", [true, true, true]),
];

pub(super) fn keys(canvas: &Canvas, body: Rect) {
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    for ((keys, effect), mut row) in KEY_LIST.into_iter().zip(rows::<{ KEY_LIST.len() }>(body, 0.0))
    {
        canvas
            .label(row.cut_left(215.0), &Text::small(keys.replace("Ctrl", control)).bold().left());
        canvas.label(row, &Text::small(effect).left());
    }
}

pub(super) fn how_to_win(canvas: &Canvas, body: Rect, is_wide: bool) {
    let places = if is_wide {
        split(body, [1.0; 5], GAP)
    } else {
        let [top, bottom] = rows(body, GAP);
        let [first, second, third] = split(top, [1.0; 3], GAP);
        let [_, fourth, fifth, _] = split(bottom, [0.5, 1.0, 1.0, 0.5], GAP / 2.0);
        [first, second, third, fourth, fifth]
    };
    for ((name, changes), mut rect) in KINDS.into_iter().zip(places) {
        canvas.label(rect.cut_bottom(48.0), &Text::small(name));
        paint_example(canvas, rect, changes);
    }
}
