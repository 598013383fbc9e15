//! The two seats with their scores, and the choice of who goes first.

use eframe::egui::{Rect, Role, Shape, Stroke, WidgetInfo, vec2};

use super::dialogs::Dialog;
use super::draw::{Canvas, Text};
use super::layout::Cut;
use super::wording::seat_title;
use crate::notation::counted;
use crate::rules::Outcome;
use crate::table::{Action, SeatId, Table};

/// A seat is a button that opens its own settings.
pub(super) fn seat(canvas: &mut Canvas, rect: Rect, table: &Table, id: SeatId) {
    let (player, title, series) = (table.mark_of(id), seat_title(table, id), table.series());
    let wins = series.score().wins[id];
    let name = format!("Seat {player}: {title}, {}", counted(wins, "win"));
    let response = canvas.pressable(
        rect,
        &format!("{id:?}"),
        12.0,
        &WidgetInfo::labeled(Role::Button, true, name),
    );
    if response.clicked() {
        canvas.send(Dialog::seat(table, id));
    }
    canvas.card(rect);
    if response.hovered() {
        canvas.fill(rect.shrink(1.2), 11.0, canvas.palette.well);
    }
    let is_active = series
        .outcome()
        .map_or(series.to_move() == player, |outcome| outcome == Outcome::Win(player));
    if is_active {
        canvas.outline(rect, 12.0, 3.5, canvas.palette.mark(player));
    }

    let is_tall = rect.height() > 100.0;
    let mut inside = rect.shrink2(if is_tall { vec2(18.0, 4.0) } else { vec2(12.0, 2.0) });
    let (mark, score, arrow) = if is_tall {
        let mut top = inside.cut_top(72.0).translate(vec2(0.0, 6.0));
        (top.cut_left(52.0), top.cut_right(84.0), inside.cut_right(18.0))
    } else {
        (inside.cut_left(38.0).cut_left(32.0), inside.cut_right(36.0), inside.cut_right(14.0))
    };
    canvas.mark(player, mark.center(), 0.4 * mark.width());
    canvas.text(
        score.centred(score.width(), 30.0),
        &Text::new(wins.to_string(), if is_tall { 46.0 } else { 28.0 }).bold(),
    );
    canvas.text(inside, &Text::new(title, if is_tall { 22.0 } else { 19.0 }).bold().left());
    let chevron = [vec2(-5.5, -2.5), vec2(0.0, 3.0), vec2(5.5, -2.5)].map(|at| arrow.center() + at);
    canvas.add(Shape::line(chevron.to_vec(), Stroke::new(2.2, canvas.palette.muted)));
}

pub(super) fn ties(canvas: &Canvas, rect: Rect, table: &Table) {
    canvas.label(
        rect,
        &Text::small(counted(table.series().score().ties, "tie")).colour(canvas.palette.muted),
    );
}

/// "Go first" and "Go second" for this seat.
pub(super) fn turn_order(canvas: &mut Canvas, rect: Rect, table: &Table, id: SeatId) {
    let options = [(id, "Go first"), (id.other(), "Go second")];
    if let Some(starter) = canvas.choices(rect, &options, table.series().x_seat()) {
        canvas.send(Action::GoFirst(starter));
    }
}
