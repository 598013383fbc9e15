//! What is wrong with one program: a game step by step on the board, and the list of checks.

use egui::{Frame, ScrollArea, Ui, Vec2};

use crate::grading::{
    CheckFinding, ComputerResult, FaultExplanation, GradeReport, GradingCheck, TranscriptStep,
    confinement, doubt_in_words, main_finding, notes, subject, to_type, transcript,
};
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::{BoardOptions, Button, ButtonRow, Text, grid, tile};
use crate::gui::{input, layout};
use crate::rules::Square;
use crate::words::{Message, msg};

/// The part of the card's height that the board may take.
const BOARD_SHARE: f32 = 0.55;
/// In less width than this, the words stand below the board.
const MIN_WIDTH_BESIDE: f32 = 380.0;

pub(super) struct FaultCard {
    topic: FaultTopic,
    shows_checks: bool,
    /// It starts at the end, where the fault is to be seen.
    steps_from_end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FaultTopic {
    Check(GradingCheck),
    /// The game that its computer player lost.
    OurWin,
    /// How it was played, or why it was not.
    Notes,
}

impl FaultCard {
    /// It opens on the most important fault.
    pub(super) fn of(report: &GradeReport) -> FaultCard {
        FaultCard::about(match report.faults().first() {
            Some(&(check, _)) if report.output().is_empty() => FaultTopic::Check(check),
            _ => FaultTopic::Notes,
        })
    }

    fn about(topic: FaultTopic) -> FaultCard {
        FaultCard { topic, shows_checks: false, steps_from_end: 0 }
    }

    fn game<'a>(&self, report: &'a GradeReport) -> Option<&'a [TranscriptStep]> {
        match (self.topic, report.computer()) {
            (FaultTopic::Check(check), _) => Some(&report.finding(check)?.fault()?.steps),
            (FaultTopic::OurWin, Some(ComputerResult::Beaten(steps))) => Some(steps),
            _ => None,
        }
    }

    /// What the program printed, up to the step that is shown, and whether that is in a game.
    pub(super) fn output(&self, report: &GradeReport) -> (String, bool) {
        match self.game(report) {
            Some(game) => (transcript(&game[..game.len() - self.steps_from_end]), true),
            None => (report.output(), false),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, report: &GradeReport) {
        if report.word_for(GradingCheck::Board).is_some() {
            layout::below(ui, "fault buttons", |ui| self.show_buttons(ui, report));
        }
        if self.shows_checks {
            return self.show_checks(ui, report);
        }
        let (title, mut words, mut lit) = self.explanation(report);
        Text::new(title, BODY_TEXT).bold().announce(ui);
        let Some(game) = self.game(report) else { return show_words(ui, words) };
        let steps = &game[..game.len() - self.steps_from_end];
        if self.steps_from_end > 0 {
            words.clear();
            lit.clear();
        }
        let is_wide = ui.available_width() > MIN_WIDTH_BESIDE.max(1.5 * ui.available_height());
        let parts = &mut if is_wide { layout::side_by_side(ui) } else { layout::rest(ui) };
        let room = parts.available_size();
        let side =
            if is_wide { room.y.min(room.x / 2.0) } else { room.x.min(BOARD_SHARE * room.y) };
        show_board(&mut layout::space(parts, Vec2::splat(side)), steps, lit);
        words.extend(to_type(steps).map(|typed| msg!("detail-typed", typed)));
        show_words(&mut layout::rest(parts), words);
    }

    /// A title, its sentences, and the squares to light.
    fn explanation(&self, report: &GradeReport) -> (Message, Vec<Message>, Vec<Square>) {
        match self.topic {
            FaultTopic::Check(check) => match report.finding(check) {
                Some(CheckFinding::Fail(fault)) => {
                    let FaultExplanation { title, story, .. } = FaultExplanation::of(fault);
                    (title.capitalised(), story, fault.false_line.clone())
                }
                finding => {
                    let doubt = finding.and_then(CheckFinding::doubt).map(doubt_in_words);
                    (
                        msg!("detail-unsure", subject = subject(check)),
                        Vec::from_iter(doubt),
                        Vec::new(),
                    )
                }
            },
            FaultTopic::OurWin => (msg!("detail-we-won"), Vec::new(), Vec::new()),
            FaultTopic::Notes => (
                main_finding(report),
                [notes(report), vec![confinement(report)]].concat(),
                Vec::new(),
            ),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, report: &GradeReport) {
        let steps = self.game(report).filter(|_| !self.shows_checks).map_or(0, <[_]>::len);
        let start = steps.saturating_sub(1);
        let direction = shortcuts::step_key(ui).filter(|_| steps > 0);
        let [is_back, is_step, toggles] = ButtonRow::new([
            Button::new(msg!("back")).stepping().enabled(self.steps_from_end < start),
            Button::new(msg!("step")).stepping().enabled(steps > 0),
            Button::either(self.shows_checks, msg!("close"), msg!("detail-checks")),
        ])
        .show(ui);
        if is_back || direction == Some(StepDirection::Back) {
            self.steps_from_end = (self.steps_from_end + 1).min(start);
        }
        if is_step || direction == Some(StepDirection::Forward) {
            // After the end comes the start.
            self.steps_from_end = self.steps_from_end.checked_sub(1).unwrap_or(start);
        }
        self.shows_checks ^= toggles;
    }

    /// Those that did not pass come first, and a press opens one.
    fn show_checks(&mut self, ui: &mut Ui, report: &GradeReport) {
        let palette = Palette::of(ui);
        let mut checks = GradingCheck::ALL;
        checks.sort_by_key(|&check| report.word_for(check) == Some("pass"));
        let mut lines = Vec::new();
        for check in checks {
            let subject = subject(check).capitalised();
            // A result that was stored as text has no game to show.
            let topic = report.finding(check).map(|_| FaultTopic::Check(check));
            lines.push(match report.word_for(check) {
                Some("pass") => (msg!("detail-passes", subject), palette.good, None),
                Some("fail") => (msg!("detail-fails", subject), palette.bad, topic),
                _ => (msg!("detail-not-known", subject), palette.muted, topic),
            });
        }
        if let Some(ComputerResult::Beaten(_)) = report.computer() {
            lines.insert(0, (msg!("detail-we-won"), palette.ink, Some(FaultTopic::OurWin)));
        }
        lines.push((msg!("detail-how-played"), palette.ink, Some(FaultTopic::Notes)));
        ScrollArea::vertical().id_salt("checks").min_scrolled_height(0.0).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                for (words, colour, topic) in lines {
                    let text = Text::small(words.clone()).colour(colour).left();
                    let Some(topic) = topic else {
                        text.show(ui);
                        continue;
                    };
                    let frame =
                        Frame::new().fill(palette.well).corner_radius(GAP).inner_margin(GAP / 2.0);
                    let rect = frame.show(ui, |ui| text.paint(ui)).response.rect;
                    if input::is_pressed(&tile(ui, rect, &words)) {
                        *self = FaultCard::about(topic);
                    }
                }
            },
        );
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
    ScrollArea::vertical().id_salt("detail").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            for line in words {
                Text::small(line).left().show(ui);
            }
        },
    );
}
