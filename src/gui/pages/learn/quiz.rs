//! The controls that lessons share: Back and Step, answers that stay hidden until the class has
//! guessed, and the switch that puts a bug into a program.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Ui};

use crate::gui::context::ViewContext;
use crate::gui::layout;
use crate::gui::shortcuts::{self, StepDirection};
use crate::gui::style::{BODY_TEXT, GAP, Palette};
use crate::gui::widgets::{Button, ButtonRow, Text};
use crate::lessons::LessonBug;
use crate::notation::CodeLanguage;
use crate::play::Action;
use crate::words::{Message, msg, verbatim};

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
    pub(super) fn or_hidden(self, answer: Message) -> Message {
        if self.is_hidden { verbatim('?') } else { answer }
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

    /// Back and Step, and `others` after them. While the answer is hidden, Step becomes Reveal.
    /// Returns the way to go, and for each of the others whether it was pressed.
    pub(super) fn stepper<const N: usize>(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        available: AvailableSteps,
        others: [Button; N],
    ) -> (Option<StepDirection>, [bool; N]) {
        let [back, step] = step_buttons(question.is_hidden);
        let buttons =
            [back.enabled(available.back), step.enabled(available.forward || question.is_hidden)];
        let pressed = ButtonRow::new(buttons.into_iter().chain(others)).pressed(ui);
        let went_back = pressed == Some(0) || self.clicker == Some(StepDirection::Back);
        let went_on = pressed == Some(1) || self.clicker == Some(StepDirection::Forward);

        let direction = if went_back && available.back {
            Some(StepDirection::Back)
        } else if went_on && question.is_hidden {
            self.reveal(question);
            None
        } else {
            (went_on && available.forward).then_some(StepDirection::Forward)
        };
        (direction, std::array::from_fn(|index| pressed == Some(index + 2)))
    }

    /// A stepper for steps that are numbered from 0 to `last`. Returns the one to go to.
    pub(super) fn step_to<const N: usize>(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        step: usize,
        last: usize,
        others: [Button; N],
    ) -> (Option<usize>, [bool; N]) {
        let available = AvailableSteps { back: step > 0, forward: step < last };
        let (direction, pressed) = self.stepper(ui, question, available, others);
        let wanted = direction.map(|direction| match direction {
            StepDirection::Back => step - 1,
            StepDirection::Forward => step + 1,
        });
        (wanted, pressed)
    }

    /// A stepper that goes through the moves of the current game.
    pub(super) fn step_through_game<const N: usize>(
        &mut self,
        ui: &mut Ui,
        question: QuizQuestion,
        others: [Button; N],
        cx: &mut ViewContext,
    ) -> [bool; N] {
        let game = cx.game();
        let (wanted, pressed) = self.step_to(ui, question, game.cursor(), game.length(), others);
        if let Some(cursor) = wanted {
            cx.send(Action::GoTo(cursor));
        }
        pressed
    }
}

fn step_buttons(is_hidden: bool) -> [Button; 2] {
    let step = Button::either(is_hidden, msg!("reveal"), msg!("step"));
    [Button::new(msg!("back")).stepping(), step.stepping().primary()]
}

/// The width that Back and Step need side by side.
pub(super) fn stepper_width(ui: &Ui) -> f32 {
    step_buttons(false).iter().map(|button| button.width(ui) + GAP).sum()
}

/// The button that puts in the next bug, and the one that finds an example of it.
pub(super) fn bug_buttons<B: LessonBug>(bug: Option<B>, find: Message) -> [Button; 2] {
    let none = msg!("bug-none");
    let titles: Vec<Message> = B::ALL.iter().map(|bug| bug.title()).chain([none.clone()]).collect();
    [
        Button::new(bug.map_or(none, B::title)).room_for(titles).stepping(),
        Button::new(find).enabled(bug.is_some()),
    ]
}

/// Does what those two ask. Returns the bug if an example of it is wanted.
pub(super) fn follow_bug_buttons<B: LessonBug>(
    bug: &mut Option<B>,
    [next, find]: [bool; 2],
    language: CodeLanguage,
) -> Option<B> {
    if next {
        let place = B::ALL.iter().position(|each| Some(*each) == *bug);
        let later = &B::ALL[place.map_or(0, |place| place + 1)..];
        *bug = later.iter().copied().find(|bug| bug.occurs_in(language));
    }
    bug.filter(|_| find)
}

/// A line at the bottom of the card, unless the class is to work the reason out.
pub(super) fn show_bug_reason(card: &mut Ui, bug: Option<impl LessonBug>, quiz: &Quiz) {
    if let Some(bug) = bug
        && !quiz.is_on()
    {
        let reason = Text::new(bug.reason(), BODY_TEXT)
            .at_least(BODY_TEXT + GAP / 2.0)
            .colour(Palette::of(card).bad);
        layout::below(card, "bug reason", |ui| reason.show(ui));
    }
}
