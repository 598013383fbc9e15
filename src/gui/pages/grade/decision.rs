//! Where the teacher sets one student's points and comment, by mouse or by keyboard alone.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Event, Id, Key, Sides, TextEdit, Ui, vec2};

use crate::grading::{GradeReport, Points, PointsOutOf, TeacherDecision, points_out_of};
use crate::gui::style::{BODY_TEXT, CONTROL, Palette};
use crate::gui::widgets::{Button, Text, choices, switch, text_field};
use crate::gui::{input, layout};
use crate::words::{Message, msg, verbatim};

/// Up to this many points, each whole number has a button.
const MAX_CHOICES: f64 = 6.0;
const POINTS_WIDTH: f32 = 76.0;
const MAX_POINTS_CHARS: usize = 8;
const MAX_COMMENT_CHARS: usize = 2000;

pub(super) struct DecisionForm {
    /// The field's text, which is not yet a number while `3.` is typed.
    typed_points: String,
    /// The points before this typing began. They hold while the text is no valid number.
    points_before: Option<PointsOutOf>,
    /// Whether a digit, A and C count while no field has the focus.
    pub(super) takes_shortcuts: bool,
}

fn points_field() -> Id {
    Id::unique("points field")
}

fn comment_field() -> Id {
    Id::unique("comment field")
}

/// Whether the teacher is typing points or a comment.
pub(super) fn has_focus(ui: &Ui) -> bool {
    [points_field(), comment_field()].into_iter().any(|id| ui.memory(|memory| memory.has_focus(id)))
}

/// Makes the keys mean points again, and no field remember another student's text for Ctrl+Z.
pub(super) fn leave_fields(ui: &Ui) {
    for id in [points_field(), comment_field()] {
        ui.memory_mut(|memory| memory.surrender_focus(id));
        TextEditState::default().store(ui.ctx(), id);
    }
}

impl DecisionForm {
    pub(super) fn of(report: &GradeReport) -> DecisionForm {
        let typed_points = report.overriding_points().map(|it| it.to_string()).unwrap_or_default();
        DecisionForm { typed_points, points_before: report.teacher.points, takes_shortcuts: true }
    }

    /// An empty field stands for the suggested points.
    fn typed(&self, out_of: Points) -> Result<Option<PointsOutOf>, Message> {
        if self.typed_points.trim().is_empty() {
            return Ok(None);
        }
        let points = self.typed_points.parse().ok().filter(|&points| points <= out_of);
        let points =
            points.ok_or_else(|| msg!("decision-bad-points", full = out_of.to_string()))?;
        Ok(Some(PointsOutOf { points, out_of }))
    }

    pub(super) fn is_valid(&self, report: &GradeReport) -> bool {
        self.typed(report.max_overriding_points()).is_ok()
    }

    /// Returns the decision if the teacher has just changed or confirmed it. `show_button` adds what
    /// stands beside the comment.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        report: &GradeReport,
        hides_comment: bool,
        show_button: impl FnOnce(&mut Ui),
    ) -> Option<TeacherDecision> {
        let mut decision = report.teacher.clone();
        let labels = [msg!("decision-points"), msg!("decision-comment")]
            .map(|it| Text::new(it, BODY_TEXT).bold().left());
        let label_width = labels.iter().map(|label| label.width(ui)).fold(0.0, f32::max) + 1.0;
        let [points_label, comment_label] = labels.map(|label| {
            move |ui: &mut Ui| label.at_least(CONTROL).show(&mut place(ui, label_width))
        });
        let mut is_decided = false;
        ui.set_min_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            points_label(ui);
            is_decided |= self.show_points(ui, report, &mut decision);
        });
        // A new comment alone does not confirm points that were given for other code.
        let has_points = decision.points.is_some() || !decision.by_eye.is_empty();
        if is_decided || !has_points {
            decision.code = report.code_to_decide_on().map(str::to_owned);
        }
        let show_comment = |ui: &mut Ui| {
            if hides_comment {
                return;
            }
            comment_label(ui);
            let field = TextEdit::singleline(&mut decision.comment).id(comment_field());
            is_decided |=
                text_field(ui, field.char_limit(MAX_COMMENT_CHARS), &msg!("decision-comment"))
                    .changed();
            if self.takes_shortcuts && input::key_pressed(ui, Key::C) {
                focus_at_end(ui, comment_field(), &decision.comment);
            }
        };
        Sides::new().shrink_left().show(ui, show_comment, show_button);
        is_decided.then_some(decision)
    }

    /// The things to judge by eye, in a row or a column. The first press decides them all: what is
    /// not ticked then earns nothing.
    pub(super) fn show_ticks(
        &mut self,
        ui: &mut Ui,
        report: &GradeReport,
    ) -> Option<TeacherDecision> {
        let is_ticked = |thing| report.teacher.by_eye.get(thing) == Some(&true);
        let mut ticks: Vec<bool> = report.by_eye.keys().map(is_ticked).collect();
        let mut is_pressed = false;
        for ((thing, points), is_ticked) in report.by_eye.iter().zip(&mut ticks) {
            if switch(ui, &msg!("decision-by-eye", thing, points = points.to_string()), *is_ticked)
            {
                (*is_ticked, is_pressed) = (!*is_ticked, true);
            }
        }
        let has_all = ticks.iter().all(|&is_ticked| is_ticked);
        let button = Button::either(has_all, msg!("decision-none"), msg!("decision-all"));
        if button.show(ui) || (self.takes_shortcuts && input::key_pressed(ui, Key::A)) {
            ticks.fill(!has_all);
            is_pressed = true;
        }
        if !is_pressed {
            return None;
        }
        let mut decision = report.teacher.clone();
        decision.by_eye.extend(report.by_eye.keys().cloned().zip(ticks));
        decision.code = report.code_to_decide_on().map(str::to_owned);
        // Typed points would hide what the ticks add up to.
        if report.is_by_eye_alone() {
            (decision.points, self.typed_points) = (None, String::new());
        }
        Some(decision)
    }

    fn show_points(
        &mut self,
        ui: &mut Ui,
        report: &GradeReport,
        decision: &mut TeacherDecision,
    ) -> bool {
        let full = report.max_overriding_points();
        let mut chosen = None;
        if full.0 <= MAX_CHOICES && full.0.fract() == 0.0 {
            let whole =
                (0..=full.0 as u8).map(|points| (Some(Points(points.into())), verbatim(points)));
            let current = report.overriding_points().or(report.points);
            chosen = choices(ui, &whole.collect::<Vec<_>>(), current).flatten();
        }
        let suggestion = if report.is_by_eye_alone() { report.grade() } else { report.points };
        let suggestion = suggestion.map(|points| points.to_string()).unwrap_or_default();
        let field =
            TextEdit::singleline(&mut self.typed_points).id(points_field()).hint_text(suggestion);
        let response = text_field(
            &mut place(ui, POINTS_WIDTH),
            field.char_limit(MAX_POINTS_CHARS),
            &msg!("decision-points"),
        );
        let digit = typed_digit(ui).filter(|_| self.takes_shortcuts);
        if response.gained_focus() || digit.is_some() || chosen.is_some() {
            self.points_before = decision.points;
        }
        let new_text = chosen.map(|points| points.to_string()).or(digit.clone());
        let is_changed = response.changed() || new_text.is_some();
        if let Some(text) = new_text {
            self.typed_points = text;
        }
        if digit.is_some() {
            focus_at_end(ui, points_field(), &self.typed_points);
        }
        let typed = self.typed(full);
        if is_changed {
            decision.points = typed.clone().unwrap_or(self.points_before);
        }
        let (words, colour) = match (typed, report.points) {
            (Err(advice), _) => (advice, Palette::of(ui).bad),
            (Ok(_), _)
                if let Some(grade) = report.grade().filter(|_| !report.by_eye.is_empty()) =>
            {
                (
                    msg!("decision-total", points = points_out_of(grade, report.max_points())),
                    Palette::of(ui).ink,
                )
            }
            (Ok(_), Some(points)) => (
                msg!("points-suggested", points = points.to_string(), full = full.to_string()),
                Palette::of(ui).muted,
            ),
            (Ok(_), None) => {
                (msg!("decision-no-suggestion", full = full.to_string()), Palette::of(ui).muted)
            }
        };
        let words = Text::small(words).colour(colour).left().at_least(CONTROL);
        let width = words.width(ui) + 1.0;
        words.announce(&mut place(ui, width));
        is_changed
    }
}

/// The next part of a row, which wraps if it must.
fn place(row: &mut Ui, width: f32) -> Ui {
    let (_, rect) = row.allocate_space(vec2(width.min(row.max_rect().width()), CONTROL));
    layout::within(row, rect)
}

/// No number has a letter in it, so C and A keep their meaning while points are typed.
pub(super) fn leave_points_on_a_letter(ui: &Ui) {
    let is_letter =
        |event: &Event| matches!(event, Event::Text(text) if text.starts_with(char::is_alphabetic));
    if ui.memory(|memory| memory.has_focus(points_field()))
        && ui.input(|input| input.events.iter().any(is_letter))
    {
        ui.memory_mut(|memory| memory.surrender_focus(points_field()));
    }
}

/// A digit that was typed while no field had the focus.
fn typed_digit(ui: &Ui) -> Option<String> {
    let digit = |event: &Event| match event {
        Event::Text(text) if text.starts_with(|sign: char| sign.is_ascii_digit()) => {
            Some(text.clone())
        }
        _ => None,
    };
    let is_free = ui.is_enabled() && !ui.ctx().text_edit_focused();
    ui.input(|input| input.events.iter().find_map(digit)).filter(|_| is_free)
}

fn focus_at_end(ui: &Ui, field: Id, text: &str) {
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field);
    ui.memory_mut(|memory| memory.request_focus(field));
}
