//! Review's list of moves, with their side lines, over the chart of who stood to win.

use egui::Ui;

use super::words::mistake_name;
use crate::engine::{GameValue, Searchable};
use crate::gui::layout;
use crate::gui::style::Palette;
use crate::gui::widgets::move_list::{MoveRow, show_move_list, show_outcome_chart};
use crate::gui::wording::{drop_name, sign, value_name};
use crate::review::{KnownValues, RetryStatus, ReviewState, VariationKind};
use crate::rules::Outcome;
use crate::words::{Audience, Message, msg};

/// A line of the game, and a number of moves along it.
type LinePoint = (usize, usize);

/// A press on a row or a bar shows the position after its move.
pub(super) fn show_moves<P: Searchable>(
    ui: &mut Ui,
    state: &mut ReviewState<P>,
    values: &KnownValues<P>,
) {
    let card = &mut layout::card(ui);
    let lines = state.variations();
    let shown = (lines.shown_index(), lines.shown().cursor());
    let outcomes = values.outcomes(lines.played());
    let in_game = (lines.shown_kind() == VariationKind::Played).then_some(shown.1);
    let on_chart = layout::below(card, "chart", |ui| show_outcome_chart(ui, &outcomes, in_game));

    let mut rows = game_rows(card, state, values);
    for line in 1..lines.all().len() {
        // A side line stands below the move that it replaces.
        let replaced = lines.branch_point(line) + 1;
        let at =
            rows.iter().position(|&(point, _)| point == (0, replaced + 1)).unwrap_or(rows.len());
        rows.splice(at..at, side_line_rows(card, state, values, line));
    }
    let (points, rows): (Vec<LinePoint>, Vec<MoveRow>) = rows.into_iter().unzip();
    let lit = match state.retry(values) {
        Some((index, RetryStatus::Asking)) => (0, index + 1),
        _ => shown,
    };
    let on_list = show_move_list(card, &rows, points.iter().position(|&point| point == lit));

    if let Some((line, count)) = on_chart.map(|count| (0, count)).or(on_list.map(|row| points[row]))
    {
        state.go_to(line, count);
    }
}

/// Only mistakes, changes of value and the winning move have a remark.
fn game_rows<P: Searchable>(
    ui: &Ui,
    state: &ReviewState<P>,
    values: &KnownValues<P>,
) -> Vec<(LinePoint, MoveRow)> {
    let game = state.variations().played();
    let (verdicts, drops) = (values.verdicts(game), values.drops(game));
    let row_at = |index: usize| {
        let mut row = MoveRow::of(ui, game, index, Audience::Child);
        let value = verdicts[index + 1].value.for_opponent();
        if let Some(mistake) = state.mistake_at(index) {
            row.remark = Some(mistake_name(mistake.kind));
            row.colour = Palette::of(ui).bad;
        } else if drops.contains(&index) {
            row.remark = Some(drop_name(value));
        } else if let Some(Outcome::Win(_)) = game.positions()[index + 1].outcome() {
            row.remark = Some(value_name(value));
        }
        ((0, index + 1), row)
    };
    (0..game.moves().len()).map(row_at).collect()
}

/// Each move with its value. The first also says if it avoids a mistake, or was taken back.
fn side_line_rows<P: Searchable>(
    ui: &Ui,
    state: &ReviewState<P>,
    values: &KnownValues<P>,
    line: usize,
) -> Vec<(LinePoint, MoveRow)> {
    let (kind, game) = &state.variations().all()[line];
    let first = state.variations().branch_point(line);
    let verdicts = values.verdicts(game);
    let row_at = |index: usize| {
        let value = verdicts[index + 1].value.for_opponent();
        let (shape, colour) = sign(ui, value);
        let (remark, colour) = if index == first && state.is_better_move(index, game.moves()[index])
        {
            let value =
                if value == GameValue::Loss { msg!("line-loses-later") } else { value_name(value) };
            (msg!("line-better", value), Palette::of(ui).good)
        } else {
            let origin = (index == first && *kind == VariationKind::TakenBack)
                .then(|| msg!("line-taken-back"));
            (Message::join(origin.into_iter().chain([shape, value_name(value)]), " "), colour)
        };
        let row = MoveRow {
            remark: Some(remark),
            colour,
            is_side_line: true,
            ..MoveRow::of(ui, game, index, Audience::Child)
        };
        ((line, index + 1), row)
    };
    (first..game.moves().len()).map(row_at).collect()
}
