//! The controls that lessons share: Back and Step, answers that stay hidden until the class has
//! guessed, and the switch that puts a bug into a program.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Ui};

use crate::gui::context::ViewContext;
use crate::gui::layout;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{LARGE_TEXT, Palette, SMALL_LINE};
use crate::gui::widgets::{Button, Text};
use crate::lessons::LessonBug;
use crate::play::Action;

/// Whether there is a step to go back to, and one to go on to.
#[derive(Clone, Copy)]
pub(super) struct AvailableSteps {
    pub(super) back: bool,
    pub(super) forward: bool,
}

/// A question of the moment, and whether its answer is hidden.
#[derive(Clone, Copy)]
pub(super) struct QuizQuestion {
    id: Id,
    pub(super) is_hidden: bool,
}

impl QuizQuestion {
    /// The answer, or a question mark in its place.
    pub(super) fn or_hidden(self, answer: impl Into<String>) -> String {
        if self.is_hidden { "?".to_owned() } else { answer.into() }
    }
}

#[derive(Default)]
pub(super) struct Quiz {
    is_on: bool,
    /// The question whose answer was last revealed.
    revealed: Option<Id>,
    /// What the clicker asked for in this frame.
    clicker: Option<StepDirection>,
}

impl Quiz {
    pub(super) fn new(is_on: bool) -> Quiz {
        Quiz { is_on, ..Quiz::default() }
    }

    pub(super) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(super) fn ask(&self, about: impl Hash + Debug) -> QuizQuestion {
        let id = Id::unique(about);
        QuizQuestion { id, is_hidden: self.is_on && self.revealed != Some(id) }
    }

    pub(super) fn reveal(&mut self, question: QuizQuestion) {
        self.revealed = Some(question.id);
    }

    /// Takes the clicker's keys, before the board can.
    pub(super) fn listen(&mut self, ui: &Ui) {
        self.clicker = shortcuts::step_key(ui);
    }

    pub(super) fn clicker(&self) -> Option<StepDirection> {
        self.clicker
    }

    /// Back and Step. While the answer is hidden, Step becomes Reveal.
    pub(super) fn stepper(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        available: AvailableSteps,
    ) -> Option<StepDirection> {
        let [mut left, mut right] = layout::columns(ui);
        let can_go_on = available.forward || question.is_hidden;
        let back = Button::new("Back").stepping().enabled(available.back);
        let step = Button::new(if question.is_hidden { "Reveal" } else { "Step" });
        let went_back = back.show(&mut left) || self.clicker == Some(StepDirection::Back);
        let went_on = step.stepping().primary().enabled(can_go_on).show(&mut right)
            || self.clicker == Some(StepDirection::Forward);

        if went_back && available.back {
            Some(StepDirection::Back)
        } else if went_on && question.is_hidden {
            self.reveal(question);
            None
        } else if went_on && available.forward {
            Some(StepDirection::Forward)
        } else {
            None
        }
    }

    /// A stepper for steps that are numbered from 0 to `last`. Returns the one to go to.
    pub(super) fn step_to(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        step: usize,
        last: usize,
    ) -> Option<usize> {
        let available = AvailableSteps { back: step > 0, forward: step < last };
        Some(match self.stepper(ui, question, available)? {
            StepDirection::Back => step - 1,
            StepDirection::Forward => step + 1,
        })
    }

    /// A stepper that goes through the moves of the current game.
    pub(super) fn step_through_game(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        cx: &mut ViewContext,
    ) {
        let game = cx.game();
        if let Some(cursor) = self.step_to(ui, question, game.cursor(), game.length()) {
            cx.send(Action::GoTo(cursor));
        }
    }
}

/// Each press gives the next bug. Returns it if an example of it is wanted.
pub(super) fn show_bug_switch<B: LessonBug>(
    ui: &mut Ui,
    bug: &mut Option<B>,
    find: &str,
) -> Option<B> {
    let find = Button::new(find).enabled(bug.is_some());
    let find_part = &mut layout::right(ui, find.width(ui));
    if Button::new(bug.map_or("Bug: none", B::title)).stepping().show(ui) {
        let place = B::ALL.iter().position(|each| Some(*each) == *bug);
        *bug = B::ALL.get(place.map_or(0, |place| place + 1)).copied();
    }
    if find.show(find_part) { *bug } else { None }
}

/// Takes a line from the bottom of the card, unless the class is to work the reason out.
pub(super) fn show_bug_reason(card: &mut Ui, bug: Option<impl LessonBug>, quiz: &Quiz) {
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
