//! One student's feedback, in place of the table. The card beside it has the board.

use egui::{ScrollArea, Ui};

use super::detail::{Detail, Topic};
use crate::grading::{
    ComputerPlayer, ErrorText, Explanation, Feedback, Report, computer_in_words, points_in_words,
};
use crate::gui::style::sizes::{BODY_TEXT, CONTROL, LARGE_TEXT};
use crate::gui::style::{Button, Text, layout};

pub(super) fn show(ui: &mut Ui, detail: &mut Detail, report: &Report) {
    let [table, game, _] = &mut layout::columns(&mut layout::bottom(ui, CONTROL));
    let first = Topic::first_of(report);
    if matches!(report.computer(), Some(ComputerPlayer::Beaten(_))) && first != Topic::OurWin {
        let (label, other) =
            if detail.topic == first { ("Our win", Topic::OurWin) } else { ("The fault", first) };
        if Button::new(label).show(game) {
            *detail = Detail::with_feedback(detail.row, other);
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
        if let Some(Explanation { title, typed, error, next_step, .. }) = main {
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
