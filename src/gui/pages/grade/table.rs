//! The table: a row for each program, a column for each check.

use std::f32::consts::FRAC_PI_4;

use egui::epaint::TextShape;
use egui::{FontId, Rect, ScrollArea, Ui, pos2, vec2};

use super::detail::{DetailCard, DetailTopic};
use super::results::{ClassResults, ResultRow};
use crate::grading::{GradeOutcome, GradeReport, GradingCheck};
use crate::gui::style::{BODY_TEXT, CORNER, GAP, Palette, SMALL_TEXT};
use crate::gui::widgets::{Text, highlight, tile};
use crate::gui::{input, layout};

const ROW_HEIGHT: f32 = 40.0;
const HEADING_HEIGHT: f32 = 96.0;
const POINTS_WIDTH: f32 = 64.0;
/// The part of the width that the checks share.
const CHECKS_SHARE: f32 = 0.63;

/// The parts of one row.
struct TableColumns {
    name: Rect,
    checks: Rect,
    points: Rect,
}

impl TableColumns {
    fn of(row: Rect) -> TableColumns {
        let (rest, points) = row.split_left_right_at_x(row.right() - POINTS_WIDTH);
        let (name, checks) = rest.split_left_right_at_x(rest.right() - CHECKS_SHARE * row.width());
        TableColumns { name, checks, points }
    }

    fn cells(&self) -> impl Iterator<Item = (GradingCheck, Rect)> {
        let size = vec2(self.checks.width() / GradingCheck::ALL.len() as f32, self.checks.height());
        let cell = move |index| {
            Rect::from_min_size(self.checks.min + vec2(index as f32 * size.x, 0.0), size)
        };
        GradingCheck::ALL.into_iter().enumerate().map(move |(index, check)| (check, cell(index)))
    }
}

/// Returns the detail that a press asks for.
pub(super) fn show(
    ui: &mut Ui,
    grades: &ClassResults,
    chosen: Option<&DetailCard>,
    hides_names: bool,
) -> Option<DetailCard> {
    let heading = layout::top(ui, HEADING_HEIGHT);
    let order = grades.order(hides_names);
    let mut pressed = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().id_salt("grades").auto_shrink(false);
    let shown = area.show_rows(ui, ROW_HEIGHT, order.len(), |ui, places| {
        for &index in &order[places] {
            let row = &grades.rows[index];
            let ui = &mut layout::row(ui, ROW_HEIGHT);
            let chosen = chosen.filter(|detail| detail.row == index);
            let line = TableRow { index, row, name: row.name(hides_names), chosen };
            if let Some(detail) = line.show(ui) {
                pressed = Some(detail);
            }
        }
    });
    // A scroll bar makes the rows narrower.
    paint_heading(&heading, heading.max_rect().with_max_x(shown.inner_rect.right()));
    pressed
}

/// The names of the checks slant, since they are wider than their columns.
fn paint_heading(ui: &Ui, rect: Rect) {
    let columns = TableColumns::of(rect);
    let colour = Palette::of(ui).muted;
    let checks = columns.cells().map(|(check, cell)| (check.to_string(), cell));
    for (words, cell) in checks.chain([("points".to_owned(), columns.points)]) {
        let galley = ui.painter().layout_no_wrap(words, FontId::proportional(SMALL_TEXT), colour);
        let start = pos2(cell.center().x - 0.7 * SMALL_TEXT, cell.bottom() - GAP);
        ui.painter().add(TextShape::new(start, galley, colour).with_angle(-FRAC_PI_4));
    }
}

struct TableRow<'a> {
    index: usize,
    row: &'a ResultRow,
    name: String,
    chosen: Option<&'a DetailCard>,
}

impl TableRow<'_> {
    fn show(&self, ui: &mut Ui) -> Option<DetailCard> {
        let whole = ui.max_rect();
        let columns = TableColumns::of(whole);
        let palette = Palette::of(ui);
        let name = Text::small(&self.name).left();
        let name_part = &mut layout::within(ui, columns.name.shrink2(vec2(GAP, 0.0)));
        let Some(report) = self.row.report() else {
            name.colour(palette.muted).show(name_part);
            let state = Text::small(if self.row.is_waiting { "waiting" } else { "not run" });
            state.colour(palette.muted).show(&mut layout::within(ui, columns.checks));
            return None;
        };
        let points = report.points.map_or("?".to_owned(), |points| points.to_string());
        let label = format!("{}: {}, points {points}", self.name, report.status());
        let is_played = report.word_for(GradingCheck::Board).is_some();
        let response = tile(ui, if is_played { columns.name } else { whole }, &label);
        if self.chosen.is_some() || response.hovered() {
            ui.painter().rect_filled(whole, CORNER, palette.well);
        }
        name.paint(name_part);
        if !is_played {
            let words =
                if report.outcome == GradeOutcome::Empty { "empty" } else { report.status() };
            Text::small(words).paint(&layout::within(ui, columns.checks));
        }
        Text::new(points, BODY_TEXT).bold().paint(&layout::within(ui, columns.points));
        let check = self.show_checks(ui, report, &columns);
        // An imported result has no game to show for a check.
        if input::is_pressed(&response) || check.is_some_and(|it| report.finding(it).is_none()) {
            return Some(DetailCard::with_feedback(self.index, DetailTopic::first_of(report)));
        }
        check.map(|check| DetailCard::of_check(self.index, check))
    }

    fn show_checks(
        &self,
        ui: &mut Ui,
        report: &GradeReport,
        columns: &TableColumns,
    ) -> Option<GradingCheck> {
        let palette = Palette::of(ui);
        let mut pressed = None;
        for (check, cell) in columns.cells() {
            let (sign, colour, word) = match report.word_for(check) {
                None => continue,
                Some("pass") => ("✓", palette.good, None),
                Some("fail") => ("✗", palette.bad, Some("fails")),
                Some(_) => ("?", palette.muted, Some("unsure")),
            };
            let mut sign = Text::new(sign, BODY_TEXT).colour(colour);
            if let Some(word) = word {
                sign = sign.bold();
                if input::is_pressed(&tile(ui, cell, &format!("{}, {check}: {word}", self.name))) {
                    pressed = Some(check);
                }
            }
            if self.chosen.is_some_and(|detail| detail.topic == DetailTopic::Check(check)) {
                highlight(ui, cell);
            }
            sign.paint_at(ui, cell.center());
        }
        pressed
    }
}
