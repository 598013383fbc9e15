//! The list of a class: its summary first, and then a row for each student.

use std::collections::HashMap;

use egui::{Margin, Rect, ScrollArea, Ui, vec2};

use super::class::{OpenClass, StudentRow};
use crate::grading::{GradeReport, main_finding, same_code_in_words};
use crate::gui::style::{BODY_TEXT, CONTROL, GAP, LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{Button, Text, highlight_frame, tile};
use crate::gui::{input, layout};
use crate::words::{Message, msg, verbatim};

/// The height of a row that has not been drawn yet.
const USUAL_HEIGHT: f32 = 3.0 * SMALL_LINE;

/// Names are shown whole, so rows differ in height. Those out of view keep the one that they had.
#[derive(Default)]
pub(super) struct StudentList {
    heights: HashMap<usize, f32>,
    /// The row that was chosen in the last frame.
    chosen_before: Option<usize>,
}

/// What a press on the list opens.
#[derive(Clone, Copy)]
pub(super) enum ListEntry {
    Summary,
    Student(usize),
}

struct RowWords {
    name: Message,
    remarks: Message,
    points: Option<Message>,
    needs_teacher: bool,
}

impl StudentList {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        class: &OpenClass,
        chosen: Option<usize>,
    ) -> Option<ListEntry> {
        if class.is_running && layout::below(ui, "stop", |ui| Button::new(msg!("stop")).show(ui)) {
            class.writer.stop_grading();
        }
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let summary = RowWords {
            name: msg!("grade-summary"),
            remarks: progress(class),
            points: None,
            needs_teacher: !class.is_kept,
        };
        let mut pressed = summary.show(ui, chosen.is_none()).1.then_some(ListEntry::Summary);
        ui.separator();
        let has_moved = std::mem::replace(&mut self.chosen_before, chosen) != chosen;
        ScrollArea::vertical()
            .id_salt("students")
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(ui, |ui| {
                for (index, row) in class.rows.iter().enumerate() {
                    let is_chosen = chosen == Some(index);
                    let height = self.heights.get(&index).copied().unwrap_or(USUAL_HEIGHT);
                    let expected =
                        Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
                    if !is_chosen && !ui.is_rect_visible(expected) {
                        ui.allocate_space(expected.size());
                        continue;
                    }
                    let (rect, is_pressed) =
                        ui.push_id(index, |ui| RowWords::of(class, row).show(ui, is_chosen)).inner;
                    self.heights.insert(index, rect.height());
                    if is_chosen && has_moved {
                        ui.scroll_to_rect(rect.expand2(vec2(0.0, CONTROL)), None);
                    }
                    pressed = pressed.or(is_pressed.then_some(ListEntry::Student(index)));
                }
            });
        pressed
    }
}

/// "26 of 28 graded. All is kept."
fn progress(class: &OpenClass) -> Message {
    let all = class.rows.len();
    if class.is_running {
        return msg!("grade-progress", all, done = class.reports().count());
    }
    let done = class.reports().filter(|report| !report.needs_teacher()).count();
    let kept = if class.is_kept { msg!("grade-kept") } else { msg!("grade-not-kept") };
    Message::join([msg!("grade-decided", done, all), kept], " ")
}

impl RowWords {
    fn of(class: &OpenClass, row: &StudentRow) -> RowWords {
        let name = class.shown_name(&row.name);
        let Some(report) = row.report() else {
            return RowWords { name, remarks: not_run(row), points: None, needs_teacher: false };
        };
        RowWords {
            name,
            remarks: Message::join(remarks_on(report, class), " · "),
            points: Some(report.grade().map_or(verbatim('?'), verbatim)),
            needs_teacher: report.needs_teacher(),
        }
    }

    /// Returns its place, and whether it was pressed.
    fn show(self, ui: &mut Ui, is_chosen: bool) -> (Rect, bool) {
        let palette = Palette::of(ui);
        let points = Text::new(self.points.clone().unwrap_or(Message::EMPTY), LARGE_TEXT).bold();
        let colour = if self.needs_teacher { palette.bad } else { palette.muted };
        let for_points = points.width(ui);
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = GAP / 5.0;
            Text::new(self.name.clone(), BODY_TEXT).bold().left().paint(ui);
            Text::small(self.remarks.clone()).colour(colour).left().paint(ui);
        };
        let margin =
            Margin { right: (for_points + 1.5 * GAP) as i8, ..vec2(GAP, GAP / 4.0).into() };
        let frame = highlight_frame(ui, is_chosen).inner_margin(margin);
        let rect = frame.show(ui, words).response.rect;
        points.paint_at(ui, rect.right_center() - vec2(GAP + for_points / 2.0, 0.0));
        let (name, remarks) = (self.name, self.remarks);
        let label = match self.points {
            Some(points) => msg!("list-row", name, points, remarks),
            None => msg!("list-row-without-points", name, remarks),
        };
        (rect, input::is_pressed(&tile(ui, rect, &label)))
    }
}

pub(super) fn not_run(row: &StudentRow) -> Message {
    if row.is_waiting { msg!("list-waiting") } else { msg!("list-not-run") }
}

fn remarks_on(report: &GradeReport, class: &OpenClass) -> Vec<Message> {
    let student = report.student.as_ref().filter(|_| !class.hides_names());
    // The id is part of the name where two students have the same.
    let id = student
        .and_then(|student| student.id.as_ref())
        .filter(|&id| report.name != *id && !report.name.ends_with(&format!("({id})")));
    let state = match (report.has_changed_since_decision(), report.grade(), report.teacher.points) {
        (true, ..) => Some(msg!("list-code-changed")),
        (false, None, _) => Some(msg!("list-needs-you")),
        (false, Some(_), decided) => decided.map(|_| msg!("list-your-points")),
    };
    let others = class.same_code.others(&report.name, report.code.as_ref());
    let remarks = [
        id.map(verbatim),
        student.filter(|student| student.is_late == Some(true)).map(|_| msg!("list-late")),
        (!report.is_by_eye_alone()).then(|| main_finding(report)),
        state,
        same_code_in_words(others.first().map(|name| class.shown_name(name)), others.len()),
    ];
    remarks.into_iter().flatten().collect()
}
