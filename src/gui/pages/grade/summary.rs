//! The whole class at a glance: what to teach again, and who stands out.

use std::cmp::Reverse;

use egui::{ScrollArea, Sides, Ui};

use super::class::OpenClass;
use crate::grading::{ComputerResult, GradeOutcome, GradeReport, GradingCheck, subject};
use crate::gui::context::{Navigate, ViewContext};
use crate::gui::layout;
use crate::gui::style::{BODY_TEXT, CONTROL, GAP, LARGE_TEXT, Palette};
use crate::gui::widgets::{Button, Text, language_choices, switch};
use crate::play::Action;
use crate::rules::BoardKind;
use crate::settings::PageName;
use crate::words::{Message, msg};

const MAX_FAULTS: usize = 4;

/// Returns whether the teacher wants the whole class graded again.
pub(super) fn show_summary(ui: &mut Ui, class: &mut OpenClass, cx: &mut ViewContext) -> bool {
    let runs_again = layout::below(ui, "class controls", |ui| show_controls(ui, class));
    ScrollArea::vertical().id_salt("summary").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            heading(ui, msg!("summary-faults"));
            show_faults(ui, class, cx);
            let unbeaten = class
                .reports()
                .filter(|it| matches!(it.computer(), Some(ComputerResult::Unbeaten { .. })));
            let unbeaten: Vec<Message> =
                unbeaten.map(|report| class.shown_name(&report.name)).collect();
            if !unbeaten.is_empty() {
                heading(ui, msg!("summary-unbeaten"));
                Text::new(Message::join(unbeaten, "; "), BODY_TEXT).left().show(ui);
            }
            if class.same_code.groups().next().is_some() {
                heading(ui, msg!("summary-same-code"));
                for group in class.same_code.groups() {
                    // Their own order would be a clue to hidden names.
                    let mut names: Vec<Message> =
                        group.iter().map(|name| class.shown_name(name)).collect();
                    names.sort();
                    Text::new(Message::join(names, "; "), BODY_TEXT).left().show(ui);
                }
                Text::small(msg!("summary-same-code-note"))
                    .colour(Palette::of(ui).muted)
                    .left()
                    .show(ui);
            }
            heading(ui, msg!("menu-keys"));
            Text::small(msg!("summary-keys")).colour(Palette::of(ui).muted).left().show(ui);
        },
    );
    runs_again
}

fn heading(ui: &mut Ui, words: Message) {
    ui.add_space(GAP / 2.0);
    Text::new(words, LARGE_TEXT).bold().left().show(ui);
}

fn show_faults(ui: &mut Ui, class: &OpenClass, cx: &mut ViewContext) {
    let mut counts = GradingCheck::ALL.map(|check| (check, 0_usize));
    for check in class.reports().flat_map(GradeReport::failed_checks) {
        counts[check as usize].1 += 1;
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let count = class.reports().filter(|it| matches!(it.outcome, GradeOutcome::NoGame(_))).count();
    if count > 0 {
        Text::new(msg!("summary-no-game", count), BODY_TEXT).left().at_least(CONTROL).show(ui);
    } else if counts[0].1 == 0 {
        Text::new(msg!("summary-no-faults"), BODY_TEXT).left().show(ui);
    }
    for (check, count) in counts.into_iter().filter(|&(_, count)| count > 0).take(MAX_FAULTS) {
        let (lesson, title) = lesson_on(check);
        let words =
            Text::new(msg!("summary-fault-count", count, subject = subject(check)), BODY_TEXT);
        let button = Button::new(msg!("summary-lesson", title));
        let show_words = |ui: &mut Ui| words.left().at_least(CONTROL).show(ui);
        if Sides::new().shrink_left().show(ui, show_words, |ui| button.show(ui)).1 {
            cx.change_settings(|settings| lesson.clone_into(&mut settings.lesson));
            cx.send(Action::SwitchBoard(BoardKind::Grid));
            cx.send(Navigate::Page(PageName::Learn));
        }
    }
}

/// The name and the title of the lesson that teaches what a check tests.
fn lesson_on(check: GradingCheck) -> (&'static str, Message) {
    use GradingCheck as Check;
    match check {
        Check::Board => ("display", msg!("lesson-display")),
        Check::Turns | Check::Taken | Check::Range | Check::Text | Check::Stops => {
            ("turns", msg!("lesson-turns"))
        }
        Check::Lines | Check::FalseWin | Check::LastMoveWin | Check::Tie | Check::Announces => {
            ("check", msg!("lesson-check"))
        }
    }
}

fn show_controls(ui: &mut Ui, class: &mut OpenClass) -> bool {
    layout::centred_row(ui, "feedback language", |ui| {
        Text::small(msg!("grade-language")).at_least(CONTROL).show(ui);
        if let Some(language) = language_choices(ui, class.language) {
            class.language = language;
            class.writer.translate(language);
        }
    });
    layout::centred_row(ui, "class buttons", |ui| {
        if switch(ui, &msg!("grade-hide-names"), class.hides_names()) {
            class.hide_names(!class.hides_names());
        }
        ui.add_space(2.0 * GAP);
        Button::new(msg!("grade-again")).enabled(!class.is_running).show(ui)
    })
}
