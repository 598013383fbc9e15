//! A list of moves that scrolls, and keeps the one on the board in view.

use egui::{Color32, ScrollArea, Ui, vec2};

use super::words::sign;
use crate::engine::{Value, Verdict};
use crate::game::Game;
use crate::gui::input::presses;
use crate::gui::play::wording::{Voice, place_name};
use crate::gui::style::sizes::{BUTTON_TEXT, CONTROL, CORNER, GAP};
use crate::gui::style::{Palette, Text, highlight, layout, tile};
use crate::rules::{AnyMove, Place, Position};

const INDENTATION: f32 = 22.0;

pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) remark: String,
    pub(crate) colour: Color32,
    pub(crate) is_side_line: bool,
}

/// A place, short enough for a list. A cell is its layer, row and column.
pub(crate) fn short_name(place: AnyMove, voice: Voice) -> String {
    match place {
        AnyMove::Square(_) => place_name(place, voice).replace("the ", ""),
        AnyMove::Cell(cell) => format!("({}, {}, {})", cell.layer(), cell.row(), cell.column()),
    }
}

impl Row {
    /// "3. X top left", with no remark.
    pub(crate) fn of<P: Position>(ui: &Ui, game: &Game<P>, index: usize, voice: Voice) -> Row {
        let mover = game.positions()[index].to_move();
        let name =
            format!("{}. {mover} {}", index + 1, short_name(game.moves()[index].into_any(), voice));
        Row { name, remark: String::new(), colour: Palette::of(ui).muted, is_side_line: false }
    }

    /// Says what the move leads to for its player, or what it threw away. `before` and `after`
    /// are the verdicts on the positions round it. Returns whether it threw something away.
    pub(crate) fn judge(&mut self, ui: &Ui, before: Verdict, after: Verdict) -> bool {
        let value = after.value.for_opponent();
        let is_slip = value.at_most() < before.value.at_least();
        let (shape, colour) = sign(ui, value);
        self.colour = if is_slip { Palette::of(ui).bad } else { colour };
        self.remark = match value {
            Value::Loss if is_slip => format!("{shape} lost it"),
            _ if is_slip => format!("{shape} missed a win"),
            _ => format!("{shape} {}", Verdict::of(value)),
        };
        is_slip
    }
}

/// Returns the index of the row that was pressed.
pub(crate) fn show(ui: &mut Ui, rows: &[Row], current: Option<usize>) -> Option<usize> {
    let id = ui.unique_id();
    let view = (current, ui.available_size());
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(view);
    ui.data_mut(|data| data.insert_temp(id, view));
    let mut pressed = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in rows.iter().enumerate() {
            let place = &mut layout::row(ui, CONTROL);
            if has_moved && index == current.unwrap_or(0) {
                place.scroll_to_rect(place.max_rect(), Some(egui::Align::Center));
            }
            if show_row(place, row, Some(index) == current) {
                pressed = Some(index);
            }
        }
    });
    pressed
}

/// Returns whether it was pressed.
fn show_row(ui: &mut Ui, row: &Row, is_current: bool) -> bool {
    let mut rect = ui.max_rect();
    let response = tile(ui, rect, format!("{} {}", row.name, row.remark).trim_end());
    if is_current {
        highlight(ui, rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, CORNER, Palette::of(ui).well);
    }
    if row.is_side_line {
        rect.min.x += INDENTATION;
    }
    let inside = &mut layout::within(ui, rect.shrink2(vec2(GAP, 0.0)));
    let name = Text::new(&row.name, BUTTON_TEXT).left();
    name.paint(&layout::left(inside, name.width(ui).ceil()));
    Text::small(&row.remark).right().colour(row.colour).paint(inside);
    presses::is_pressed(&response)
}
