//! The card beside the table: one game, step by step on the board, or why a check is unsure.

use egui::{ScrollArea, Ui};

use crate::grading::{
    Check, ComputerPlayer, Explanation, Finding, Report, Step, confinement, doubt_in_words, notes,
    to_type, transcript,
};
use crate::gui::board::{Look, grid};
use crate::gui::clicker::{self, Stride};
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, SMALL_LINE};
use crate::gui::style::{Button, Text, layout};
use crate::rules::Square;

const TITLE_HEIGHT: f32 = 52.0;
const STORY_HEIGHT: f32 = 7.5 * SMALL_LINE;

pub(super) struct Detail {
    pub(super) row: usize,
    pub(super) topic: Topic,
    /// The student's feedback stands in place of the table.
    pub(super) shows_feedback: bool,
    /// The program's output stands in place of either.
    pub(super) shows_output: bool,
    /// It starts at the end, where the fault is to be seen.
    steps_from_end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Check(Check),
    /// The game that its computer player lost.
    OurWin,
    /// How it was played, or why it was not.
    Notes,
}

impl Topic {
    /// Its most important fault, or else what there is to see.
    pub(super) fn first_of(report: &Report) -> Topic {
        match (report.faults().first(), report.computer()) {
            _ if !report.output().is_empty() => Topic::Notes,
            (Some(&(check, _)), _) => Topic::Check(check),
            (None, Some(ComputerPlayer::Beaten(_))) => Topic::OurWin,
            (None, _) => Topic::Notes,
        }
    }

    fn game(self, report: &Report) -> Option<&[Step]> {
        match (self, report.computer()) {
            (Topic::Check(check), _) => Some(&report.finding(check)?.fault()?.steps),
            (Topic::OurWin, Some(ComputerPlayer::Beaten(steps))) => Some(steps),
            _ => None,
        }
    }
}

impl Detail {
    pub(super) fn of_check(row: usize, check: Check) -> Detail {
        let topic = Topic::Check(check);
        Detail { row, topic, shows_feedback: false, shows_output: false, steps_from_end: 0 }
    }

    pub(super) fn with_feedback(row: usize, topic: Topic) -> Detail {
        Detail { row, topic, shows_feedback: true, shows_output: false, steps_from_end: 0 }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, report: &Report) {
        let name = &report.name;
        let finding = match self.topic {
            Topic::Check(check) => report.finding(check).map(|finding| (check, finding)),
            Topic::OurWin | Topic::Notes => None,
        };
        let mut lit = Vec::new();
        let (title, mut words) = match (finding, self.topic) {
            (Some((_, Finding::Fail(fault))), _) => {
                let Explanation { title, story, .. } = Explanation::of(fault);
                lit.clone_from(&fault.false_line);
                (format!("It {title}"), story)
            }
            (Some((check, finding)), _) => (
                format!("{name}: {check} is unsure"),
                Vec::from_iter(finding.doubt().map(doubt_in_words)),
            ),
            (None, Topic::OurWin) => ("We beat its computer player".to_owned(), Vec::new()),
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
    pub(super) fn output(&self, report: &Report) -> String {
        match (self.topic.game(report), self.topic) {
            (Some(game), _) => transcript(&game[..game.len() - self.steps_from_end]),
            (None, Topic::Notes) => report.output(),
            (None, _) => String::new(),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, steps: usize) {
        let output = &mut layout::right(ui, Button::new("Feedback").width(ui).ceil());
        let [back, forward] = &mut layout::columns(ui);
        let stride = clicker::stride(back);
        let start = steps.saturating_sub(1);
        let can_go_back = self.steps_from_end < start;
        let is_back = Button::new("Back").stepping().enabled(can_go_back).show(back);
        if is_back || stride == Some(Stride::Back) {
            self.steps_from_end = (self.steps_from_end + 1).min(start);
        }
        if Button::new("Step").stepping().show(forward) || stride == Some(Stride::Forward) {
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
fn show_board(ui: &mut Ui, steps: &[Step], mut lit: Vec<Square>) {
    let mut latest = steps.iter().rev().map(|step| step.marks);
    let marks = latest.next().unwrap_or_default();
    if lit.is_empty() {
        lit = marks.changed_from(latest.next().unwrap_or_default());
    }
    grid(ui, &marks.for_drawing(), &Look { lit, shows_win: true, ..Look::plain() });
}

fn show_words(ui: &mut Ui, words: &str) {
    ScrollArea::vertical().id_salt("detail").auto_shrink(false).show(ui, |ui| {
        for line in words.lines() {
            Text::small(line).paragraph(ui);
        }
    });
}
