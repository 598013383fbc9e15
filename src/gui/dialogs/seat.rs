//! A seat's own settings: a person and their name, or the computer and its level.

use eframe::egui::{Align2, FontFamily, Frame, Id, Key, Rect, TextEdit, vec2};

use super::closing_button;
use crate::gui::command::Command;
use crate::gui::draw::{Button, Canvas, Text};
use crate::gui::layout::{CONTROL, Cut, GAP, split};
use crate::gui::seats::turn_order;
use crate::players::{Level, Name, Who};
use crate::table::{Action, SeatId, Table};

const HEADING: f32 = 32.0;
pub(super) const HEIGHT: f32 = 3.0 * (HEADING + CONTROL + GAP) - GAP;

pub(super) fn show(
    canvas: &mut Canvas,
    mut body: Rect,
    table: &Table,
    id: SeatId,
    typed: &mut String,
) {
    let heading = |canvas: &Canvas, body: &mut Rect, words| {
        canvas
            .label(body.cut_top(HEADING), &Text::small(words).left().colour(canvas.palette.muted));
    };
    let sit = |canvas: &mut Canvas, rect, name, who| {
        let button =
            if table.seat(id).who == who { Button::new(name).primary() } else { Button::new(name) };
        closing_button(canvas, rect, button, Action::Sit(id, who));
    };

    heading(canvas, &mut body, "A person or a team");
    let [person, field] = split(body.top_row(), [1.0, 3.18], GAP);
    sit(canvas, person, "Person", Who::Human);
    name_field(canvas, field, table, id, typed);

    heading(canvas, &mut body, "The computer");
    let levels = Level::ALL.into_iter().zip(["Easy", "Medium", "Hard", "Best"]);
    for ((level, name), rect) in levels.zip(split(body.top_row(), [1.0; 4], GAP)) {
        sit(canvas, rect, name, Who::Computer(level));
    }

    heading(canvas, &mut body, "X goes first. Changing this starts a new game.");
    turn_order(canvas, body.top_row(), table, id);
}

fn name_field(canvas: &mut Canvas, rect: Rect, table: &Table, id: SeatId, typed: &mut String) {
    let font = canvas.font(20.0, FontFamily::Proportional);
    let field = TextEdit::singleline(typed)
        .id(Id::unique(("name", id)))
        .hint_text(eframe::egui::RichText::new("Type a name").font(font.clone()))
        .font(font)
        .char_limit(Name::MAX_CHARS)
        .frame(Frame::NONE)
        .align(Align2::LEFT_CENTER);
    canvas.fill(rect, 8.0, canvas.palette.page);
    let response = canvas.ui.place(rect.shrink2(vec2(12.0, 2.0)) * canvas.scale, field);
    canvas.ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Name"));
    canvas.outline(rect, 8.0, if response.has_focus() { 2.5 } else { 1.2 }, canvas.palette.muted);
    if response.changed() {
        canvas.send(Action::Rename(id, Name::new(typed)));
        if table.seat(id).who != Who::Human {
            canvas.send(Action::Sit(id, Who::Human));
        }
    }
    if response.lost_focus() && canvas.pressed(Key::Enter) {
        canvas.send(Command::CloseDialog);
    } else if canvas.ui.memory(|memory| memory.focused().is_none()) && !canvas.ui.is_sizing_pass() {
        // So that a name can be typed straight away.
        response.request_focus();
    }
}
