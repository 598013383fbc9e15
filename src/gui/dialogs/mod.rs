//! The cards that open over the page, one at a time.

mod help;
mod menu;
mod seat;

use eframe::egui::{Area, Color32, Context, Id, Order, Rect, Role, Sense, vec2};

use super::Scene;
use super::command::Command;
use super::draw::{Button, Canvas, Text};
use super::layout::{CONTROL, Cut, GAP, MARGIN, Page, split};
use super::lessons::MenaceCommand;
use crate::table::{Action, SeatId, Table};

const PADDING: f32 = 22.0;

pub(super) enum Dialog {
    Menu,
    /// `typed` is the name as it stands in the field, before it is cleaned.
    Seat {
        id: SeatId,
        typed: String,
    },
    Keys,
    HowToWin,
    ConfirmReset,
    ConfirmForget,
    Problem(String),
}

impl Dialog {
    pub(super) fn seat(table: &Table, id: SeatId) -> Dialog {
        Dialog::Seat { id, typed: table.seat(id).name.as_str().to_owned() }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene, commands: &mut Vec<Command>) {
        let Some(page) = Page::new(ctx.content_rect(), false) else { return };
        let (title, width, height) = match self {
            Dialog::Menu => ("Menu".to_owned(), 520.0, menu::HEIGHT),
            Dialog::Seat { id, .. } => {
                (format!("Who plays {}?", scene.table.mark_of(*id)), 520.0, seat::HEIGHT)
            }
            Dialog::Keys => ("Keys".to_owned(), 600.0, 470.0),
            Dialog::HowToWin => (
                "How to win: four in any straight line".to_owned(),
                900.0,
                if page.is_wide { 380.0 } else { 580.0 },
            ),
            Dialog::ConfirmReset | Dialog::ConfirmForget => {
                ("Start afresh?".to_owned(), 520.0, 140.0)
            }
            Dialog::Problem(words) => ("Sorry".to_owned(), 560.0, 40.0 + 0.75 * words.len() as f32),
        };
        let area = Area::new(Id::unique("dialog")).order(Order::Foreground).fixed_pos([0.0, 0.0]);
        area.fade_in(false)
            .constrain(false)
            .role(Role::Dialog)
            .accessible_name(title.clone())
            .show(ctx, |ui| {
                ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
                let outside = ui.allocate_rect(ctx.content_rect(), Sense::CLICK);
                let canvas = &mut Canvas::new(ui, page.scale, commands);
                let card = page
                    .rect
                    .shrink(MARGIN / 2.0)
                    .centred(width, height + CONTROL + GAP + 2.0 * PADDING);
                canvas.fill(page.rect, 0.0, Color32::from_black_alpha(120));
                canvas.card(card);
                let mut body = card.shrink(PADDING);
                let mut top = body.top_row();
                let was_closed = canvas.button(top.cut_right(90.0), Button::new("Close"));
                if was_closed
                    || canvas.click_point(&outside).is_some_and(|point| !card.contains(point))
                {
                    canvas.send(Command::CloseDialog);
                }
                canvas.label(top.shrink2(vec2(0.0, 6.0)), &Text::new(title, 26.0).bold().left());
                match self {
                    Dialog::Menu => menu::show(canvas, body, scene),
                    Dialog::Seat { id, typed } => seat::show(canvas, body, scene.table, *id, typed),
                    Dialog::Keys => help::keys(canvas, body),
                    Dialog::HowToWin => help::how_to_win(canvas, body, page.is_wide),
                    Dialog::ConfirmReset => confirm(
                        canvas,
                        body,
                        "the names, the scores and the games on both boards",
                        Action::Reset,
                    ),
                    Dialog::ConfirmForget => confirm(
                        canvas,
                        body,
                        "all the beads that MENACE has won and lost",
                        MenaceCommand::Reset,
                    ),
                    Dialog::Problem(words) => {
                        canvas.live_label("problem", body, &Text::new(words.as_str(), 20.0).left());
                    }
                }
            });
    }
}

/// A button that closes the dialog and then does its work.
fn closing_button(canvas: &mut Canvas, rect: Rect, button: Button, command: impl Into<Command>) {
    if canvas.button(rect, button) {
        canvas.send(Command::CloseDialog);
        canvas.send(command);
    }
}

fn confirm(canvas: &mut Canvas, mut body: Rect, what: &str, command: impl Into<Command>) {
    let [keep, reset] = split(body.bottom_row(), [1.0; 2], GAP);
    let warning = format!("This clears {what}. It cannot be undone.");
    canvas.label(body, &Text::new(warning, 20.0).left());
    closing_button(canvas, keep, Button::new("Keep them"), Command::CloseDialog);
    closing_button(canvas, reset, Button::new("Reset").primary(), command);
}
