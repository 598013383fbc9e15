//! One student in detail: a game step by step on the board, the feedback, and the program's output.

use egui::{Align, Label, Layout, ScrollArea, Ui, Vec2};

use crate::grading::{
    CheckFinding, ComputerResult, ErrorText, FaultExplanation, Feedback, GradeReport, GradingCheck,
    TranscriptStep, check_name, computer_in_words, confinement, doubt_in_words, fault_sentence,
    how_to_see, next_step_sentence, notes, points_in_words, status_name, to_type, transcript,
};
use crate::gui::layout;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, GAP, LARGE_TEXT, SMALL_LINE, SMALL_TEXT};
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, Text, grid};
use crate::rules::Square;
use crate::words::{Language, Message, msg, verbatim};

pub(super) struct DetailCard {
    pub(super) row: usize,
    pub(super) topic: DetailTopic,
    /// The student's feedback stands in place of the table.
    pub(super) shows_feedback: bool,
    /// The program's output stands in place of either.
    pub(super) shows_output: bool,
    /// It starts at the end, where the fault is to be seen.
    steps_from_end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DetailTopic {
    Check(GradingCheck),
    /// The game that its computer player lost.
    OurWin,
    /// How it was played, or why it was not.
    Notes,
}

impl DetailTopic {
    /// Its most important fault, or else what there is to see.
    pub(super) fn first_of(report: &GradeReport) -> DetailTopic {
        match (report.faults().first(), report.computer()) {
            _ if !report.output().is_empty() => DetailTopic::Notes,
            (Some(&(check, _)), _) => DetailTopic::Check(check),
            (None, Some(ComputerResult::Beaten(_))) => DetailTopic::OurWin,
            (None, _) => DetailTopic::Notes,
        }
    }

    fn game(self, report: &GradeReport) -> Option<&[TranscriptStep]> {
        match (self, report.computer()) {
            (DetailTopic::Check(check), _) => Some(&report.finding(check)?.fault()?.steps),
            (DetailTopic::OurWin, Some(ComputerResult::Beaten(steps))) => Some(steps),
            _ => None,
        }
    }
}

impl DetailCard {
    pub(super) fn of_check(row: usize, check: GradingCheck) -> DetailCard {
        let topic = DetailTopic::Check(check);
        DetailCard { row, topic, shows_feedback: false, shows_output: false, steps_from_end: 0 }
    }

    pub(super) fn with_feedback(row: usize, topic: DetailTopic) -> DetailCard {
        DetailCard { row, topic, shows_feedback: true, shows_output: false, steps_from_end: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, report: &GradeReport) {
        let name = &report.name;
        let finding = match self.topic {
            DetailTopic::Check(check) => report.finding(check).map(|finding| (check, finding)),
            DetailTopic::OurWin | DetailTopic::Notes => None,
        };
        let mut lit = Vec::new();
        let (title, mut words) = match (finding, self.topic) {
            (Some((_, CheckFinding::Fail(fault))), _) => {
                let FaultExplanation { title, story, .. } = FaultExplanation::of(fault);
                lit.clone_from(&fault.false_line);
                (msg!("detail-fault-title", title), story)
            }
            (Some((check, finding)), _) => (
                msg!("detail-unsure", name, check = check_name(check)),
                Vec::from_iter(finding.doubt().map(doubt_in_words)),
            ),
            (None, DetailTopic::OurWin) => (msg!("detail-we-won"), Vec::new()),
            (None, _) => {
                let mut words = notes(report);
                words.push(confinement(report));
                (Message::join([verbatim(name), status_name(report)], ": "), words)
            }
        };
        let is_narrow = ui.available_width() < ui.available_height();
        Text::new(title, BODY_TEXT)
            .bold()
            .at_least(if is_narrow { 2.0 * SMALL_LINE + GAP } else { SMALL_LINE + GAP })
            .announce(ui);

        let Some(game) = self.topic.game(report) else {
            if !self.output(report).is_empty() {
                self.shows_output ^=
                    layout::below(ui, "detail buttons", |ui| self.output_button().show(ui));
            }
            return show_words(ui, words);
        };
        layout::below(ui, "detail buttons", |ui| self.show_buttons(ui, game.len()));
        // The board takes half of the longer side, and the story the rest.
        let parts = &mut if is_narrow { layout::rest(ui) } else { layout::side_by_side(ui) };
        let side = (parts.available_size().max_elem() / 2.0).min(parts.available_size().min_elem());
        let board = &mut layout::space(parts, Vec2::splat(side));
        let story = &mut layout::rest(parts);
        let steps = &game[..game.len() - self.steps_from_end];
        if self.steps_from_end > 0 {
            words.clear();
            lit.clear();
        }
        show_board(board, steps, lit);
        words.extend(to_type(steps).map(|typed| msg!("detail-typed", typed)));
        show_words(story, words);
    }

    /// What the program printed, up to the step that is shown.
    pub(super) fn output(&self, report: &GradeReport) -> String {
        match (self.topic.game(report), self.topic) {
            (Some(game), _) => transcript(&game[..game.len() - self.steps_from_end]),
            (None, DetailTopic::Notes) => report.output(),
            (None, _) => String::new(),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, steps: usize) {
        let direction = shortcuts::step_key(ui);
        let start = steps.saturating_sub(1);
        let can_go_back = self.steps_from_end < start;
        let buttons = [
            Button::new(msg!("back")).stepping().enabled(can_go_back),
            Button::new(msg!("step")).stepping(),
            self.output_button(),
        ];
        let [is_back, is_step, is_output] = ButtonRow::new(buttons).show(ui);
        if is_back || direction == Some(StepDirection::Back) {
            self.steps_from_end = (self.steps_from_end + 1).min(start);
        }
        if is_step || direction == Some(StepDirection::Forward) {
            // After the end comes the start.
            self.steps_from_end = self.steps_from_end.checked_sub(1).unwrap_or(start);
        }
        self.shows_output ^= is_output;
    }

    /// It shows the output, or else what the output has taken the place of.
    fn output_button(&self) -> Button {
        let other =
            if self.shows_feedback { msg!("detail-feedback") } else { msg!("detail-table") };
        Button::either(self.shows_output, other, msg!("detail-output"))
    }
}

/// The board after these steps. Unless other squares are to be lit, what the last step changed is.
fn show_board(ui: &mut Ui, steps: &[TranscriptStep], mut lit: Vec<Square>) {
    let mut latest = steps.iter().rev().map(|step| step.marks);
    let marks = latest.next().unwrap_or_default();
    if lit.is_empty() {
        lit = marks.changed_from(latest.next().unwrap_or_default());
    }
    grid(ui, &marks.for_drawing(), &BoardOptions { lit, shows_win: true, ..BoardOptions::plain() });
}

fn show_words(ui: &mut Ui, words: Vec<Message>) {
    ScrollArea::vertical().id_salt("detail").auto_shrink(false).show(ui, |ui| {
        for line in words {
            Text::small(line).left().show(ui);
        }
    });
}

/// It is in the language of the feedback, as the student will read it.
pub(super) fn show_feedback(
    ui: &mut Ui,
    detail: &mut DetailCard,
    report: &GradeReport,
    language: Language,
) {
    let first = DetailTopic::first_of(report);
    let mut buttons = vec![Button::new(msg!("detail-table"))];
    if matches!(report.computer(), Some(ComputerResult::Beaten(_))) && first != DetailTopic::OurWin
    {
        buttons.push(Button::either(
            detail.topic == first,
            msg!("detail-our-win"),
            msg!("detail-fault"),
        ));
    }
    match layout::below(ui, "feedback buttons", |ui| ButtonRow::new(buttons).pressed(ui)) {
        Some(0) => detail.shows_feedback = false,
        Some(_) if detail.topic == first => {
            *detail = DetailCard::with_feedback(detail.row, DetailTopic::OurWin);
        }
        Some(_) => *detail = DetailCard::with_feedback(detail.row, first),
        None => {}
    }

    let Feedback { opening, main, others } = Feedback::of(report);
    let text = |message: Message, size| Text::new(verbatim(language.say(&message)), size).left();
    ScrollArea::vertical().id_salt(("feedback", detail.row)).auto_shrink(false).show(ui, |ui| {
        text(Message::join([verbatim(&report.name), points_in_words(report)], ": "), LARGE_TEXT)
            .bold()
            .show(ui);
        for sentence in opening {
            text(sentence, SMALL_TEXT).show(ui);
        }
        if let Some(FaultExplanation { title, typed, error, next_step, .. }) = main {
            text(fault_sentence(title), BODY_TEXT).bold().show(ui);
            if let Some(ErrorText { place, code, message }) = error {
                text(place, SMALL_TEXT).show(ui);
                Text::code(format_args!("{code}\n{message}"), SMALL_TEXT).left().show(ui);
            }
            for sentence in typed.map(how_to_see).into_iter().chain([next_step_sentence(next_step)])
            {
                text(sentence, SMALL_TEXT).show(ui);
            }
        }
        for sentence in others.into_iter().chain(report.computer().map(computer_in_words)) {
            text(sentence, SMALL_TEXT).show(ui);
        }
    });
}

/// A game is read from its end, and a compiler's errors from their start.
pub(super) fn show_output(ui: &mut Ui, text: &str, starts_at_end: bool) {
    // Each step has a scroll position of its own, so each opens at its newest lines.
    let area = ScrollArea::both().id_salt(text).auto_shrink(false);
    area.stick_to_bottom(starts_at_end).show(ui, |ui| {
        let label = Label::new(Text::code(text, SMALL_TEXT).rich(ui)).extend();
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| ui.add(label));
    });
}
