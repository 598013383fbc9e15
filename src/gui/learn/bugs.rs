//! The switch that puts a bug into a lesson's program, and the wrong answer beside the right one.

use egui::Ui;

use super::quiz::Quiz;
use crate::gui::style::sizes::{LARGE_TEXT, SMALL_LINE};
use crate::gui::style::{Button, Palette, Text, layout};
use crate::listings::Bug;

/// Each press gives the next bug. Returns it if an example of it is wanted.
pub(super) fn show_switch<B: Bug>(ui: &mut Ui, bug: &mut Option<B>, find: &str) -> Option<B> {
    let find = Button::new(find).enabled(bug.is_some());
    let find_part = &mut layout::right(ui, find.width(ui));
    if Button::new(bug.map_or("Bug: none", B::title)).stepping().show(ui) {
        let place = B::ALL.iter().position(|each| Some(*each) == *bug);
        *bug = B::ALL.get(place.map_or(0, |place| place + 1)).copied();
    }
    if find.show(find_part) { *bug } else { None }
}

/// Takes a line from the bottom of the card, unless the class is to work the reason out.
pub(super) fn show_reason(card: &mut Ui, bug: Option<impl Bug>, quiz: &Quiz) {
    if let Some(bug) = bug
        && !quiz.is_on()
    {
        let reason = Text::small(bug.reason()).colour(Palette::of(card).bad);
        reason.show(&mut layout::bottom(card, SMALL_LINE));
    }
}

/// In place of the lesson's sentence.
pub(super) fn show_wrong_and_right(ui: &mut Ui, wrong: &str, right: &str) {
    let palette = Palette::of(ui);
    let sides = [("With the bug", wrong, palette.bad), ("The right answer", right, palette.good)];
    for ((title, answer, colour), mut side) in sides.into_iter().zip(layout::columns::<2>(ui)) {
        Text::small(title).colour(colour).show(&mut layout::top(&mut side, SMALL_LINE));
        Text::new(answer, LARGE_TEXT).bold().colour(colour).announce(&mut side);
    }
}
