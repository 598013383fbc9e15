//! The moves of the game, each with its value. A click on one goes back to it.

use egui::{Color32, ScrollArea, Ui, vec2};

use super::valuation::Valuation;
use crate::engine::{Searchable, Value};
use crate::gui::input::presses;
use crate::gui::learn::quiz::Question;
use crate::gui::scene::{Request, Scene};
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, CORNER, GAP};
use crate::gui::style::{Palette, Text, highlight, layout, tile};
use crate::rules::{BoardKind, Place, Position};
use crate::table::{Action, AtTable};

/// The part of a row's width that names the move.
const NAME_SHARE: f32 = 0.42;

/// A shape for each value, so that colour is never the only sign.
pub(super) fn sign(ui: &Ui, value: Value) -> (&'static str, Color32) {
    let palette = Palette::of(ui);
    match value {
        Value::Win => ("▲", palette.good),
        Value::Tie => ("=", palette.ink),
        Value::Loss => ("▼", palette.bad),
        Value::Unknown => ("?", palette.muted),
    }
}

pub(super) fn show<P: Searchable + AtTable>(
    ui: &mut Ui,
    scene: &mut Scene,
    valuation: &Valuation<P>,
    question: Question,
) {
    let game = P::game(scene.table);
    if game.moves().is_empty() {
        let invitation =
            "Play, and the moves are listed here. A number counts the moves of both sides.";
        Text::new(invitation, BODY_TEXT).colour(Palette::of(ui).muted).show(ui);
        return;
    }
    let seen_cursor = ui.data_mut(|data| data.remove_temp::<usize>(ui.unique_id()));
    ui.data_mut(|data| data.insert_temp(ui.unique_id(), game.cursor()));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, &place) in game.moves().iter().enumerate() {
            let name = format!(
                "{}. {} {}",
                index + 1,
                game.positions()[index].to_move(),
                short::<P>(place)
            );
            let verdict = valuation.of_move(game, index);
            let (shape, colour) = sign(ui, verdict.value);
            let (remark, colour) = match valuation.slip(game, index) {
                _ if question.is_hidden => (String::new(), colour),
                Some(slip) => {
                    let better = short::<P>(slip.better);
                    (
                        format!("{shape} threw away a {}:\n{better} was better", slip.lost),
                        Palette::of(ui).bad,
                    )
                }
                None => (format!("{shape} {verdict}"), colour),
            };
            let is_current = index + 1 == game.cursor();
            let row = &mut layout::row(ui, CONTROL);
            if is_current && seen_cursor != Some(game.cursor()) {
                row.scroll_to_rect(row.max_rect(), None);
            }
            if move_row(row, &name, &remark, colour, is_current) {
                scene.requests.push(Request::Table(Action::GoTo(index + 1)));
            }
        }
    });
}

fn short<P: Position>(place: P::Move) -> String {
    match P::KIND {
        BoardKind::Grid => place.to_string(),
        BoardKind::Cube => format!("{:?}", P::KIND.coordinates(place.index())),
    }
}

/// Returns whether it was pressed.
fn move_row(ui: &mut Ui, name: &str, remark: &str, colour: Color32, is_current: bool) -> bool {
    let rect = ui.max_rect();
    let response = tile(ui, rect, format!("{name} {}", remark.replace('\n', " ")).trim_end());
    if is_current {
        highlight(ui, rect);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, CORNER, Palette::of(ui).well);
    }
    let inside = &mut layout::within(ui, rect.shrink2(vec2(GAP, 0.0)));
    Text::new(name, BODY_TEXT).left().paint(&layout::left(inside, NAME_SHARE * rect.width()));
    Text::new(remark, BODY_TEXT).left().colour(colour).paint(inside);
    presses::is_pressed(&response)
}
