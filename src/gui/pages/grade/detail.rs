//! One student in detail: a game step by step on the board, the feedback, and the program's output.

use egui::{Align, Label, Layout, ScrollArea, Ui};

use crate::grading::{
    CheckFinding, ComputerResult, ErrorText, FaultExplanation, Feedback, GradeReport, GradingCheck,
    TranscriptStep, computer_in_words, confinement, doubt_in_words, notes, points_in_words,
    to_type, transcript,
};
use crate::gui::layout;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, CONTROL, LARGE_TEXT, SMALL_LINE};
use crate::gui::widgets::{BoardOptions, Button, Text, grid};
use crate::rules::Square;

const TITLE_HEIGHT: f32 = 52.0;
const STORY_HEIGHT: f32 = 7.5 * SMALL_LINE;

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
                (format!("It {title}"), story)
            }
            (Some((check, finding)), _) => (
                format!("{name}: {check} is unsure"),
                Vec::from_iter(finding.doubt().map(doubt_in_words)),
            ),
            (None, DetailTopic::OurWin) => ("We beat its computer player".to_owned(), Vec::new()),
            (None, _) => {
                let mut words = notes(report);
                words.push(confinement(report).to_owned());
                (format!("{name}: {}", report.status()), words)
            }
        };
        let is_narrow = ui.available_width() < ui.available_height();
        let title_height = if is_narrow { TITLE_HEIGHT } else { TITLE_HEIGHT / 2.0 };
        Text::new(title, BODY_TEXT).bold().announce(&mut layout::top(ui, title_height));

        let Some(game) = self.topic.game(report) else {
            if !self.output(report).is_empty() {
                self.show_output_button(&mut layout::bottom(ui, CONTROL));
            }
            return show_words(ui, &words.join("\n"));
        };
        self.show_buttons(&mut layout::bottom(ui, CONTROL), game.len());
        let story = &mut if is_narrow {
            layout::bottom(ui, STORY_HEIGHT)
        } else {
            layout::right(ui, ui.available_width() - ui.available_height())
        };
        let steps = &game[..game.len() - self.steps_from_end];
        if self.steps_from_end > 0 {
            words.clear();
            lit.clear();
        }
        show_board(ui, steps, lit);
        words.extend(to_type(steps).map(|typed| format!("Typed: {typed}")));
        show_words(story, &words.join("\n"));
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
        let output = &mut layout::right(ui, Button::new("Feedback").width(ui).ceil());
        let [back, forward] = &mut layout::columns(ui);
        let direction = shortcuts::step_key(back);
        let start = steps.saturating_sub(1);
        let can_go_back = self.steps_from_end < start;
        let is_back = Button::new("Back").stepping().enabled(can_go_back).show(back);
        if is_back || direction == Some(StepDirection::Back) {
            self.steps_from_end = (self.steps_from_end + 1).min(start);
        }
        if Button::new("Step").stepping().show(forward) || direction == Some(StepDirection::Forward)
        {
            // After the end comes the start.
            self.steps_from_end = self.steps_from_end.checked_sub(1).unwrap_or(start);
        }
        self.show_output_button(output);
    }

    fn show_output_button(&mut self, ui: &mut Ui) {
        let label = match (self.shows_output, self.shows_feedback) {
            (false, _) => "Output",
            (true, true) => "Feedback",
            (true, false) => "Table",
        };
        self.shows_output ^= Button::new(label).show(ui);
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

fn show_words(ui: &mut Ui, words: &str) {
    ScrollArea::vertical().id_salt("detail").auto_shrink(false).show(ui, |ui| {
        for line in words.lines() {
            Text::small(line).paragraph(ui);
        }
    });
}

pub(super) fn show_feedback(ui: &mut Ui, detail: &mut DetailCard, report: &GradeReport) {
    let [table, game, _] = &mut layout::columns(&mut layout::bottom(ui, CONTROL));
    let first = DetailTopic::first_of(report);
    if matches!(report.computer(), Some(ComputerResult::Beaten(_))) && first != DetailTopic::OurWin
    {
        let (label, other) = if detail.topic == first {
            ("Our win", DetailTopic::OurWin)
        } else {
            ("The fault", first)
        };
        if Button::new(label).show(game) {
            *detail = DetailCard::with_feedback(detail.row, other);
        }
    }
    detail.shows_feedback = !Button::new("Table").show(table);

    let Feedback { opening, main, others } = Feedback::of(report);
    let points = points_in_words(report);
    ScrollArea::vertical().id_salt(("feedback", detail.row)).auto_shrink(false).show(ui, |ui| {
        Text::new(format!("{}: {points}", report.name), LARGE_TEXT).bold().paragraph(ui);
        for sentence in &opening {
            Text::small(sentence).paragraph(ui);
        }
        if let Some(FaultExplanation { title, typed, error, next_step, .. }) = main {
            Text::new(format!("It {title}."), BODY_TEXT).bold().paragraph(ui);
            if let Some(ErrorText { place, code, message }) = error {
                Text::small(place).paragraph(ui);
                Text::small(format!("{code}\n{message}")).code().paragraph(ui);
            }
            if let Some(typed) = typed {
                Text::small(format!("To see it, type one at a time: {typed}")).paragraph(ui);
            }
            Text::small(format!("Next step: {next_step}")).paragraph(ui);
        }
        for sentence in others.into_iter().chain(report.computer().map(computer_in_words)) {
            Text::small(sentence).paragraph(ui);
        }
    });
}

/// A game is read from its end, and a compiler's errors from their start.
pub(super) fn show_output(ui: &mut Ui, text: &str, starts_at_end: bool) {
    // Each step has a scroll position of its own, so each opens at its newest lines.
    let area = ScrollArea::both().id_salt(text).auto_shrink(false);
    area.stick_to_bottom(starts_at_end).show(ui, |ui| {
        let label = Label::new(Text::small(text).code().rich()).extend();
        ui.with_layout(Layout::top_down(Align::LEFT), |ui| ui.add(label));
    });
}
