//! The table: a row for each program, a column for each check.

use std::f32::consts::FRAC_PI_3;

use egui::epaint::TextShape;
use egui::{FontId, Rect, ScrollArea, Ui, pos2, vec2};

use super::detail::{DetailCard, DetailTopic};
use super::results::{ClassResults, ResultRow};
use crate::grading::{GradeOutcome, GradeReport, GradingCheck, check_name, status_name};
use crate::gui::style::{BODY_TEXT, CORNER, GAP, Palette, SMALL_TEXT};
use crate::gui::widgets::{Text, highlight, tile};
use crate::gui::{input, layout};
use crate::words::{Message, msg, verbatim};

const ROW_HEIGHT: f32 = 40.0;
const SLANT: f32 = FRAC_PI_3;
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
    let titles = GradingCheck::ALL.map(check_name).into_iter().chain([msg!("table-points")]);
    let titles: Vec<Text> = titles.map(Text::small).collect();
    let longest = titles.iter().map(|title| title.width(ui)).fold(0.0, f32::max);
    let heading = layout::space(ui, vec2(f32::INFINITY, (longest + SMALL_TEXT) * SLANT.sin()));
    let order = grades.order(hides_names);
    let mut pressed = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().id_salt("grades").auto_shrink(false);
    let shown = area.show_rows(ui, ROW_HEIGHT, order.len(), |ui, places| {
        for &index in &order[places] {
            let row = &grades.rows[index];
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            let ui = &mut layout::within(ui, rect);
            let chosen = chosen.filter(|detail| detail.row == index);
            let line = TableRow { index, row, name: row.name(hides_names), chosen };
            if let Some(detail) = line.show(ui) {
                pressed = Some(detail);
            }
        }
    });
    // A scroll bar makes the rows narrower.
    paint_heading(&heading, &titles, heading.max_rect().with_max_x(shown.inner_rect.right()));
    pressed
}

/// The names of the checks slant, since they are wider than their columns.
fn paint_heading(ui: &Ui, titles: &[Text], rect: Rect) {
    let columns = TableColumns::of(rect);
    let colour = Palette::of(ui).muted;
    let cells = columns.cells().map(|(_, cell)| cell).chain([columns.points]);
    for (title, cell) in titles.iter().zip(cells) {
        let galley = ui.painter().layout_no_wrap(
            title.rich(ui).text().to_owned(),
            FontId::proportional(SMALL_TEXT),
            colour,
        );
        let start = pos2(cell.center().x - 0.7 * SMALL_TEXT, cell.bottom() - GAP / 2.0);
        ui.painter().add(TextShape::new(start, galley, colour).with_angle(-SLANT));
    }
}

struct TableRow<'a> {
    index: usize,
    row: &'a ResultRow,
    name: Message,
    chosen: Option<&'a DetailCard>,
}

impl TableRow<'_> {
    fn show(&self, ui: &mut Ui) -> Option<DetailCard> {
        let whole = ui.max_rect();
        let columns = TableColumns::of(whole);
        let palette = Palette::of(ui);
        let name = Text::small(self.name.clone()).left().cut_to(ROW_HEIGHT);
        let name_part = &mut layout::within(ui, columns.name.shrink2(vec2(GAP, 0.0)));
        let Some(report) = self.row.report() else {
            name.colour(palette.muted).show(name_part);
            let state = Text::small(if self.row.is_waiting {
                msg!("table-waiting")
            } else {
                msg!("table-not-run")
            });
            state.colour(palette.muted).fill(&mut layout::within(ui, columns.checks));
            return None;
        };
        let points = report.points.map_or(verbatim('?'), verbatim);
        let label = msg!(
            "table-row",
            name = self.name.clone(),
            status = status_name(report),
            points = points.clone()
        );
        let is_played = report.word_for(GradingCheck::Board).is_some();
        let response = tile(ui, if is_played { columns.name } else { whole }, &label);
        if self.chosen.is_some() || response.hovered() {
            ui.painter().rect_filled(whole, CORNER, palette.well);
        }
        name.paint(name_part);
        if !is_played {
            let words = if report.outcome == GradeOutcome::Empty {
                msg!("table-empty")
            } else {
                status_name(report)
            };
            Text::small(words).cut_to(ROW_HEIGHT).paint(&mut layout::within(ui, columns.checks));
        }
        Text::new(points, BODY_TEXT)
            .bold()
            .cut_to(ROW_HEIGHT)
            .paint(&mut layout::within(ui, columns.points));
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
                Some("fail") => ("✗", palette.bad, Some(msg!("table-fails"))),
                Some(_) => ("?", palette.muted, Some(msg!("status-unsure"))),
            };
            let mut sign = Text::new(verbatim(sign), BODY_TEXT).colour(colour);
            if let Some(word) = word {
                sign = sign.bold();
                if input::is_pressed(&tile(
                    ui,
                    cell,
                    &msg!(
                        "table-cell",
                        name = self.name.clone(),
                        check = check_name(check),
                        result = word
                    ),
                )) {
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
